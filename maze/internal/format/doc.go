// Package format reads and writes maze files. Package maze is its only caller.
//
// # Words
//
// Every file becomes a [Layout] of squares, each wall or floor. A grid format has a character or a number for
// each square. A lattice format draws cells between thin walls, and its w x h cells become 2w+1 x 2h+1 squares:
//
//	+--+--+      #####      a cell: x and y are odd; always floor
//	|S    |      #S  #      a post: x and y are even; always wall
//	+--+  +      ### #      a door: between two posts; wall or floor
//	|F           #F         a gap: floor in the border
//	+--+--+      #####      a mark: a letter for the start or a finish, which are the ends
//
// # How a file is read
//
//  1. Its first bytes tell a PNG (png.go) or a kind of file that is refused by name (signature.go).
//  2. A clean maze.dat is packed as it streams in (fastpath.go). Any other text is held whole (text.go).
//  3. Titles, blank lines and a header are cut off, which leaves a page (page.go).
//  4. The format that the user chose parses the page, or else the first in the table that detects it (read.go).
//     The grid formats share legend.go, and the lattice formats share lattice.go.
//  5. The ends that the file does not mark are supplied (ends.go).
//
// Two rules hold for every format. The ends that the user gives never change which squares are wall. A file that
// two formats fit is refused with both their names, and whatever else is assumed gets a note.
//
// # Adding a format
//
// Give it a file with a function that detects it and one that parses it, a [Name], and a row in textFormats.
// movingai.go is a short example. A format that is written has its Check and Write functions in the same file,
// and a row in maze.Outputs.
package format
