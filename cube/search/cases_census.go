package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// census lists the real cubes in some boxes, one for each look that a viewer can tell. All looks are equally likely.
//
// The kinds of piece are independent but for one law, that their order is even. So each kind is listed by itself,
// in an even and an odd order where the pieces that are not told apart allow both, and the lists are then combined.
type census struct {
	viewer target.Viewer
	states []target.State
}

// part is a look of one kind of piece: the state of those pieces in an even and an odd order, or nil.
type part [2]*target.State

// takeCensus returns the states in the boxes as far as the others, or the differences between the boxes, can tell them apart.
func takeCensus(boxes, others []target.Box) (*census, error) {
	// What all the boxes say alike of a piece that the others ignore is no difference between states.
	seen, asked := slices.Clone(boxes), target.ViewerOf(others...)
	for piece := range target.Pieces {
		if asked[piece].Mark == 0 && !slices.ContainsFunc(boxes, func(b target.Box) bool { return b[piece] != boxes[0][piece] }) {
			for i := range seen {
				seen[i][piece] = piece.Kind().Places()
			}
		}
	}
	c, met := &census{viewer: target.ViewerOf(slices.Concat(seen, others)...)}, map[target.Look]bool{}
	for i := range boxes {
		corners, allCorners := c.parts(&boxes[i], target.Corner)
		edges, allEdges := c.parts(&boxes[i], target.Edge)
		if !allCorners || !allEdges {
			return nil, ErrTooManyStates
		}
		for _, center := range target.Rotated() {
			if !new(boxes[i].Only(target.Center)).Has(&center) {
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
func (c *census) combine(s target.State, corners, edges []part, met map[target.Look]bool) bool {
	_, oddCenters := s.Laws(target.Center)
	for _, corner := range corners {
		for _, edge := range edges {
			for order, withCorners := range corner {
				withEdges := edge[order^oneIf(oddCenters)]
				if withCorners == nil || withEdges == nil {
					continue
				}
				s.Take(withCorners, target.Corner)
				s.Take(withEdges, target.Edge)
				if look := c.viewer.Look(&s); !met[look] {
					met[look], c.states = true, append(c.states, s)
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

// parts returns the looks of the corners or the edges that a real cube can have, or reports false if there are too many.
func (c *census) parts(box *target.Box, kind target.Kind) (parts []part, all bool) {
	const mostInVain = 6 // two of three twists and one of two orders may be unreal
	looks, all := c.viewer.States(box, mostInVain*MaxStates, kind)
	if !all {
		return nil, false
	}
	pieces := box.ByRoom(kind)
	for _, s := range looks {
		if !c.placeUnseen(&s, box, pieces) {
			continue
		}
		var p part
		for _, variant := range []target.State{s, c.exchanged(s, box, pieces)} {
			if variant, whole := c.madeWhole(variant, box, pieces); whole {
				if _, odd := variant.Laws(kind); p[oneIf(odd)] == nil {
					p[oneIf(odd)] = &variant
				}
			}
		}
		if p != (part{}) {
			parts = append(parts, p)
		}
	}
	return parts, true
}

// placeUnseen puts the pieces that the viewer does not see into the free slots, at home where they can be.
func (c *census) placeUnseen(s *target.State, box *target.Box, pieces []target.Piece) bool {
	var taken target.Places
	for _, piece := range pieces {
		if c.viewer[piece].Mark != 0 {
			taken |= target.SlotAt(s[piece]).Slot()
		}
	}
	for _, piece := range pieces {
		switch free := box[piece] &^ taken; {
		case c.viewer[piece].Mark != 0:
			continue
		case free == 0:
			return false
		case free.Has(piece.Home()):
			s[piece] = piece.Home()
		default:
			s[piece] = free.First()
		}
		taken |= target.SlotAt(s[piece]).Slot()
	}
	return true
}

// exchanged returns a state that looks the same with two pieces exchanged, or else the state itself.
func (c *census) exchanged(s target.State, box *target.Box, pieces []target.Piece) target.State {
	for i, p := range slices.Backward(pieces) {
		for _, q := range pieces[:i] {
			forP, forQ := box[p]&target.SlotAt(s[q]).Slot(), box[q]&target.SlotAt(s[p]).Slot()
			switch {
			case c.viewer[p].Mark != c.viewer[q].Mark || forP == 0 || forQ == 0:
				continue
			case c.viewer[p].Turned:
				s[p], s[q] = s[q], s[p]
			default:
				s[p], s[q] = forP.First(), forQ.First()
			}
			return s
		}
	}
	return s
}

// madeWhole returns a state that looks the same and whose twists or flips add up, if there is one.
func (c *census) madeWhole(s target.State, box *target.Box, pieces []target.Piece) (target.State, bool) {
	kind := pieces[0].Kind()
	whole, _ := s.Laws(kind)
	for _, piece := range pieces {
		if slot := target.SlotAt(s[piece]).Slot(); !c.viewer[piece].Turned && box[piece]&slot == slot {
			for ; !whole && slot != 0; slot &= slot - 1 {
				s[piece] = slot.First()
				whole, _ = s.Laws(kind)
			}
		}
	}
	return s, whole
}
