package cubie

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// Projection is a state as a [Projector] sees it: each piece leaves a mark on one position of its slot.
// States that look alike are equally far from the projector's constraints.
type Projection [cube.Positions]uint8

// Projector sees of a state what some constraints do.
type Projector [Pieces]Label

// Label is how a piece is seen.
type Label struct {
	// Class is the same for pieces that every constraint treats alike, and 0 for those that all ignore.
	Class uint8
	// Oriented is set if it matters which way round the piece is. Its mark is then where its key is.
	Oriented bool
}

// NewProjector returns the projector of some constraints.
func NewProjector(constraints ...Constraint) (v Projector) {
	for piece := range Pieces {
		if !slices.ContainsFunc(constraints, func(b Constraint) bool { return !b.Ignores(piece) }) {
			continue
		}
		like := Piece(0)
		for slices.ContainsFunc(constraints, func(b Constraint) bool { return b[like] != b[piece] }) {
			like++
		}
		v[piece] = Label{uint8(like) + 1, slices.ContainsFunc(constraints, func(b Constraint) bool { return b[piece] != b[piece].Slots() })}
	}
	return v
}

// Position returns the position that a piece marks when its key is at another.
func (s Label) Position(key cube.Position) cube.Position {
	if s.Oriented {
		return key
	}
	return SlotAt(key).Home()
}

// Projection returns how a state looks.
func (v *Projector) Project(s *State) (projection Projection) {
	for piece, key := range s {
		projection[v[piece].Position(key)] |= v[piece].Class
	}
	return projection
}

// MostConfinedFirst returns the pieces of some kinds, those that a constraint allows the fewest slots first.
func (b *Constraint) MostConfinedFirst(kinds ...Kind) (pieces []Piece) {
	for piece := range Pieces {
		if slices.Contains(kinds, piece.Kind()) {
			pieces = append(pieces, piece)
		}
	}
	slices.SortStableFunc(pieces, func(p, q Piece) int { return cmp.Compare(b[p].Slots().Count(), b[q].Slots().Count()) })
	return pieces
}

// States returns a state for each look that the pieces of some kinds can have in one of the projector's constraints, or reports
// false if there are more than a limit. Other pieces, and those that the projector does not see, are left on position 0.
func (v *Projector) States(b *Constraint, limit int, kinds ...Kind) (states []State, all bool) {
	var (
		seen     []Piece
		reserved PositionSet
	)
	for _, piece := range b.MostConfinedFirst(kinds...) {
		if v[piece].Class != 0 {
			seen = append(seen, piece)
		} else if slots := b[piece].Slots(); slots == SlotAt(slots.First()).Slot() {
			reserved |= slots
		}
	}
	var (
		s     State
		place func(i int, taken PositionSet) bool
	)
	place = func(i int, taken PositionSet) bool {
		if i == len(seen) {
			states = append(states, s)
			return len(states) <= limit
		}
		piece := seen[i]
		free := b[piece] &^ taken
		if !v[piece].Oriented {
			free &= piece.Kind().Homes()
		}
		for _, earlier := range seen[:i] {
			if v[earlier].Class == v[piece].Class {
				free &^= Only(s[earlier]) - 1 // pieces that look alike stand in order
			}
		}
		for key := range free.All() {
			s[piece] = key
			if !place(i+1, taken|SlotAt(key).Slot()) {
				return false
			}
		}
		return true
	}
	all = place(0, reserved)
	return states, all
}
