package cubie

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// Projection is a state without the details that some constraints ignore. Each piece writes its class on one
// position of its slot. States with the same projection are equally far from those constraints.
type Projection [cube.Positions]uint8

// Projector makes the projections for some constraints. It has a label for each piece.
type Projector [Pieces]Label

// Label says how much of a piece a projection keeps.
type Label struct {
	// Class is the same for pieces that every constraint treats alike, and 0 for those that all ignore.
	Class uint8
	// Oriented is set if the piece's orientation matters.
	Oriented bool
}

// NewProjector returns the projector of some constraints.
func NewProjector(constraints ...Constraint) (pr Projector) {
	for piece := range Pieces {
		if !slices.ContainsFunc(constraints, func(c Constraint) bool { return !c.Ignores(piece) }) {
			continue
		}
		like := Piece(0)
		for slices.ContainsFunc(constraints, func(c Constraint) bool { return c[like] != c[piece] }) {
			like++
		}
		pr[piece].Class = uint8(like) + 1
		pr[piece].Oriented = slices.ContainsFunc(constraints, func(c Constraint) bool { return c[piece] != c[piece].Slots() })
	}
	return pr
}

// Position returns where a piece writes its class, given where its reference sticker is.
func (l Label) Position(reference cube.Position) cube.Position {
	if l.Oriented {
		return reference
	}
	return SlotAt(reference).Home()
}

// Project returns the projection of a state.
func (pr *Projector) Project(s *State) (projection Projection) {
	for piece, reference := range s {
		projection[pr[piece].Position(reference)] |= pr[piece].Class
	}
	return projection
}

// States returns one state for each projection that the pieces of some kinds can have within a constraint. It
// reports false if there are more than a limit. Other pieces, and those of class 0, are left on position 0.
func (pr *Projector) States(c *Constraint, limit int, kinds ...Kind) (states []State, all bool) {
	var (
		seen     []Piece
		reserved PositionSet
	)
	for _, piece := range c.MostConfinedFirst(kinds...) {
		if pr[piece].Class != 0 {
			seen = append(seen, piece)
		} else if slots := c[piece].Slots(); slots == SlotAt(slots.First()).Slot() {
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
		free := c[piece] &^ taken
		if !pr[piece].Oriented {
			free &= piece.Kind().Homes()
		}
		for _, earlier := range seen[:i] {
			if pr[earlier].Class == pr[piece].Class {
				free &^= Only(s[earlier]) - 1 // pieces of one class stand in ascending order, so no projection comes twice
			}
		}
		for reference := range free.All() {
			s[piece] = reference
			if !place(i+1, taken|SlotAt(reference).Slot()) {
				return false
			}
		}
		return true
	}
	all = place(0, reserved)
	return states, all
}
