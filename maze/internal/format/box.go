package format

import (
	"image"
	"slices"
)

// Box lines draw a lattice. Where the cells have no lines of their own, the arms of the posts are its vertical walls:
//
//	┌───┬───┐    ┌─┬───┐
//	│ S │ F │    │ ╵ ╷ │
//	│   ╵   │    └───┴─┘
//	│       │
//	└───────┘

// arms are the directions in which a box line leaves its character, a bit for each.
type arms uint8

const (
	armUp arms = 1 << iota
	armRight
	armDown
	armLeft

	allArms = armUp | armRight | armDown | armLeft
)

// firstBoxLine begins Unicode's block "Box Drawing".
const firstBoxLine = '─'

// boxArms has the arms of each character of that block, be they light, heavy or double.
var boxArms = func() (table [128]arms) {
	for sides, characters := range [...]string{
		armUp:               "╵╹",
		armRight:            "╶╺",
		armDown:             "╷╻",
		armLeft:             "╴╸",
		armUp | armDown:     "│┃║┆┇┊┋╎╏╽╿",
		armLeft | armRight:  "─━═┄┅┈┉╌╍╼╾",
		armUp | armRight:    "└┕┖┗╘╙╚╰",
		armDown | armRight:  "┌┍┎┏╒╓╔╭",
		armDown | armLeft:   "┐┑┒┓╕╖╗╮",
		armUp | armLeft:     "┘┙┚┛╛╜╝╯",
		allArms &^ armLeft:  "├┝┞┟┠┡┢┣╞╟╠",
		allArms &^ armRight: "┤┥┦┧┨┩┪┫╡╢╣",
		allArms &^ armUp:    "┬┭┮┯┰┱┲┳╤╥╦",
		allArms &^ armDown:  "┴┵┶┷┸┹┺┻╧╨╩",
		allArms:             "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
	} {
		for _, r := range characters {
			table[r-firstBoxLine] = arms(sides)
		}
	}
	return table
}()

// boxChar returns the byte that stands for a box line in a line's chars.
func boxChar(sides arms) byte { return otherChar | byte(sides) }

// armsOf is the inverse of boxChar. Any other character has no arms.
func armsOf(c byte) arms {
	if c&^byte(allArms) != otherChar {
		return 0
	}
	return arms(c) & allArms
}

func isBoxLines(pg page) bool {
	if !pg.hasUnicode || !slices.ContainsFunc(pg.firstLine().chars, func(c byte) bool { return armsOf(c) != 0 }) {
		return false
	}
	// With posts in any column it is block text whose walls are lines, unless it has no room for that.
	g := measureBoxLines(pg, true)
	return g.pitchX > 1 || g.pitchY == 1 && !hasMarks(pg)
}

func hasMarks(pg page) bool {
	for l := range pg.lines() {
		if slices.ContainsFunc(l.chars, isMark) {
			return true
		}
	}
	return false
}

// measureBoxLines measures the cells by where lines meet, bend or end.
func measureBoxLines(pg page, pad bool) lattice {
	var g lattice
	g.left, g.right = columnRange(pg.lines(), pad)
	for l := range pg.lines() {
		for column, c := range l.chars {
			sides := armsOf(c)
			if sides != 0 && sides != armLeft|armRight {
				g.pitchX = gcd(g.pitchX, column-g.left)
			}
			if sides != 0 && sides != armUp|armDown {
				g.pitchY = gcd(g.pitchY, l.number-pg.first)
			}
		}
	}
	// In a small maze whole rows or columns of posts may not show, and the pitch comes out as a multiple.
	if g.pitchY == 0 || g.pitchY > 3 && g.pitchY%2 == 0 {
		g.pitchY = 2
	}
	for _, usual := range []int{4, 3, 2} {
		if g.pitchX > 2*g.pitchY+2 && g.pitchX%usual == 0 {
			g.pitchX = usual
		}
	}
	return g
}

func parseBoxLines(p *parser, pg page) error {
	g := measureBoxLines(pg, p.opts.Pad)
	if g.pitchY > 1 {
		return p.parseLattice(pg, g)
	}
	if g.pitchX == 0 || pg.count == 1 {
		return pg.lastLine().errorf(0, "the maze is cut off: it has no cells")
	}
	if err := p.allocateCells(pg, g, pg.count-1); err != nil {
		return err
	}
	for l := range pg.lines() {
		if err := p.parseArms(l, 2*(l.number-pg.first)); err != nil {
			return err
		}
		if _, end := l.span(); end > g.right {
			return p.checkLength(l, g.left, g.right)
		}
	}
	return nil
}

// parseArms parses a row of posts whose arms are the vertical walls above and below it.
func (p *parser) parseArms(l line, y int) error {
	g := p.lattice
	for column, c := range l.chars {
		isMarkInDoor := isMark(c) && (column-g.left)%g.pitchX != 0
		if !isSpace(c) && armsOf(c) == 0 && !isMarkInDoor {
			return l.unexpected(column, "this maze has box lines, spaces, and S and F between two posts")
		}
	}
	hasOnlyPosts := g.pitchX == 1 // the arms are then the horizontal walls too
	for x := 0; x < p.Layout.width(); x += 2 {
		post := image.Pt(x, y)
		sides := armsOf(l.at(g.column(x)))
		if sides&armUp != 0 {
			p.Layout.set(post.Add(stepUp), wallSquare)
		}
		if sides&armDown == 0 {
			p.Layout.Floor.Add(post.Add(stepDown))
		}
		if hasOnlyPosts && sides&armRight == 0 {
			p.Layout.Floor.Add(post.Add(stepRight))
		}
	}
	if hasOnlyPosts {
		return nil
	}
	return p.parsePostRow(l, y)
}
