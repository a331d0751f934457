package guide

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/optimal"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/solver"
	"github.com/cubemaze/cubemaze/cube/tablestore"
)

// This file has what the solvers with a table on disk share, and the cube's optimal solver.

// WatchTable returns an observer that keeps a progress up to date while a table is loaded, and reports it.
// Once the table is built, the progress again says what it said before.
func WatchTable(progress *Progress, report func(Progress)) tablestore.Observer {
	return tablestore.Observer{
		Progress: func(done, total int) {
			building := *progress
			if done < total {
				building.What = "Building the table, once only"
				building.Share = float64(done) / float64(total)
			}
			report(building)
		},
		Note: func(note error) {
			progress.Warnings = append(progress.Warnings, note.Error())
			report(*progress)
		},
	}
}

// Optimal returns the Solver that proves its solution the shortest, and reports ever better ones on the way.
func Optimal(tables tablestore.Loader) Solver {
	return func(ctx context.Context, _ cube.Puzzle, c cube.Cube, report func(Progress)) ([]solution.Row, error) {
		var progress Progress
		s := optimal.Solver{Tables: tables, Observer: WatchTable(&progress, report)}
		s.Report = func(status optimal.Status) {
			turns := english.Plural(len(status.Best), "turn", "")
			progress.Best = status.Best
			progress.What = fmt.Sprintf("None has fewer than %d turns. Looking for one of %[1]d", status.AtLeast)
			progress.Verdict = turns + ", not proved the fewest."
			if status.Proved() {
				progress.Verdict = turns + ", proved the fewest."
			}
			report(progress)
		}
		status, err := s.Solve(ctx, c, solver.MaxLength)
		return []solution.Row{{Moves: status.Best}}, err
	}
}
