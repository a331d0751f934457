package puppetcmd

import (
	"context"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cache"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/solver"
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
		p := NewSolver(cmd, s)
		p.optimal = *optimal
		return s.Run(cmd, args, p.Solve)
	}
	return cmd
}

// Solver takes the cheapest solver that gives what the flags ask for.
type Solver struct {
	*puzzles.Flags

	optimal   bool
	maxLength int
	// optimalTable loads or builds that table once, when a state needs it.
	optimalTable func() (*solver.Table, error)
}

// NewSolver returns the solver for the flags of a solve command.
func NewSolver(cmd *cobra.Command, s *puzzles.SolveCommand) *Solver {
	return &Solver{Flags: s.Start.Flags, maxLength: s.MaxLength, optimalTable: sync.OnceValues(func() (*solver.Table, error) {
		bar := output.NewProgress(cmd.ErrOrStderr(), "Building the table")
		defer bar.Clear()
		return LoadOptimalTable(cmd.Context(), func(note error) {
			bar.Clear()
			cli.PrintError(cmd, note)
		}, bar.Set)
	})}
}

// Solve is a [puzzles.SolveFunc].
func (p *Solver) Solve(ctx context.Context, c cube.Cube) (cube.Sequence, error) {
	if !p.optimal && p.Goal == puzzles.GoalSolved {
		if solution, err := solver.Quick().Solve(ctx, p.Grip, c); err != nil || len(solution) <= p.maxLength {
			return solution, err
		}
	}
	solution, err := p.shortest(ctx, c)
	if len(solution) > p.maxLength {
		return nil, fmt.Errorf("no solution of length %d or less exists: the shortest has %s", p.maxLength, output.Count(len(solution), "turn"))
	}
	return solution, err
}

func (p *Solver) shortest(ctx context.Context, c cube.Cube) (cube.Sequence, error) {
	if p.Goal == puzzles.GoalShape {
		return p.Grip.ToShape(c)
	}
	table, err := p.optimalTable()
	if err != nil {
		return nil, err
	}
	return table.Solve(ctx, p.Grip, c)
}

// LoadOptimalTable reads the optimal solver's table from the cache, or builds it and keeps it there.
func LoadOptimalTable(ctx context.Context, note func(error), progress func(done, total int)) (*solver.Table, error) {
	return cache.Load(ctx, note, "puppet-optimal.table", solver.ReadOptimal, func() (*solver.Table, error) {
		return solver.BuildOptimal(ctx, progress)
	})
}
