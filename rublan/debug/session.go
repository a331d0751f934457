// Package debug steps through a run of a Rublan program, forwards and
// backwards. It knows no screen.
//
// A run is the same every time, so going back needs no record of each step:
// a [Session] restores an earlier checkpoint and replays from there. It keeps
// a fixed number of checkpoints, close together near the present and far apart
// in the distant past.
package debug

import (
	"errors"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// Options say how a run starts.
type Options struct {
	// Macro is where it starts, if not at the program's entry, and Args are its arguments.
	Macro string
	Args  []string
	// MaxSteps is the most steps, or 0 for no limit.
	MaxSteps    int64
	Breakpoints Breakpoints
}

// moment counts what has happened since the start: steps, and changes by hand.
type moment int64

// Session is one run with its history. It is not safe for concurrent use.
type Session struct {
	program *rublan.Program
	machine *rublan.Machine
	journal journal
	// failure is why the next line cannot run, once that has been tried.
	failure error

	checkpoints []checkpoint
	changes     []change
	breakpoints map[rublan.Place][]rublan.Condition

	showNotes bool
	cleared   moment // output from before it is hidden
}

// New starts a run on a cube, before its first line.
func New(program *rublan.Program, c cube.Cube, options Options) (*Session, error) {
	s := &Session{program: program, machine: rublan.NewMachine(program)}
	s.machine.Sink, s.machine.MaxSteps = &s.journal, options.MaxSteps
	if err := errors.Join(s.machine.Start(c, options.Macro, options.Args...), s.SetBreakpoints(options.Breakpoints)); err != nil {
		return nil, err
	}
	s.checkpoint()
	return s, nil
}

// Cube returns the cube as it stands.
func (s *Session) Cube() cube.Cube { return s.machine.Cube() }

// Done reports whether the script has run to its end.
func (s *Session) Done() bool { return s.machine.Done() }

// Err returns why the run cannot go on, or nil. Going back or changing the
// cube clears it.
func (s *Session) Err() error { return s.failure }

// Steps returns the number of lines that have run.
func (s *Session) Steps() int64 { return s.machine.Steps() }

// Turns counts the turns, by script or by hand, since the start or the last [Session.Set].
func (s *Session) Turns() int { return s.journal.turns }

// Stage returns the running macro that was called directly from the first one, if any.
func (s *Session) Stage() string {
	if s.machine.Depth() < 2 {
		return ""
	}
	return s.journal.stage
}

// Next describes the line that runs next.
func (s *Session) Next() rublan.Line { return s.machine.Next() }

// Tested returns the stickers that the next line's condition looks at.
func (s *Session) Tested() []cube.Position { return s.machine.Tested() }

// Shown returns the stickers of the pieces that the script has marked with SHOW.
func (s *Session) Shown() []cube.Position { return s.machine.Shown().On(s.Cube()) }

// Calls returns the running macros, outermost first.
func (s *Session) Calls() []rublan.Call { return s.machine.Calls() }

// Turn makes moves by hand. If the puzzle's rule refuses one, none is made.
func (s *Session) Turn(moves cube.Sequence) error {
	c, err := s.program.Puzzle().Apply(s.Cube(), moves)
	if err == nil && len(moves) > 0 {
		s.change(c, moves)
	}
	return err
}

// Set replaces the cube by hand. The run goes on from the same line.
func (s *Session) Set(c cube.Cube) { s.change(c, nil) }

// Back takes back one step or one change by hand, and reports whether there was one.
func (s *Session) Back() bool {
	if s.journal.now == 0 {
		s.failure = nil
		return false
	}
	s.rewind(s.journal.now - 1)
	s.forgetFuture()
	return true
}

// maxListed bounds the memory of [Session.Moves].
const maxListed = 1_000_000

// Moves returns all moves, by script or by hand, since the start or the last [Session.Set].
func (s *Session) Moves() (cube.Sequence, error) {
	if s.journal.moves > maxListed {
		return nil, errors.New("there are more than 1,000,000 moves to list")
	}
	var all cube.Sequence
	now, failure := s.journal.now, s.failure
	s.rewind(s.journal.lastSet)
	for s.journal.now < now {
		s.replay()
		all = append(all, s.journal.latest...)
	}
	s.failure = failure
	return all, nil
}
