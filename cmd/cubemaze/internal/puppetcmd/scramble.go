package puppetcmd

import (
	"context"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/solver"
)

func newScrambleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scramble",
		Short: "Print scrambles of uniformly random states, of any shape",
		Example: `cubemaze puppet scramble
cubemaze puppet scramble -n 5 --grip ruf --seed 1`,
	}
	flags := puzzles.AddGripFlag(cmd)
	scrambles := puzzles.NewScrambleCommand(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return scrambles.Run(cmd, func(ctx context.Context, rng *rand.Rand) (cube.Sequence, error) {
			return solver.Scramble(ctx, flags.Grip, rng)
		})
	}
	return cmd
}
