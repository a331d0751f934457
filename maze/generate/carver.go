package generate

import (
	"math/bits"
	"math/rand/v2"

	"github.com/cubemaze/cubemaze/maze"
)

// A carver is what an algorithm works with: a draft that starts as solid wall. A cell is given by its square.
type carver struct {
	draft         *maze.Draft
	rand          *rand.Rand
	columns, rows int // of cells
	yield         func(maze.Point) bool
	mayOpen       func(door maze.Point) bool // if set, it keeps braiding from breaking the algorithm's rules
	stopped       bool                       // nobody wants more steps, so the algorithm should return
}

// set changes a square, as one step.
func (c *carver) set(p maze.Point, s maze.Square) {
	if !c.stopped {
		c.draft.Set(p, s)
		c.stopped = !c.yield(p)
	}
}

// open makes p floor, unless it is already.
func (c *carver) open(p maze.Point) {
	if !c.draft.Open(p) {
		c.set(p, maze.Floor)
	}
}

// join opens a cell, its door in direction d and the cell beyond, which it returns.
func (c *carver) join(cell maze.Point, d maze.Direction) maze.Point {
	c.open(cell)
	c.open(cell.Step(d))
	c.open(beyond(cell, d))
	return beyond(cell, d)
}

func cellAt(column, row int) maze.Point { return maze.Point{X: 2*column + 1, Y: 2*row + 1} }

// beyond returns the next cell in direction d.
func beyond(cell maze.Point, d maze.Direction) maze.Point { return cell.Step(d).Step(d) }

func (c *carver) cells() int { return c.columns * c.rows }

// indexOf numbers the cells in reading order.
func (c *carver) indexOf(cell maze.Point) int { return cell.Y/2*c.columns + cell.X/2 }

// cell is the inverse of indexOf.
func (c *carver) cell(index int) maze.Point { return cellAt(index%c.columns, index/c.columns) }

func (c *carver) randomCell() maze.Point { return c.cell(c.rand.IntN(c.cells())) }

// A directionSet has a bit for each direction.
type directionSet uint8

// neighbours returns the directions from a cell to cells that are open, and to those still solid.
func (c *carver) neighbours(cell maze.Point) (open, solid directionSet) {
	for _, d := range maze.Directions() {
		if next := beyond(cell, d); c.draft.Open(next) {
			open |= 1 << d
		} else if c.draft.Contains(next) {
			solid |= 1 << d
		}
	}
	return open, solid
}

// pick returns a random direction of a set that is not empty.
func (c *carver) pick(set directionSet) maze.Direction {
	if n := bits.OnesCount8(uint8(set)); n > 1 {
		for range c.rand.IntN(n) {
			set &= set - 1 // drops the lowest bit
		}
	}
	return maze.Direction(bits.TrailingZeros8(uint8(set)))
}

// braid opens a second door in a share of the dead ends, which makes loops.
func (c *carver) braid(share float64) {
	if share == 0 {
		return
	}
	for i := 0; i < c.cells() && !c.stopped; i++ {
		cell := c.cell(i)
		var closed directionSet // the doors that could be opened
		open := 0
		for _, d := range maze.Directions() {
			if c.draft.Open(cell.Step(d)) {
				open++
			} else if c.draft.Contains(beyond(cell, d)) && (c.mayOpen == nil || c.mayOpen(cell.Step(d))) {
				closed |= 1 << d
			}
		}
		if open == 1 && closed != 0 && c.rand.Float64() < share {
			c.join(cell, c.pick(closed))
		}
	}
}

// markGaps opens the border for S at the top left, and for F at the bottom right.
func (c *carver) markGaps() {
	c.set(maze.Point{X: 1, Y: 0}, maze.Start)
	c.set(maze.Point{X: c.draft.Width() - 1, Y: c.draft.Height() - 2}, maze.Finish)
}

// markContest places S and F as a contest has them, and takes out the walls between the finishes.
func (c *carver) markContest() {
	if c.stopped {
		return
	}
	c.draft.MarkContest()
	for p := range c.draft.Finishes() {
		for _, d := range maze.Directions() {
			if c.draft.IsFinish(beyond(p, d)) {
				c.open(p.Step(d))
			}
		}
		c.set(p, maze.Finish) // it is one already, but a watcher needs the step
	}
	c.set(c.draft.Start(), maze.Start)
}
