package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solver"
)

const (
	// leastTurns keeps a scramble's length from telling that the case is an easy one.
	leastTurns = 14
	// telltaleTurns is how many of an answer's first turns would be recognised at the end of a scramble.
	telltaleTurns = 3
)

// scramble returns face turns that make a cube whose centres are at home, and that do not give its answer away.
//
// For an easy cube the solver finds the answer itself, and always the same one. So it is asked for a way between
// random first and last turns, and for one between more of them until that way is a roundabout one.
func scramble(ctx context.Context, rng *rand.Rand, c cube.Cube, answer cube.Sequence) (cube.Sequence, error) {
	back, err := solver.Solve(ctx, c)
	if err != nil {
		return nil, err
	}
	answer = answer.WithoutRotations().Merged()
	telltale := answer[:min(len(answer), telltaleTurns)].Inverse().Merged()
	for try := 2; ; try++ {
		first, last := randomTurns(rng, try/2), randomTurns(rng, try/2)
		between, err := solver.Solve(ctx, cube.Solved().Apply(slices.Concat(last, back, first)))
		if err != nil {
			return nil, err
		}
		moves := slices.Concat(first, between, last).Merged()
		if len(moves) >= leastTurns && (len(telltale) == 0 || !isSame(moves[len(moves)-len(telltale):], telltale)) {
			return moves, nil
		}
	}
}

func isSame(a, b cube.Sequence) bool { return a.Permutation() == b.Permutation() }

func randomTurns(rng *rand.Rand, n int) (turns cube.Sequence) {
	for range n {
		turns = append(turns, cube.Move{Layer: cube.Layer(rng.IntN(int(cube.Faces))), Quarters: []int32{1, 2, -1}[rng.IntN(3)]})
	}
	return turns
}
