package maze

import (
	"bytes"
	"errors"
	"strings"
)

// A lattice is a drawing of cells between thin walls. Its w x h cells become 2w+1 x 2h+1 squares.
//
//	+--+--+
//	|S    |
//	+--+  +
type lattice struct {
	left, right int    // the columns between which the rows lie
	across      int    // columns from one post to the next
	down        int    // lines from one row of posts to the next
	posts       string // of which a row of posts has some; empty where they may be left out
	forMice     bool   // whether it is a format of mice, whose ends need no marks
	dotted      bool   // whether a dot is floor
}

// readLattice reads a lattice whose walls are any character.
func (r *reading) readLattice(p page, g lattice) error {
	if (g.right-g.left)%g.across != 1 {
		return p.head().faultf(g.right-1, "the rows end between two posts, which stand every %d columns", g.across)
	}
	if err := r.beginCells(p, g, (p.count+g.down-2)/g.down); err != nil {
		return err
	}
	for l := range p.lines() {
		if err := l.checkTabs(g.left); err != nil {
			return err
		}
		if g.dotted {
			l.cells = bytes.ReplaceAll(l.cells, []byte("."), []byte(" "))
		}
		row, within := (l.number-p.first)/g.down, (l.number-p.first)%g.down
		var err error
		if within == 0 {
			err = r.readPostRow(l, 2*row)
		} else {
			err = r.readCellRow(l, 2*row+1, within == 1)
		}
		if err != nil {
			return err
		}
		if _, end := l.span(); within > 0 || g.posts != "" || end > g.right {
			if err := r.checkLength(l, g.left, g.right); err != nil {
				return err
			}
		}
	}
	if p.count%g.down != 1 || p.count == 1 {
		return p.last().faultf(0, "the maze is cut off: it must end with a row of posts below its cells")
	}
	return nil
}

// readLatticeOrBlocks reads a lattice that is drawn in characters which block text has too. A drawing that
// turns out to be no lattice is block text. Without ends it is no maze either way, and the lattice's fault is told.
func (r *reading) readLatticeOrBlocks(p page, g lattice) error {
	unread := *r
	err := r.readLattice(p, g)
	fault, ok := errors.AsType[*Error](err)
	if !ok {
		r.otherCount = "--format block-text counts the file's characters"
		return err
	}
	if hasBlankPosts(p) { // as block text it would leak
		*r = unread
		return readThinWalls(r, p)
	}
	blocks, ok := r.asBlocks(p)
	if !ok || !blocks.hasStart() || !blocks.hasFinish() {
		return err
	}
	*r = blocks
	r.note("each character is a square, since this is no lattice of cells (line %d: %s)", fault.Line, fault.Cause)
	return nil
}

// beginCells makes a draft in which the cells are floor and all else is wall.
func (r *reading) beginCells(p page, g lattice, rows int) error {
	r.cells = &g
	if err := r.begin(p.head(), (g.right-g.left-1)/g.across*2+1, 2*rows+1); err != nil {
		return err
	}
	for y := 1; y < r.draft.Height(); y += 2 {
		for x := 1; x < r.draft.Width(); x += 2 {
			r.draft.floor.Add(Point{x, y})
		}
	}
	return nil
}

// column returns where square x is drawn: its post, or the middle of its cell.
func (g lattice) column(x int) int { return g.left + x*g.across/2 }

// readPostRow reads the doors between two rows of cells. As in mms, only the middle of one counts.
func (r *reading) readPostRow(l line, y int) error {
	g := r.cells
	if g.posts != "" && !bytes.ContainsAny(l.cells, g.posts) {
		return l.faultf(g.left, "a row of posts is missing here: they stand every %d lines", g.down)
	}
	for x := 1; x < r.draft.Width(); x += 2 {
		if middle := g.column(x); l.at(middle) == ' ' || l.at(middle+g.across%2) == ' ' {
			r.draft.floor.Add(Point{x, y})
		}
		for column := g.column(x-1) + 1; column < g.column(x+1); column++ {
			if err := r.readDoorMark(l, column, Point{x, y}); err != nil {
				return err
			}
		}
	}
	return nil
}

// readCellRow reads one of the lines of a row of cells.
func (r *reading) readCellRow(l line, y int, isFirst bool) error {
	g := r.cells
	for x := 0; x < r.draft.Width(); x += 2 {
		door, column := Point{x, y}, g.column(x)
		isOpen := l.at(column) == ' ' || r.isDoorMark(l.at(column), door)
		if !isFirst && isOpen != r.draft.Open(door) {
			return l.faultf(column, "a wall must be as high as its cell")
		}
		if isOpen {
			r.draft.floor.Add(door)
		}
		if err := r.readDoorMark(l, column, door); err != nil {
			return err
		}
		if err := r.readCell(l, Point{x + 1, y}); err != nil {
			return err
		}
	}
	return nil
}

func (g lattice) isMark(c byte) bool {
	return isMark(c) && (!g.forMice || strings.IndexByte("AaBb", c) < 0)
}

// isDoorMark reports whether c is a mark that stands in place of a wall. To mice, any character within the
// maze is wall.
func (r *reading) isDoorMark(c byte, door Point) bool {
	return r.cells.isMark(c) && (!r.cells.forMice || r.draft.isBorder(door))
}

func (r *reading) readDoorMark(l line, column int, door Point) error {
	if c := l.at(column); r.isDoorMark(c, door) {
		return r.addMark(c, l, column, door)
	}
	return nil
}

// readCell reads what stands within a cell.
func (r *reading) readCell(l line, cell Point) error {
	for column := r.cells.column(cell.X-1) + 1; column < min(r.cells.column(cell.X+1), r.cells.right); column++ {
		switch c := l.at(column); {
		case c == ' ':
		case !r.cells.isMark(c):
			return l.faultf(column, "unknown mark %q: a cell is empty, or has S or G in it", l.runeAt(column))
		case r.draft.At(cell) != Floor:
			return l.faultf(column, "a second mark in one cell")
		default:
			if err := r.addMark(c, l, column, cell); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkBottom refuses a lattice that is cut off. After a row of posts only the gaps in it show that:
// a maze with both its ends may have a way in and a way out, and any other is closed.
func (r *reading) checkBottom() error {
	allowed := 0
	if r.hasStart() && r.hasFinish() {
		allowed = 2
	}
	for x := range r.draft.Width() {
		if r.draft.At(Point{x, r.draft.Height() - 1}) == Wall {
			continue
		}
		if allowed == 0 {
			return r.used.last().faultf(r.cells.column(x), "the maze is cut off: its bottom wall is open (if it is whole, mark both S and F)")
		}
		allowed--
	}
	return nil
}

// postDistance returns how far apart the posts of a row are, if its first character stands at regular
// distances and nowhere else, or 0.
func postDistance(row []byte) int {
	if len(row) == 0 {
		return 0
	}
	distance := bytes.IndexByte(row[1:], row[0]) + 1
	for column, c := range row {
		if distance == 0 || (c == row[0]) != (column%distance == 0) {
			return 0
		}
	}
	return distance
}
