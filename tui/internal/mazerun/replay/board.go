package replay

import (
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A Board is one dwarf, where it has been, and what it knows.
type Board struct {
	Figure
	squares *Plane               // the sum of a sign and a count of visits
	paints  map[maze.Point]*rare // the marks that have a colour or a text, which few have
	walls   int
}

// A sign is the wall and the chalk of a dwarf.Mark, in the upper bits of a byte.
type sign uint8

const (
	wallSign   sign = 1 << 7
	oneStroke  sign = 1 << 4
	mostVisits      = 1<<4 - 1 // which have the lower bits
)

func signOf(mark dwarf.Mark) sign {
	s := min(sign(mark.Chalk), wallSign/oneStroke-1) * oneStroke
	if mark.Wall {
		s |= wallSign
	}
	return s
}

func newBoard(g maze.Grid) *Board {
	return &Board{squares: NewPlane(g), paints: map[maze.Point]*rare{}}
}

// Visits returns how often the dwarf has come to a square, up to 15.
func (b *Board) Visits(p maze.Point) int { return int(b.squares.At(p) & mostVisits) }

// KnowsWalls reports whether any mark is a wall.
func (b *Board) KnowsWalls() bool { return b.walls > 0 }

// Mark returns what the dwarf knows of a square.
func (b *Board) Mark(p maze.Point) (mark dwarf.Mark) {
	if paint := b.paints[p]; paint != nil {
		return paint.mark
	}
	s := sign(b.squares.At(p))
	return dwarf.Mark{Wall: s&wallSign != 0, Chalk: uint8(s % wallSign / oneStroke)}
}

// apply makes a change if by is 1, and unmakes it if by is -1.
func (b *Board) apply(c *change, by int) {
	switch c.kind {
	case moved:
		b.swapMove(c, by)
	case marked:
		b.swapMark(c)
	case restated:
		b.Figure, *c.rare.figure = *c.rare.figure, b.Figure
	case tickEnded:
	}
}

func (b *Board) swapMove(c *change, by int) {
	square := b.At
	if by > 0 {
		square = c.at()
		c.counted = b.Visits(square) < mostVisits
	}
	if c.counted {
		b.squares.Set(square, b.squares.At(square)+uint8(by))
	}
	b.At, c.x, c.y = c.at(), int32(b.At.X), int32(b.At.Y)
	b.Pose, c.pose = c.pose, b.Pose
	b.Moves += by
}

func (b *Board) swapMark(c *change) {
	p := c.at()
	if !b.squares.Contains(p) {
		return
	}
	square, paint := b.squares.At(p), b.paints[p]
	was := sign(square &^ mostVisits)
	b.squares.Set(p, square&mostVisits|uint8(c.sign))
	b.walls += int(c.sign/wallSign) - int(was/wallSign)
	if c.rare != nil {
		b.paints[p] = c.rare
	} else if paint != nil {
		delete(b.paints, p)
	}
	c.sign, c.rare = was, paint
}
