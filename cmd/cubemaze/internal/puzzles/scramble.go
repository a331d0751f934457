package puzzles

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube"
)

// PrintsScrambles makes cmd print -n scrambles. The first that fails ends it.
func PrintsScrambles(cmd *cobra.Command, scramble func(context.Context, *rand.Rand) (cube.Sequence, error)) *cobra.Command {
	count, seed, threads := cli.AddCountFlag(cmd, 1, math.MaxInt32, "print `N` scrambles"), cli.AddSeedFlag(cmd), cli.AddThreadsFlag(cmd)
	cmd.Args = cli.AtMost(0)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		// Each scramble has a source of its own, so that the threads cannot change the result.
		sources := func(yield func(*rand.Rand) bool) {
			seeds := seed.Rand()
			for range *count {
				if !yield(rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))) {
					return
				}
			}
		}
		ctx, fail := context.WithCancelCause(cmd.Context())
		defer fail(nil)
		return cli.InOrder(ctx, *threads, sources, func(rng *rand.Rand) cube.Sequence {
			moves, err := scramble(ctx, rng)
			if err != nil {
				fail(err)
			}
			return moves
		}, func(moves cube.Sequence) { fmt.Fprintln(cmd.OutOrStdout(), moves) })
	}
	return cmd
}
