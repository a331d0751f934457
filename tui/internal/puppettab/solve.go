package puppettab

import (
	"context"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/solver"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/tui/internal/cubetab"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
)

func toShape(_ context.Context, c cube.Cube) (cube.Sequence, error) { return grip.ToShape(c) }

func solvers(tables tablestore.Loader) []cubetab.Solver {
	return []cubetab.Solver{
		{Name: "the optimal solver", How: "In the fewest turns", Summary: "the first time, it builds a table", Solve: optimally(tables)},
		{Name: "the shape solver", How: "As far as the cube shape", Summary: "the shortest way there", Solve: guide.Whole(toShape)},
	}
}

func optimally(tables tablestore.Loader) guide.Solver {
	return func(ctx context.Context, _ cube.Puzzle, c cube.Cube, report func(guide.Progress)) ([]solution.Row, error) {
		if c.IsSolved() {
			return nil, nil
		}
		progress := guide.Progress{What: "Searching for the fewest turns"}
		report(progress)
		table, err := solver.LoadOptimal(ctx, tables, guide.WatchTable(&progress, report))
		if err != nil {
			return nil, err
		}
		moves, err := table.Solve(ctx, grip, c)
		return []solution.Row{{Moves: moves}}, err
	}
}
