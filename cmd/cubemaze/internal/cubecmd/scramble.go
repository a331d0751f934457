package cubecmd

import (
	"context"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/solver"
)

func newScrambleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scramble",
		Short: "Print scrambles of uniformly random states",
		Example: `cubemaze cube scramble
cubemaze cube scramble -n 5 --seed 1
cubemaze cube scramble --keep f2l`,
	}
	goals := scriptcmd.AddUseFlag(cmd)
	goals.Add("keep", "", "draw only from the states where `GOAL` holds, to drill what follows it")
	var kept *goal.Goal
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) (err error) {
		if !cmd.Flags().Changed("keep") {
			return cli.RefuseFlags(cmd, "only gives names to --keep", "use")
		}
		kept, err = goals.Goal("keep")
		return err
	}
	return puzzles.PrintsScrambles(cmd, func(ctx context.Context, rng *rand.Rand) (cube.Sequence, error) {
		if kept == nil {
			return solver.Scramble(ctx, rng)
		}
		c, err := kept.Random(rng)
		if err != nil {
			return nil, err
		}
		solution, err := solver.Solve(ctx, c)
		return solution.Inverse(), err
	})
}
