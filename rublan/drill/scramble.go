package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solver"
)

const (
	// minTurns keeps a scramble's length from giving an easy case away.
	minTurns = 14
	// A scramble of more than usualTurns is taken only after triesForUsual.
	usualTurns    = 22
	triesForUsual = 12
	// telltaleTurns is how many of an answer's first turns would be recognised at the end of a scramble.
	telltaleTurns = 3
	// mixingTurns of the sides are made before a cube is solved, since the two-phase solver is slowest when only the
	// permutation of the last layer is wrong.
	mixingTurns = 4
)

// scramble returns face turns that make a cube whose centres are at home, and that do not give its answer away.
//
// For an easy cube the solver finds the answer itself, and always the same one. So a scramble starts and ends with
// random turns, and the solver finds what lies between. If it merely undoes those turns, more of them are tried.
func scramble(ctx context.Context, rng *rand.Rand, c cube.Cube, answer cube.Sequence) (cube.Sequence, error) {
	mix := sideTurns(rng, mixingTurns)
	solution, err := solver.Solve(ctx, c.Apply(mix))
	if err != nil {
		return nil, err
	}
	answer = answer.WithoutRotations().Merged()
	telltale := answer[:min(len(answer), telltaleTurns)].Inverse()
	for try := 0; ; try++ {
		padding := 1 + (try+3)/4
		first := sideTurns(rng, padding)
		last := sideTurns(rng, padding)
		between, err := solver.Solve(ctx, cube.Solved().Apply(slices.Concat(last, mix, solution, first)))
		if err != nil {
			return nil, err
		}
		moves := slices.Concat(first, between, last).Merged()
		longEnough := len(moves) >= max(minTurns, len(between)) // the random turns have not cancelled
		if longEnough && (len(moves) <= usualTurns || try >= triesForUsual) && !endsWith(moves, telltale) {
			return moves.WithClockwiseHalves(), nil
		}
	}
}

func endsWith(moves, end cube.Sequence) bool {
	return len(end) > 0 && moves[len(moves)-len(end):].Permutation() == end.Permutation()
}

// sideTurns returns random quarter turns of R or L and of F or B in turn.
func sideTurns(rng *rand.Rand, n int) (turns cube.Sequence) {
	axes := [2][2]cube.Layer{{cube.R, cube.L}, {cube.F, cube.B}}
	first := rng.IntN(2)
	for i := range n {
		turns = append(turns, cube.Move{Layer: axes[(first+i)%2][rng.IntN(2)], Quarters: 2*rng.Int32N(2) - 1})
	}
	return turns
}
