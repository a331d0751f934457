// Package mms runs a program written for Mack Ward's micromouse simulator, mms
// (github.com/mackorone/mms), as a dwarf.
//
// The program prints a command a line and reads the replies; its standard error is its log. It is
// started by the first step and stopped by Close, together with the processes that it started.
package mms

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// An Error says why a mouse stopped.
type Error struct {
	Name  string   // of the mouse
	Cause string   // what happened
	Log   []string // the end of its log
}

func (e *Error) Error() string { return e.Name + ": " + e.Cause }

// Details returns the end of the log under a heading.
func (e *Error) Details() []string {
	if len(e.Log) == 0 {
		return nil
	}
	return append([]string{"The end of its log:"}, e.Log...)
}

// A Mouse is a dwarf.Strategy that asks another program. While Next runs in one goroutine, its other
// methods may be called from any.
type Mouse struct {
	name       string
	limits     Limits
	unattended bool
	program    *program
	log        *journal

	// These belong to Next.
	moveLimit       int
	commands, moves int
	atRest          int    // commands since the last move
	polls           int    // how many of the latest commands were wasReset
	invalid         string // the latest line, if it was no command

	mutex sync.Mutex
	robot *robot
}

func newMouse(name string, p *program, setup dwarf.Setup, opts Options) (dwarf.Strategy, error) {
	m := setup.Maze
	if err := opts.Check(m); err != nil {
		return nil, err
	}
	limits, log := opts.withDefaults(), &journal{}
	p.patience, p.log = limits.Silence, log
	if setup.Unattended {
		p.idle = limits.Silence / 10 * 3
	}
	return &Mouse{
		name: name, limits: limits, unattended: setup.Unattended, log: log, program: p, robot: newRobot(arena{m, opts.Squares}),
		moveLimit: limits.MovesPerSquare * m.Width() * m.Height(),
	}, nil
}

// Next serves the program's commands until it moves by a square. When the program ends or only idles
// after it has arrived, the error is io.EOF; any other way of stopping is an *Error. An unattended one idles
// when it only asks wasReset, or makes no move for three tenths of its Silence.
func (m *Mouse) Next(at maze.Point) (maze.Point, error) {
	if m.moves >= m.moveLimit {
		return at, m.stop(fmt.Errorf("stopped after %d moves, %d for each square of the maze", m.moves, m.limits.MovesPerSquare))
	}
	for {
		m.mutex.Lock()
		to, reply, outcome := m.robot.proceed()
		m.mutex.Unlock()
		if reply != "" {
			if err := m.program.write(reply); err != nil {
				return at, m.stop(err)
			}
		}
		switch outcome {
		case walked:
			m.moves, m.atRest = m.moves+1, 0
			m.program.watchdog.moved(m.HasArrived())
			return to, nil
		case wasReset:
			return to, dwarf.ErrBackToStart
		case idle:
		}
		if err := m.takeCommand(); err != nil {
			return at, m.stop(err)
		}
	}
}

func (m *Mouse) takeCommand() error {
	const idlePolls = 100
	m.commands, m.atRest = m.commands+1, m.atRest+1
	switch {
	case m.commands > m.limits.Commands:
		return fmt.Errorf("stopped after %s commands", humanize.Comma(int64(m.limits.Commands)))
	case m.atRest > m.limits.CommandsAtRest:
		return stuckError(fmt.Sprintf("stopped after %s commands without a move", humanize.Comma(int64(m.limits.CommandsAtRest))))
	case m.polls >= idlePolls && m.unattended && m.HasArrived():
		return stuckError("it waits for a reset")
	}
	line, err := m.program.read()
	if err != nil {
		return err
	}
	m.polls++
	if line != "wasReset" {
		m.polls = 0
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.invalid = ""
	valid := m.robot.obey(line)
	if !valid {
		m.invalid = line
		m.log.add("Invalid command: " + line)
	}
	return nil
}

// stop ends the program, and returns the error for Next.
func (m *Mouse) stop(cause error) error {
	const logTail = 10
	status, arrived := m.program.stop(), m.HasArrived()
	_, isStuck := errors.AsType[stuckError](cause)
	_, isSilent := errors.AsType[silenceError](cause)
	switch hasEnded := errors.Is(cause, io.EOF); {
	case isSilent && strings.TrimSpace(m.invalid) != "":
		cause = fmt.Errorf("%s; stopped after %v of silence", explainInvalid(m.invalid), m.program.waited())
	case arrived && (isStuck || isSilent || hasEnded && status == nil):
		return io.EOF
	case !hasEnded:
	case arrived:
		cause = fmt.Errorf("the program ended with %w", status)
	case status == nil:
		cause = errors.New("the program ended before it reached F")
	default:
		cause = fmt.Errorf("the program ended with %w before it reached F", status)
	}
	return &Error{Name: m.name, Cause: cause.Error(), Log: m.log.tail(logTail)}
}

// HasArrived makes a mouse a dwarf.Arriver: as in mms, it must stop in the goal, and not just drive through.
func (m *Mouse) HasArrived() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return len(m.robot.runs) > 0
}

// Roams reports whether a mouse may go on after it has arrived, to make its speed run. It may, unless
// each square is a cell: then it cannot know that it has arrived.
func (m *Mouse) Roams() bool { return !m.robot.squares }

// Reset is the simulator's reset button: wasReset is true until the program answers with ackReset,
// which puts the mouse back on the start.
func (m *Mouse) Reset() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.robot.resetAsked = true
}

// Log returns the latest n lines of the program's standard error, and of its invalid commands. They
// are as the program wrote them: make them safe before they go to a terminal.
func (m *Mouse) Log(n int) []string { return m.log.tail(n) }

// Close stops the program and whatever it has started.
func (m *Mouse) Close() error {
	_ = m.program.stop() // how it ended is for Next to tell
	return nil
}
