package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// census lists the legal cubes that satisfy some constraints, one for each projection. All of them are equally likely.
//
// The kinds of piece are independent, except that their parities add up to even. So each kind is listed by itself,
// with both parities where pieces of one class can be exchanged, and the lists are then combined.
type census struct {
	projector cubie.Projector
	states    []cubie.State
}

// kindStates is one projection of one kind of piece: a state of even parity and one of odd parity. Either may be nil.
type kindStates [2]*cubie.State

// takeCensus lists the states that satisfy one of the constraints, as far as the others, or the differences between
// the constraints, can tell them apart.
func takeCensus(constraints, others []cubie.Constraint) (*census, error) {
	// What all the constraints say alike of a piece that the others ignore is no difference between states.
	seen := slices.Clone(constraints)
	asked := cubie.NewProjector(others...)
	for piece := range cubie.Pieces {
		if asked[piece].Class == 0 && !slices.ContainsFunc(constraints, func(c cubie.Constraint) bool { return c[piece] != constraints[0][piece] }) {
			for i := range seen {
				seen[i][piece] = piece.Kind().Positions()
			}
		}
	}
	c := &census{projector: cubie.NewProjector(slices.Concat(seen, others)...)}
	met := map[cubie.Projection]bool{}
	for i := range constraints {
		corners, allCorners := c.listKind(&constraints[i], cubie.Corner)
		edges, allEdges := c.listKind(&constraints[i], cubie.Edge)
		if !allCorners || !allEdges {
			return nil, ErrTooManyStates
		}
		for _, center := range cubie.SolvedStates() {
			if !new(constraints[i].Only(cubie.Center)).Has(&center) {
				continue
			}
			if !c.combine(center, corners, edges, met) {
				return nil, ErrTooManyStates
			}
		}
	}
	return c, nil
}

// combine adds the states that some centres make with corners and edges. It reports false if that makes too many.
func (c *census) combine(s cubie.State, corners, edges []kindStates, met map[cubie.Projection]bool) bool {
	_, oddCenters := s.Invariants(cubie.Center)
	for _, corner := range corners {
		for _, edge := range edges {
			for order, withCorners := range corner {
				withEdges := edge[order^oneIf(oddCenters)]
				if withCorners == nil || withEdges == nil {
					continue
				}
				s.CopyKind(withCorners, cubie.Corner)
				s.CopyKind(withEdges, cubie.Edge)
				if projection := c.projector.Project(&s); !met[projection] {
					met[projection] = true
					c.states = append(c.states, s)
				}
				break
			}
			if len(c.states) > MaxStates {
				return false
			}
		}
	}
	return true
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// listKind returns the projections that the corners or the edges of a legal cube can have, or reports false if there
// are too many.
func (c *census) listKind(constraint *cubie.Constraint, kind cubie.Kind) (list []kindStates, all bool) {
	const statesPerLegalOne = 6 // two of three twists and one of two parities may be illegal
	projections, all := c.projector.States(constraint, statesPerLegalOne*MaxStates, kind)
	if !all {
		return nil, false
	}
	pieces := constraint.MostConfinedFirst(kind)
	for _, s := range projections {
		if !c.placeUnseen(&s, constraint, pieces) {
			continue
		}
		var p kindStates
		for _, variant := range []cubie.State{s, c.exchanged(s, constraint, pieces)} {
			if variant, untwisted := c.withLegalTwist(variant, constraint, pieces); untwisted {
				if _, odd := variant.Invariants(kind); p[oneIf(odd)] == nil {
					p[oneIf(odd)] = &variant
				}
			}
		}
		if p != (kindStates{}) {
			list = append(list, p)
		}
	}
	return list, true
}

// placeUnseen puts the pieces that the projection ignores into the free slots, at home where they can be.
func (c *census) placeUnseen(s *cubie.State, constraint *cubie.Constraint, pieces []cubie.Piece) bool {
	var taken cubie.PositionSet
	for _, piece := range pieces {
		if c.projector[piece].Class != 0 {
			taken |= cubie.SlotAt(s[piece]).Slot()
		}
	}
	for _, piece := range pieces {
		switch free := constraint[piece] &^ taken; {
		case c.projector[piece].Class != 0:
			continue
		case free == 0:
			return false
		case free.Has(piece.Home()):
			s[piece] = piece.Home()
		default:
			s[piece] = free.First()
		}
		taken |= cubie.SlotAt(s[piece]).Slot()
	}
	return true
}

// exchanged returns a state with the same projection and the other parity, or else the state itself.
func (c *census) exchanged(s cubie.State, constraint *cubie.Constraint, pieces []cubie.Piece) cubie.State {
	for i, p := range slices.Backward(pieces) {
		for _, q := range pieces[:i] {
			forP := constraint[p] & cubie.SlotAt(s[q]).Slot()
			forQ := constraint[q] & cubie.SlotAt(s[p]).Slot()
			switch {
			case c.projector[p].Class != c.projector[q].Class || forP == 0 || forQ == 0:
				continue
			case c.projector[p].Oriented:
				s[p], s[q] = s[q], s[p]
			default:
				s[p] = forP.First()
				s[q] = forQ.First()
			}
			return s
		}
	}
	return s
}

// withLegalTwist returns a state with the same projection whose twists or flips cancel out, if there is one.
func (c *census) withLegalTwist(s cubie.State, constraint *cubie.Constraint, pieces []cubie.Piece) (cubie.State, bool) {
	kind := pieces[0].Kind()
	untwisted, _ := s.Invariants(kind)
	for _, piece := range pieces {
		if slot := cubie.SlotAt(s[piece]).Slot(); !c.projector[piece].Oriented && constraint[piece]&slot == slot {
			for ; !untwisted && slot != 0; slot &= slot - 1 {
				s[piece] = slot.First()
				untwisted, _ = s.Invariants(kind)
			}
		}
	}
	return s, untwisted
}
