package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solver"
)

const (
	// A scramble has leastTurns, so that its length does not tell of an easy case. One with more than usualTurns
	// is taken only after patientTries.
	leastTurns, usualTurns, patientTries = 14, 22, 12
	// telltaleTurns is how many of an answer's first turns would be recognised at the end of a scramble.
	telltaleTurns = 3
	// blurringTurns of the sides make a cube one that the solver is quick at. It is slowest when only the order of
	// the last layer is wrong.
	blurringTurns = 4
)

// scramble returns face turns that make a cube whose centres are at home, and that do not give its answer away.
//
// For an easy cube the solver finds the answer itself, and always the same one. So it is asked for a way between
// random first and last turns, and for one between more of them until that way is a roundabout one.
func scramble(ctx context.Context, rng *rand.Rand, c cube.Cube, answer cube.Sequence) (cube.Sequence, error) {
	blur := sideTurns(rng, blurringTurns)
	back, err := solver.Solve(ctx, c.Apply(blur))
	if err != nil {
		return nil, err
	}
	answer = answer.WithoutRotations().Merged()
	telltale := answer[:min(len(answer), telltaleTurns)].Inverse()
	for try := 0; ; try++ {
		pad := 1 + (try+3)/4
		first, last := sideTurns(rng, pad), sideTurns(rng, pad)
		between, err := solver.Solve(ctx, cube.Solved().Apply(slices.Concat(last, blur, back, first)))
		if err != nil {
			return nil, err
		}
		moves := slices.Concat(first, between, last).Merged()
		roundabout := len(moves) >= max(leastTurns, len(between)) // and not one that takes back the random turns
		if roundabout && (len(moves) <= usualTurns || try >= patientTries) && !endsWith(moves, telltale) {
			return moves.WithClockwiseHalves(), nil
		}
	}
}

func endsWith(moves, end cube.Sequence) bool {
	return len(end) > 0 && moves[len(moves)-len(end):].Permutation() == end.Permutation()
}

// sideTurns returns random quarter turns of R or L and of F or B in turn.
func sideTurns(rng *rand.Rand, n int) (turns cube.Sequence) {
	axes, first := [2][2]cube.Layer{{cube.R, cube.L}, {cube.F, cube.B}}, rng.IntN(2)
	for i := range n {
		turns = append(turns, cube.Move{Layer: axes[(first+i)%2][rng.IntN(2)], Quarters: 2*rng.Int32N(2) - 1})
	}
	return turns
}
