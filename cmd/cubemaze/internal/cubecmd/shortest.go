package cubecmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/search"
)

const mostWays = 100_000

// shortestFlags are those that make "cube solve" search for the shortest way to a goal.
type shortestFlags struct {
	cmd   *cobra.Command
	goals *scriptcmd.GoalFlags
	count *int
}

var shortestFlagNames = []string{"goal", "moves", "hold", "count", "use"}

func addShortestFlags(cmd *cobra.Command) *shortestFlags {
	f := &shortestFlags{cmd, scriptcmd.AddUseFlag(cmd), cli.AddCountFlag(cmd, 1, mostWays, "print the `N` shortest ways to the goal")}
	f.goals.Add("goal", "all", "find the shortest way to `GOAL`")
	addMovesFlag(cmd)
	cmd.Flags().String("hold", "", "first rotate, for free, into any grip that `ROTATIONS` make, such as \"x2 y\" or any")
	cli.CompleteFlag(cmd, "hold", cli.CompleteWords([]string{"any", "y", "x2"}))
	return f
}

func addMovesFlag(cmd *cobra.Command) {
	cmd.Flags().String("moves", "", "use only `MOVES`, such as RUF or \"R r U M2\", and not the six faces")
}

// optionsOf reads --moves and, if the command has it, --hold.
func optionsOf(cmd *cobra.Command) (options search.Options, err error) {
	if flag := cmd.Flag("moves"); flag.Changed {
		options.Moves, err = puzzles.ParseFlag(flag.Name, flag.Value.String(), search.ParseMoves)
	}
	if flag := cmd.Flag("hold"); err == nil && flag != nil && flag.Changed {
		options.Hold, err = puzzles.ParseFlag(flag.Name, flag.Value.String(), search.ParseHold)
	}
	return options, err
}

func (f *shortestFlags) given() bool { return len(cli.GivenFlags(f.cmd, shortestFlagNames...)) > 0 }

func (f *shortestFlags) run(args []string, s *puzzles.SolveCommand) error {
	if !s.Start.Puzzle().TurnsFreely() {
		return cli.RefuseFlags(f.cmd, "is not for the Puppet Cube, whose turns can be blocked; see 'cubemaze puppet solve'", shortestFlagNames...)
	}
	if err := cli.RefuseFlags(f.cmd, "is not needed: the way to a goal is always the shortest", "max-length"); err != nil {
		return err
	}
	g, err := f.goals.Goal("goal")
	if err != nil {
		return err
	}
	options, err := optionsOf(f.cmd)
	if err != nil {
		return err
	}
	if *f.count == 1 {
		return s.Run(f.cmd, args, func(ctx context.Context, c cube.Cube) (cube.Sequence, error) { return search.Solve(ctx, c, g, options) })
	}
	return s.List(f.cmd, args, "\n", func(ctx context.Context, c cube.Cube) ([]cube.Sequence, error) {
		return search.Shortest(ctx, c, g, options, *f.count)
	})
}
