// Package times keeps a cuber's timed solves in a CSV file, and works out their averages.
//
// An [Attempt] is one timed solve, and its [Result] is what a competition would record of it. [Summarise] gives the
// best, the mean and the averages of some results by WCA regulation 9f, and [Standings] ranks the cases of a stage.
//
// A [File] is a log: rows are only ever added, and a later row for the same solve replaces the earlier one, which is
// how a penalty is given. Users open it in spreadsheets, so it is read in whatever dialect they save, and new rows
// are written in that dialect. docs/memory.md describes the format.
package times

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"
)

// A Subject is what an attempt was made at. Its Case is empty for a whole stage.
type Subject struct{ Method, Stage, Case string }

// An Attempt is one timed solve. It is kept to the millisecond.
type Attempt struct {
	// Subject is never nil, and never changed: the attempts of a file share theirs, to save memory.
	*Subject

	When     time.Time
	Scramble string
	Took     time.Duration // without the penalty
	Penalty  Penalty
}

// A Penalty is what a judge would add to a time.
type Penalty uint8

// The penalties.
const (
	NoPenalty Penalty = iota
	PlusTwo
	DidNotFinish
)

// String returns "", "+2" or "DNF".
func (p Penalty) String() string { return [...]string{"", "+2", "DNF"}[p] }

// A Result is a single or an average, in hundredths of a second, or [DNF].
type Result int64

// DNF is the result of an attempt that did not finish, and of an average that such attempts spoil.
// It is worse than any other.
const DNF Result = math.MaxInt64

// ResultOf cuts a time to hundredths, as regulation 9f1 does with a single.
func ResultOf(took time.Duration) Result { return Result(took / (10 * time.Millisecond)) }

// Result returns the attempt's single, with its penalty.
func (a Attempt) Result() Result {
	switch a.Penalty {
	case DidNotFinish:
		return DNF
	case PlusTwo:
		return ResultOf(a.Took + 2*time.Second)
	default:
		return ResultOf(a.Took)
	}
}

// String writes a result as cubers do: 9.87, 1:02.34 or DNF.
func (r Result) String() string {
	const second, minute = 100, 6000
	switch {
	case r == DNF:
		return "DNF"
	case r < minute:
		return fmt.Sprintf("%d.%02d", r/second, r%second)
	default:
		return fmt.Sprintf("%d:%02d.%02d", r/minute, r%minute/second, r%second)
	}
}

// History sorts attempts in place, oldest first. Of those with the same time and scramble it keeps the last, which
// is a correction of the others.
func History(attempts []Attempt) []Attempt {
	if !slices.IsSortedFunc(attempts, compareSolves) {
		slices.SortStableFunc(attempts, compareSolves)
	}
	history := attempts[:0]
	for i, attempt := range attempts {
		if i == len(attempts)-1 || compareSolves(attempt, attempts[i+1]) != 0 {
			history = append(history, attempt)
		}
	}
	return history
}

func compareSolves(a, b Attempt) int {
	if order := cmp.Compare(a.When.UnixMilli(), b.When.UnixMilli()); order != 0 {
		return order
	}
	return cmp.Compare(a.Scramble, b.Scramble)
}
