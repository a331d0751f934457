// Package mms runs a program written for Mack Ward's micromouse simulator, mms
// (github.com/mackorone/mms), as a dwarf.
//
// The program prints a command a line and reads the replies; its standard error is its log. It is
// started by the first step and stopped by Close, together with the processes that it started.
//
// [Enter] makes entrants of programs. The strategy of each is a [Mouse], which joins two parts and enforces the
// [Limits]. Its connection talks to the process. Its robot is the simulator: it executes the commands in an arena,
// which is the maze seen as cells and walls, and keeps the [Stats] by the rules of mms.
package mms

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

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

// These limits are for a mouse that has arrived while nobody is there to press reset or to end the run.
const (
	// mostPolls is how many times in a row it asks wasReset before it counts as having ended.
	mostPolls = 1000
	// restInSilences is how long it may go without a move, as a multiple of Limits.Silence.
	restInSilences = 12
)

// A Mouse is a dwarf.Strategy that asks another program. While Next runs in one goroutine, its other
// methods may be called from any.
type Mouse struct {
	name       string
	limits     Limits
	moveLimit  int
	unattended bool
	connection *connection
	log        *logTail

	// These belong to Next.
	commands, moves int
	resting         streak // the commands since the last move
	polling         streak // those at the end of them that are wasReset
	invalid         string // the latest line, if it was no command

	mutex sync.Mutex
	robot *robot
}

// A streak is some commands in a row.
type streak struct {
	commands    int
	first, last time.Duration // when they came, by the watchdog's time
}

func (s *streak) add(now time.Duration) {
	if s.commands == 0 {
		s.first = now
	}
	s.last = now
	s.commands++
}

// outlasts reports whether the streak has taken as long as a limit. One that is not positive is none.
func (s *streak) outlasts(limit time.Duration) bool { return limit > 0 && s.last-s.first >= limit }

func newMouse(name string, launch launcher, setup dwarf.Setup, opts Options) (dwarf.Strategy, error) {
	m := setup.Maze
	if err := opts.Check(m); err != nil {
		return nil, err
	}
	limits := opts.withDefaults()
	log := &logTail{}
	if opts.Log != nil {
		log.listener = func(line string) { opts.Log(name, line) }
	}
	return &Mouse{
		name:       name,
		limits:     limits,
		moveLimit:  limits.MovesPerSquare * m.Width() * m.Height(),
		unattended: setup.Unattended,
		connection: &connection{launch: launch, patience: limits.Silence, log: log},
		log:        log,
		robot:      newRobot(arena{maze: m, squares: opts.Squares}),
	}, nil
}

// Next serves the program's commands until it moves by a square. The error is io.EOF when the mouse has
// arrived and then ends, or only waits for a reset that will not come. Every other stop is an *Error.
func (m *Mouse) Next(at maze.Point) (maze.Point, error) {
	if m.moves >= m.moveLimit {
		return at, m.stop(fmt.Errorf("stopped after %d moves, %d for each square of the maze", m.moves, m.limits.MovesPerSquare))
	}
	for {
		m.mutex.Lock()
		to, reply, outcome := m.robot.advance()
		m.mutex.Unlock()
		if reply != "" {
			if err := m.connection.write(reply); err != nil {
				return at, m.stop(err)
			}
		}
		switch outcome {
		case walked:
			m.moves++
			m.resting = streak{}
			return to, nil
		case backAtStart:
			return to, dwarf.ErrBackToStart
		case needsCommand:
		}
		if err := m.checkLimits(); err != nil {
			return at, m.stop(err)
		}
		if err := m.takeCommand(); err != nil {
			return at, m.stop(err)
		}
	}
}

// errAwaitsReset ends a mouse that has arrived and only asks wasReset, which is no fault.
var errAwaitsReset = errors.New("it waits for a reset")

// checkLimits returns why the program may send no more commands, or nil if it may.
func (m *Mouse) checkLimits() error {
	hasArrived := m.HasArrived()
	onlyPolls := hasArrived && (m.polling.commands >= mostPolls || m.polling.outlasts(m.limits.Silence))
	longestRest := restInSilences * m.limits.Silence
	switch {
	case onlyPolls && (m.unattended || m.resting.commands >= m.limits.CommandsAtRest):
		return errAwaitsReset
	case m.commands >= m.limits.Commands:
		return fmt.Errorf("stopped after %s commands", humanize.Comma(int64(m.limits.Commands)))
	case m.resting.commands >= m.limits.CommandsAtRest:
		return fmt.Errorf("stopped after %s commands without a move", humanize.Comma(int64(m.limits.CommandsAtRest)))
	case hasArrived && m.unattended && m.resting.outlasts(longestRest):
		return fmt.Errorf("stopped after %v without a move (--patience waits longer)", longestRest)
	}
	return nil
}

// takeCommand reads a line from the program, and hands it to the robot.
func (m *Mouse) takeCommand() error {
	line, err := m.connection.read()
	if err != nil {
		return err
	}
	now := m.connection.watchdog.waited()
	m.commands++
	m.resting.add(now)
	if strings.TrimSpace(line) == "wasReset" {
		m.polling.add(now)
	} else {
		m.polling = streak{}
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.invalid = ""
	if !m.robot.execute(line) {
		m.invalid = line
		m.log.add("Invalid command: " + line)
	}
	return nil
}

// stop ends the program, and returns the error for Next.
func (m *Mouse) stop(cause error) error {
	const linesShown = 10
	status := m.connection.stop()
	m.log.flush()
	hasArrived := m.HasArrived()
	hasEnded := errors.Is(cause, io.EOF)
	_, isSilent := errors.AsType[silenceError](cause)
	switch {
	case errors.Is(cause, errAwaitsReset), hasEnded && hasArrived && status == nil:
		return io.EOF
	case hasEnded && hasArrived:
		cause = fmt.Errorf("the program ended with %w", status)
	case hasEnded && status == nil:
		cause = errors.New("the program ended before it reached F")
	case hasEnded:
		cause = fmt.Errorf("the program ended with %w before it reached F", status)
	case isSilent && strings.TrimSpace(m.invalid) != "":
		cause = fmt.Errorf("%s; stopped after %v of silence", explainInvalid(m.invalid), m.limits.Silence)
	}
	return &Error{Name: m.name, Cause: cause.Error(), Log: m.log.tail(linesShown)}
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

// A Status is how a mouse stands at one moment. It stays as it is when the mouse goes on.
type Status struct {
	Cell       Cell
	Heading    dwarf.Heading
	Runs       []int // the squares walked in each run from S to F
	BestRun    int   // those of the run that counts for the score; 0 until it has arrived
	ResetAsked bool  // Reset was called, and the program has not yet answered
	Stats      Stats
}

// Status returns how the mouse stands. It copies little, so it can be called after every move.
func (m *Mouse) Status() Status {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	r := m.robot
	return Status{Cell: r.cellAt(r.at), Heading: r.heading, Runs: slices.Clip(r.runs), BestRun: r.bestRun, ResetAsked: r.resetAsked, Stats: r.scorer.stats()}
}

// Facing makes a mouse a dwarf.Facer.
func (m *Mouse) Facing() dwarf.Heading {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.robot.heading
}

// Share makes a mouse a dwarf.Knower. The listener is told of all that its program draws, and must not call the mouse.
func (m *Mouse) Share(listener func(maze.Point, dwarf.Mark)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.robot.drawing.listener = listener
}

// Log returns the latest n lines of the program's standard error, and of its invalid commands. They
// are as the program wrote them: make them safe before they go to a terminal.
func (m *Mouse) Log(n int) []string { return m.log.tail(n) }

// Close stops the program and whatever it has started.
func (m *Mouse) Close() error {
	_ = m.connection.stop() // how it ended is for Next to tell
	m.log.flush()
	return nil
}
