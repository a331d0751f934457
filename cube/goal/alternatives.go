package goal

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

const (
	// maxAlternatives is the most that a goal may have. Each is searched for by itself.
	maxAlternatives = 100
	// maxSteps bounds the work of multiplying a goal out. The largest sensible goal, all pieces in each of the most
	// alternatives, takes half of it.
	maxSteps = 5000
)

var (
	errTooManyAlternatives = fmt.Errorf("the goal has more than the limit of %d alternatives", maxAlternatives)
	errTooManySteps        = errors.New("the goal has more than the limit of 5,000 terms, once its alternatives are multiplied out")
)

// alternatives are a goal in disjunctive normal form: (a | b) c becomes a c | b c. They hold where any one of them does.
type alternatives []cubie.Spec

func satisfying(c cubie.Constraint) alternatives { return alternatives{{Constraint: c}} }

// asPieces returns the pieces that must be solved. It reports false if the alternatives say anything else.
func (a alternatives) asPieces() (pieces []cubie.Piece, ok bool) {
	if len(a) > 1 || a[0].Upto != 0 {
		return nil, false
	}
	for piece := range cubie.Pieces {
		switch constraint := &a[0].Constraint; {
		case constraint[piece] == cubie.Only(piece.Home()):
			pieces = append(pieces, piece)
		case !constraint.Ignores(piece):
			return nil, false
		}
	}
	return pieces, true
}

// expander multiplies a goal out, and counts its work against the limits.
type expander struct {
	steps int
}

// or returns the alternatives of both lists. It leaves out duplicates, and those that allow a piece no place.
func (e *expander) or(some alternatives, more ...cubie.Spec) (alternatives, error) {
	for _, next := range more {
		if !slices.Contains(some, next) && !slices.Contains(next.Constraint[:], 0) {
			some = append(some, next)
		}
	}
	e.steps += len(more)
	switch {
	case len(some) > maxAlternatives:
		return nil, errTooManyAlternatives
	case e.steps > maxSteps:
		return nil, errTooManySteps
	}
	return some, nil
}

// and returns the alternatives in which one of each list holds.
func (e *expander) and(first, second alternatives) (all alternatives, err error) {
	for _, a := range first {
		for _, b := range second {
			merged, err := e.merge(a, b)
			if err != nil {
				return nil, err
			}
			all, err = e.or(all, merged...)
			if err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

// merge returns the alternatives in which two specs hold together. That is one, unless an upto has to be expanded.
func (e *expander) merge(a, b cubie.Spec) (alternatives, error) {
	if a.Anchor != 0 && b.Anchor != 0 && a.Anchor != b.Anchor {
		return nil, errors.New("only one piece can fix the colours, and an earlier by(...) names another")
	}
	a.Anchor |= b.Anchor
	b.Anchor = a.Anchor
	if a.Upto == 0 {
		a, b = b, a
	}
	// An upto belongs to its own terms. It can stand for the others' too if its moves make no difference to them.
	if _, indifferent := b.Constraint.Images(a.Upto, 1); indifferent && b.Upto == 0 {
		a.Constraint = a.Constraint.And(&b.Constraint)
		return alternatives{a}, nil
	}
	expanded, err := e.expandUpto(a)
	if err != nil {
		return nil, err
	}
	return e.and(expanded, alternatives{b})
}

// expandUpto replaces an upto by its alternatives: DF upto(D) is DF at any of four places.
func (e *expander) expandUpto(spec cubie.Spec) (alternatives, error) {
	constraints, all := spec.Constraint.Images(spec.Upto, maxAlternatives)
	if !all {
		return nil, errTooManyAlternatives
	}
	expanded := make(alternatives, len(constraints))
	for i, constraint := range constraints {
		expanded[i] = cubie.Spec{Constraint: constraint, Anchor: spec.Anchor}
	}
	e.steps += len(expanded)
	return expanded, nil
}

// upto returns the alternatives in which some hold after a sequence of moves.
func (e *expander) upto(some alternatives, moves cubie.MoveSet) (all alternatives, err error) {
	for _, spec := range some {
		inner := alternatives{spec}
		if spec.Upto&^moves != 0 { // an inner upto with moves of its own
			inner, err = e.expandUpto(spec)
			if err != nil {
				return nil, err
			}
		}
		for i := range inner {
			inner[i].Upto = moves
		}
		all, err = e.or(all, inner...)
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}
