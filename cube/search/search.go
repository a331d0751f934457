package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

const (
	// maxLength is far beyond the longest optimal solution in any set of moves.
	maxLength = 100
	// reduceAfter is how many nodes a search visits before it drops the starts that it does not need.
	reduceAfter = 50_000
	// mostFixedBytes is what a goal's tables may take before any pruning table has grown. Most take less than a megabyte.
	mostFixedBytes = 128 << 20
)

var errTooLarge = errors.New("the goal's alternatives need more than the limit of 128 MiB of tables; give it fewer of them")

// GaveUpError means that a search used up its effort.
type GaveUpError struct {
	// RuledOut is the length up to which it has tried every sequence.
	RuledOut int
}

func (e *GaveUpError) Error() string {
	return fmt.Sprintf("gave up after trying every way of up to %s; reach a smaller goal first, or allow fewer moves",
		english.Plural(e.RuledOut, "turn", ""))
}

// Solve returns a shortest sequence that takes a cube to a goal: the rotations that [Options.Hold] allows, if they
// help, and then turns. It is empty if the goal holds. One cube always gets the same answer. The error is an
// [*ImpossibleError], a [*GaveUpError], a [*cube.StateError] or the context's, or says that the goal's tables are too large.
//
// It spends from the [budget.Budget] of ctx, if that has one.
//
// Any number of goroutines may solve at once. They share their tables, and take turns where 220 MiB do not hold them all.
func Solve(ctx context.Context, c cube.Cube, g *goal.Goal, options Options) (cube.Sequence, error) {
	s := search{ctx: ctx, cube: c, setups: options.Hold.setups(), targets: targetsOf(g), options: options}
	setup, turns, err := s.first()
	return slices.Concat(setup, turns), err
}

func targetsOf(g *goal.Goal) []*cubie.Target { return (*cubie.Union)(g).Targets() }

// search is the work on one cube.
type search struct {
	ctx  context.Context
	cube cube.Cube
	// setups are free of cost. Each solution begins with one of them.
	setups  []cube.Sequence
	targets []*cubie.Target
	options Options
	// wantsAll is set if more than the first solution is wanted, so symmetric ones count too.
	wantsAll bool
	// setupsTurnU is set if the setups are the turns of U, so that no solution need begin with another.
	setupsTurnU bool
	// maxLength ends the search if it is not nil. It may be set on the way.
	maxLength *int

	acquired []*tables // for each target
	starts   []start
	dfs      *dfs
	limits   limits
	visited  int  // nodes, in all iterations
	reduced  bool // by reduceStarts
}

// limits bound the work from one start.
type limits struct {
	// nodes is the most that one iteration may visit.
	nodes int
	// pruning is the most that the pruning table may cost.
	pruning cost
}

// first returns the first of the shortest solutions.
func (s *search) first() (setup, turns cube.Sequence, err error) {
	err = s.deepen(func(from *start, length int) outcome {
		result := s.firstSolution(from, length)
		if result.outcome == succeeded {
			setup = from.setup
			turns = from.sequence(result.solution)
		}
		return result.outcome
	})
	return setup, turns, err
}

// deepen is the outer loop of IDA*. It has each start try each length in turn, until one succeeds.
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
		if s.maxLength != nil && length > *s.maxLength {
			return &TooLongError{*s.maxLength}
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

// attempt has a start try one length. If that runs into the limits before the starts are reduced, it reduces them
// and tries again, so that the outcome does not depend on when they were.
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

// open acquires the tables that the search needs, and makes its starts.
func (s *search) open() error {
	const openingWork = 1000 // in nodes, for a budget
	s.dfs = newDFS(s.ctx)
	s.dfs.budget.Spend(openingWork)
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
		nodes:   max(effort/max(s.startsLeft(), fullShares)*fullShares, leastShare),
		pruning: cost{states: effort / targets, bytes: (cacheBytes - s.fixedBytes()) / targets},
	}
}

// firstSolution looks for the first solution of one length, unless the pruning table or the cache has the answer.
func (s *search) firstSolution(from *start, length int) iterationResult {
	table := from.pruning.Load()
	if length <= table.depthFor(s.limits.pruning) && !table.within[length].mayContain(hashOf(from.root.values)) {
		return iterationResult{outcome: exhausted}
	}
	key := iterationKey{from.id, from.projection, from.root.skipped, length, s.limits}
	result, cached := iterationCache.Get(key)
	if !cached {
		result.outcome, result.visited = s.iterate(from, length, func(turns []turn) bool {
			result.solution = slices.Clone(turns)
			return true
		})
		if result.visited >= worthCaching && s.ctx.Err() == nil {
			iterationCache.Add(key, result)
		}
	}
	s.visited += result.visited
	return result
}

// iterate tries the sequences of one length from a start. It passes each solution to accept, until that returns true.
//
// Whenever searches have visited as many nodes as a deeper pruning table would cost, it grows the table and begins
// again. So it ends as it would with the deepest table within the limits, however deep the table is now.
func (s *search) iterate(from *start, length int, accept func([]turn) bool) (end outcome, visited int) {
	d := s.dfs
	d.coordinateSpace = from.coordinateSpace
	d.accept = func(turns []turn) bool { return from.isSolvedBy(turns) && accept(turns) }
	for {
		table := from.pruning.Load()
		depth := table.depthFor(s.limits.pruning)
		within := table.within[:depth+1]
		deeper := table.costs[depth+1]
		if depth >= length || !deeper.fits(s.limits.pruning) {
			end = d.run(from.root, length, within, s.limits.nodes)
			return end, visited + d.visited
		}
		untilGrowth := deeper.states - int(from.visited.Load())
		end = d.run(from.root, length, within, min(untilGrowth, s.limits.nodes/2))
		visited += d.visited
		from.visited.Add(int64(d.visited))
		if end != stopped {
			return end, visited
		}
		d.budget.Spend(deeper.states)
		if err := sharedTables.grow(s.ctx, from.tables, depth, s.acquired); err != nil {
			return stopped, visited
		}
	}
}
