// Package times keeps a cuber's timed solves in a CSV file, and works out their averages.
//
// An [Attempt] is one timed solve, and its [Result] is what a competition would record of it. [Summarise] gives the
// best, the mean and the averages of some results by WCA regulation 9f, and [Standings] rates the cases of a stage.
//
// A [File] is a log: rows are only ever added, and a later row for the same solve replaces the earlier one, which is
// how a penalty is given and a time is deleted. Users open it in spreadsheets, so it is read in whatever dialect they
// save, and new rows are written in that dialect. docs/memory.md describes the format.
//
// [ReadExport] reads what csTimer and Twisty Timer export, [File.Import] adds that, and [WriteCSTimer] goes the other way.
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

// WholeSolve is the Stage of a solve from a full scramble. Its Method is AnyMethod unless a method was drilled.
const (
	WholeSolve = "whole solve"
	AnyMethod  = "any"
)

// IsWholeSolve reports whether it is a whole solve of a real cube, by whichever method.
func (s Subject) IsWholeSolve() bool { return s.Stage == WholeSolve }

// An Attempt is one timed solve. It is kept to the millisecond.
type Attempt struct {
	// Subject is never nil, and never changed: the attempts of a file share theirs, to save memory.
	*Subject

	When     time.Time
	Scramble string
	Took     time.Duration // without the penalty
	Penalty  Penalty
	// Deleted attempts count for nothing. They are kept so that they can be brought back, and are not imported again.
	Deleted bool
}

// A Penalty is what a judge would add to a time.
type Penalty uint8

// The penalties.
const (
	NoPenalty Penalty = iota
	PlusTwo
	DidNotFinish
)

// InspectionTime is how long a cube may be looked at before the solve.
const InspectionTime = 15 * time.Second

// InspectionPenalty returns what it costs to start after so long an inspection, by regulations A4d1 and A4d2.
func InspectionPenalty(inspected time.Duration) Penalty {
	switch {
	case inspected >= InspectionTime+2*time.Second:
		return DidNotFinish
	case inspected >= InspectionTime:
		return PlusTwo
	default:
		return NoPenalty
	}
}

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

// OrDash is String for one of the [Figures], with a dash while there are too few results for it.
func (r Result) OrDash() string {
	if r == 0 {
		return "-"
	}
	return r.String()
}

// History sorts attempts in place, oldest first. Of those with the same time and scramble it keeps the last, which
// is a correction of the others.
func History(attempts []Attempt) []Attempt {
	if !slices.IsSortedFunc(attempts, Compare) {
		slices.SortStableFunc(attempts, Compare)
	}
	history := attempts[:0]
	for i, attempt := range attempts {
		if i == len(attempts)-1 || Compare(attempt, attempts[i+1]) != 0 {
			history = append(history, attempt)
		}
	}
	return history
}

// Compare orders attempts as a [History] has them. It returns 0 for two records of the same solve.
func Compare(a, b Attempt) int {
	if order := cmp.Compare(a.When.UnixMilli(), b.When.UnixMilli()); order != 0 {
		return order
	}
	return cmp.Compare(a.Scramble, b.Scramble)
}
