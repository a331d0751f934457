package maze

import (
	"iter"
	"slices"
)

// Box lines draw a lattice. Where the cells have no lines of their own, the arms of the posts are its upright walls:
//
//	┌───┬───┐    ┌─┬───┐
//	│ S │ F │    │ ╵ ╷ │
//	│   ╵   │    └───┴─┘
//	│       │
//	└───────┘

// arms are the directions in which a box line leaves its character, a bit for each.
type arms uint8

const (
	armUp    arms = 1 << Up
	armRight arms = 1 << Right
	armDown  arms = 1 << Down
	armLeft  arms = 1 << Left
	allArms       = armUp | armRight | armDown | armLeft

	firstBoxLine = '─'
)

// boxArms has the arms of each character of Unicode's block "Box Drawing", be they light, heavy or double.
var boxArms = func() (table [128]arms) {
	for sides, characters := range [...]string{
		armUp: "╵╹", armRight: "╶╺", armDown: "╷╻", armLeft: "╴╸",
		armUp | armDown: "│┃║┆┇┊┋╎╏╽╿", armLeft | armRight: "─━═┄┅┈┉╌╍╼╾",
		armUp | armRight: "└┕┖┗╘╙╚╰", armDown | armRight: "┌┍┎┏╒╓╔╭", armDown | armLeft: "┐┑┒┓╕╖╗╮", armUp | armLeft: "┘┙┚┛╛╜╝╯",
		allArms &^ armLeft: "├┝┞┟┠┡┢┣╞╟╠", allArms &^ armRight: "┤┥┦┧┨┩┪┫╡╢╣",
		allArms &^ armUp: "┬┭┮┯┰┱┲┳╤╥╦", allArms &^ armDown: "┴┵┶┷┸┹┺┻╧╨╩",
		allArms: "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
	} {
		for _, r := range characters {
			table[r-firstBoxLine] = arms(sides)
		}
	}
	return table
}()

// armsOf returns the arms of a cell of a line, which are none unless it is a box line.
func armsOf(c byte) arms {
	if c&^byte(allArms) != foreign {
		return 0
	}
	return arms(c) & allArms
}

func isBoxLines(p page) bool {
	if !p.wide || !slices.ContainsFunc(p.head().cells, func(c byte) bool { return armsOf(c) != 0 }) {
		return false
	}
	// With posts in any column it is block text whose walls are lines, unless it has no room for that.
	g := boxLattice(p, true)
	return g.across > 1 || g.down == 1 && !hasMarks(p.lines())
}

func hasMarks(rows iter.Seq[line]) bool {
	for l := range rows {
		if slices.ContainsFunc(l.cells, isMark) {
			return true
		}
	}
	return false
}

// boxLattice measures the cells by where lines meet, bend or end.
func boxLattice(p page, pad bool) (g lattice) {
	g.left, g.right = columnsOf(p.lines(), pad)
	for l := range p.lines() {
		for column, c := range l.cells {
			if sides := armsOf(c); sides != 0 && sides != armLeft|armRight {
				g.across = gcd(g.across, column-g.left)
			}
			if sides := armsOf(c); sides != 0 && sides != armUp|armDown {
				g.down = gcd(g.down, l.number-p.first)
			}
		}
	}
	// In a small maze no line may happen to meet another between two of them.
	if g.down == 0 || g.down > 3 && g.down%2 == 0 {
		g.down = 2
	}
	for _, usual := range []int{4, 3, 2} {
		if g.across > 2*g.down+2 && g.across%usual == 0 {
			g.across = usual
		}
	}
	return g
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func readBoxLines(r *reading, p page) error {
	g := boxLattice(p, r.opts.Pad)
	if g.down > 1 {
		return r.readLattice(p, g)
	}
	if g.across == 0 || p.count == 1 {
		return p.last().faultf(0, "the maze is cut off: it has no cells")
	}
	if err := r.beginCells(p, g, p.count-1); err != nil {
		return err
	}
	for l := range p.lines() {
		if err := r.readArms(l, 2*(l.number-p.first)); err != nil {
			return err
		}
		if _, end := l.span(); end > g.right {
			return r.checkLength(l, g.left, g.right)
		}
	}
	return nil
}

// readArms reads a row of posts that has the upright walls in it as well.
func (r *reading) readArms(l line, y int) error {
	g := r.cells
	for column, c := range l.cells {
		if !isSpace(c) && armsOf(c) == 0 && (!isMark(c) || (column-g.left)%g.across == 0) {
			return l.unknown(column, "this maze has box lines, spaces, and S and F between two posts")
		}
	}
	for x := 0; x < r.draft.Width(); x += 2 {
		post := armsOf(l.at(g.column(x)))
		if post&armUp != 0 {
			r.draft.Set(Point{x, y - 1}, Wall)
		}
		if post&armDown == 0 {
			r.draft.floor.Add(Point{x, y + 1})
		}
		if g.across == 1 && post&armRight == 0 {
			r.draft.floor.Add(Point{x + 1, y})
		}
	}
	if g.across == 1 {
		return nil
	}
	return r.readPostRow(l, y)
}
