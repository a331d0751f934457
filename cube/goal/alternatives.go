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
	// maxSteps bounds the work of multiplying a goal out. Naming every piece beside the most alternatives takes half of it.
	maxSteps = 5000
)

var (
	errTooManyAlternatives = fmt.Errorf("the goal has more than the limit of %d alternatives", maxAlternatives)
	errTooManySteps        = errors.New("the goal has more than the limit of 5,000 terms, once its alternatives are multiplied out")
)

// alternatives are terms multiplied out: (a | b) c is a c | b c. They hold where any one of them does.
type alternatives []cubie.Spec

func satisfying(b cubie.Constraint) alternatives { return alternatives{{Constraint: b}} }

// multiplier combines alternatives, within the limits of one goal.
type multiplier struct {
	steps int
}

// or adds more alternatives to some, but none twice and none that allows a piece no place.
func (m *multiplier) or(some alternatives, more ...cubie.Spec) (alternatives, error) {
	for _, next := range more {
		if !slices.Contains(some, next) && !slices.Contains(next.Constraint[:], 0) {
			some = append(some, next)
		}
	}
	m.steps += len(more)
	switch {
	case len(some) > maxAlternatives:
		return nil, errTooManyAlternatives
	case m.steps > maxSteps:
		return nil, errTooManySteps
	}
	return some, nil
}

// and returns the alternatives in which one of each list holds.
func (m *multiplier) and(first, second alternatives) (all alternatives, err error) {
	for _, a := range first {
		for _, b := range second {
			both, err := m.both(a, b)
			if err != nil {
				return nil, err
			}
			all, err = m.or(all, both...)
			if err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func (m *multiplier) both(a, b cubie.Spec) (alternatives, error) {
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
	spelt, err := m.withoutUpto(a)
	if err != nil {
		return nil, err
	}
	return m.and(spelt, alternatives{b})
}

// withoutUpto spells an upto out: DF upto(D) is DF at any of four places.
func (m *multiplier) withoutUpto(spec cubie.Spec) (alternatives, error) {
	constraints, all := spec.Constraint.Images(spec.Upto, maxAlternatives)
	if !all {
		return nil, errTooManyAlternatives
	}
	spelt := make(alternatives, len(constraints))
	for i, constraint := range constraints {
		spelt[i] = cubie.Spec{Constraint: constraint, Anchor: spec.Anchor}
	}
	m.steps += len(spelt)
	return spelt, nil
}

// upto returns the alternatives in which some hold after a sequence of moves.
func (m *multiplier) upto(some alternatives, moves cubie.MoveSet) (all alternatives, err error) {
	for _, spec := range some {
		inner := alternatives{spec}
		if spec.Upto&^moves != 0 { // an inner upto with moves of its own
			inner, err = m.withoutUpto(spec)
			if err != nil {
				return nil, err
			}
		}
		for i := range inner {
			inner[i].Upto = moves
		}
		all, err = m.or(all, inner...)
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}
