package search

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

// Shortest returns the n shortest ways to a goal, the first of which is that of [Solve]. None passes the goal on
// its way, and none is another with its parallel turns in a different order or made in a different grip.
//
// There are fewer if no more exist. If the search gives up, those that it has found come with the [*GaveUpError].
func Shortest(ctx context.Context, c cube.Cube, g *goal.Goal, options Options, n int) ([]cube.Sequence, error) {
	if n < 1 {
		return nil, nil
	}
	s := search{ctx: ctx, cube: c, setups: options.Hold.setups(), targets: targetsOf(g), options: options, wantsAll: true}
	var found []cube.Sequence
	seen := map[string]bool{}
	err := s.deepen(func(from *start, length int) outcome {
		held := c.Apply(from.setup)
		end, visited := s.iterate(from, length, func(turns []turn) bool {
			solution := slices.Concat(from.setup, from.sequence(turns))
			if key := canonical(solution.WithoutRotations()).String(); !seen[key] && !reachesEarly(g, held, held, from.sequence(turns)) {
				seen[key] = true
				found = append(found, solution)
			}
			return len(found) == n || length == 0 // if the goal holds at the start, every longer solution reaches it early
		})
		s.visited += visited
		return end
	})
	if _, noMore := errors.AsType[*ImpossibleError](err); noMore && len(found) > 0 {
		return found, nil
	}
	return found, err
}

// parallelPrefix returns how many turns at the start of a sequence are about one axis.
func parallelPrefix(moves cube.Sequence) int {
	n := 0
	for n < len(moves) && axisOf(moves[n]) == axisOf(moves[0]) {
		n++
	}
	return n
}

// canonical sorts each run of parallel turns, and writes every half turn one way.
func canonical(moves cube.Sequence) cube.Sequence {
	for i := range moves {
		moves[i].Quarters &= 3
	}
	for rest := moves; len(rest) > 0; rest = rest[parallelPrefix(rest):] {
		slices.SortFunc(rest[:parallelPrefix(rest)], func(a, b cube.Move) int { return cmp.Compare(a.Layer, b.Layer) })
	}
	return moves
}

// reachesEarly reports whether the goal holds before the last of the moves, in some order of the parallel ones.
func reachesEarly(g *goal.Goal, start, c cube.Cube, moves cube.Sequence) bool {
	for len(moves) > 0 {
		run := moves[:parallelPrefix(moves)]
		for made := range 1<<len(run) - 1 {
			partly := c
			for i, m := range run {
				if made>>i&1 != 0 {
					partly = partly.Turn(m)
				}
			}
			if g.Reached(start, partly) {
				return true
			}
		}
		c = c.Apply(run)
		moves = moves[len(run):]
	}
	return false
}
