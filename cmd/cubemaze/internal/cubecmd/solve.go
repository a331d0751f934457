package cubecmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puppetcmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/cube/solver"
)

func newSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [ALG]",
		Short: "Print a solution of at most 20 face turns, or the shortest way to a goal",
		Long: "Print a solution of at most 20 face turns for the cube after ALG, as it is held. " +
			"It is the shortest if 7 turns are enough, and an empty line if the cube is solved.\n\n" +
			"With --goal, --moves, --hold or -n, print the shortest way to a goal instead, such as cross, \"eo DF DB\" or \"all upto(U)\". " +
			"'cubemaze methods goals' lists the goals that have names. In a batch, an empty line follows each cube's several ways.",
		Example: `cubemaze cube solve "R U R' F2 D"
cubemaze cube solve --random --seed 1 --max-length 19
cubemaze cube scramble -n 100 | cubemaze cube solve --batch -
cubemaze cube solve --random --goal cross --hold any -n 5
cubemaze cube solve "R U R' U R U2 R'" --moves "L U R"`,
	}
	s := puzzles.NewSolveCommand(cmd, puzzles.AddFlags(cmd), "use at most `N` turns; below 20 the search may give up")
	toGoal := addShortestFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if toGoal.given() {
			return toGoal.run(args, s)
		}
		if s.Start.Kind == cube.Puppet {
			return s.Run(cmd, args, puppetcmd.Solver(cmd, s, false))
		}
		maxLength := solver.MaxLength
		if cmd.Flags().Changed("max-length") {
			maxLength = s.MaxLength
		}
		return s.Run(cmd, args, func(ctx context.Context, c cube.Cube) (cube.Sequence, error) { return solveWithin(ctx, c, maxLength) })
	}
	return cmd
}

// solveWithin is solver.SolveWithin, with errors that say what to do.
func solveWithin(ctx context.Context, c cube.Cube, maxLength int) (cube.Sequence, error) {
	solution, err := solver.SolveWithin(ctx, c, maxLength)
	switch {
	case errors.Is(err, solver.ErrNoSolution):
		err = fmt.Errorf("no solution of length %d or less exists; raise --max-length", maxLength)
	case errors.Is(err, solver.ErrGaveUp):
		err = fmt.Errorf("gave up looking for a solution of length %d or less, though one may exist; %d is always enough", maxLength, solver.MaxLength)
	}
	return solution, err
}

const maxSolutions = 100_000

// shortestFlags are those that make "cube solve" search for the shortest way to a goal.
type shortestFlags struct {
	cmd   *cobra.Command
	goals *scriptcmd.GoalFlags
	count *int
}

var shortestFlagNames = []string{"goal", "moves", "hold", "count", "use"}

func addShortestFlags(cmd *cobra.Command) *shortestFlags {
	f := &shortestFlags{cmd: cmd}
	f.goals = scriptcmd.AddUseFlag(cmd)
	f.count = cli.AddCountFlag(cmd, 1, maxSolutions, "print the `N` shortest ways to the goal")
	f.goals.Add("goal", "all", "find the shortest way to `GOAL`")
	addMovesFlag(cmd)
	cmd.Flags().String("hold", "", "first rotate, for free, into any grip that `ROTATIONS` make, such as \"x2 y\" or any")
	cli.CompleteFlag(cmd, "hold", cli.CompleteWords([]string{"any", "y", "x2"}))
	return f
}

func addMovesFlag(cmd *cobra.Command) {
	cmd.Flags().String("moves", "", "use only `MOVES`, such as RUF or \"R r U M2\", and not the six faces")
}

// searchOptions reads --moves and, if the command has it, --hold.
func searchOptions(cmd *cobra.Command) (options search.Options, err error) {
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
	options, err := searchOptions(f.cmd)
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
