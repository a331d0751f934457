package target

import (
	"slices"
)

// Box says where each piece's key may be.
type Box [Pieces]Places

// Anything returns the box that every state is in.
func Anything() (b Box) {
	for piece := range Pieces {
		b[piece] = piece.Kind().Places()
	}
	return b
}

// Has reports whether a state is in the box.
func (b *Box) Has(s *State) bool {
	for piece, at := range s {
		if !b[piece].Has(at) {
			return false
		}
	}
	return true
}

// Wrong returns the pieces that keep a state out of the box.
func (b *Box) Wrong(s *State) (pieces []Piece) {
	for piece := range Pieces {
		if !b[piece].Has(s[piece]) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// Ignores reports whether a piece may be anywhere.
func (b *Box) Ignores(p Piece) bool { return b[p] == p.Kind().Places() }

// And returns the box of the states that are in both.
func (b Box) And(other *Box) Box {
	for piece := range b {
		b[piece] &= other[piece]
	}
	return b
}

// Only returns the box that ignores all pieces but those of one kind.
func (b Box) Only(kind Kind) Box {
	for piece := range Pieces {
		if piece.Kind() != kind {
			b[piece] = piece.Kind().Places()
		}
	}
	return b
}

// Home returns the box in which the pieces of these slots are solved as well.
func (b Box) Home(slots Places) Box {
	for p := range slots.All() {
		b[SlotAt(p)] &= Only(SlotAt(p).Home())
	}
	return b
}

// After returns the box of the states that a motion makes of this one's.
func (b Box) After(m *Motion) Box {
	for piece := range Pieces {
		if !b.Ignores(piece) {
			b[piece] = b[piece].After(m)
		}
	}
	return b
}

// Images returns the boxes that moves make of this one, itself first. It stops at a limit, and then reports false.
func (b Box) Images(moves Moves, limit int) (boxes []Box, all bool) {
	return Orbit([]Box{b}, moves.Motions(), Box.After, limit)
}

// Widened returns the box in which the pieces of some kinds may be wherever moves can take them from this one.
func (b Box) Widened(moves Moves, kinds ...Kind) Box {
	motions := moves.Motions()
	for piece := range Pieces {
		if slices.Contains(kinds, piece.Kind()) {
			b[piece] = b[piece].Reach(motions)
		}
	}
	return b
}

// Reach returns the positions that motions can take these to.
func (s Places) Reach(motions []Motion) Places {
	for before := Places(0); s != before; {
		before = s
		for i := range motions {
			s |= s.After(&motions[i])
		}
	}
	return s
}

// Orbit returns what motions can make of some values, breadth first. It stops at a limit, and then reports false.
func Orbit[T comparable](from []T, motions []Motion, after func(T, *Motion) T, limit int) (found []T, all bool) {
	seen := make(map[T]bool, len(from))
	for _, value := range from {
		seen[value] = true
	}
	found = slices.Clone(from)
	for i := 0; i < len(found); i++ {
		for m := range motions {
			next := after(found[i], &motions[m])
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
