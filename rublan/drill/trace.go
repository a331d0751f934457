package drill

import (
	"context"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/record"
)

// This file records what a stage does on one cube, and finds the cases among its rows.

// maxSteps is far more than any method takes for a cube, and ends a broken one soon.
const maxSteps = 200_000

// A runner runs a method on cubes.
type runner struct{ *record.Recorder }

func newRunner(program *rublan.Program) *runner { return &runner{record.New(program, maxSteps)} }

// A trace is what a stage did on one cube: the cube as it reached the stage, and the rows of its solution.
type trace struct {
	start cube.Cube
	rows  []solution.Row
}

func (t trace) hasRows() bool { return len(t.rows) > 0 }

// trace runs a cube through the method as far as the end of a stage. It has no rows if the stage turns nothing.
func (r *runner) trace(ctx context.Context, c cube.Cube, stage *Stage) (trace, error) {
	if !stage.whole {
		recorded, rows, err := r.StageRows(ctx, c, stage.Name)
		return trace{recorded.Start, rows}, err
	}
	rows, err := r.Rows(ctx, c)
	if err != nil {
		return trace{}, err
	}
	return trace{c, rows}, nil
}

// firstFitting returns the first wanted trace of a cube that the earlier stages leave unchanged. A script may depend on
// colours or on what it saw earlier, so only a run can tell whether a changed cube will do.
func (r *runner) firstFitting(ctx context.Context, stage *Stage, cubes []cube.Cube, wanted func(trace) bool) (trace, bool) {
	for _, c := range cubes {
		t, err := r.trace(ctx, c, stage)
		if err == nil && t.start == c && wanted(t) {
			return t, true
		}
	}
	return trace{}, false
}

func isAlgorithm(row solution.Row) bool { return row.Moves.Turns() > 1 }

// lastRowOf returns the row that has the moves for a printed line, since other lines may be printed between.
// Without one it is the number of rows.
func (t trace) lastRowOf(row int) int {
	for row < len(t.rows) && len(t.rows[row].Moves) == 0 {
		row++
	}
	return row
}

// firstRowOf returns the first of the rows that only turn the top layer or the whole cube before a case.
// A person must find those moves too.
func (t trace) firstRowOf(row int) int {
	changesCase := func(m cube.Move) bool { return m.Layer != cube.U && !m.Layer.IsRotation() }
	for row > 0 && !slices.ContainsFunc(t.rows[row-1].Moves, changesCase) {
		row--
	}
	return row
}

// onlyCase returns the text of a stage's one algorithm, or "" if it has more.
func (t trace) onlyCase() string {
	i := slices.IndexFunc(t.rows, isAlgorithm)
	if i < 0 || slices.ContainsFunc(t.rows[i+1:], isAlgorithm) {
		return ""
	}
	for i > 0 && len(t.rows[i-1].Moves) == 0 {
		i--
	}
	return t.rows[i].Text
}

// movesOf joins the moves of rows. It merges turns only within a row, so that an algorithm stays whole.
func movesOf(rows []solution.Row) (moves cube.Sequence) {
	for _, row := range rows {
		moves = append(moves, merged(row.Moves)...)
	}
	return moves
}

// merged merges turns, and writes two rotations with the y first where it can. A cuber turns the cube to see the case
// and then tilts it, and would not know "x z'" for "y x".
func merged(moves cube.Sequence) cube.Sequence {
	moves = slices.Clone(moves.Merged())
	for i := 1; i < len(moves); i++ {
		pair := moves[i-1 : i+1]
		if !pair[0].Layer.IsRotation() || !pair[1].Layer.IsRotation() || pair[0].Layer == cube.Y {
			continue
		}
		for _, quarters := range []int32{1, -1, 2} {
			y := cube.Move{Layer: cube.Y, Quarters: quarters}
			if tilt := (cube.Sequence{y.Inverse(), pair[0], pair[1]}).Merged(); len(tilt) == 1 && tilt[0].Layer == cube.X {
				copy(pair, cube.Sequence{y, tilt[0]})
				break
			}
		}
	}
	return moves
}
