package format

import (
	"bytes"
	"image"
	"math"
)

// With underscores a line has a row of cells and the walls below them:
//
//	 _ _ _
//	|_  | |
//	|_ _ _|

// underscorePosts are what may stand between two underscores, where there is no vertical wall.
const underscorePosts = " _.,+"

func isUnderscores(pg page) bool {
	top := pg.firstLine().chars
	if bytes.IndexByte(top, '_') < 0 || !consistsOf(top, underscorePosts+whiteSpace+"|SsFfEeGg") || !pg.containsAny("|") {
		return false
	}
	// If only every second line has underscores, the cells may be two lines high, and it is an mms map.
	for l := range pg.lines() {
		if (l.number-pg.first)%2 == 1 && bytes.IndexByte(l.chars, '_') >= 0 {
			return true
		}
	}
	return measureUnderscores(pg).pitchX == 2
}

func measureUnderscores(pg page) lattice {
	g := lattice{left: math.MaxInt, pitchX: 5, pitchY: 1}
	for l := range pg.lines() {
		if first := bytes.IndexByte(l.chars, '|'); first >= 0 {
			g.left = min(g.left, first)
			g.right = max(g.right, bytes.LastIndexByte(l.chars, '|')+1)
		}
	}
	for g.pitchX > 2 && !g.fitsUnderscores(pg) {
		g.pitchX--
	}
	return g
}

// fitsUnderscores reports whether vertical walls stand only at posts, and no cell has half a wall below it.
func (g lattice) fitsUnderscores(pg page) bool {
	for l := range pg.dropFirst(1).lines() {
		for column := g.left; column < min(g.right, len(l.chars)); column++ {
			c, before := l.at(column), l.at(column-1)
			offset := (column - g.left) % g.pitchX
			isHalfWall := offset > 1 && c != before && !isMark(c) && !isMark(before)
			if offset > 0 && c == '|' || isHalfWall {
				return false
			}
		}
	}
	return true
}

func parseUnderscores(p *parser, pg page) error {
	g := measureUnderscores(pg)
	if pg.count == 1 || g.right-g.left <= g.pitchX {
		return pg.lastLine().errorf(0, "the maze is cut off: it has no cells")
	}
	if err := p.allocateCells(pg, g, pg.count-1); err != nil {
		return err
	}
	top := pg.firstLine()
	if from, to := top.span(); from == 0 && to == g.right-g.left-2 { // trimming the whole text took its indent
		indent := g.left + 1
		top.chars = append(bytes.Repeat([]byte{' '}, indent), top.chars...)
		top.toSource = func(column int) int { return column - indent }
	}
	if err := p.parsePostRow(top, 0); err != nil {
		return err
	}
	for l := range pg.dropFirst(1).lines() {
		if err := p.parseUnderscoreRow(l, 2*(l.number-pg.first)-1); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) parseUnderscoreRow(l line, y int) error {
	g := p.lattice
	if err := l.checkTabs(g.left); err != nil {
		return err
	}
	for column, c := range l.chars {
		isInside := column >= g.left && column < g.right
		isPost := (column-g.left)%g.pitchX == 0
		belongs := c == '_' || isMark(c) || isPost && isOneOf(c, underscorePosts+"|")
		if !isSpace(c) && (!isInside || !belongs) {
			return l.errorf(column, "%q is out of place: this maze has | every %d columns, and _ between", l.runeAt(column), g.pitchX)
		}
	}
	for x := 0; x < p.Layout.width(); x += 2 {
		door := image.Pt(x, y)
		if l.at(g.column(x)) != '|' {
			p.Layout.Floor.Add(door)
		}
		if err := p.parseDoorMark(l, g.column(x), door); err != nil {
			return err
		}
		if err := p.parseUnderscoreCell(l, door.Add(stepRight)); err != nil {
			return err
		}
	}
	// The last row may end early too, since a gap at the bottom right leaves only its underscore.
	if _, end := l.span(); end >= g.right-1 {
		return nil
	}
	return p.checkLength(l, g.left, g.right)
}

func (p *parser) parseUnderscoreCell(l line, cell image.Point) error {
	const maxNotes = 10
	if !p.Layout.Floor.Contains(cell) {
		return nil
	}
	var hasUnderscore, hasBlank bool
	from, to := p.lattice.span(cell.X)
	for column := from; column < to; column++ {
		hasUnderscore = hasUnderscore || l.at(column) == '_'
		hasBlank = hasBlank || l.at(column) == ' '
		if err := p.parseDoorMark(l, column, cell); err != nil {
			return err
		}
	}
	below := cell.Add(stepDown)
	isHiddenByMark := !hasUnderscore && !hasBlank
	if hasUnderscore || isHiddenByMark && below.Y == p.Layout.height()-1 {
		return nil
	}
	if isHiddenByMark && len(p.Notes) < maxNotes {
		p.note("the mark at %d:%d hides whether there is a wall below it; none was assumed", l.number, p.lattice.column(cell.X)+1)
	}
	p.Layout.Floor.Add(below)
	return nil
}
