package cubie

import (
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
)

// State says where each piece's key is.
type State [Pieces]cube.Position

// Permutation says where the sticker on each position goes.
type Permutation [cube.Positions]cube.Position

// PermutationOf returns what moves do.
func PermutationOf(moves ...cube.Move) (m Permutation) {
	for to, from := range cube.Sequence(moves).Permutation() {
		m[from] = cube.Position(to)
	}
	return m
}

var identity = PermutationOf()

func (m *Permutation) then(next *Permutation) (both Permutation) {
	for from, to := range m {
		both[from] = next[to]
	}
	return both
}

func (m *Permutation) inverse() (back Permutation) {
	for from, to := range m {
		back[to] = cube.Position(from)
	}
	return back
}

// After returns where a permutation takes the stickers on these positions.
func (s PositionSet) After(m *Permutation) (moved PositionSet) {
	for ; s != 0; s &= s - 1 {
		moved |= Only(m[s.First()])
	}
	return moved
}

// After returns the state after a permutation.
func (s State) After(m *Permutation) State {
	for piece, at := range s {
		s[piece] = m[at]
	}
	return s
}

// Grip is one of the 24 ways to hold the cube.
type Grip struct {
	// Rotations is a shortest way there.
	Rotations cube.Sequence
	// Solved is the solved cube held that way.
	Solved cube.Cube
}

// Grips returns the grips that rotations can make, the nearest first.
func Grips(rotations MoveSet) []Grip {
	reached := []cube.Cube{cube.Solved()}
	for i := 0; i < len(reached); i++ {
		for _, m := range rotations.List() {
			if next := reached[i].Turn(m); !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	grips := make([]Grip, len(reached))
	for i, c := range reached {
		grips[i] = Grip{c.Upright().Inverse(), c}
	}
	slices.SortStableFunc(grips, func(a, b Grip) int { return len(a.Rotations) - len(b.Rotations) })
	return grips
}

// AllGrips returns the 24 grips, which callers must not change.
var AllGrips = sync.OnceValue(func() []Grip { return Grips(Rotations) })

// Colors says which face each colour stands for.
type Colors [cube.Faces]cube.Face

// Anchor is the slots whose pieces fix the colours: they are home by definition.
type Anchor PositionSet

// Colors returns the colours that make the anchor's pieces solved. It reports false for a cube that cannot exist.
func (a Anchor) Colors(c *cube.Cube) (colors Colors, ok bool) {
	grips := AllGrips()
	for i := range grips {
		solved := &grips[i].Solved
		unlike := PositionSet(a)
		for unlike != 0 && solved[unlike.First()] == c[unlike.First()] {
			unlike &= unlike - 1
		}
		if unlike == 0 {
			for face := range cube.Faces {
				colors[solved[face.Center()]] = face
			}
			return colors, true
		}
	}
	return colors, false
}

// Read finds the pieces of a cube. It reports false if one is missing.
func (colors Colors) Read(c *cube.Cube) (s State, ok bool) {
	var (
		found uint32
		at    [cube.Faces]cube.Position // of the slot's sticker for each face
	)
	for _, stickers := range &layout.stickers {
		var faces faceSet
		for _, p := range stickers {
			if c[p] >= cube.Faces {
				return s, false
			}
			face := colors[c[p]]
			faces = faces | 1<<face
			at[face] = p
		}
		piece := layout.byFaces[faces]
		if key := piece.Home().Face(); faces&(1<<key) != 0 {
			s[piece] = at[key]
			found |= 1 << piece
		}
	}
	return s, found == 1<<Pieces-1
}

// placings[from][to] is a rotation of the whole cube that takes one sticker to another's position.
var placings = sync.OnceValue(func() (table *[cube.Positions][cube.Positions]*Permutation) {
	table = new([cube.Positions][cube.Positions]*Permutation)
	for _, grip := range AllGrips() {
		rotation := PermutationOf(grip.Rotations...)
		for from, to := range rotation {
			table[from][to] = &rotation
		}
	}
	return table
})

// Paint puts a piece on a cube, with its key at a position.
func (p Piece) Paint(c *cube.Cube, key cube.Position) {
	rotation := placings()[p.Home()][key]
	for _, sticker := range layout.stickers[p] {
		c[rotation[sticker]] = sticker.Face()
	}
}

// Cube returns the cube in this state, which need not be one that turning can give.
func (s State) Cube() (c cube.Cube) {
	for piece := range Pieces {
		piece.Paint(&c, s[piece])
	}
	return c
}

// Invariants returns what no turn changes about the pieces of one kind: whether their twists or flips add up to
// whole turns, and, summed over the kinds, whether their order is odd. A real cube is whole and even.
func (s *State) Invariants(kind Kind) (whole, odd bool) {
	oriented := 0
	for piece := range Pieces {
		if piece.Kind() != kind {
			continue
		}
		oriented += turnsAt[s[piece]]
		for earlier := range piece {
			odd = odd != (earlier.Kind() == kind && SlotAt(s[earlier]) > SlotAt(s[piece]))
		}
	}
	return oriented%int(kind) == 0, odd
}

// turnsAt says how far a piece is turned, clockwise, when its key is at a position.
var turnsAt = func() (turns [cube.Positions]int) {
	for p := range cube.Positions {
		place := p.Place()
		onSide := p.Face().Normal()[0] != 0
		switch {
		case p == SlotAt(p).Home():
		case SlotAt(p).Kind() == Edge || onSide == (place[0]*place[1]*place[2] > 0):
			turns[p] = 1
		default:
			turns[p] = 2
		}
	}
	return turns
}()

// CopyKind puts the pieces of one kind where another state has them.
func (s *State) CopyKind(from *State, kind Kind) {
	for piece := range Pieces {
		if piece.Kind() == kind {
			s[piece] = from[piece]
		}
	}
}
