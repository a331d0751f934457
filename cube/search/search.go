package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/internal/target"
)

const (
	// maxLength is far beyond the longest shortest way in any set of moves.
	maxLength = 100
	// narrowAfter is how many states a search looks at before it asks which of its starts are worth more.
	narrowAfter = 50_000
	// mostFixedBytes is what a goal's tables may take before any ball has grown. Most take less than a megabyte.
	mostFixedBytes = 128 << 20
)

// Solve returns a shortest sequence that takes a cube to a goal: the rotations that [Options.Hold] allows, if they
// help, and then turns. It is empty if the goal holds. One cube always gets the same answer. The error is an
// [*ImpossibleError], a [*GaveUpError], a [*cube.StateError] or the context's, or says that the goal's tables are too large.
//
// Any number of goroutines may solve at once. They share their tables, and take turns where 220 MiB do not hold them all.
func Solve(ctx context.Context, c cube.Cube, g *goal.Goal, options Options) (cube.Sequence, error) {
	s := search{ctx: ctx, cube: c, setups: options.Hold.grips(), targets: targetsOf(g), options: options}
	setup, turns, err := s.first()
	return slices.Concat(setup, turns), err
}

func targetsOf(g *goal.Goal) []*target.Target { return (*target.Union)(g).Targets() }

// search is the work on one cube.
type search struct {
	ctx  context.Context
	cube cube.Cube
	// setups are free of cost, and one of them comes before the turns.
	setups  []cube.Sequence
	targets []*target.Target
	options Options
	// everyWay is set if more than the first way is wanted.
	everyWay bool

	borrowed []*tables // for each target
	starts   []start
	walker   *walker
	limits   limits
	spent    int
	narrowed bool
}

// limits bound the work from one start.
type limits struct {
	// states is the most that one walk may look at.
	states int
	ball   price
}

// first returns the first of the shortest ways.
func (s *search) first() (setup, turns cube.Sequence, err error) {
	err = s.deepen(func(from *start, length int) outcome {
		a := s.firstWay(from, length)
		if a.outcome == succeeded {
			setup, turns = from.setup, from.sequence(a.way)
		}
		return a.outcome
	})
	return setup, turns, err
}

// deepen has each start try each length in turn, until one succeeds.
func (s *search) deepen(try func(from *start, length int) outcome) error {
	defer s.close()
	if err := s.open(); err != nil {
		return err
	}
	for length := 0; length <= maxLength; length++ {
		if !s.narrowed && (s.spent > narrowAfter || length == maxLength) {
			s.narrow()
		}
		if s.startsLeft() == 0 {
			break
		}
		for i := range s.starts {
			switch s.attempt(&s.starts[i], length, try) {
			case succeeded:
				return nil
			case stopped:
				return cmp.Or(s.ctx.Err(), error(&GaveUpError{RuledOut: length - 1}))
			}
		}
	}
	// Only moves that can make very few states get past maxLength, and they have made them all.
	return s.impossible()
}

// attempt has a start try one length. Only the limits of a search that has been narrowed can stop it,
// so that the outcome does not depend on when that happened.
func (s *search) attempt(from *start, length int, try func(*start, int) outcome) outcome {
	switch {
	case from.dropped:
		return triedAll
	case s.ctx.Err() != nil:
		return stopped
	}
	end := try(from, length)
	if end != stopped || s.narrowed {
		return end
	}
	s.narrow()
	return s.attempt(from, length, try)
}

// open borrows what the search needs, and makes its starts.
func (s *search) open() error {
	s.walker = newWalker(s.ctx)
	if err := s.cube.Validate(cube.Western); err != nil {
		return err
	}
	for _, t := range s.targets {
		if err := s.ctx.Err(); err != nil {
			return err
		}
		plain, _ := t.Plain()
		s.borrowed = append(s.borrowed, shared.borrow(plain, s.options.Moves))
		if s.fixedBytes() > mostFixedBytes {
			return errTooLarge
		}
	}
	for _, setup := range s.setups {
		for i, t := range s.targets {
			s.addStarts(setup, t, s.borrowed[i])
		}
	}
	s.setLimits()
	return nil
}

func (s *search) close() {
	shared.giveBack(s.borrowed)
	s.walker.release()
}

func (s *search) fixedBytes() (total int) {
	for _, t := range s.borrowed {
		total += t.fixedBytes
	}
	return total
}

// setLimits divides the effort among the starts, and the memory among the targets.
func (s *search) setLimits() {
	const fullShares = 4
	effort, targets := s.options.effort(), len(s.targets)
	s.limits = limits{
		states: max(effort/max(s.startsLeft(), fullShares)*fullShares, leastShare),
		ball:   price{states: effort / targets, bytes: (cacheBytes - s.fixedBytes()) / targets},
	}
}

// firstWay looks for the first way of one length, unless it is remembered.
func (s *search) firstWay(from *start, length int) answer {
	if b := from.ball.Load(); length <= b.radiusFor(s.limits.ball) && !b.within[length].mayHave(hashOf(from.root.values)) {
		return answer{outcome: triedAll}
	}
	q := question{from.id, from.look, from.root.skipped, length, s.limits}
	a, known := remembered.recall(q)
	if !known {
		a.outcome, a.spent = s.walk(from, length, func(turns []turn) bool {
			a.way = slices.Clone(turns)
			return true
		})
		if a.spent >= worthKeeping && s.ctx.Err() == nil {
			remembered.keep(q, a)
		}
	}
	s.spent += a.spent
	return a
}

// walk tries the sequences of one length from a start, and passes those that arrive to enough, until that says so.
// Whenever walks have cost as much as a larger ball would, it grows the ball and begins again.
// So it ends as a walk with the largest ball within the limits would, however large the ball is now.
func (s *search) walk(from *start, length int, enough func([]turn) bool) (end outcome, spent int) {
	w := s.walker
	w.space, w.arrive = from.space, func(turns []turn) bool { return from.arrives(turns) && enough(turns) }
	for {
		b := from.ball.Load()
		radius := b.radiusFor(s.limits.ball)
		within, larger := b.within[:radius+1], b.prices[radius+1]
		if radius >= length || !larger.fits(s.limits.ball) {
			end = w.walk(from.root, length, within, s.limits.states)
			return end, spent + w.spent
		}
		end = w.walk(from.root, length, within, min(larger.states-int(from.spent.Load()), s.limits.states/2))
		spent += w.spent
		from.spent.Add(int64(w.spent))
		if end != stopped {
			return end, spent
		}
		if err := shared.grow(s.ctx, from.tables, radius, s.borrowed); err != nil {
			return stopped, spent
		}
	}
}
