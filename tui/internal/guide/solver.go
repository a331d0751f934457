package guide

import (
	"context"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/record"
	"github.com/cubemaze/cubemaze/tui/load"
)

// A Solver finds the rows that solve a cube. It runs off the update loop, and stops when ctx is done.
// One that takes long may call report, from any goroutine.
type Solver func(ctx context.Context, puzzle cube.Puzzle, c cube.Cube, report func(Progress)) ([]solution.Row, error)

// Whole makes a Solver of one that knows no stages.
func Whole(solve func(context.Context, cube.Cube) (cube.Sequence, error)) Solver {
	return func(ctx context.Context, _ cube.Puzzle, c cube.Cube, _ func(Progress)) ([]solution.Row, error) {
		moves, err := solve(ctx, c)
		return []solution.Row{{Moves: moves}}, err
	}
}

// Script returns the Solver that compiles a script and runs it.
func Script(source rublan.Source, loader rublan.Loader, maxSteps int64) Solver {
	return func(ctx context.Context, puzzle cube.Puzzle, c cube.Cube, _ func(Progress)) ([]solution.Row, error) {
		options := load.ScriptOptions(puzzle)
		options.Load = loader
		program, diagnostics := rublan.Compile(source, options)
		if program == nil {
			return nil, diagnostics.Err()
		}
		return record.New(program, maxSteps).Rows(ctx, c)
	}
}
