package replay

import (
	"math"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A Board is where one dwarf has been, and what it knows.
type Board struct {
	visits Plane[uint8]
	signs  Plane[sign]
	paints map[maze.Point]dwarf.Mark // the marks that have a colour or a text, which few have
	walls  int
}

// A sign is a mark without colour and text, in a byte.
type sign uint8

const (
	wallSign sign = 1 << (7 - iota)
	touchedSign
	chalkSigns = touchedSign - 1
)

func newBoard(g maze.Grid) *Board {
	return &Board{visits: NewPlane[uint8](g), signs: NewPlane[sign](g), paints: map[maze.Point]dwarf.Mark{}}
}

// Visits returns how often the dwarf has come to a square, up to 255.
func (b *Board) Visits(p maze.Point) int { return int(b.visits.At(p)) }

// KnowsWalls reports whether any mark is a wall.
func (b *Board) KnowsWalls() bool { return b.walls > 0 }

// Mark returns what the dwarf knows of a square.
func (b *Board) Mark(p maze.Point) dwarf.Mark {
	mark, s := b.paints[p], b.signs.At(p)
	mark.Wall, mark.Touched, mark.Chalk = s&wallSign != 0, s&touchedSign != 0, uint8(s&chalkSigns)
	return mark
}

func (b *Board) setMark(p maze.Point, mark dwarf.Mark) {
	s := min(sign(mark.Chalk), chalkSigns)
	if b.signs.At(p)&wallSign != 0 {
		b.walls--
	}
	if mark.Wall {
		s |= wallSign
		b.walls++
	}
	if mark.Touched {
		s |= touchedSign
	}
	b.signs.Set(p, s)
	if mark.Text != "" || mark.Color.A != 0 {
		b.paints[p] = mark
	} else {
		delete(b.paints, p)
	}
}

// apply makes a change if by is 1, and unmakes it if by is -1. It reports whether that changed anything.
func (b *Board) apply(c *change, by int) bool {
	if c.visit {
		visits := b.Visits(c.at) + by
		b.visits.Set(c.at, uint8(min(visits, math.MaxUint8)))
		return visits <= math.MaxUint8
	}
	was := b.Mark(c.at)
	if was == c.mark || !b.signs.Contains(c.at) {
		return false
	}
	b.setMark(c.at, c.mark)
	c.mark = was
	return true
}
