package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// narrowAfter is how many states a search looks at before it asks which of its starts are worth more.
const narrowAfter = 50_000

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

// search is the work on one cube.
type search struct {
	ctx     context.Context
	goal    *goal.Goal
	options Options
	// held is the cube after the first opening.
	held   cube.Cube
	starts []start
	// everyWay is set if more than the first way is wanted.
	everyWay bool

	walker   *walker
	spent    int
	narrowed bool
	limits   limits
}

// newSearch returns the search for a goal from a cube after any one of some openings.
func newSearch(ctx context.Context, c cube.Cube, openings []cube.Sequence, g *goal.Goal, options Options) (*search, error) {
	if err := c.Validate(cube.Rubikarna); err != nil {
		return nil, err
	}
	s := &search{ctx: ctx, goal: g, options: options, held: c.Apply(openings[0])}
	for _, opening := range openings {
		held := c.Apply(opening)
		for _, t := range targetsOf(g) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			s.starts = appendStarts(s.starts, opening, held, t, options.Moves)
		}
	}
	s.share()
	return s, nil
}

// share divides the effort among the starts, and the memory among the targets.
func (s *search) share() {
	const fullShares = 4
	hopeful := 0
	for i := range s.starts {
		hopeful += oneIf(!s.starts[i].hopeless)
	}
	effort := s.options.effort()
	s.limits = limits{states: max(effort/max(hopeful, fullShares)*fullShares, leastShare), ball: min(effort, largestBall) / len(targetsOf(s.goal))}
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
	for length := 0; length <= maxLength; length++ {
		if !s.narrowed && (s.spent > narrowAfter || length == maxLength) {
			s.narrow()
		}
		hopeful := false
		for i := range s.starts {
			switch s.attempt(&s.starts[i], length, try) {
			case satisfied:
				return nil
			case exhausted:
				return cmp.Or(s.ctx.Err(), error(&GaveUpError{RuledOut: length - 1}))
			}
			hopeful = hopeful || !s.starts[i].hopeless
		}
		if !hopeful {
			return s.impossible()
		}
	}
	return &GaveUpError{RuledOut: maxLength}
}

// attempt has a start try one length. It is exhausted only within the limits of a search that has been narrowed,
// so that the end does not depend on when that happened.
func (s *search) attempt(from *start, length int, try func(*start, int) ending) ending {
	if from.hopeless {
		return triedAll
	}
	end := try(from, length)
	if end != exhausted || s.narrowed {
		return end
	}
	s.narrow()
	return s.attempt(from, length, try)
}

// narrow gives up the starts that have no way, or only the mirrored or rotated ways of an earlier one.
// That changes no answer, and is not worth its cost to a quick search.
func (s *search) narrow() {
	type likeness struct {
		target *target.Target
		look   target.Look
	}
	seen := map[likeness]bool{}
	for i := range s.starts {
		from := &s.starts[i]
		from.hopeless = from.hopeless || seen[likeness{from.target, from.look}] || !from.proof().possible(from.state)
		if from.hopeless || s.everyWay {
			continue
		}
		for _, look := range from.images() {
			seen[likeness{from.target, look}] = true
		}
	}
	s.narrowed = true
	s.share()
}

func (s *search) impossible() error {
	targets := targetsOf(s.goal)
	state, _ := targets[0].Read(&s.held, &s.held)
	reason := shared.tablesFor(targets[0], s.options.Moves).proof().obstacle(state)
	if len(targets) > 1 {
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
	return from.walk(s.walker, from.root, length, s.limits)
}

// firstWay looks for the first way of one length, unless it is remembered.
func (s *search) firstWay(from *start, length int) answer {
	if from.rulesOut(from.root.values, length) {
		return answer{}
	}
	q := question{from.look, from.root.skipped, length, s.limits}
	a, known := from.memory.recall(q)
	if !known {
		a.ending, a.spent = s.walk(from, length, func(turns []turn) bool {
			a.way = slices.Clone(turns)
			return true
		})
		if a.spent >= worthKeeping && s.ctx.Err() == nil {
			from.memory.keep(q, a)
		}
	}
	s.spent += a.spent
	return a
}
