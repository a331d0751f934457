package search

import (
	"context"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// proveAfter is how many states a search looks at before it asks whether there is a way at all.
const proveAfter = 50_000

// Solve returns a shortest sequence that takes a cube to a goal: the rotations that [Options.Hold] allows, if they
// help, and then turns. It is empty if the goal holds. One cube always gets the same answer. The error
// is an [*ImpossibleError], a [*GaveUpError], a [*cube.StateError] or the context's.
//
// Any number of goroutines may solve at once. They share their tables, which take about 200 MB at most.
func Solve(ctx context.Context, c cube.Cube, g *goal.Goal, options Options) (cube.Sequence, error) {
	s, err := newSearch(ctx, c, options.Hold.grips(), g, options)
	if err != nil {
		return nil, err
	}
	opening, turns, err := s.first()
	return slices.Concat(opening, turns), err
}

// start is the cube after some moves that are free, on its way to one of the goal's targets.
type start struct {
	*tables

	target  *target.Target
	opening cube.Sequence
	state   target.State
	look    target.Look
	// root is the state's values, or nil if it is known that it has no way.
	root []value
}

// arrives reports whether turns take the start to its target.
func (s *start) arrives(turns []turn) bool {
	state := s.state
	for _, t := range turns {
		state = state.After(&s.motions[t])
	}
	return s.target.Has(&state)
}

// search is the work on one cube.
type search struct {
	ctx     context.Context
	options Options
	starts  []start
	limits  limits
	walker  *walker
	spent   int
}

// newSearch returns the search for a goal from a cube after any one of some openings.
func newSearch(ctx context.Context, c cube.Cube, openings []cube.Sequence, g *goal.Goal, options Options) (*search, error) {
	if err := c.Validate(cube.Rubikarna); err != nil {
		return nil, err
	}
	s, targets := &search{ctx: ctx, options: options}, targetsOf(g)
	for _, opening := range openings {
		held := c.Apply(opening)
		for _, t := range targets {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			next := start{tables: shared.tablesFor(t, options.Moves), target: t, opening: opening}
			next.state, _ = t.Read(&held, &held)
			next.look = next.viewer.Look(&next.state)
			next.root, _ = next.read(&next.state)
			s.starts = append(s.starts, next)
		}
	}
	s.limits = limits{
		states: max(options.effort()/len(s.starts), leastEffort),
		ball:   min(options.effort(), largestBall) / len(targets),
	}
	return s, nil
}

// first returns the first of the shortest ways.
func (s *search) first() (opening, turns cube.Sequence, err error) {
	err = s.run(func(from *start, length int) ending {
		a := s.firstWay(from, length)
		if a.ending == satisfied {
			opening, turns = from.opening, from.sequence(a.way)
		}
		return a.ending
	})
	return opening, turns, err
}

// run has each start try each length in turn, until one is satisfied.
func (s *search) run(try func(from *start, length int) ending) error {
	s.walker = walkers.Get().(*walker)
	s.walker.ctx = s.ctx
	defer s.walker.release()
	proved := false
	for length := 0; length <= maxLength; length++ {
		if !proved && (s.spent > proveAfter || length == maxLength) {
			s.dropImpossible()
			proved = true
		}
		if !s.hopeful() {
			return s.impossible()
		}
		for i := range s.starts {
			if s.starts[i].root == nil {
				continue
			}
			end := try(&s.starts[i], length)
			switch {
			case end == satisfied:
				return nil
			case s.ctx.Err() != nil:
				return s.ctx.Err()
			case end == exhausted && s.starts[i].possible():
				return &GaveUpError{RuledOut: length - 1}
			}
		}
	}
	return &GaveUpError{RuledOut: maxLength}
}

// possible asks the proof, and marks a start that has no way.
func (s *start) possible() bool {
	if s.root != nil && !s.proof().possible(s.state) {
		s.root = nil
	}
	return s.root != nil
}

func (s *search) dropImpossible() {
	for i := range s.starts {
		s.starts[i].possible()
	}
}

func (s *search) hopeful() bool {
	for i := range s.starts {
		if s.starts[i].root != nil {
			return true
		}
	}
	return false
}

func (s *search) impossible() error {
	first := &s.starts[0]
	reason := first.proof().obstacle(first.state)
	if slices.ContainsFunc(s.starts, func(other start) bool { return other.target != first.target }) {
		reason += "; the goal's other alternatives are out of reach too"
	}
	if s.options.Hold != (Hold{}) {
		reason += "; no other grip does better"
	}
	return &ImpossibleError{Moves: s.options.Moves, Reason: reason}
}

// walk tries the sequences of one length from a start, and passes those that arrive to enough, until that says so.
func (s *search) walk(from *start, length int, enough func([]turn) bool) (end ending, spent int) {
	s.walker.arrive = func(turns []turn) bool { return from.arrives(turns) && enough(turns) }
	end, spent = from.walk(s.walker, from.root, length, s.limits)
	s.spent += spent
	return end, spent
}

// firstWay looks for the first way of one length, unless it is remembered.
func (s *search) firstWay(from *start, length int) answer {
	q := question{from.look, length, s.limits}
	a, known := from.memory.recall(q)
	if known {
		s.spent += worthKeeping
		return a
	}
	var spent int
	a.ending, spent = s.walk(from, length, func(turns []turn) bool {
		a.way = slices.Clone(turns)
		return true
	})
	if spent >= worthKeeping && s.ctx.Err() == nil {
		from.memory.keep(q, a)
	}
	return a
}
