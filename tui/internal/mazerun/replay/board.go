package replay

import (
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
)

// A Figure is a dwarf after a tick.
type Figure struct {
	dwarf.State
	Pose
	Mouse *mms.Status // nil unless it is one
}

// A Pose is how a dwarf stands on its square.
type Pose struct {
	Faces        bool // it has a heading
	Heading      dwarf.Heading
	handX, handY int8 // from there to the wall that it touches; both 0 if there is none
}

// CatchUp adds what a mouse has done in its cell since the tick, such as a turn. A mouse that has driven on
// is left as it was: its place and what it drew on the way come together, with the tape.
func (f *Figure) CatchUp(mouse *mms.Mouse) {
	now := *f
	now.readFrom(mouse)
	if now.Mouse.Cell == f.Mouse.Cell && len(now.Mouse.Runs) == len(f.Mouse.Runs) {
		*f = now
	}
}

// readFrom takes the pose, and a mouse's status, from a strategy. During a tick that is safe only for a mouse.
func (f *Figure) readFrom(strategy dwarf.Strategy) {
	f.Pose = Pose{}
	if facer, ok := strategy.(dwarf.Facer); ok {
		f.Faces = true
		f.Heading = facer.Facing()
	}
	if toucher, ok := strategy.(dwarf.Toucher); ok {
		if wall, touches := toucher.Touching(f.At); touches {
			f.handX, f.handY = int8(wall.X-f.At.X), int8(wall.Y-f.At.Y)
		}
	}
	if mouse, ok := strategy.(*mms.Mouse); ok {
		f.Mouse = new(mouse.Status())
	}
}

// Hand returns the wall that the dwarf touches, or else its own square.
func (f *Figure) Hand() maze.Point {
	return maze.Point{X: f.At.X + int(f.handX), Y: f.At.Y + int(f.handY)}
}

// equal reports whether two figures of one dwarf are the same. Err is not compared, since it comes with a Note.
func (f *Figure) equal(g *Figure) bool {
	return f.Pose == g.Pose && f.Mouse == g.Mouse && f.At == g.At && f.Moves == g.Moves &&
		f.Status == g.Status && f.Done == g.Done && f.Note == g.Note
}

// A Board is one dwarf, where it has been, and what it knows.
type Board struct {
	Figure
	squares *sparseGrid           // for each square, its markBits and its count of visits
	extras  map[maze.Point]*extra // the marks that have a colour or a text, which few have
	walls   int
}

// markBits are the wall and the chalk of a dwarf.Mark, in the upper four bits of a byte.
type markBits uint8

const (
	wallBit   markBits = 1 << 7
	oneStroke markBits = 1 << 4
	maxVisits          = 1<<4 - 1 // visits are counted in the lower four bits
)

func bitsOf(mark dwarf.Mark) markBits {
	s := min(markBits(mark.Chalk), wallBit/oneStroke-1) * oneStroke
	if mark.Wall {
		s |= wallBit
	}
	return s
}

func newBoard(g maze.Grid) *Board {
	return &Board{squares: newSparseGrid(g), extras: map[maze.Point]*extra{}}
}

// Visits returns how often the dwarf has come to a square, up to 15.
func (b *Board) Visits(p maze.Point) int { return int(b.squares.At(p) & maxVisits) }

// KnowsWalls reports whether any mark is a wall.
func (b *Board) KnowsWalls() bool { return b.walls > 0 }

// Mark returns what the dwarf knows of a square.
func (b *Board) Mark(p maze.Point) (mark dwarf.Mark) {
	if old := b.extras[p]; old != nil {
		return old.mark
	}
	s := markBits(b.squares.At(p))
	return dwarf.Mark{Wall: s&wallBit != 0, Chalk: uint8(s % wallBit / oneStroke)}
}

// apply applies a change if by is 1, and undoes it if by is -1.
func (b *Board) apply(c *change, by int) {
	switch c.kind {
	case moved:
		b.swapMove(c, by)
	case marked:
		b.swapMark(c)
	case replaced:
		b.Figure, *c.extra.figure = *c.extra.figure, b.Figure
	case tickEnded:
	}
}

func (b *Board) swapMove(c *change, by int) {
	square := b.At
	if by > 0 {
		square = c.at()
		c.counted = b.Visits(square) < maxVisits
	}
	if c.counted {
		b.squares.Set(square, b.squares.At(square)+uint8(by))
	}
	from := b.At
	b.At = c.at()
	c.x, c.y = int32(from.X), int32(from.Y)
	b.Pose, c.pose = c.pose, b.Pose
	b.Moves += by
}

func (b *Board) swapMark(c *change) {
	p := c.at()
	if !b.squares.Contains(p) {
		return
	}
	square := b.squares.At(p)
	old := b.extras[p]
	was := markBits(square &^ maxVisits)
	b.squares.Set(p, square&maxVisits|uint8(c.markBits))
	b.walls += int(c.markBits/wallBit) - int(was/wallBit)
	if c.extra != nil {
		b.extras[p] = c.extra
	} else if old != nil {
		delete(b.extras, p)
	}
	c.markBits = was
	c.extra = old
}
