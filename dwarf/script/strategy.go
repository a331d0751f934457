package script

import (
	"context"
	"errors"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
)

// limits returns the most steps and nested calls of a script. They grow with the maze, so that a recursive
// search can get through it.
func limits(m *maze.Maze) (steps int64, calls int) {
	const (
		stepsPerSquare = 100
		callsPerSquare = 4
		leastCalls     = 10_000
		mostCalls      = 20_000_000 // 160 MB
	)
	squares := int64(m.Width()) * int64(m.Height())
	return rublan.DefaultMaxSteps + stepsPerSquare*squares, int(min(leastCalls+callsPerSquare*squares, mostCalls))
}

// Entrant returns the dwarf that a program walks. Its note is the last line that it has printed.
func Entrant(name string, program *rublan.Program) dwarf.Entrant {
	return dwarf.Entrant{Name: name, About: "a script in Rublan", Kind: dwarf.Script, New: func(setup dwarf.Setup) (dwarf.Strategy, error) {
		s := &strategy{machine: rublan.NewMachine(program)}
		s.machine.MaxSteps, s.machine.MaxCalls = limits(setup.Maze)
		s.machine.Sink = rublan.PrintFunc(func(text string) { s.printed = text })
		if err := s.machine.StartIn(newDwarf(setup.Maze), ""); err != nil {
			return nil, err
		}
		s.ctx, s.stop = context.WithCancel(context.Background())
		return s, nil
	}}
}

// A strategy runs a script until each step of its dwarf.
type strategy struct {
	machine *rublan.Machine
	printed string // the latest line
	// ctx ends when the strategy is closed, which stops a script that is slow to move.
	ctx  context.Context
	stop context.CancelFunc
}

func (s *strategy) dwarf() *Dwarf { return s.machine.World().(*Dwarf) }

func (s *strategy) Next(at maze.Point) (maze.Point, error) {
	if err := s.machine.Advance(s.ctx); err != nil {
		return at, classify(err)
	}
	return s.dwarf().at, nil
}

// classify tells the simulation which errors mean circling.
func classify(err error) error {
	if errors.Is(err, rublan.ErrNeverEnds) {
		return circling{err}
	}
	return err
}

// circling is a script's error that is also [dwarf.ErrCircling].
type circling struct{ error }

func (c circling) Unwrap() error { return c.error }

func (circling) Is(target error) bool { return target == dwarf.ErrCircling }

func (s *strategy) Note() string { return s.printed }

func (s *strategy) Facing() dwarf.Heading { return dwarf.HeadingOf(s.dwarf().heading) }

func (s *strategy) Share(listener func(maze.Point, dwarf.Mark)) { s.dwarf().listener = listener }

func (s *strategy) Close() error {
	s.stop()
	return nil
}
