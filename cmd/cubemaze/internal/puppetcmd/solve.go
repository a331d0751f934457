package puppetcmd

import (
	"context"
	"sync"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/solver"
	"github.com/cubemaze/cubemaze/cube/tablestore"
)

func newSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [ALG]",
		Short: "Print a solution, or a way back to the cube shape",
		Long: "Print a solution for the Puppet Cube after ALG, as it is held. Make each half turn in the direction written.\n\n" +
			"In --state, ? stands for a sticker that the others decide. --goal shape needs only the corners, and is always shortest. " +
			"--optimal builds a table of 64 MiB on first use, and keeps it in your cache folder.",
		Example: `cubemaze puppet solve "j h0 R D B"
cubemaze puppet scramble -n 10 | cubemaze puppet solve --batch -
cubemaze puppet solve --random --optimal`,
	}
	puzzle := puzzles.AddGripFlag(cmd)
	s := puzzles.NewSolveCommand(cmd, puzzle, "use at most `N` turns, with the optimal solver if need be")
	cli.AddChoiceFlag(cmd, &puzzle.Goal, "goal", "stop at `GOAL`", puzzles.GoalSolved, puzzles.GoalShape)
	optimal := cmd.Flags().Bool("optimal", false, "use the fewest face turns")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return s.Run(cmd, args, Solver(cmd, s, *optimal))
	}
	return cmd
}

// Solver returns the solver that the flags of a solve command ask for. It loads the optimal table when a state needs it.
func Solver(cmd *cobra.Command, s *puzzles.SolveCommand, optimal bool) puzzles.SolveFunc {
	table := sync.OnceValues(func() (*solver.Table, error) {
		observer, finish := puzzles.WatchTable(cmd)
		defer finish()
		return solver.LoadOptimal(cmd.Context(), tablestore.New(), observer)
	})
	request := solver.Request{
		Grip:         s.Start.Grip,
		ShapeOnly:    s.Start.Goal == puzzles.GoalShape,
		Optimal:      optimal,
		MaxLength:    s.MaxLength,
		OptimalTable: table,
	}
	return func(ctx context.Context, start cube.State) (puzzles.Solution, error) {
		moves, err := request.Solve(ctx, start.Cube)
		return puzzles.Solution{Moves: moves, Optimal: request.Optimal || request.ShapeOnly}, err
	}
}
