package puppettab

import (
	"context"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/solver"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
)

func toShape(_ context.Context, c cube.Cube) (cube.Sequence, error) { return grip.ToShape(c) }

// A TableLoader is like [solver.BuildOptimal], but may keep the table between runs. It tells note of trouble
// with that, which costs only time.
type TableLoader func(ctx context.Context, note func(error), progress func(done, total int)) (*solver.Table, error)

// optimalSolver loads its table once. A load that was stopped starts again at the next solve.
type optimalSolver struct {
	load  TableLoader
	table *solver.Table
}

func (o *optimalSolver) solve(ctx context.Context, _ cube.Puzzle, c cube.Cube, report func(guide.Progress)) ([]solution.Row, error) {
	if c.IsSolved() {
		return nil, nil
	}
	var warnings []string
	tell := func(what string, share float64) { report(guide.Progress{What: what, Share: share, Warnings: warnings}) }
	table, err := o.loadTable(ctx, tell, func(err error) { warnings = append(warnings, err.Error()) })
	if err != nil {
		return nil, err
	}
	tell("Searching for the fewest turns", 0)
	moves, err := table.Solve(ctx, grip, c)
	return []solution.Row{{Moves: moves}}, err
}

func (o *optimalSolver) loadTable(ctx context.Context, tell func(what string, share float64), note func(error)) (table *solver.Table, err error) {
	if o.table != nil {
		return o.table, nil
	}
	load := o.load
	if load == nil {
		load = func(ctx context.Context, _ func(error), progress func(done, total int)) (*solver.Table, error) {
			return solver.BuildOptimal(ctx, progress)
		}
	}
	tell("Loading the table", 0)
	table, err = load(ctx, note, func(done, total int) {
		tell("Building the table", float64(done)/float64(total))
	})
	if err == nil {
		o.table = table
	}
	return table, err
}
