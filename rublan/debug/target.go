package debug

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/rublan"
)

// Stop says why [RunTarget.Run] returned.
type Stop uint8

// The reasons to stop.
const (
	// Unfinished means that the budget is spent: call Run again.
	Unfinished Stop = iota
	// Reached means that the run has reached the target.
	Reached
	// AtBreakpoint means that the next line has a breakpoint whose condition holds.
	AtBreakpoint
	// Ended means that the script has run to its end.
	Ended
	// Failed means that the next line cannot run; see [Session.Err].
	Failed
	// AtStart means that a run backwards met no breakpoint.
	AtStart
	// Waiting means that the next line needs a search: do [Session.PendingSearch], and call
	// Run again. It comes only with [Options.Background].
	Waiting
)

// A RunTarget is where a debugger's command should stop. The run goes there in slices, so that a caller
// can stay responsive and give up at any time. A breakpoint on the way stops it, but
// not one on the line that it starts from.
type RunTarget struct {
	session *Session
	// isReached is asked after each step. It is nil for a run backwards.
	isReached func() bool
}

// StepInto returns the target after one line.
func (s *Session) StepInto() *RunTarget { return &RunTarget{s, func() bool { return true }} }

// StepOver returns the target after one line, or after the whole macro if that line is a call.
func (s *Session) StepOver() *RunTarget { return s.toDepth(s.machine.Depth()) }

// StepOut returns the target after the return from the running macro.
func (s *Session) StepOut() *RunTarget { return s.toDepth(s.machine.Depth() - 1) }

// StepToMove is the target of running until a line has turned the cube, or has acted in a world.
func (s *Session) StepToMove() *RunTarget {
	start := s.Cube()
	turns := s.Turns()
	return &RunTarget{s, func() bool { return s.Turns() != turns || s.Cube() != start }}
}

func (s *Session) toDepth(depth int) *RunTarget {
	return &RunTarget{s, func() bool { return s.machine.Depth() <= depth }}
}

// RunTo returns the target before a line, or before the next line that is a step.
func (s *Session) RunTo(place rublan.Place) *RunTarget {
	step, ok := s.program.StepAt(place)
	return &RunTarget{s, func() bool { return ok && s.machine.Place() == step }}
}

// Continue returns the target at the end of the run.
func (s *Session) Continue() *RunTarget { return &RunTarget{s, func() bool { return false }} }

// RunBack returns the target at the last breakpoint that was passed, or else at the start.
func (s *Session) RunBack() *RunTarget { return &RunTarget{session: s} }

// Run runs towards the target for at most budget steps. A line with very
// many moves counts as several.
func (t *RunTarget) Run(budget int) Stop {
	s := t.session
	if t.isReached == nil {
		return s.searchBack(moment(budget))
	}
	if s.Done() {
		return Ended
	}
	for limit := s.journal.work + int64(budget); s.journal.work < limit; {
		switch {
		case s.background && s.PendingSearch() != nil:
			return Waiting
		case !s.step():
			return Failed
		case s.Done():
			return Ended
		case t.isReached():
			return Reached
		case s.atBreakpoint():
			return AtBreakpoint
		}
	}
	return Unfinished
}

// searchBack replays the last moments, and goes back to the latest breakpoint
// among them, or else to the first of them.
func (s *Session) searchBack(moments moment) Stop {
	end := s.journal.now
	target := max(end-moments, 0)
	stop := Unfinished
	if len(s.breakpoints) == 0 {
		target = 0
	} else {
		for s.rewind(target); s.journal.now < end; s.replay() {
			if s.atBreakpoint() {
				target = s.journal.now
				stop = AtBreakpoint
			}
		}
	}
	s.rewind(target)
	s.dropLaterEdits()
	if stop == Unfinished && target == 0 {
		return AtStart
	}
	return stop
}

// Breakpoints are the lines to stop before, each with a Rublan condition or
// an empty text. One on a comment or a MACRO line stops before the next step.
type Breakpoints map[rublan.Place]string

// SetBreakpoints replaces the breakpoints. If a condition is at fault, it
// changes nothing and returns the error of [rublan.Program.ParseCondition].
func (s *Session) SetBreakpoints(breakpoints Breakpoints) error {
	parsed := map[rublan.Place][]rublan.Condition{}
	for place, text := range breakpoints {
		condition, err := s.program.ParseCondition(cmp.Or(strings.TrimSpace(text), "1"))
		if err != nil {
			return err
		}
		if step, ok := s.program.StepAt(place); ok {
			parsed[step] = append(parsed[step], condition)
		}
	}
	s.breakpoints = parsed
	return nil
}

func (s *Session) atBreakpoint() bool {
	return slices.ContainsFunc(s.breakpoints[s.machine.Place()], s.machine.Holds)
}
