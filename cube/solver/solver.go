package solver

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"github.com/cubemaze/cubemaze/cube"
)

// MaxLength is the most face turns that any cube needs, as Rokicki, Kociemba, Davidson and Dethridge proved.
const MaxLength = 20

// nodeBudget bounds a search for a solution that need not exist. It lasts a few seconds.
const nodeBudget = 15_000_000

// The ways in which [SolveWithin] finds no solution.
var (
	// ErrNoSolution means that every sequence of the length was ruled out.
	ErrNoSolution = errors.New("no solution is that short")
	// ErrGaveUp means that the search ended early: there may or may not be a solution.
	ErrGaveUp = errors.New("gave up the search for a solution that short")
)

// Solve returns at most [MaxLength] face turns that solve the cube as it is held: the fewest
// possible if 7 are enough, and none if it is solved. One cube always gets the same answer.
// The error is a *[cube.StateError] or the context's.
//
// Any number of goroutines may solve at once. The first call builds the tables that they share.
func Solve(ctx context.Context, c cube.Cube) (cube.Sequence, error) {
	return SolveWithin(ctx, c, MaxLength)
}

// SolveWithin is like [Solve], but returns at most maxLength turns. Below [MaxLength] there need not be
// such a solution, so it does a fixed amount of work at most, and may return [ErrNoSolution] or [ErrGaveUp].
func SolveWithin(ctx context.Context, c cube.Cube, maxLength int) (cube.Sequence, error) {
	if maxLength >= MaxLength {
		return solve(ctx, c, MaxLength, math.MaxInt)
	}
	return solve(ctx, c, maxLength, nodeBudget)
}

func solve(ctx context.Context, c cube.Cube, maxLength, budget int) (cube.Sequence, error) {
	if err := c.Validate(cube.Western); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return newSearch(effort{ctx: ctx, budget: budget}, maxLength).run(c)
}

// IsShortest reports whether a solution of [Solve] is sure to be a shortest one, since all that are shorter were tried.
func IsShortest(solution cube.Sequence) bool { return len(solution) <= optimalLength+1 }

// Improve looks for ever shorter solutions of a valid cube, from maxLength turns down, and passes each
// to found. It ends after so many nodes, of which a core expands some millions a second. The only
// error is the context's.
func Improve(ctx context.Context, c cube.Cube, maxLength, nodes int, found func(cube.Sequence)) error {
	s := newSearch(effort{ctx: ctx, budget: nodes}, min(maxLength, MaxLength))
	s.polish = nodes
	s.improved = found
	_, _ = s.run(c) // finding nothing is no fault here
	return s.err
}

// Scramble returns at most [MaxLength] face turns that take a solved cube to a uniformly random state.
// The only error is the context's.
func Scramble(ctx context.Context, rng *rand.Rand) (cube.Sequence, error) {
	// The inverse of a uniformly random state is one too, so the solution serves as it is.
	return Solve(ctx, cube.Random(rng))
}
