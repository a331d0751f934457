// Package dwarf walks dwarves through a maze.
//
// A [Strategy] chooses a dwarf's next square, and an [Entrant] is a named way to make one for each run. A [Simulation]
// moves its entrants one square a tick. It reads no clock, so one seed gives one run on a screen, in a pipe and in a test.
//
// [Lineup] gives the built-in strategies: the two wall followers, Trémaux's method, flood fill, a walk along a shortest
// path, and random jumps. Package script makes a strategy of a Rublan script, and package mms one of a micromouse program.
//
// A strategy may implement more interfaces. [Roamer] and [Arriver] change when its walk ends. [Noter], [Facer],
// [Toucher] and [Knower] only let it be shown.
package dwarf

import (
	"errors"
	"image/color"
	"math/rand/v2"

	"github.com/cubemaze/cubemaze/maze"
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

// An Arriver is a Strategy that says itself when it has arrived, as a mouse must stop in the goal and not
// just pass it. It is asked after each move.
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
	// Err is why it cannot run, such as a script's first error. It has then failed from the start, and New is not called.
	Err error
}

// A Heading is one of the eight ways that a dwarf can face, in eighths clockwise from north, which is up.
type Heading uint8

// HeadingOf returns the heading of a dwarf that walks in a direction.
func HeadingOf(d maze.Direction) Heading { return Heading(2 * d) }

// String returns the compass point, such as "NE".
func (h Heading) String() string { return [...]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}[h%8] }

// Turn returns h after some eighths of a turn clockwise, or anticlockwise when they are negative.
func (h Heading) Turn(eighths int) Heading { return Heading((int(h) + eighths) & 7) }

// A Facer is a Strategy that faces some way. It is asked between two calls of Next.
type Facer interface {
	Facing() Heading
}

// A Toucher is a Strategy that may have its hand on a wall. It is asked between two calls of Next.
type Toucher interface {
	// Touching returns that wall, which is one of the eight squares around the dwarf, or else false.
	Touching(at maze.Point) (maze.Point, bool)
}

// A Mark is all that a dwarf knows, or has noted, of one square. The zero Mark is nothing.
type Mark struct {
	Wall  bool       // it takes the square for a wall
	Chalk uint8      // strokes of chalk
	Color color.RGBA // none if it is transparent
	Text  string     // in printable ASCII
}

// A Knower is a Strategy that can show what it knows. It does no work for that unless Share is called.
type Knower interface {
	// Share is called before the first Next. From then on, Share and Next call the listener with each square whose
	// Mark may have changed, which may lie outside the maze.
	Share(listener func(maze.Point, Mark))
}

// A markSharer makes the strategy that embeds it a Knower.
type markSharer struct {
	listener func(maze.Point, Mark) // nil until Share is called
}

func (s *markSharer) Share(listener func(maze.Point, Mark)) { s.listener = listener }

func (s *markSharer) publish(p maze.Point, mark Mark) {
	if s.listener != nil {
		s.listener(p, mark)
	}
}
