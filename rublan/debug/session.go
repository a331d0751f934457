// Package debug steps through a run of a Rublan program, forwards and
// backwards. It knows no screen.
//
// A run is the same every time, so going back needs no record of each step:
// a [Session] restores an earlier checkpoint and replays from there. It keeps
// a fixed number of checkpoints, close together near the present and far apart
// in the distant past.
package debug

import (
	"cmp"
	"context"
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
	// MaxCalls is the most nested calls, or 0 for the usual limit.
	MaxCalls int
	// Background leaves searches to the caller; see [Waiting].
	Background bool
}

// A moment is the session's time. It counts the steps and the turns by hand since the start.
type moment int64

// Session is one run with its history. It is not safe for concurrent use.
type Session struct {
	program *rublan.Program
	machine *rublan.Machine
	journal journal
	// failure is why the next line cannot run, once that has been tried.
	failure error

	checkpoints []checkpoint
	edits       []edit
	breakpoints map[rublan.Place][]rublan.Condition

	background bool
	showNotes  bool
	cleared    moment // output from before it is hidden
}

// New starts a run on a cube, before its first line.
func New(program *rublan.Program, c cube.Cube, options Options) (*Session, error) {
	return newSession(program, options, func(m *rublan.Machine) error { return m.Start(c, options.Macro, options.Args...) })
}

// NewIn starts a run in a world. What the session says of a cube then means nothing.
func NewIn(program *rublan.Program, world rublan.World, options Options) (*Session, error) {
	return newSession(program, options, func(m *rublan.Machine) error { return m.StartIn(world, options.Macro, options.Args...) })
}

func newSession(program *rublan.Program, options Options, start func(*rublan.Machine) error) (*Session, error) {
	m := rublan.NewMachine(program)
	s := &Session{program: program, machine: m, background: options.Background}
	m.Sink = &s.journal
	m.MaxSteps = options.MaxSteps
	m.MaxCalls = cmp.Or(options.MaxCalls, m.MaxCalls)
	if err := errors.Join(start(m), s.SetBreakpoints(options.Breakpoints)); err != nil {
		return nil, err
	}
	s.checkpoint()
	return s, nil
}

// PendingSearch returns the search that the next line waits for, or nil. It may run on any
// goroutine while the session is used. No step forwards or back will repeat it.
func (s *Session) PendingSearch() func(context.Context) error {
	return s.machine.PendingSearch()
}

// World returns the world as it stands, or nil for a cube. Going back replaces it.
func (s *Session) World() rublan.World { return s.machine.World() }

// Cube returns the cube as it stands.
func (s *Session) Cube() cube.Cube { return s.machine.Cube() }

// Done reports whether the script has run to its end.
func (s *Session) Done() bool { return s.machine.Done() }

// Err returns why the run cannot go on, or nil. Going back or a turn by hand clears it.
func (s *Session) Err() error { return s.failure }

// Steps returns the number of lines that have run.
func (s *Session) Steps() int64 { return s.machine.Steps() }

// Turns counts the turns, by script or by hand, since the start.
// In a world it counts the actions that took time.
func (s *Session) Turns() int { return s.journal.turns + s.machine.Ticks() }

// Stage returns the running macro that was called directly from the first one, if any.
func (s *Session) Stage() string { return s.journal.stage }

// Next describes the line that runs next.
func (s *Session) Next() rublan.Line { return s.machine.Next() }

// Tested returns the stickers that the next line's condition looks at.
func (s *Session) Tested() []cube.Position { return s.machine.Tested() }

// Sensed returns what the next line's condition asks the world.
func (s *Session) Sensed() []rublan.Sense { return s.machine.Sensed() }

// Ignored returns the stickers that the next line's goal does not look at, or nil if it has none.
func (s *Session) Ignored() []cube.Position { return s.machine.Ignored() }

// Shown returns the stickers of the pieces that the script has marked with SHOW.
func (s *Session) Shown() []cube.Position { return s.machine.Shown().On(s.Cube()) }

// InnerCalls returns the innermost n running macros, outermost first, and costs no more in a very deep run.
func (s *Session) InnerCalls(n int) []rublan.Call { return s.machine.InnerCalls(n) }

// Turn makes moves by hand. If the puzzle's rule refuses one, none is made.
func (s *Session) Turn(moves cube.Sequence) error {
	c, err := s.program.Puzzle().Apply(s.Cube(), moves)
	if err == nil && len(moves) > 0 {
		s.edit(c, moves)
	}
	return err
}

// Back takes back one step or one turn by hand, and reports whether there was one.
func (s *Session) Back() bool {
	if s.journal.now == 0 {
		s.rewind(0) // a line that failed may have done some of its actions
		return false
	}
	s.rewind(s.journal.now - 1)
	s.dropLaterEdits()
	return true
}

// maxListed bounds the memory of [Session.Moves].
const maxListed = 1_000_000

// Moves returns all moves, by script or by hand, since the start.
func (s *Session) Moves() (cube.Sequence, error) {
	if s.journal.moves > maxListed {
		return nil, errors.New("there are more than 1,000,000 moves to list")
	}
	var all cube.Sequence
	now := s.journal.now
	failure := s.failure
	s.rewind(0)
	for s.journal.now < now {
		s.replay()
		all = append(all, s.journal.latest...)
	}
	s.failure = failure
	return all, nil
}
