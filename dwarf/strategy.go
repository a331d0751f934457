// Package dwarf walks dwarves through a maze. Each follows a [Strategy]; a [Simulation] moves them a
// tick at a time and reads no clock, so one seed gives one run on a screen, in a pipe and in a test.
package dwarf

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/cubemaze/cubemaze/maze"
)

// The usual pace of a run that is watched.
const (
	DefaultStep  = 100 * time.Millisecond          // the length of a tick
	DefaultSpawn = 5 * time.Second                 // the wait between two dwarves
	DefaultGap   = int(DefaultSpawn / DefaultStep) // that wait in ticks
)

// A Strategy decides where one dwarf goes. If it is also an io.Closer it is closed when the dwarf is
// done, and Close must then be safe to call again, and while Next is waiting.
type Strategy interface {
	// Next returns the square to stand on after at. An error stops the dwarf.
	Next(at maze.Point) (maze.Point, error)
}

// A Noter is a Strategy that has something to tell about its walk.
type Noter interface {
	Note() string
}

// A Roamer is a Strategy that may go on after it has arrived, until Next returns an error. The
// io.EOF error means that it simply had no more to do.
type Roamer interface {
	Roams() bool
}

// An Arriver is a Strategy for which it is not enough to stand on a finish, or not needed. It is asked
// after each move.
type Arriver interface {
	HasArrived() bool
}

// Errors from Next that have a meaning for the simulation.
var (
	// ErrCircling stops a dwarf that would walk the same round for ever.
	ErrCircling = errors.New("circling")
	// ErrBackToStart puts the dwarf on the start, which is not a move, and lets it go on.
	ErrBackToStart = errors.New("back to the start")
)

// Setup is what a strategy is made from.
type Setup struct {
	Maze   *maze.Maze
	Rand   *rand.Rand // for this dwarf alone
	Strict bool       // a wall follower that circles stops, and does not go on by Trémaux's marks
	// Unattended says that nobody is there to press reset, so a mouse that has arrived has nothing to wait for.
	Unattended bool
}

// A Factory makes the strategy for one dwarf in one maze.
type Factory func(Setup) (Strategy, error)

// A Kind says where a dwarf's strategy comes from.
type Kind uint8

// The kinds of dwarf. The zero Kind is a Strategy of the caller's own.
const (
	Custom  Kind = iota
	BuiltIn      // one of [Names]
	Mouse        // another program, which speaks the protocol of mms
	Script       // a script in Rublan
)

// An Entrant is a dwarf that is to take part in a simulation.
type Entrant struct {
	Name  string
	About string // a few words on how it walks, for showing
	New   Factory
	Spawn int // the tick at which it appears on the start
	Kind  Kind
	Err   error // why it cannot run, such as a script's first error; it has then failed from the start, and New is not called
}

// strategies is the table of the built-in dwarves. The first four run by default.
var strategies = []Entrant{
	{Name: "left", New: newLeft, About: "keeps its left hand on the wall"},
	{Name: "right", New: newRight, About: "keeps its right hand on the wall"},
	{Name: "teleport", New: newTeleporter, About: "jumps to random squares"},
	{Name: "path", New: newPathfinder, About: "follows a shortest path"},
	{Name: "tremaux", New: newTremaux, About: "marks where it has been"},
	{Name: "floodfill", New: newFloodfill, About: "knows F, and the walls it has seen"},
}

// Names returns the names of all built-in strategies.
func Names() []string {
	names := make([]string, len(strategies))
	for i, s := range strategies {
		names[i] = s.Name
	}
	return names
}

// DefaultNames returns the four dwarves that run unless others are chosen.
func DefaultNames() []string { return Names()[:4] }

// Lineup returns the built-in dwarves of these names, to appear gap ticks apart from tick 0 on.
func Lineup(names []string, gap int) ([]Entrant, error) {
	entrants := make([]Entrant, len(names))
	for i, name := range names {
		found := slices.Index(Names(), strings.ToLower(strings.TrimSpace(name)))
		if found < 0 {
			return nil, fmt.Errorf("no dwarf is called %q: there are %s", name, strings.Join(Names(), ", "))
		}
		entrants[i] = strategies[found]
		entrants[i].Kind, entrants[i].Spawn = BuiltIn, i*gap
	}
	return entrants, nil
}
