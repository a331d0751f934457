package cubecmd

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puppetcmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/optimal"
	"github.com/cubemaze/cubemaze/cube/solver"
	"github.com/cubemaze/cubemaze/cube/tablestore"
)

// wholeFlags are those of "cube solve" for a whole cube, which the two-phase or the optimal solver takes.
type wholeFlags struct {
	cmd     *cobra.Command
	optimal bool
	to      string
}

var wholeFlagNames = []string{"optimal", "to"}

func addWholeFlags(cmd *cobra.Command) *wholeFlags {
	f := &wholeFlags{cmd: cmd}
	cmd.Flags().BoolVar(&f.optimal, "optimal", false, "use the fewest face turns, and prove it; a random cube takes seconds or minutes")
	cmd.Flags().StringVar(&f.to, "to", "", "go to the `PATTERN` that some moves make, or 54 stickers show, and not to the solved cube")
	return f
}

func (f *wholeFlags) run(args []string, s *puzzles.SolveCommand) error {
	if !s.Start.Puzzle().TurnsFreely() {
		if err := cli.RefuseFlags(f.cmd, "is not for the Puppet Cube, whose turns can be blocked", "to"); err != nil {
			return err
		}
		return s.Run(f.cmd, args, puppetcmd.Solver(f.cmd, s, f.optimal))
	}
	solve := solveQuickly(s.MaxLength)
	if f.optimal {
		solve = f.solveOptimally(s)
	}
	if !f.cmd.Flags().Changed("to") {
		return s.Run(f.cmd, args, func(ctx context.Context, start cube.State) (puzzles.Solution, error) {
			return solve(ctx, start.Cube, nil)
		})
	}
	pattern, err := puzzles.ReadPattern(f.cmd, "--to", f.to, s.Start.Puzzle())
	if err != nil {
		return err
	}
	return s.Run(f.cmd, args, func(ctx context.Context, start cube.State) (puzzles.Solution, error) {
		target := pattern.Cube
		if pattern.Colored {
			target = target.Recolor(pattern.Scheme.To(start.Scheme))
		}
		if _, held := target.Orientation(); !held {
			return puzzles.Solution{}, errors.New("the pattern's colours lie otherwise than the cube's: no way of holding it gives those centres")
		}
		difference, rotations := start.Cube.Toward(target)
		return solve(ctx, difference, rotations)
	})
}

// A wholeSolver solves a cube, and puts some rotations after its turns.
type wholeSolver func(ctx context.Context, c cube.Cube, rotations cube.Sequence) (puzzles.Solution, error)

func errNoSolution(maxLength int) error {
	return fmt.Errorf("no solution of length %d or less exists; raise --max-length", maxLength)
}

func solveQuickly(maxLength int) wholeSolver {
	return func(ctx context.Context, c cube.Cube, rotations cube.Sequence) (puzzles.Solution, error) {
		moves, err := solver.SolveWithin(ctx, c, maxLength)
		switch {
		case errors.Is(err, solver.ErrNoSolution):
			err = errNoSolution(maxLength)
		case errors.Is(err, solver.ErrGaveUp):
			err = fmt.Errorf("gave up looking for a solution of length %d or less, though one may exist; --optimal finds out", maxLength)
		}
		return puzzles.Solution{Moves: slices.Concat(moves, rotations), Optimal: solver.IsShortest(moves)}, err
	}
}

// solveOptimally gives all threads to one cube at a time, and shows on a terminal what is known of it.
func (f *wholeFlags) solveOptimally(s *puzzles.SolveCommand) wholeSolver {
	threads := s.TakeThreads()
	tables := tablestore.New()
	return func(ctx context.Context, c cube.Cube, rotations cube.Sequence) (puzzles.Solution, error) {
		observer, clearBar := puzzles.WatchTable(f.cmd)
		line := output.NewStatus(f.cmd.ErrOrStderr())
		report := func(status optimal.Status) {
			line.Set(fmt.Sprintf("%v: %v", status, slices.Concat(status.Best, rotations)))
		}
		showBuilding := observer.Progress
		observer.Progress = func(done, total int) {
			if done < total {
				showBuilding(done, total)
			} else {
				line.Redraw()
			}
		}
		status, err := optimal.Solver{Tables: tables, Observer: observer, Threads: threads, Report: report}.Solve(ctx, c, s.MaxLength)
		clearBar()
		line.Clear()
		moves := slices.Concat(status.Best, rotations)
		switch {
		case err != nil && len(status.Best) > 0:
			turns := english.Plural(len(status.Best), "turn", "")
			fmt.Fprintf(f.cmd.ErrOrStderr(), "%v  // %s, not proved the shortest; at least %d are needed\n", moves, turns, status.AtLeast)
		case err == nil && len(status.Best) > s.MaxLength:
			err = errNoSolution(s.MaxLength)
		}
		return puzzles.Solution{Moves: moves, Optimal: true}, err
	}
}
