package solver

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
)

// Request says what kind of solution is wanted.
type Request struct {
	Grip puppet.Grip
	// ShapeOnly stops at the cube shape, by a shortest way.
	ShapeOnly bool
	// Optimal asks for the fewest face turns.
	Optimal bool
	// MaxLength is the most face turns.
	MaxLength int
	// OptimalTable is called for each state that the [Quick] table does not serve.
	OptimalTable func() (*Table, error)
}

// Solve takes the cheapest way to a solution of the wanted kind.
func (r Request) Solve(ctx context.Context, c cube.Cube) (cube.Sequence, error) {
	if !r.Optimal && !r.ShapeOnly {
		solution, err := Quick().Solve(ctx, r.Grip, c)
		if err != nil || len(solution) <= r.MaxLength {
			return solution, err
		}
	}
	solution, err := r.shortest(ctx, c)
	if len(solution) > r.MaxLength {
		return nil, fmt.Errorf("no solution of length %d or less exists: the shortest has %s", r.MaxLength, english.Plural(len(solution), "turn", ""))
	}
	return solution, err
}

func (r Request) shortest(ctx context.Context, c cube.Cube) (cube.Sequence, error) {
	if r.ShapeOnly {
		return r.Grip.ToShape(c)
	}
	table, err := r.OptimalTable()
	if err != nil {
		return nil, err
	}
	return table.Solve(ctx, r.Grip, c)
}

// Scramble returns moves that lead from the solved puzzle to a uniformly random state, of any shape.
func Scramble(ctx context.Context, g puppet.Grip, rng *rand.Rand) (cube.Sequence, error) {
	solution, err := Quick().Solve(ctx, g, g.Random(rng))
	return solution.Inverse(), err
}
