// Package mms runs a program written for Mack Ward's micromouse simulator, mms
// (github.com/mackorone/mms), as a dwarf.
//
// The program prints a command a line and reads the replies; its standard error is its log. It is
// started by the first step and stopped by Close, together with the processes that it started.
package mms

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"
	"time"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// Limits say when a program is stopped. A zero field means its default.
type Limits struct {
	Silence        time.Duration // without a command, or without reading its replies; 5 s
	Commands       int           // 1,000,000
	MovesPerSquare int           // moves for each square of the maze; 100
}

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
	name    string
	limits  Limits
	program *program
	log     *journal

	// These belong to Next.
	moveLimit       int
	commands, moves int

	mutex sync.Mutex
	robot *robot
}

// Lineup returns an entrant for each command, all from tick 0, named mouse, mouse2 and so on. A
// command is split at spaces outside double quotes, and runs without a shell.
func Lineup(commands []string, limits Limits) ([]dwarf.Entrant, error) {
	entrants := make([]dwarf.Entrant, len(commands))
	for i, command := range commands {
		words, err := split(command)
		if err != nil {
			return nil, err
		}
		name := "mouse"
		if i > 0 {
			name += strconv.Itoa(i + 1)
		}
		entrants[i] = dwarf.Entrant{Name: name, Kind: dwarf.Mouse, About: command, New: func(s dwarf.Setup) (dwarf.Strategy, error) {
			return newMouse(name, words, s.Maze, limits)
		}}
	}
	return entrants, nil
}

func newMouse(name string, words []string, m *maze.Maze, limits Limits) (dwarf.Strategy, error) {
	if err := Check(m); err != nil {
		return nil, err
	}
	limits = Limits{cmp.Or(limits.Silence, 5*time.Second), cmp.Or(limits.Commands, 1_000_000), cmp.Or(limits.MovesPerSquare, 100)}
	log := &journal{}
	return &Mouse{
		name: name, limits: limits, log: log, robot: newRobot(m),
		program:   &program{words: words, patience: limits.Silence, log: log},
		moveLimit: limits.MovesPerSquare * m.Width() * m.Height(),
	}, nil
}

// Next serves the program's commands until it moves by a square. When the program ends after it has
// arrived, the error is io.EOF; any other way of stopping is an *Error.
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
			m.moves++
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
	m.commands++
	if m.commands > m.limits.Commands {
		return fmt.Errorf("stopped after %d commands", m.limits.Commands)
	}
	line, err := m.program.read()
	if err != nil {
		return err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	valid := m.robot.obey(line)
	if !valid {
		m.log.add("Invalid command: " + line)
	}
	return nil
}

// stop ends the program, and returns the error for Next.
func (m *Mouse) stop(cause error) error {
	const logTail = 10
	status := m.program.stop()
	if errors.Is(cause, io.EOF) {
		arrived := len(m.View().Runs) > 0
		switch {
		case arrived && status == nil:
			return io.EOF
		case arrived:
			cause = fmt.Errorf("the program ended with %w", status)
		case status == nil:
			cause = errors.New("the program ended before it reached F")
		default:
			cause = fmt.Errorf("the program ended with %w before it reached F", status)
		}
	}
	return &Error{Name: m.name, Cause: cause.Error(), Log: m.log.tail(logTail)}
}

// Roams reports true: a mouse may go on after it has arrived, to make its speed run.
func (*Mouse) Roams() bool { return true }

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

// split divides a command at spaces outside double quotes.
func split(command string) ([]string, error) {
	var words []string
	var word []byte
	inWord, quoted := false, false
	for _, c := range []byte(command + " ") {
		switch {
		case c == '"':
			inWord, quoted = true, !quoted
		case c != ' ' || quoted:
			inWord, word = true, append(word, c)
		case inWord:
			inWord, words, word = false, append(words, string(word)), nil
		}
	}
	switch {
	case quoted:
		return nil, fmt.Errorf("the mouse's command has a quote that is not closed: %s", command)
	case len(words) == 0:
		return nil, errors.New("the mouse's command is empty")
	}
	return words, nil
}
