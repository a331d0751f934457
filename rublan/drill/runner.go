package drill

import (
	"context"
	"errors"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
)

// maxSteps is far more than any method takes for a cube, and ends a broken one soon.
const maxSteps = 200_000

// A pass is what one stage did in one run, however often it was called.
type pass struct {
	stage, heading string
	start          cube.Cube
	turned, prints bool
}

// A runner runs a script from main, and is its Sink.
type runner struct {
	machine  *rublan.Machine
	stickers map[rublan.Pieces][]cube.Position // finding them takes longer than a run

	cube    cube.Cube
	passes  []pass
	current int    // in passes
	printed string // by main, since its last move or call
	watched *Stage
	rows    *solution.Recorder // of the watched stage, once it has begun
	stop    context.CancelCauseFunc
}

var errStageOver = errors.New("the stage is over")

func newRunner(program *rublan.Program) *runner {
	r := &runner{machine: rublan.NewMachine(program), stickers: map[rublan.Pieces][]cube.Position{}}
	r.machine.Sink, r.machine.MaxSteps = r, maxSteps
	return r
}

// run returns the stages that were finished, which are valid until the next run. If a stage is watched, it records
// that one's rows, and leaves out the rest of the run when another stage begins to turn.
func (r *runner) run(ctx context.Context, start cube.Cube, watched *Stage) ([]pass, error) {
	ctx, r.stop = context.WithCancelCause(ctx)
	defer r.stop(nil)
	r.cube, r.watched, r.rows, r.printed = start, watched, nil, ""
	r.passes, r.current = append(r.passes[:0], pass{stage: "main", start: start}), 0
	if err := r.machine.Start(start, "main"); err != nil {
		return nil, err
	}
	err := r.machine.Run(ctx)
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, errStageOver):
		return r.passes, nil
	case cause != nil:
		return nil, cause
	case err != nil && r.rows != nil && !r.isWatching(): // a later stage failed
		return r.passes, nil
	case err != nil:
		return slices.Delete(r.passes, r.current, r.current+1), err
	}
	return r.passes, nil
}

// A take is a stage's work on one cube.
type take struct {
	start cube.Cube
	rows  []solution.Row
}

func (t take) hasRows() bool { return len(t.rows) > 0 }

// take runs a cube through the method as far as the end of a stage. It has no rows if the stage turns nothing.
func (r *runner) take(ctx context.Context, c cube.Cube, stage *Stage) (take, error) {
	passes, err := r.run(ctx, c, stage)
	if err != nil || r.rows == nil {
		return take{}, err
	}
	if stage.whole {
		return take{c, r.rows.Rows()}, nil
	}
	i := slices.IndexFunc(passes, func(p pass) bool { return p.stage == stage.Name && p.turned })
	if i < 0 {
		return take{}, nil
	}
	return take{passes[i].start, r.rows.Rows()}, nil
}

func (r *runner) isWatching() bool {
	return r.watched != nil && (r.watched.whole || r.watched.Name == r.passes[r.current].stage)
}

// recorder returns where the run's doings go now, or nil.
func (r *runner) recorder() *solution.Recorder {
	if !r.isWatching() {
		return nil
	}
	if r.rows == nil {
		r.rows = solution.NewRecorder(r.stop)
	}
	return r.rows
}

// Stage implements [rublan.Sink].
func (r *runner) Stage(name string) {
	heading := r.printed
	r.printed = ""
	r.current = slices.IndexFunc(r.passes, func(p pass) bool { return p.stage == name })
	if r.current < 0 {
		r.current, r.passes = len(r.passes), append(r.passes, pass{stage: name, heading: heading, start: r.cube})
	}
}

// Print implements [rublan.Sink].
func (r *runner) Print(text string) {
	r.passes[r.current].prints = true
	if r.current == 0 {
		r.printed = text
	}
	if rows := r.recorder(); rows != nil {
		rows.Print(text)
	}
}

// Show implements [rublan.Shower].
func (r *runner) Show(pieces rublan.Pieces) {
	rows := r.recorder()
	if rows == nil {
		return
	}
	if _, known := r.stickers[pieces]; !known {
		r.stickers[pieces] = pieces.On(cube.Solved())
	}
	rows.Show(r.stickers[pieces])
}

// Moves implements [rublan.Sink].
func (r *runner) Moves(moves cube.Sequence) {
	p, turning := &r.passes[r.current], turns(moves) > 0
	if r.current == 0 && !p.turned { // main's own moves may come after those of its stages
		p.start = r.cube
	}
	p.turned = p.turned || turning
	r.cube, r.printed = r.cube.Apply(moves), ""
	if rows := r.recorder(); rows != nil {
		rows.Moves(moves)
	} else if r.rows != nil && turning {
		r.stop(errStageOver)
	}
}

func turns(moves cube.Sequence) (n int) {
	for _, move := range moves {
		if !move.Layer.IsRotation() {
			n++
		}
	}
	return n
}
