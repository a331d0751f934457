// Package rublan runs Rublan, Tomáš Křen's language for writing down how to
// solve a cube. It has macros, conditions and loops, and no variables: the
// cube is its only memory.
//
// A script passes through three stages:
//
//   - [Parse] finds its macros and matches the blocks in them.
//   - [Compile] adds the used scripts, checks every line and makes a [Program],
//     which never changes and may be shared between goroutines.
//   - A [Machine] runs a Program, a step at a time or at full speed.
//
// Arguments are text, so a line with $0 in it can only be compiled when it
// runs. The machine does that once for each macro and its arguments, and keeps
// the result in a bounded cache. So it does for most lines of a huge script.
//
// A SOLVE line is the one step that can take long. [Machine.Run] stops it with its
// context, and [Machine.PendingSearch] lets a caller do it on another goroutine.
//
// A USE line may put a script in a [World] instead of on the cube. The host
// supplies that world and its words; package dwarf/script does so for the maze.
//
// Package rublan/editing serves editors.
package rublan
