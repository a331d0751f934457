package goal

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// maxWays is the most ways in which a goal may hold. Each is searched for by itself.
const maxWays = 100

var errTooManyWays = fmt.Errorf("the goal has more than the limit of %d alternatives", maxWays)

// ways are the alternatives of some terms. An anchor of 0 is one that has not been given.
type ways []target.Spec

func inBox(b target.Box) ways { return ways{{Box: b}} }

// or returns the ways of either.
func (w ways) or(others ...target.Spec) (ways, error) {
	for _, other := range others {
		if !slices.Contains(w, other) && !slices.Contains(other.Box[:], 0) {
			w = append(w, other)
		}
		if len(w) > maxWays {
			return nil, errTooManyWays
		}
	}
	return w, nil
}

// and returns the ways in which both hold.
func (w ways) and(others ways) (ways, error) {
	var all ways
	for _, a := range w {
		for _, b := range others {
			next, err := both(a, b)
			if err == nil {
				all, err = all.or(next...)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func both(a, b target.Spec) (ways, error) {
	if a.Anchor != 0 && b.Anchor != 0 && a.Anchor != b.Anchor {
		return nil, errors.New("only one piece can fix the colours, and an earlier by(...) names another")
	}
	a.Anchor |= b.Anchor
	b.Anchor = a.Anchor
	if a.Upto == 0 {
		a, b = b, a
	}
	// An upto belongs to its own terms. It can stand for the others' too if its moves make no difference to them.
	if _, indifferent := b.Box.Images(a.Upto, 1); indifferent && b.Upto == 0 {
		a.Box = a.Box.And(&b.Box)
		return ways{a}, nil
	}
	spelt, err := speltOut(a)
	if err != nil {
		return nil, err
	}
	return spelt.and(ways{b})
}

// speltOut returns ways without an upto that mean the same as one with it.
func speltOut(way target.Spec) (ways, error) {
	boxes, all := way.Box.Images(way.Upto, maxWays)
	if !all {
		return nil, errTooManyWays
	}
	spelt := make(ways, len(boxes))
	for i, box := range boxes {
		spelt[i] = target.Spec{Box: box, Anchor: way.Anchor}
	}
	return spelt, nil
}

// upto returns the ways in which these hold after some sequence of moves.
func (w ways) upto(moves target.Moves) (ways, error) {
	var all ways
	for _, way := range w {
		inner, err := ways{way}, error(nil)
		if way.Upto&^moves != 0 {
			inner, err = speltOut(way)
		}
		for i := range inner {
			inner[i].Upto = moves
		}
		if err == nil {
			all, err = all.or(inner...)
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}
