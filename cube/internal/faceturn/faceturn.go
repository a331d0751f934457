// Package faceturn numbers the 18 face turns for the solvers, whose tables have a column for each.
package faceturn

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// Turn is one of the face turns: U, U2, U', R, R2 and so on, in the order of the faces.
type Turn uint8

// Count is the number of turns, so that "for t := range Count" visits each.
const Count Turn = 18

// Of returns the turn of a face by 1, 2 or 3 quarters.
func Of(face cube.Face, quarters int) Turn { return Turn(3*int(face) + quarters - 1) }

// Face returns the face that turns.
func (t Turn) Face() cube.Face { return cube.Face(t / 3) }

// Quarters returns 1, 2 or 3.
func (t Turn) Quarters() int { return int(t%3) + 1 }

// Inverse returns the turn that takes t back.
func (t Turn) Inverse() Turn { return Of(t.Face(), 4-t.Quarters()) }

// Move returns the turn as a move, a half turn clockwise.
func (t Turn) Move() cube.Move {
	return cube.Move{Layer: cube.Layer(t.Face()), Quarters: [...]int32{1, 2, -1}[t%3]}
}

// Image returns what a symmetry makes of the turn.
func (t Turn) Image(s cube.Symmetry) Turn { return images[s][t] }

var images = func() (table [cube.Symmetries][Count]Turn) {
	for s := range cube.Symmetries {
		for t := range Count {
			image := s.Move(t.Move())
			table[s][t] = Of(image.Layer.Face(), int(image.Quarters&3))
		}
	}
	return table
}()

// Effect returns the pieces of a solved cube after the turn, which callers must not change.
func (t Turn) Effect() *cube.Pieces { return &effects[t] }

var effects = func() (table [Count]cube.Pieces) {
	for t := range Count {
		table[t] = cube.Solved().Turn(t.Move()).Pieces()
	}
	return table
}()

// Followers returns the turns worth making after t. Those of the same face would merge with it.
// Opposite faces commute, so they are taken in one order only: U before D.
func (t Turn) Followers() Set { return All &^ (OfFace(t.Face()) | OfFace(t.Face()%3)) }

// Set has a bit for each turn.
type Set uint32

// All is the set of every turn.
const All Set = 1<<Count - 1

// OfFace returns the three turns of a face.
func OfFace(face cube.Face) Set { return 0b111 << (3 * face) }

// First returns the lowest turn of a set that is not empty. It uses a de Bruijn sequence, because on
// amd64 bits.TrailingZeros32 waits for whatever its result register held, here a slow look-up.
func (s Set) First() Turn { return deBruijnTurns[(s&-s)*0x077cb531>>27] }

var deBruijnTurns = [32]Turn{
	0, 1, 28, 2, 29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4, 8, 31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6, 11, 5, 10, 9,
}

// Rest returns the set without its first turn.
func (s Set) Rest() Set { return s & (s - 1) }

// Openings returns the first turns that a search must try. Of those that the cube's own symmetries
// exchange, it has just one. Only the symmetries below limit count.
func Openings(c *cube.Cube, limit cube.Symmetry) Set {
	openings := All
	for s := range limit {
		if !s.Maps(c, c) {
			continue
		}
		for t := range Count {
			if t.Image(s) < t {
				openings &^= 1 << t
			}
		}
	}
	return openings
}

// Moves returns turns as moves.
func Moves(turns []Turn) cube.Sequence {
	moves := make(cube.Sequence, len(turns))
	for i, t := range turns {
		moves[i] = t.Move()
	}
	return moves
}

// Merge joins, in place, the turns of a face that have at most the opposite face between them.
func Merge(turns []Turn) []Turn {
	kept := turns[:0]
	for _, t := range turns {
		i := len(kept) - 1
		if i > 0 && kept[i].Face() == t.Face().Opposite() {
			i--
		}
		if i < 0 || kept[i].Face() != t.Face() {
			kept = append(kept, t)
		} else if quarters := (kept[i].Quarters() + t.Quarters()) % 4; quarters > 0 {
			kept[i] = Of(t.Face(), quarters)
		} else {
			kept = slices.Delete(kept, i, i+1)
		}
	}
	return kept
}
