package cubecmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puppetcmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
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
