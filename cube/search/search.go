package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

const (
	// maxLength is far beyond the longest shortest way in any set of moves.
	maxLength = 100
	// narrowAfter is how many states a search looks at before it asks which of its starts are worth more.
	reduceAfter = 50_000
	// mostFixedBytes is what a goal's tables may take before any pruning table has grown. Most take less than a megabyte.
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

func targetsOf(g *goal.Goal) []*cubie.Target { return (*cubie.Union)(g).Targets() }

// search is the work on one cube.
type search struct {
	ctx  context.Context
	cube cube.Cube
	// setups are free of cost, and one of them comes before the turns.
	setups  []cube.Sequence
	targets []*cubie.Target
	options Options
	// everyWay is set if more than the first way is wanted.
	wantsAll bool

	acquired []*tables // for each target
	starts   []start
	dfs      *dfs
	limits   limits
	visited  int
	reduced  bool
}

// limits bound the work from one start.
type limits struct {
	// states is the most that one walk may look at.
	states       int
	pruningTable cost
}

// first returns the first of the shortest ways.
func (s *search) first() (setup, turns cube.Sequence, err error) {
	err = s.deepen(func(from *start, length int) outcome {
		a := s.firstSolution(from, length)
		if a.outcome == succeeded {
			setup = from.setup
			turns = from.sequence(a.solution)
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
		if !s.reduced && (s.visited > reduceAfter || length == maxLength) {
			s.reduceStarts()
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
		return exhausted
	case s.ctx.Err() != nil:
		return stopped
	}
	end := try(from, length)
	if end != stopped || s.reduced {
		return end
	}
	s.reduceStarts()
	return s.attempt(from, length, try)
}

// open borrows what the search needs, and makes its starts.
func (s *search) open() error {
	s.dfs = newDFS(s.ctx)
	if err := s.cube.Validate(cube.Western); err != nil {
		return err
	}
	for _, t := range s.targets {
		if err := s.ctx.Err(); err != nil {
			return err
		}
		simplified, _ := t.Simplified()
		s.acquired = append(s.acquired, sharedTables.acquire(simplified, s.options.Moves))
		if s.fixedBytes() > mostFixedBytes {
			return errTooLarge
		}
	}
	for _, setup := range s.setups {
		for i, t := range s.targets {
			s.addStarts(setup, t, s.acquired[i])
		}
	}
	s.setLimits()
	return nil
}

func (s *search) close() {
	sharedTables.release(s.acquired)
	s.dfs.release()
}

func (s *search) fixedBytes() (total int) {
	for _, t := range s.acquired {
		total += t.fixedBytes
	}
	return total
}

// setLimits divides the effort among the starts, and the memory among the targets.
func (s *search) setLimits() {
	const fullShares = 4
	effort := s.options.effort()
	targets := len(s.targets)
	s.limits = limits{
		states:       max(effort/max(s.startsLeft(), fullShares)*fullShares, leastShare),
		pruningTable: cost{states: effort / targets, bytes: (cacheBytes - s.fixedBytes()) / targets},
	}
}

// firstWay looks for the first way of one length, unless it is remembered.
func (s *search) firstSolution(from *start, length int) iterationResult {
	if b := from.pruningTable.Load(); length <= b.depthFor(s.limits.pruningTable) && !b.within[length].mayContain(hashOf(from.root.values)) {
		return iterationResult{outcome: exhausted}
	}
	q := iterationKey{from.id, from.projection, from.root.skipped, length, s.limits}
	a, known := iterationCache.recall(q)
	if !known {
		a.outcome, a.visited = s.iterate(from, length, func(turns []turn) bool {
			a.solution = slices.Clone(turns)
			return true
		})
		if a.visited >= worthKeeping && s.ctx.Err() == nil {
			iterationCache.keep(q, a)
		}
	}
	s.visited += a.visited
	return a
}

// walk tries the sequences of one length from a start, and passes those that arrive to enough, until that says so.
// Whenever walks have cost as much as a larger pruning table would, it grows the pruning table and begins again.
// So it ends as a walk with the largest pruning table within the limits would, however large the pruning table is now.
func (s *search) iterate(from *start, length int, enough func([]turn) bool) (end outcome, visited int) {
	w := s.dfs
	w.coordinateSpace, w.arrive = from.coordinateSpace, func(turns []turn) bool { return from.arrives(turns) && enough(turns) }
	for {
		b := from.pruningTable.Load()
		depth := b.depthFor(s.limits.pruningTable)
		within := b.within[:depth+1]
		larger := b.costs[depth+1]
		if depth >= length || !larger.fits(s.limits.pruningTable) {
			end = w.iterate(from.root, length, within, s.limits.states)
			return end, visited + w.visited
		}
		end = w.iterate(from.root, length, within, min(larger.states-int(from.visited.Load()), s.limits.states/2))
		visited += w.visited
		from.visited.Add(int64(w.visited))
		if end != stopped {
			return end, visited
		}
		if err := sharedTables.grow(s.ctx, from.tables, depth, s.acquired); err != nil {
			return stopped, visited
		}
	}
}
