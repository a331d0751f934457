package solution

import (
	"fmt"

	"github.com/cubemaze/cubemaze/cube"
)

// maxMoves is more than anyone would follow by hand.
const maxMoves = 5000

// ErrTooLong says that a run makes more moves than a [Recorder] keeps.
var ErrTooLong = fmt.Errorf("the script makes more than %d moves, which is too many to follow", maxMoves)

// A Recorder sorts what a script does into rows. It is a Sink for a machine of package rublan.
type Recorder struct {
	stop  func(error)
	rows  []Row
	stage string
	count int
}

// NewRecorder returns a recorder that calls stop with [ErrTooLong] when it is full, so that the run can be ended.
func NewRecorder(stop func(error)) *Recorder { return &Recorder{stop: stop} }

// Rows returns the rows so far.
func (r *Recorder) Rows() []Row { return r.rows }

// Print takes a line of the script's text.
func (r *Recorder) Print(string) {}

// Stage takes the name of the stage that begins.
func (r *Recorder) Stage(name string) { r.stage = name }

// Moves takes the moves of one line.
func (r *Recorder) Moves(moves cube.Sequence) {
	r.count += len(moves)
	if r.count > maxMoves {
		r.stop(ErrTooLong)
		return
	}
	r.rows = appendMoves(r.rows, r.stage, moves...)
}
