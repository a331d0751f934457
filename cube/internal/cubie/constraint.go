package cubie

import (
	"cmp"
	"slices"
)

// Constraint says where each piece's reference sticker may be.
type Constraint [Pieces]PositionSet

// Anything returns the constraint that every state satisfies.
func Anything() (c Constraint) {
	for piece := range Pieces {
		c[piece] = piece.Kind().Positions()
	}
	return c
}

// Has reports whether a state satisfies the constraint.
func (c *Constraint) Has(s *State) bool {
	for piece, at := range s {
		if !c[piece].Has(at) {
			return false
		}
	}
	return true
}

// Wrong returns the pieces of a state that break the constraint.
func (c *Constraint) Wrong(s *State) (pieces []Piece) {
	for piece := range Pieces {
		if !c[piece].Has(s[piece]) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// Ignores reports whether a piece may be anywhere.
func (c *Constraint) Ignores(p Piece) bool { return c[p] == p.Kind().Positions() }

// And returns the constraint of the states that satisfy both.
func (c Constraint) And(other *Constraint) Constraint {
	for piece := range c {
		c[piece] &= other[piece]
	}
	return c
}

// Only returns the constraint that ignores all pieces but those of one kind.
func (c Constraint) Only(kind Kind) Constraint {
	for piece := range Pieces {
		if piece.Kind() != kind {
			c[piece] = piece.Kind().Positions()
		}
	}
	return c
}

// Home returns the constraint in which the pieces of these slots are solved as well.
func (c Constraint) Home(slots PositionSet) Constraint {
	for p := range slots.All() {
		c[SlotAt(p)] &= Only(SlotAt(p).Home())
	}
	return c
}

// After returns the constraint that a state satisfies after a permutation, if it satisfied this one before.
func (c Constraint) After(m *Permutation) Constraint {
	for piece := range Pieces {
		if !c.Ignores(piece) {
			c[piece] = c[piece].After(m)
		}
	}
	return c
}

// Images returns the orbit of the constraint under some moves, itself first. It stops at a limit, and then reports false.
func (c Constraint) Images(moves MoveSet, limit int) (constraints []Constraint, all bool) {
	return Orbit([]Constraint{c}, moves.Permutations(), Constraint.After, limit)
}

// Widened returns the constraint with each piece of some kinds also allowed wherever the moves can take it.
func (c Constraint) Widened(moves MoveSet, kinds ...Kind) Constraint {
	perms := moves.Permutations()
	for piece := range Pieces {
		if slices.Contains(kinds, piece.Kind()) {
			c[piece] = c[piece].Reach(perms)
		}
	}
	return c
}

// MostConfinedFirst returns the pieces of some kinds, sorted by how many slots the constraint allows them.
func (c *Constraint) MostConfinedFirst(kinds ...Kind) (pieces []Piece) {
	for piece := range Pieces {
		if slices.Contains(kinds, piece.Kind()) {
			pieces = append(pieces, piece)
		}
	}
	slices.SortStableFunc(pieces, func(p, q Piece) int { return cmp.Compare(c[p].Slots().Count(), c[q].Slots().Count()) })
	return pieces
}

// Reach returns the orbit of the positions: all that any sequence of the permutations can take them to.
func (s PositionSet) Reach(perms []Permutation) PositionSet {
	for before := PositionSet(0); s != before; {
		before = s
		for i := range perms {
			s |= s.After(&perms[i])
		}
	}
	return s
}

// Orbit returns all that sequences of the permutations make of some values, by breadth-first search.
// It stops at a limit, and then reports false.
func Orbit[T comparable](from []T, perms []Permutation, after func(T, *Permutation) T, limit int) (found []T, all bool) {
	seen := make(map[T]bool, len(from))
	for _, value := range from {
		seen[value] = true
	}
	found = slices.Clone(from)
	for i := 0; i < len(found); i++ {
		for m := range perms {
			next := after(found[i], &perms[m])
			if seen[next] {
				continue
			}
			if len(found) >= limit {
				return found, false
			}
			seen[next] = true
			found = append(found, next)
		}
	}
	return found, true
}
