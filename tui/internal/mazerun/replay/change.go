package replay

import (
	"unsafe"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A change holds what a board does not have at present, so making and unmaking it are the same swap.
// A run at full speed makes millions, which is why it is small, and has what is rare behind a pointer.
type change struct {
	x, y, dwarf int32
	kind        kind
	pose        Pose // of a move
	counted     bool // the move has added to its square's visits, which have a limit
	sign        sign // of a mark
	rare        *rare
}

type kind uint8

const (
	moved    kind = iota // the dwarf has made a move to a square
	marked               // it knows something else of a square
	restated             // more of it differs than its move explains
	tickEnded
)

// rare is the figure of a dwarf that is restated, or a mark that has a colour or a text.
type rare struct {
	figure *Figure
	mark   dwarf.Mark
}

func changeAt(k kind, i int, p maze.Point) change {
	return change{kind: k, dwarf: int32(i), x: int32(p.X), y: int32(p.Y)}
}

func markAt(i int, p maze.Point, mark dwarf.Mark) change {
	c := changeAt(marked, i, p)
	c.sign = signOf(mark)
	if mark.Text != "" || mark.Color.A != 0 {
		c.rare = &rare{mark: mark}
	}
	return c
}

func (c *change) at() maze.Point { return maze.Point{X: int(c.x), Y: int(c.y)} }

// weight returns about how many bytes a change holds on to.
func (c *change) weight() int {
	size := unsafe.Sizeof(*c)
	if c.rare != nil {
		size += unsafe.Sizeof(*c.rare)
	}
	if c.kind == restated {
		size += unsafe.Sizeof(*c.rare.figure) + unsafe.Sizeof(*c.rare.figure.Mouse)
	}
	return int(size)
}
