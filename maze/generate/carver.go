package generate

import (
	"math/bits"
	"math/rand/v2"

	"github.com/cubemaze/cubemaze/maze"
)

// A carver is what an algorithm works with. Cells are given by their squares.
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

// number counts cells in reading order, and cell is its inverse.
func (c *carver) number(cell maze.Point) int { return cell.Y/2*c.columns + cell.X/2 }
func (c *carver) cell(number int) maze.Point { return cellAt(number%c.columns, number/c.columns) }

func (c *carver) randomCell() maze.Point { return c.cell(c.rand.IntN(c.cells())) }

// ways is a set of directions, a bit for each.
type ways uint8

// neighbours returns the ways from a cell to cells that are open, and to those still solid.
func (c *carver) neighbours(cell maze.Point) (open, solid ways) {
	for _, d := range maze.Directions() {
		if next := beyond(cell, d); c.draft.Open(next) {
			open |= 1 << d
		} else if c.draft.Contains(next) {
			solid |= 1 << d
		}
	}
	return open, solid
}

// pick returns one of the ways, of which there must be some.
func (c *carver) pick(w ways) maze.Direction {
	if n := bits.OnesCount8(uint8(w)); n > 1 {
		for range c.rand.IntN(n) {
			w &= w - 1
		}
	}
	return maze.Direction(bits.TrailingZeros8(uint8(w)))
}
