package target

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// Look is a state as a [Viewer] sees it: each piece leaves a mark on one position of its slot.
// States that look alike are equally far from the viewer's boxes.
type Look [cube.Positions]uint8

// Viewer sees of a state what some boxes do.
type Viewer [Pieces]Sight

// Sight is how a piece is seen.
type Sight struct {
	// Mark is the same for pieces that every box treats alike, and 0 for those that all ignore.
	Mark uint8
	// Turned is set if it matters which way round the piece is. Its mark is then where its key is.
	Turned bool
}

// ViewerOf returns the viewer of some boxes.
func ViewerOf(boxes ...Box) (v Viewer) {
	for piece := range Pieces {
		if !slices.ContainsFunc(boxes, func(b Box) bool { return !b.Ignores(piece) }) {
			continue
		}
		like := Piece(0)
		for slices.ContainsFunc(boxes, func(b Box) bool { return b[like] != b[piece] }) {
			like++
		}
		v[piece] = Sight{uint8(like) + 1, slices.ContainsFunc(boxes, func(b Box) bool { return b[piece] != b[piece].Slots() })}
	}
	return v
}

// Marks returns the position that a piece marks when its key is at another.
func (s Sight) Marks(key cube.Position) cube.Position {
	if s.Turned {
		return key
	}
	return SlotAt(key).Home()
}

// Look returns how a state looks.
func (v *Viewer) Look(s *State) (look Look) {
	for piece, key := range s {
		look[v[piece].Marks(key)] |= v[piece].Mark
	}
	return look
}

// ByRoom returns the pieces of some kinds, those that a box allows the fewest slots first.
func (b *Box) ByRoom(kinds ...Kind) (pieces []Piece) {
	for piece := range Pieces {
		if slices.Contains(kinds, piece.Kind()) {
			pieces = append(pieces, piece)
		}
	}
	slices.SortStableFunc(pieces, func(p, q Piece) int { return cmp.Compare(b[p].Slots().Count(), b[q].Slots().Count()) })
	return pieces
}

// States returns a state for each look that the pieces of some kinds can have in one of the viewer's boxes, or reports
// false if there are more than a limit. Other pieces, and those that the viewer does not see, are left on position 0.
func (v *Viewer) States(b *Box, limit int, kinds ...Kind) (states []State, all bool) {
	var (
		seen     []Piece
		reserved Places
	)
	for _, piece := range b.ByRoom(kinds...) {
		if v[piece].Mark != 0 {
			seen = append(seen, piece)
		} else if slots := b[piece].Slots(); slots == SlotAt(slots.First()).Slot() {
			reserved |= slots
		}
	}
	var (
		s     State
		place func(i int, taken Places) bool
	)
	place = func(i int, taken Places) bool {
		if i == len(seen) {
			states = append(states, s)
			return len(states) <= limit
		}
		piece := seen[i]
		free := b[piece] &^ taken
		if !v[piece].Turned {
			free &= piece.Kind().Homes()
		}
		for _, earlier := range seen[:i] {
			if v[earlier].Mark == v[piece].Mark {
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
