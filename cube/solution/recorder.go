package solution

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
)

const (
	// maxMoves is more than anyone would follow by hand.
	maxMoves = 5000
	// Of text without a move between, only the last lines are kept, and of a line only its first bytes.
	maxLines, maxText = 4, 200
)

// ErrTooLong says that a run makes more moves than a [Recorder] keeps.
var ErrTooLong = fmt.Errorf("the script makes more than %d moves, which is too many to follow", maxMoves)

// A Recorder sorts what a script does into rows. It is a Sink for a machine of package rublan that runs main.
//
// Each printed line starts a row. A stage is headed by the line that main printed just before calling it, or else
// by its macro's name.
type Recorder struct {
	stop  func(error)
	rows  []Row
	count int // of moves

	next    Row  // what the next row is part of
	open    bool // moves go to the last row
	naming  bool // the next line names the pieces that are shown
	inStage bool
	macro   string // of the last stage
	heading string // of the last stage
}

// NewRecorder returns a recorder that calls stop with [ErrTooLong] when it is full, so that the run can be ended.
func NewRecorder(stop func(error)) *Recorder { return &Recorder{stop: stop} }

// Rows returns the rows so far.
func (r *Recorder) Rows() []Row { return r.rows }

// Show takes the pieces that the next rows work on, as their stickers on the solved cube. Unless there are none,
// the next line that is printed names them.
func (r *Recorder) Show(stickers []cube.Position) {
	r.next.Aim, r.next.Shown, r.naming, r.open = "", stickers, len(stickers) > 0, false
}

// Print takes a line of the script's text.
func (r *Recorder) Print(text string) {
	text = strings.Clone(strings.ToValidUTF8(text[:min(len(text), maxText)], ""))
	if r.naming {
		r.next.Aim, r.naming = text, false
		return
	}
	if first := len(r.rows) - maxLines; first >= 0 && !slices.ContainsFunc(r.rows[first:], hasMoves) {
		r.rows = slices.Delete(r.rows, first, first+1)
	}
	r.add(text)
}

func hasMoves(row Row) bool { return len(row.Moves) > 0 }

func (r *Recorder) add(text string) {
	row := r.next
	row.Text = text
	r.rows, r.open = append(r.rows, row), true
}

// Stage takes the name of the macro that main calls, or "main" when that returns.
func (r *Recorder) Stage(name string) {
	announced := ""
	if last := len(r.rows) - 1; r.open && !r.inStage && !hasMoves(r.rows[last]) {
		announced, r.rows = r.rows[last].Text, r.rows[:last]
	}
	r.next.Stage, r.open, r.inStage = "", false, name != "main"
	if !r.inStage {
		return
	}
	if announced != "" || name != r.macro { // one heading serves several calls of one macro
		r.macro, r.heading = name, cmp.Or(announced, name)
	}
	r.next.Stage = r.heading
}

// Moves takes the moves of one line.
func (r *Recorder) Moves(moves cube.Sequence) {
	r.count += len(moves)
	if r.count > maxMoves {
		r.stop(ErrTooLong)
		return
	}
	if len(moves) == 0 {
		return
	}
	if !r.open {
		r.add("")
	}
	last := &r.rows[len(r.rows)-1]
	last.Moves = append(last.Moves, moves...)
}
