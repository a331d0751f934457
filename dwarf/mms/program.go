package mms

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/argv"
)

// DefaultSilence is the Silence of the zero Limits.
const DefaultSilence = 5 * time.Second

// Limits say when a program is stopped. A zero field means its default.
type Limits struct {
	Silence        time.Duration // without a command, or without reading its replies; negative for no limit
	Commands       int           // in all; 50,000,000
	MovesPerSquare int           // moves for each square of the maze; 100
	CommandsAtRest int           // without a move; 1,000,000
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Silence:        cmp.Or(l.Silence, DefaultSilence),
		Commands:       cmp.Or(l.Commands, 50_000_000),
		MovesPerSquare: cmp.Or(l.MovesPerSquare, 100),
		CommandsAtRest: cmp.Or(l.CommandsAtRest, 1_000_000),
	}
}

// Options say how mice are run.
type Options struct {
	Limits

	// Squares lets a mouse walk any maze: each square is a cell, S is its 0,0, and its run ends on F.
	Squares bool

	// Log, if set, is called with each line of a mouse's log as it comes, from any goroutine. The line is as the program
	// wrote it: make it safe before it goes to a terminal.
	Log func(mouse, line string)
}

// A Program says how to start a mouse.
type Program struct {
	Name    string
	Command string // is split by argv.Split, and runs without a shell
	Folder  string // to run in; empty for the working folder
}

// ParseProgram reads "name=command", or a command alone. That is named by its index among the mice: mouse,
// mouse2 and so on.
func ParseProgram(text string, index int) Program {
	name, command, isNamed := strings.Cut(strings.TrimSpace(text), "=")
	switch {
	case isNamed && name != "" && !strings.ContainsAny(name, ` "/\`):
		return Program{Name: name, Command: command}
	case index == 0:
		return Program{Name: "mouse", Command: text}
	}
	return Program{Name: "mouse" + strconv.Itoa(index+1), Command: text}
}

// Enter returns an entrant for each program, all from tick 0. What is said About it is its command.
func Enter(programs []Program, opts Options) ([]dwarf.Entrant, error) {
	entrants := make([]dwarf.Entrant, len(programs))
	for i, p := range programs {
		words, err := argv.Split(p.Command)
		switch {
		case err != nil:
			return nil, fmt.Errorf("in the mouse's command %w: %s", err, p.Command)
		case len(words) == 0:
			return nil, errors.New("the mouse's command is empty")
		case slices.ContainsFunc(programs[:i], func(other Program) bool { return other.Name == p.Name }):
			return nil, fmt.Errorf("two mice are called %q", p.Name)
		}
		entrants[i] = dwarf.Entrant{Name: p.Name, Kind: dwarf.Mouse, About: p.Command, New: func(s dwarf.Setup) (dwarf.Strategy, error) {
			return newMouse(p.Name, command{words: words, folder: p.Folder}.launch, s, opts)
		}}
	}
	return entrants, nil
}
