// Package script walks a dwarf by a script in Rublan.
//
// The line USE dwarf puts a script in the maze, if it is compiled with [Worlds]. [Entrant]
// then makes it a dwarf like any other, and [Debug] steps through it with Rublan's
// own debugger. This package adds only the world: a [Dwarf] and its words.
package script

import (
	"fmt"
	"math"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
)

// These are the actions, in the order of the vocabulary.
const (
	step = iota
	back
	left
	right
	mark
	unmark
)

// These are the things that a dwarf can sense.
const (
	wall = iota
	floor
	chalk
	finish
)

// here is the last of the places. Each other's number is its quarter turns clockwise from the heading.
const here = 4

var vocabulary = &rublan.Vocabulary{
	Name:    "dwarf",
	Actions: []string{step: "step", back: "back", left: "left", right: "right", mark: "mark", unmark: "unmark"},
	Things:  []string{wall: "WALL", floor: "FLOOR", chalk: "MARK", finish: "FINISH"},
	Places:  []string{"AHEAD", "RIGHT", "BEHIND", "LEFT", here: "HERE"},
	Where:   "the maze",
	Aim:     "the dwarf has reached F",
	State:   "square, heading and marks",
}

// Worlds returns what [rublan.Options] needs so that a script can USE dwarf.
func Worlds() []*rublan.Vocabulary { return []*rublan.Vocabulary{vocabulary} }

// A Dwarf is the [rublan.World] of a script: someone in a maze, with a piece of chalk.
type Dwarf struct {
	maze    *maze.Maze
	at      maze.Point
	heading maze.Direction
	moves   int
	marks   layer
	// digest is the Zobrist hash of the marks; see Key.
	digest [2]uint64
	// visits is kept only for a debugger.
	visits *layer
	// listener, if not nil, is told of each mark that is made or wiped.
	listener func(maze.Point, dwarf.Mark)
}

func newDwarf(m *maze.Maze) *Dwarf {
	return &Dwarf{maze: m, at: m.Start(), heading: maze.Up, marks: newLayer(m)}
}

// At returns the square that the dwarf stands on.
func (d *Dwarf) At() maze.Point { return d.at }

// Heading returns the way that it faces.
func (d *Dwarf) Heading() maze.Direction { return d.heading }

// Moves counts its steps, forwards and back.
func (d *Dwarf) Moves() int { return d.moves }

// Marked reports whether a square has its chalk on it.
func (d *Dwarf) Marked(p maze.Point) bool { return d.maze.Contains(p) && d.marks.get(d.index(p)) > 0 }

// Visits returns how often it has come to a square, up to 255.
func (d *Dwarf) Visits(p maze.Point) int {
	if d.visits == nil || !d.maze.Contains(p) {
		return 0
	}
	return int(d.visits.get(d.index(p)))
}

func (d *Dwarf) index(p maze.Point) int { return p.Y*d.maze.Width() + p.X }

// Act implements [rublan.World].
func (d *Dwarf) Act(action int) (rublan.Effect, error) {
	switch action {
	case step:
		return d.walk(d.heading)
	case back:
		return d.walk(d.heading.Back())
	case left:
		d.heading = d.heading.Turn(-1)
	case right:
		d.heading = d.heading.Turn(1)
	default:
		d.setMark(action == mark)
	}
	return rublan.Instant, nil
}

func (d *Dwarf) walk(way maze.Direction) (rublan.Effect, error) {
	to := d.at.Step(way)
	if !d.maze.Open(to) {
		return rublan.Instant, d.bump(to)
	}
	d.at = to
	d.moves++
	if d.visits != nil {
		d.visit()
	}
	if d.maze.IsFinish(to) {
		return rublan.LastTick, nil
	}
	return rublan.Tick, nil
}

func (d *Dwarf) bump(wall maze.Point) error {
	if !d.maze.Contains(wall) {
		return fmt.Errorf("the dwarf at %v steps into the wall: all outside the maze is wall", d.at)
	}
	return fmt.Errorf("the dwarf at %v steps into the wall at %v", d.at, wall)
}

func (d *Dwarf) visit() {
	d.visits.set(d.index(d.at), uint8(min(d.Visits(d.at)+1, math.MaxUint8)))
}

func (d *Dwarf) setMark(marked bool) {
	if marked == d.Marked(d.at) {
		return
	}
	i := d.index(d.at)
	strokes := 1 - d.marks.get(i)
	d.marks.set(i, strokes)
	d.digest[0] ^= splitMix64(uint64(2 * i))
	d.digest[1] ^= splitMix64(uint64(2*i + 1))
	if d.listener != nil {
		d.listener(d.at, dwarf.Mark{Chalk: strokes})
	}
}

// Sense implements [rublan.World].
func (d *Dwarf) Sense(s rublan.Sense) bool {
	switch p := d.square(s.Place); s.Thing {
	case wall:
		return !d.maze.Open(p)
	case floor:
		return d.maze.Open(p)
	case chalk:
		return d.Marked(p)
	default:
		return d.maze.IsFinish(p)
	}
}

func (d *Dwarf) square(place int) maze.Point {
	if place == here {
		return d.at
	}
	return d.at.Step(d.heading.Turn(place))
}

// Key implements [rublan.World]. It costs the same for any number of marks, by Albert Zobrist's
// hashing: each square has 128 random bits, and the digest is the XOR of those of the marked ones.
// Two different sets of marks agree with a chance of one in 2^128.
func (d *Dwarf) Key() rublan.Key {
	return rublan.Key{A: uint64(d.index(d.at))<<2 | uint64(d.heading), B: d.digest[0], C: d.digest[1]}
}

// splitMix64 returns the n-th number of the generator SplitMix64.
func splitMix64(n uint64) uint64 {
	n = (n + 1) * 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// Clone implements [rublan.World].
func (d *Dwarf) Clone() rublan.World {
	clone := *d
	clone.marks = d.marks.clone()
	if d.visits != nil {
		clone.visits = new(d.visits.clone())
	}
	return &clone
}
