package cubie

import (
	"slices"
)

// Constraint says where each piece's key may be.
type Constraint [Pieces]PositionSet

// Anything returns the constraint that every state is in.
func Anything() (b Constraint) {
	for piece := range Pieces {
		b[piece] = piece.Kind().Positions()
	}
	return b
}

// Has reports whether a state is in the constraint.
func (b *Constraint) Has(s *State) bool {
	for piece, at := range s {
		if !b[piece].Has(at) {
			return false
		}
	}
	return true
}

// Wrong returns the pieces that keep a state out of the constraint.
func (b *Constraint) Wrong(s *State) (pieces []Piece) {
	for piece := range Pieces {
		if !b[piece].Has(s[piece]) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// Ignores reports whether a piece may be anywhere.
func (b *Constraint) Ignores(p Piece) bool { return b[p] == p.Kind().Positions() }

// And returns the constraint of the states that are in both.
func (b Constraint) And(other *Constraint) Constraint {
	for piece := range b {
		b[piece] &= other[piece]
	}
	return b
}

// Only returns the constraint that ignores all pieces but those of one kind.
func (b Constraint) Only(kind Kind) Constraint {
	for piece := range Pieces {
		if piece.Kind() != kind {
			b[piece] = piece.Kind().Positions()
		}
	}
	return b
}

// Home returns the constraint in which the pieces of these slots are solved as well.
func (b Constraint) Home(slots PositionSet) Constraint {
	for p := range slots.All() {
		b[SlotAt(p)] &= Only(SlotAt(p).Home())
	}
	return b
}

// After returns the constraint of the states that a permutation makes of this one's.
func (b Constraint) After(m *Permutation) Constraint {
	for piece := range Pieces {
		if !b.Ignores(piece) {
			b[piece] = b[piece].After(m)
		}
	}
	return b
}

// Images returns the constraints that moves make of this one, itself first. It stops at a limit, and then reports false.
func (b Constraint) Images(moves MoveSet, limit int) (constraints []Constraint, all bool) {
	return Orbit([]Constraint{b}, moves.Permutations(), Constraint.After, limit)
}

// Widened returns the constraint in which the pieces of some kinds may be wherever moves can take them from this one.
func (b Constraint) Widened(moves MoveSet, kinds ...Kind) Constraint {
	perms := moves.Permutations()
	for piece := range Pieces {
		if slices.Contains(kinds, piece.Kind()) {
			b[piece] = b[piece].Reach(perms)
		}
	}
	return b
}

// Reach returns the positions that permutations can take these to.
func (s PositionSet) Reach(perms []Permutation) PositionSet {
	for before := PositionSet(0); s != before; {
		before = s
		for i := range perms {
			s |= s.After(&perms[i])
		}
	}
	return s
}

// Orbit returns what permutations can make of some values, breadth first. It stops at a limit, and then reports false.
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
