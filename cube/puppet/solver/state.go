package solver

import (
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// tracked is the number of stickers that a state follows: one on each of the
// nine loose edges and on six corners. The seventh corner takes what is left.
const tracked = 15

// state is the upright puzzle in the form that a search turns quickly.
type state struct {
	// at is where each tracked sticker is.
	at    [tracked]cube.Position
	shape shapes.Node
}

// model holds what every search shares. Its rows of 64 spare the bounds checks.
type model struct {
	*shapes.Graph
	solved state
	// to is the move table: where a turn takes the sticker on a position.
	to [shapes.Turns][64]cube.Position
	// keys are for Zobrist hashing: for each symmetry, a random number for each sticker and position.
	keys [symmetries][tracked][64]uint64
	// canonical has a bit for each symmetry that takes a shape to the first of its images.
	canonical []uint8
}

var sharedModel = sync.OnceValue(func() *model {
	m := &model{Graph: shapes.Reachable(), solved: state{at: trackedStickers()}}
	for turn := range shapes.Turns {
		for to, from := range (cube.Sequence{turn.Move()}).Permutation() {
			m.to[turn][from] = cube.Position(to)
		}
	}
	m.makeZobristKeys()
	m.findCanonical()
	return m
})

// trackedStickers picks a sticker of each piece that moves. On a corner it is
// the odd one out, so that a symmetry maps it to another tracked sticker.
func trackedStickers() (homes [tracked]cube.Position) {
	raised := shapes.RaisedIn(shapes.Scheme())
	found := 0
	for p := range cube.Positions {
		piece := p.Piece()
		alike := 0
		for _, other := range piece {
			if raised[other.Face()] == raised[p.Face()] {
				alike++
			}
		}
		inBlock := alike == len(piece) && raised[p.Face()] == 0
		if len(piece) == 3 && alike == 1 || len(piece) == 2 && p == piece[0] && !inBlock {
			homes[found] = p
			found++
		}
	}
	return homes
}

// stateOf returns the state of a valid upright cube.
func (m *model) stateOf(c cube.Cube) state {
	var s state
	s.shape, _ = m.Find(shapes.ShapeOf(&c))
	solved := cube.Solved()
	for i, home := range m.solved.at {
		want := colorsOf(&solved, home)
		for p := range cube.Positions {
			if c[p] == home.Face() && colorsOf(&c, p) == want {
				s.at[i] = p
			}
		}
	}
	return s
}

// colorsOf returns a bit for each colour of the piece on a position.
func colorsOf(c *cube.Cube, p cube.Position) (set uint8) {
	for _, at := range p.Piece() {
		set |= 1 << c[at]
	}
	return set
}

// turn sets next to s after a turn that leads to the given shape.
func (m *model) turn(next, s *state, turn shapes.Turn, shape shapes.Node) {
	to := &m.to[turn]
	for i, p := range &s.at {
		next.at[i] = to[p&63]
	}
	next.shape = shape
}

// partner returns the other sticker of an edge.
func partner(p cube.Position) cube.Position {
	piece := p.Piece()
	return piece[1-slices.Index(piece, p)]
}
