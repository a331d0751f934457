package format

import (
	"bytes"
	"errors"
	"image"
)

// A lattice is the geometry of a drawing of cells. Each lattice format measures it in its own way, and most
// then leave the parsing to parseLattice.
//
//	+--+--+    a row of posts
//	|S    |    a row of cells
//	+--+  +    pitchX is 3, and pitchY is 2
type lattice struct {
	left, right  int    // the columns between which the rows lie
	pitchX       int    // columns from one post to the next
	pitchY       int    // lines from one row of posts to the next
	postChars    string // of which a row of posts has some; empty where posts may be left out
	isMicromouse bool   // whether the rules of mms hold: the ends need no marks, and any character is a wall
	dotIsFloor   bool
}

// column returns where square x is drawn: its post, or the middle of its cell.
func (g lattice) column(x int) int { return g.left + x*g.pitchX/2 }

// span returns the columns of square x, which lies between two posts.
func (g lattice) span(x int) (from, to int) { return g.column(x-1) + 1, g.column(x + 1) }

// hasInnerColumn reports whether the lattice is more than one cell wide.
func (g lattice) hasInnerColumn() bool { return g.right-g.left > 2*g.pitchX }

func (g lattice) isMark(c byte) bool { return isMark(c) && (!g.isMicromouse || !isOneOf(c, "AaBb")) }

// parseLattice parses a lattice whose walls are any character.
func (p *parser) parseLattice(pg page, g lattice) error {
	if (g.right-g.left)%g.pitchX != 1 {
		return pg.firstLine().errorf(g.right-1, "the rows end between two posts, which stand every %d columns", g.pitchX)
	}
	if err := p.allocateCells(pg, g, (pg.count+g.pitchY-2)/g.pitchY); err != nil {
		return err
	}
	for l := range pg.lines() {
		if err := p.parseLatticeLine(l, l.number-pg.first); err != nil {
			return err
		}
	}
	if pg.count%g.pitchY != 1 || pg.count == 1 {
		return pg.lastLine().errorf(0, "the maze is cut off: it must end with a row of posts below its cells")
	}
	return nil
}

// parseLatticeOrBlocks parses a lattice that is drawn in characters which block text has too. A drawing that
// turns out to be no lattice is block text. Without ends it is no maze either way, and the lattice's fault is told.
func (p *parser) parseLatticeOrBlocks(pg page, g lattice) error {
	fresh := *p
	err := p.parseLattice(pg, g)
	fault, ok := errors.AsType[*Error](err)
	if !ok {
		p.positionHint = "--format block-text counts the file's characters"
		return err
	}
	if hasBlankPosts(pg) { // as block text it would leak
		*p = fresh
		return parseBlankPosts(p, pg)
	}
	blocks, ok := p.asBlocks(pg)
	if !ok || !blocks.hasStart() || !blocks.hasFinish() {
		return err
	}
	*p = *blocks
	p.note("each character is a square, since this is no lattice of cells (line %d: %s)", fault.Line, fault.Cause)
	return nil
}

// allocateCells gives the parser a layout in which the cells are floor and all else is wall.
func (p *parser) allocateCells(pg page, g lattice, rows int) error {
	p.lattice = &g
	columns := (g.right - g.left - 1) / g.pitchX
	if err := p.allocate(pg.firstLine(), 2*columns+1, 2*rows+1); err != nil {
		return err
	}
	for y := 1; y < p.Layout.height(); y += 2 {
		for x := 1; x < p.Layout.width(); x += 2 {
			p.Layout.Floor.Add(image.Pt(x, y))
		}
	}
	return nil
}

// parseLatticeLine parses the line that has n others of the lattice above it.
func (p *parser) parseLatticeLine(l line, n int) error {
	g := p.lattice
	if err := l.checkTabs(g.left); err != nil {
		return err
	}
	if g.dotIsFloor {
		l.chars = bytes.ReplaceAll(l.chars, []byte("."), []byte(" "))
	}
	row, offset := n/g.pitchY, n%g.pitchY
	var err error
	if offset == 0 {
		err = p.parsePostRow(l, 2*row)
	} else {
		err = p.parseCellRow(l, 2*row+1, offset == 1)
	}
	if err != nil {
		return err
	}
	// Where posts may be left out, a row of them may end early.
	if _, end := l.span(); offset == 0 && g.postChars == "" && end <= g.right {
		return nil
	}
	return p.checkLength(l, g.left, g.right)
}

// parsePostRow parses the doors between two rows of cells. As in mms, only the middle of one counts.
func (p *parser) parsePostRow(l line, y int) error {
	g := p.lattice
	if g.postChars != "" && !bytes.ContainsAny(l.chars, g.postChars) {
		return l.errorf(g.left, "a row of posts is missing here: they stand every %d lines", g.pitchY)
	}
	for x := 1; x < p.Layout.width(); x += 2 {
		door := image.Pt(x, y)
		middle := g.column(x)
		if l.at(middle) == ' ' || l.at(middle+g.pitchX%2) == ' ' { // with an odd pitch the middle is two characters
			p.Layout.Floor.Add(door)
		}
		from, to := g.span(x)
		for column := from; column < to; column++ {
			if err := p.parseDoorMark(l, column, door); err != nil {
				return err
			}
		}
	}
	return nil
}

// parseCellRow parses one of the lines of a row of cells.
func (p *parser) parseCellRow(l line, y int, isFirstLine bool) error {
	for x := 0; x < p.Layout.width(); x += 2 {
		door := image.Pt(x, y)
		column := p.lattice.column(x)
		isOpen := l.at(column) == ' ' || p.isDoorMark(l.at(column), door)
		if !isFirstLine && isOpen != p.Layout.Floor.Has(door) {
			return l.errorf(column, "a wall must be as high as its cell")
		}
		if isOpen {
			p.Layout.Floor.Add(door)
		}
		if err := p.parseDoorMark(l, column, door); err != nil {
			return err
		}
		if err := p.parseCell(l, door.Add(stepRight)); err != nil {
			return err
		}
	}
	return nil
}

// isDoorMark reports whether c is a mark that stands in place of a wall. To mms, any character within the maze is wall.
func (p *parser) isDoorMark(c byte, door image.Point) bool {
	return p.lattice.isMark(c) && (!p.lattice.isMicromouse || p.Layout.isBorder(door))
}

func (p *parser) parseDoorMark(l line, column int, door image.Point) error {
	if c := l.at(column); p.isDoorMark(c, door) {
		return p.addMark(c, l, column, door)
	}
	return nil
}

// parseCell parses what stands within a cell.
func (p *parser) parseCell(l line, cell image.Point) error {
	from, to := p.lattice.span(cell.X)
	for column := from; column < min(to, p.lattice.right); column++ {
		switch c := l.at(column); {
		case c == ' ':
		case !p.lattice.isMark(c):
			return l.errorf(column, "unknown mark %q: a cell is empty, or has S or G in it", l.runeAt(column))
		case p.Layout.at(cell) != floorSquare:
			return l.errorf(column, "a second mark in one cell")
		default:
			if err := p.addMark(c, l, column, cell); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkBottomWall refuses a lattice that is cut off. After a row of posts only the gaps in it show that:
// a maze with both its ends may have a way in and a way out, and any other is closed.
func (p *parser) checkBottomWall() error {
	allowed := 0
	if p.hasStart() && p.hasFinish() {
		allowed = 2
	}
	for x := range p.Layout.width() {
		if !p.Layout.Floor.Has(image.Pt(x, p.Layout.height()-1)) {
			continue
		}
		if allowed == 0 {
			return p.body.lastLine().errorf(p.lattice.column(x), "the maze is cut off: its bottom wall is open (if it is whole, mark both S and F)")
		}
		allowed--
	}
	return nil
}

// postPitch returns how far apart the posts of a row are, if its first character stands at regular
// distances and nowhere else, or 0.
func postPitch(row []byte) int {
	if len(row) == 0 {
		return 0
	}
	pitch := bytes.IndexByte(row[1:], row[0]) + 1
	if pitch == 0 {
		return 0
	}
	for column, c := range row {
		if (c == row[0]) != (column%pitch == 0) {
			return 0
		}
	}
	return pitch
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func abs(n int) int { return max(n, -n) }
