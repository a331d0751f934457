package cubecmd

import (
	"cmp"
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
		Short: "Print scrambles of uniformly random states, or for a drill",
		Example: `cubemaze cube scramble
cubemaze cube scramble -n 5 --seed 1
cubemaze cube scramble --keep f2l
cubemaze cube scramble --method cfop --stage pll --case "T perm"`,
	}
	goals := scriptcmd.AddUseFlag(cmd)
	goals.Add("keep", "", "draw only from the states where `GOAL` holds, to drill what follows it")
	drilled := addDrillFlags(cmd)
	var scramble scrambler
	printAll := puzzles.PrintsScrambles(cmd, func(ctx context.Context, rng *rand.Rand) (cube.Sequence, error) { return scramble(ctx, rng) }).RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		scramble, err = chooseScrambler(cmd, goals, drilled)
		if err != nil {
			return err
		}
		return printAll(cmd, args)
	}
	return cmd
}

// A scrambler makes one scramble. Several goroutines may call it at once.
type scrambler func(context.Context, *rand.Rand) (cube.Sequence, error)

func chooseScrambler(cmd *cobra.Command, goals *scriptcmd.GoalFlags, drilled *drillFlags) (scrambler, error) {
	keep, method := cmd.Flags().Changed("keep"), cmd.Flags().Changed("method")
	wrong := cli.OnlyOne(cmd, "keep", "method")
	if !keep {
		wrong = cmp.Or(wrong, cli.RefuseFlags(cmd, "only gives names to --keep", "use"))
	}
	if !method {
		wrong = cmp.Or(wrong, cli.RefuseFlags(cmd, "needs a --method", "stage", "case", "scheme"))
	}
	switch {
	case wrong != nil:
		return nil, wrong
	case method:
		return drilled.scrambler(cmd)
	case keep:
		kept, err := goals.Goal("keep")
		if err != nil {
			return nil, err
		}
		if ignored := kept.Ignored(cube.Solved()); ignored[cube.Up.Center()] && ignored[cube.Left.Center()] && ignored[cube.Front.Center()] {
			cli.PrintNote(cmd, "--keep", `a goal with by(...) keeps only the centres that it names; to keep a block on its centre, name that too, such as L`)
		}
		return keeping(kept), nil
	default:
		return solver.Scramble, nil
	}
}

func keeping(kept *goal.Goal) scrambler {
	return func(ctx context.Context, rng *rand.Rand) (cube.Sequence, error) {
		c, err := kept.Random(rng)
		if err != nil {
			return nil, err
		}
		solution, err := solver.Solve(ctx, c)
		return solution.Inverse().WithClockwiseHalves(), err
	}
}
