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

// PrintsScrambles makes cmd print -n scrambles. Scramble may fail only with its context.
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
		return cli.InOrder(cmd.Context(), *threads, sources, func(rng *rand.Rand) cube.Sequence {
			moves, _ := scramble(cmd.Context(), rng) // InOrder reports the context's error
			return moves
		}, func(moves cube.Sequence) {
			fmt.Fprintln(cmd.OutOrStdout(), moves)
		})
	}
	return cmd
}
