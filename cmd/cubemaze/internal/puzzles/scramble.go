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

// A Scrambler makes one scramble. Several goroutines may call it at once.
type Scrambler func(context.Context, *rand.Rand) (cube.Sequence, error)

// ScrambleCommand is what "cube scramble" and "puppet scramble" have in common.
type ScrambleCommand struct {
	count   *int
	seed    *cli.Seed
	threads *int
}

// NewScrambleCommand adds -n, --seed and --threads.
func NewScrambleCommand(cmd *cobra.Command) *ScrambleCommand {
	cmd.Args = cli.AtMost(0)
	return &ScrambleCommand{
		count:   cli.AddCountFlag(cmd, 1, math.MaxInt32, "print `N` scrambles"),
		seed:    cli.AddSeedFlag(cmd),
		threads: cli.AddThreadsFlag(cmd),
	}
}

// Run prints the scrambles, and stops at the first that cannot be made.
func (s *ScrambleCommand) Run(cmd *cobra.Command, scramble Scrambler) error {
	ctx, fail := context.WithCancelCause(cmd.Context())
	defer fail(nil)
	makeOne := func(rng *rand.Rand) cube.Sequence {
		moves, err := scramble(ctx, rng)
		if err != nil {
			fail(err)
		}
		return moves
	}
	emit := func(moves cube.Sequence) { fmt.Fprintln(cmd.OutOrStdout(), moves) }
	return cli.InOrder(ctx, *s.threads, s.sources, makeOne, emit)
}

// sources yields a random source for each scramble, so that the number of threads cannot change the result.
func (s *ScrambleCommand) sources(yield func(*rand.Rand) bool) {
	seeds := s.seed.Rand()
	for range *s.count {
		if !yield(rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))) {
			return
		}
	}
}
