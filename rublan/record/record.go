// Package record runs a Rublan script on a cube and writes down what it does: its stages, and its moves
// as the rows of a solution.
//
// Each printed line starts a row and is the reason for that row's moves. A SHOW line is the aim of the rows
// after it. The line that main prints just before it calls a stage is the stage's heading.
package record

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
)

const (
	// Of lines with no move between them only the last are kept, and of a line only its first bytes.
	maxLines = 4
	maxText  = 200
)

// ErrTooLong says that the rows would have more moves than anyone could follow.
var ErrTooLong = fmt.Errorf("the script makes more than %d moves, which is too many to follow", solution.MaxMoves)

// errStageOver ends a run whose wanted stage is behind it.
var errStageOver = errors.New("the stage is over")

// A Stage is what one stage did in a run, however often it was called.
// The lines of main itself make one more, which has main's name.
type Stage struct {
	// Name is that of its macro or goal, and Heading is the line that main printed before it, if any.
	Name, Heading string
	// Start is the cube as the stage found it.
	Start cube.Cube
	// Turned is set if it turned a layer, and Printed if it printed a line or named a piece.
	Turned, Printed bool
}

// A Recorder runs one program on one cube after another. It is not safe for concurrent use.
type Recorder struct {
	machine *rublan.Machine
	entry   string
	run     run
}

// New returns a recorder whose runs stop after maxSteps, or never if that is 0.
func New(program *rublan.Program, maxSteps int64) *Recorder {
	r := &Recorder{machine: rublan.NewMachine(program), entry: program.Entry()}
	r.run.stickers = map[rublan.Pieces][]cube.Position{}
	r.machine.Sink = &r.run
	r.machine.MaxSteps = maxSteps
	return r
}

// Rows returns the whole run. If the script fails, they are the rows up to there.
func (r *Recorder) Rows(ctx context.Context, start cube.Cube) ([]solution.Row, error) {
	err := r.play(ctx, start, selection{all: true})
	if errors.Is(err, ErrTooLong) || ctx.Err() != nil {
		return nil, err
	}
	return r.run.rows, err
}

// Stages returns the stages in the order in which they first began, main's own first. If the script fails,
// the stage in which it did is left out. They are valid until the next run.
func (r *Recorder) Stages(ctx context.Context, start cube.Cube) ([]Stage, error) {
	err := r.play(ctx, start, selection{})
	if err != nil {
		return slices.Delete(r.run.stages, r.run.current, r.run.current+1), err
	}
	return r.run.stages, nil
}

// StageRows runs as far as the end of one stage, and returns it with its rows, which have no heading. There are
// none if it turns nothing. The stage is over when another makes a turn, and a failure after it is no error.
func (r *Recorder) StageRows(ctx context.Context, start cube.Cube, name string) (Stage, []solution.Row, error) {
	err := r.play(ctx, start, selection{stage: name})
	_, scriptFailed := errors.AsType[*rublan.Error](err)
	failedLater := scriptFailed && r.run.begun && !r.run.isWanted()
	if err != nil && !failedLater && !errors.Is(err, errStageOver) {
		return Stage{}, nil, err
	}
	i := r.run.indexOf(name)
	if i < 0 || !r.run.stages[i].Turned {
		return Stage{}, nil, nil
	}
	return r.run.stages[i], r.run.rows, nil
}

// Steps returns the number of steps in the last run.
func (r *Recorder) Steps() int64 { return r.machine.Steps() }

func (r *Recorder) play(ctx context.Context, start cube.Cube, wanted selection) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	r.run = run{
		wanted:   wanted,
		stop:     stop,
		cube:     start,
		stages:   append(r.run.stages[:0], Stage{Name: r.entry, Start: start}),
		stickers: r.run.stickers,
	}
	if err := r.machine.Start(start, ""); err != nil {
		return err
	}
	err := r.machine.Run(ctx)
	return cmp.Or(context.Cause(ctx), err)
}

// selection says which rows are written down: all, those of one stage, or none.
type selection struct {
	all   bool
	stage string
}

// run is the [rublan.Sink] for one run.
type run struct {
	wanted selection
	stop   context.CancelCauseFunc
	cube   cube.Cube

	stages  []Stage
	current int // in stages
	inStage bool
	// announced is what main has printed last, if it has done nothing since.
	announced   string
	isAnnounced bool

	rows  []solution.Row
	moves int  // in the rows
	begun bool // the wanted stage has done something
	// next has the heading and the aim for the next row.
	next solution.Row
	// open is set if moves go to the last row, and not to a new one.
	open bool
	// lastStage and lastHeading let one heading serve several calls of a macro.
	lastStage, lastHeading string

	// stickers is a cache that outlives the run: finding a piece's stickers takes longer than a solve.
	stickers map[rublan.Pieces][]cube.Position
}

func (r *run) indexOf(stage string) int {
	return slices.IndexFunc(r.stages, func(s Stage) bool { return s.Name == stage })
}

func (r *run) isWanted() bool { return r.wanted.all || r.wanted.stage == r.stages[r.current].Name }

// BeginStage implements [rublan.Sink].
func (r *run) BeginStage(name string) {
	r.current = r.indexOf(name)
	if r.current < 0 {
		r.current = len(r.stages)
		r.stages = append(r.stages, Stage{Name: name, Heading: r.announced, Start: r.cube})
	}
	if r.wanted.all {
		r.headRows(name)
	}
	r.inStage = true
	r.forgetAnnouncement()
}

// headRows gives a stage's rows the heading that main has announced, or else the stage's name.
func (r *run) headRows(stage string) {
	if r.isAnnounced {
		r.rows = r.rows[:len(r.rows)-1]
	}
	if r.announced != "" || stage != r.lastStage {
		r.lastStage = stage
		r.lastHeading = cmp.Or(r.announced, stage)
	}
	r.next.Stage = r.lastHeading
	r.open = false
}

// EndStage implements [rublan.Sink].
func (r *run) EndStage() {
	r.current = 0
	r.inStage = false
	if r.wanted.all {
		r.next.Stage = ""
		r.open = false
	}
}

func (r *run) forgetAnnouncement() {
	r.announced = ""
	r.isAnnounced = false
}

// Print implements [rublan.Sink].
func (r *run) Print(text string) {
	r.stages[r.current].Printed = true
	if !r.inStage {
		r.announced = clip(text)
		r.isAnnounced = true
	}
	if !r.isWanted() {
		return
	}
	r.begun = true
	hasMoves := func(row solution.Row) bool { return len(row.Moves) > 0 }
	if first := len(r.rows) - maxLines; first >= 0 && !slices.ContainsFunc(r.rows[first:], hasMoves) {
		r.rows = slices.Delete(r.rows, first, first+1)
	}
	r.addRow(clip(text))
}

// Show implements [rublan.Sink].
func (r *run) Show(pieces rublan.Pieces, names string) {
	if names != "" {
		r.stages[r.current].Printed = true
	}
	r.forgetAnnouncement()
	if !r.isWanted() {
		return
	}
	r.begun = true
	if _, known := r.stickers[pieces]; !known {
		r.stickers[pieces] = pieces.On(cube.Solved())
	}
	r.next.Aim = clip(names)
	r.next.Shown = r.stickers[pieces]
	r.open = false
}

// Moves implements [rublan.Sink].
func (r *run) Moves(moves cube.Sequence) {
	if len(moves) == 0 {
		return
	}
	stage := &r.stages[r.current]
	if r.current == 0 && !stage.Turned { // main's own moves may come after those of its stages
		stage.Start = r.cube
	}
	turns := moves.Turns() > 0
	stage.Turned = stage.Turned || turns
	r.cube = r.cube.Apply(moves)
	r.forgetAnnouncement()
	switch {
	case r.isWanted():
		r.addMoves(moves)
	case r.begun && turns:
		r.stop(errStageOver)
	}
}

func (r *run) addMoves(moves cube.Sequence) {
	r.begun = true
	r.moves += len(moves)
	if r.moves > solution.MaxMoves {
		r.stop(ErrTooLong)
		return
	}
	if !r.open {
		r.addRow("")
	}
	last := &r.rows[len(r.rows)-1]
	last.Moves = append(last.Moves, moves...)
}

func (r *run) addRow(text string) {
	row := r.next
	row.Text = text
	r.rows = append(r.rows, row)
	r.open = true
}

// clip copies the start of a long text, so that the rows do not keep all of it alive.
func clip(text string) string {
	if len(text) <= maxText {
		return text
	}
	return strings.Clone(strings.ToValidUTF8(text[:maxText], ""))
}
