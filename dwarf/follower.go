package dwarf

import (
	"fmt"

	"github.com/cubemaze/cubemaze/maze"
)

// A hand is a side of the dwarf, as quarter turns clockwise from its heading.
type hand int

const (
	leftHand  hand = -1
	rightHand hand = 1
)

// choices returns the ways on by preference: that side, ahead, the other side, back.
func (h hand) choices(from pose) [4]maze.Direction {
	heading := from.heading
	return [4]maze.Direction{heading.Turn(int(h)), heading, heading.Turn(-int(h)), heading.Back()}
}

// A pose is where a dwarf stands, and which way it faces.
type pose struct {
	at      maze.Point
	heading maze.Direction
}

// A follower keeps one hand on the wall.
//
// Its rule can be run backwards: each step has exactly one step that leads to it. A walk that
// repeats therefore repeats from its very beginning, and to notice that it circles the follower has
// to remember only the poses before and after its first step along the wall.
type follower struct {
	markSharer
	maze    *maze.Maze
	hand    hand
	strict  bool
	heading maze.Direction
	first   []pose   // empty until it has found a wall
	marks   *tremaux // takes over once it has circled
	note    string
}

func newLeft(s Setup) (Strategy, error) {
	return &follower{maze: s.Maze, hand: leftHand, strict: s.Strict}, nil
}

func newRight(s Setup) (Strategy, error) {
	return &follower{maze: s.Maze, hand: rightHand, strict: s.Strict}, nil
}

func (f *follower) Next(at maze.Point) (maze.Point, error) {
	if f.marks != nil {
		return f.marks.Next(at)
	}
	if len(f.first) == 0 {
		heading, found := f.alongWall(at)
		if !found {
			return at.Step(f.heading), nil
		}
		f.heading = heading
	}
	switch now := (pose{at, f.heading}); {
	case len(f.first) < 2:
		f.first = append(f.first, now)
	case now == f.first[0] || now == f.first[1]:
		return f.leaveWall(at)
	}
	for _, d := range f.hand.choices(pose{at, f.heading}) {
		if f.maze.Open(at.Step(d)) {
			f.heading = d
			return at.Step(d), nil
		}
	}
	return at, maze.ErrNoPath
}

// alongWall returns a heading in which the hand lies on a wall. It reports false if there is none beside at.
func (f *follower) alongWall(at maze.Point) (maze.Direction, bool) {
	for _, heading := range maze.Directions() {
		if !f.maze.Open(at.Step(heading.Turn(int(f.hand)))) {
			return heading, true
		}
	}
	return 0, false
}

// leaveWall is for a follower that circles. It goes on by Trémaux's marks, unless it is strict.
func (f *follower) leaveWall(at maze.Point) (maze.Point, error) {
	if f.strict {
		return at, fmt.Errorf("%w at %v: F is not on its wall", ErrCircling, at)
	}
	f.note = fmt.Sprintf("circling at %v; goes on by Trémaux's marks", at)
	f.marks = startTremaux(f.maze, at, f.heading, f.hand.choices)
	f.marks.Share(f.listener)
	return f.marks.Next(at)
}

func (f *follower) Note() string { return f.note }

func (f *follower) Facing() Heading {
	if f.marks != nil {
		return f.marks.Facing()
	}
	return HeadingOf(f.heading)
}

// Touching returns the wall beside the hand, or at an opening the corner behind it.
func (f *follower) Touching(at maze.Point) (maze.Point, bool) {
	wall := at.Step(f.heading.Turn(int(f.hand)))
	if f.maze.Open(wall) {
		wall = wall.Step(f.heading.Back())
	}
	return wall, len(f.first) > 0 && f.marks == nil
}
