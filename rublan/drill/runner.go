package drill

import (
	"context"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/record"
)

// maxSteps is far more than any method takes for a cube, and ends a broken one soon.
const maxSteps = 200_000

// A runner runs a method on cubes.
type runner struct{ *record.Recorder }

func newRunner(program *rublan.Program) *runner { return &runner{record.New(program, maxSteps)} }

// A take is a stage's work on one cube.
type take struct {
	start cube.Cube
	rows  []solution.Row
}

func (t take) hasRows() bool { return len(t.rows) > 0 }

// take runs a cube through the method as far as the end of a stage. It has no rows if the stage turns nothing.
func (r *runner) take(ctx context.Context, c cube.Cube, stage *Stage) (take, error) {
	if !stage.whole {
		recorded, rows, err := r.StageRows(ctx, c, stage.Name)
		return take{recorded.Start, rows}, err
	}
	rows, err := r.Rows(ctx, c)
	if err != nil {
		return take{}, err
	}
	return take{c, rows}, nil
}

func turns(moves cube.Sequence) (n int) {
	for _, move := range moves {
		if !move.Layer.IsRotation() {
			n++
		}
	}
	return n
}
