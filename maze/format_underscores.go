package maze

import (
	"bytes"
	"math"
)

// With underscores a line has a row of cells and the walls below them:
//
//	 _ _ _
//	|_  | |
//	|_ _ _|

// underscorePosts are what may stand between two underscores, where there is no upright wall.
const underscorePosts = " _.,+"

func isUnderscores(p page) bool {
	top := p.head().cells
	if bytes.IndexByte(top, '_') < 0 || len(bytes.Trim(top, underscorePosts+whiteSpace+"|SsFfEeGg")) > 0 || !p.hasAny("|") {
		return false
	}
	// Cells of two lines are an mms map.
	for l := range p.lines() {
		if (l.number-p.first)%2 == 1 && bytes.IndexByte(l.cells, '_') >= 0 {
			return true
		}
	}
	return underscoreLattice(p).across == 2
}

func underscoreLattice(p page) lattice {
	g := lattice{left: math.MaxInt, down: 1}
	for l := range p.lines() {
		if first := bytes.IndexByte(l.cells, '|'); first >= 0 {
			g.left, g.right = min(g.left, first), max(g.right, bytes.LastIndexByte(l.cells, '|')+1)
		}
	}
	for g.across = 5; g.across > 2 && !g.fitsUnderscores(p); {
		g.across--
	}
	return g
}

// fitsUnderscores reports whether upright walls stand only at posts, and no cell has half a floor.
func (g lattice) fitsUnderscores(p page) bool {
	for l := range p.after(1).lines() {
		for column := g.left; column < min(g.right, len(l.cells)); column++ {
			c, within := l.at(column), (column-g.left)%g.across
			if before := l.at(column - 1); within > 0 && c == '|' || within > 1 && c != before && !isMark(c) && !isMark(before) {
				return false
			}
		}
	}
	return true
}

func readUnderscores(r *reading, p page) error {
	g := underscoreLattice(p)
	if p.count == 1 || g.right-g.left <= g.across {
		return p.last().faultf(0, "the maze is cut off: it has no cells")
	}
	if err := r.beginCells(p, g, p.count-1); err != nil {
		return err
	}
	top := p.head()
	if from, to := top.span(); from == 0 && to == g.right-g.left-2 { // the text was trimmed as a whole
		top.cells, top.written = append(bytes.Repeat([]byte{' '}, g.left+1), top.cells...), func(column int) int { return column - g.left - 1 }
	}
	if err := r.readPostRow(top, 0); err != nil {
		return err
	}
	for l := range p.after(1).lines() {
		if err := r.readUnderscoreRow(l, 2*(l.number-p.first)-1); err != nil {
			return err
		}
	}
	return nil
}

func (r *reading) readUnderscoreRow(l line, y int) error {
	g := r.cells
	if err := l.checkTabs(g.left); err != nil {
		return err
	}
	for column, c := range l.cells {
		isPost, isInside := (column-g.left)%g.across == 0, column >= g.left && column < g.right
		if !isSpace(c) && (!isInside || c != '_' && !isMark(c) && (!isPost || !bytes.ContainsAny([]byte{c}, underscorePosts+"|"))) {
			return l.faultf(column, "%q is out of place: this maze has | every %d columns, and _ between", l.runeAt(column), g.across)
		}
	}
	for x := 0; x < r.draft.Width(); x += 2 {
		if l.at(g.column(x)) != '|' {
			r.draft.floor.Add(Point{x, y})
		}
		if err := r.readDoorMark(l, g.column(x), Point{x, y}); err != nil {
			return err
		}
		if err := r.readUnderscoreCell(l, Point{x + 1, y}); err != nil {
			return err
		}
	}
	// The last row may end early too, since a gap at the bottom right leaves only its underscore.
	if _, end := l.span(); end >= g.right-1 {
		return nil
	}
	return r.checkLength(l, g.left, g.right)
}

func (r *reading) readUnderscoreCell(l line, cell Point) error {
	g, hasFloor, hasBlank := r.cells, false, false
	if !r.draft.Contains(cell) {
		return nil
	}
	for column := g.column(cell.X-1) + 1; column < g.column(cell.X+1); column++ {
		hasFloor, hasBlank = hasFloor || l.at(column) == '_', hasBlank || l.at(column) == ' '
		if err := r.readDoorMark(l, column, cell); err != nil {
			return err
		}
	}
	below := cell.Step(Down)
	switch isHidden := !hasFloor && !hasBlank; {
	case hasFloor, isHidden && below.Y == r.draft.Height()-1:
		return nil
	case isHidden && len(r.notes) < 10:
		r.note("the mark at %d:%d hides whether there is a wall below it; none was assumed", l.number, g.column(cell.X)+1)
	}
	r.draft.floor.Add(below)
	return nil
}
