package cubie

import (
	"sync"

	"github.com/cubemaze/cubemaze/cube"
)

// State says where each piece's reference sticker is.
type State [Pieces]cube.Position

// Permutation says where the sticker on each position goes. It is the inverse of a [cube.Permutation], which says
// where each comes from, because a [State] follows stickers and does not look at positions.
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

// Anchor is the slots whose pieces fix the colours. Whichever pieces stand there count as solved.
type Anchor PositionSet

// solvedCubes has the solved cube in each orientation.
var solvedCubes = func() (cubes [cube.Orientations]cube.Cube) {
	for o := range cube.Orientations {
		cubes[o] = o.Solved()
	}
	return cubes
}()

// uprightColors has the recolouring that brings the centres of each of those cubes home.
var uprightColors = func() (colors [cube.Orientations]cube.Recoloring) {
	for o := range cube.Orientations {
		colors[o] = cube.MatchCenters(solvedCubes[o], cube.Solved())
	}
	return colors
}()

// SolvedStates returns the state of the solved cube in each orientation. Callers must not change them.
var SolvedStates = sync.OnceValue(func() (states []State) {
	for o := range solvedCubes {
		s, _ := readState(&solvedCubes[o], uprightColors[0])
		states = append(states, s)
	}
	return states
})

// recoloring returns the one after which the anchor's pieces are solved. It reports false for a cube that cannot exist.
func (a Anchor) recoloring(c *cube.Cube) (cube.Recoloring, bool) {
	for o := range solvedCubes {
		solved := &solvedCubes[o]
		unchecked := PositionSet(a)
		for unchecked != 0 && solved[unchecked.First()] == c[unchecked.First()] {
			unchecked &= unchecked - 1
		}
		if unchecked == 0 {
			return uprightColors[o], true
		}
	}
	return cube.Recoloring{}, false
}

// readState finds the pieces of a cube after a recolouring. It reports false if one is missing.
func readState(c *cube.Cube, colors cube.Recoloring) (s State, ok bool) {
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
			faces |= 1 << face
			at[face] = p
		}
		piece := layout.byFaces[faces]
		if reference := piece.Home().Face(); faces&(1<<reference) != 0 {
			s[piece] = at[reference]
			found |= 1 << piece
		}
	}
	return s, found == 1<<Pieces-1
}

// rotationTable[from][to] is the rotation of the whole cube that takes one position to another.
var rotationTable = sync.OnceValue(func() (table *[cube.Positions][cube.Positions]*Permutation) {
	table = new([cube.Positions][cube.Positions]*Permutation)
	for o := range cube.Orientations {
		rotation := PermutationOf(o.Rotations()...)
		for from, to := range rotation {
			table[from][to] = &rotation
		}
	}
	return table
})

// Paint puts a piece on a cube, with its reference sticker at a position.
func (p Piece) Paint(c *cube.Cube, reference cube.Position) {
	rotation := rotationTable()[p.Home()][reference]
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

// Invariants returns whether the twists or flips of one kind of piece cancel out, and whether their permutation is
// odd. On a cube that turning can give, each kind is untwisted, and the parities of the three kinds add up to even.
func (s *State) Invariants(kind Kind) (untwisted, odd bool) {
	twist := 0
	for piece := range Pieces {
		if piece.Kind() != kind {
			continue
		}
		twist += twistAt[s[piece]]
		for earlier := range piece {
			odd = odd != (earlier.Kind() == kind && SlotAt(s[earlier]) > SlotAt(s[piece]))
		}
	}
	return twist%int(kind) == 0, odd
}

// twistAt says how far a piece is turned, clockwise, when its reference sticker is at a position.
var twistAt = func() (turns [cube.Positions]int) {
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
