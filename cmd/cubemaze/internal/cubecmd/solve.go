package cubecmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
)

func newSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [ALG]",
		Short: "Print a solution: a quick one, the shortest, or the shortest way to a goal",
		Long: "Print a solution of at most 20 face turns for the cube after ALG, as it is held. " +
			"It is the shortest if 7 turns are enough, and an empty line if the cube is solved.\n\n" +
			"With --optimal it is always the shortest. Past 12 turns that needs a table of 255 MiB, which is built once and kept in your cache folder.\n\n" +
			"With --goal, --moves, --hold or -n, print the shortest way to a goal instead, such as cross, \"eo DF DB\" or \"all upto(U)\". " +
			"'cubemaze methods goals' lists the goals that have names. --rank fingers prints the quickest to turn instead. In a batch, an empty line follows each cube's several ways.",
		Example: `cubemaze cube solve "R U R' F2 D"
cubemaze cube solve --random --seed 1 --max-length 19
cubemaze cube solve "R U F' L2 D B R' U2 F D'" --optimal
cubemaze cube solve --random --to "M2 E2 S2"
cubemaze cube scramble -n 100 | cubemaze cube solve --batch -
cubemaze cube solve --random --goal cross --hold any -n 5
cubemaze cube solve "R U R' U R U2 R'" --moves "L U R"
cubemaze cube solve "F R U R' U' F'" --goal oll --rank fingers -n 5`,
	}
	s := puzzles.NewSolveCommand(cmd, puzzles.AddFlags(cmd), "use at most `N` turns; below 20 the quick solver may give up")
	s.AsJSON = cli.AddJSONFlag(cmd)
	whole := addWholeFlags(cmd)
	toGoal := addShortestFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !toGoal.given() {
			return whole.run(args, s)
		}
		if err := cli.RefuseFlags(cmd, "is for a whole cube in face turns, and not for a goal", wholeFlagNames...); err != nil {
			return err
		}
		return toGoal.run(args, s)
	}
	return cmd
}

// shortestFlags are those that make "cube solve" search for the shortest way to a goal.
type shortestFlags struct {
	cmd    *cobra.Command
	goals  *scriptcmd.GoalFlags
	choice *choiceFlags
}

var shortestFlagNames = []string{"goal", "moves", "hold", "count", "rank", "use"}

func addShortestFlags(cmd *cobra.Command) *shortestFlags {
	f := &shortestFlags{cmd: cmd}
	f.goals = scriptcmd.AddUseFlag(cmd)
	f.choice = addChoiceFlags(cmd, "print `N` ways to the goal; 0 is all up to --max-length")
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
	g, err := f.goals.Goal("goal")
	if err != nil {
		return err
	}
	options, err := searchOptions(f.cmd)
	if err != nil {
		return err
	}
	choice := f.choice.choice(s.MaxLength)
	separator := "\n"
	if choice.Count == 1 {
		separator = ""
	}
	return s.List(f.cmd, args, separator, func(ctx context.Context, start cube.State) (solutions []puzzles.Solution, err error) {
		ways, err := search.Ways(ctx, start.Cube, g, options, choice)
		if err != nil && choice.Count == 1 && f.cmd.Flags().Changed("batch") {
			ways = nil // each cube has one line, and the error takes it
		}
		for _, way := range ways {
			solutions = append(solutions, puzzles.Solution{Moves: way.Moves(), Optimal: way.Shortest})
		}
		if len(ways) > 0 {
			return solutions, explainUnfinished(err)
		}
		return nil, suggestOptimal(err, g)
	})
}

// suggestOptimal names the solver that does not give up, if the search has given up on a whole cube.
func suggestOptimal(err error, g *goal.Goal) error {
	const pieces = 20
	if errors.As(err, new(*search.GaveUpError)) && len(g.Placed()) >= pieces {
		return fmt.Errorf("%w; for a whole cube, use --optimal in place of --goal", err)
	}
	return err
}
