package mms

import (
	"errors"
	"fmt"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A Cell is a position as a mouse counts it: from 0,0 at the bottom left, with y growing northwards.
type Cell struct{ X, Y int }

// cellAt returns the cell of a square. A door belongs to the cell north or east of it, as in mms.
func cellAt(m *maze.Maze, p maze.Point) Cell { return Cell{p.X / 2, (m.Height() - 1 - p.Y) / 2} }

// square returns the square at the centre of the cell.
func (c Cell) square(m *maze.Maze) maze.Point {
	return maze.Point{X: 2*c.X + 1, Y: m.Height() - 2 - 2*c.Y}
}

func isCell(p maze.Point) bool { return p.X%2 == 1 && p.Y%2 == 1 }
func isPost(p maze.Point) bool { return p.X%2 == 0 && p.Y%2 == 0 }

// Check returns an error that says why a mouse cannot run in m, or nil if it can.
func Check(m *maze.Maze) error {
	if err := checkLattice(m); err != nil {
		return fmt.Errorf("a mouse needs a closed lattice of cells with S in the bottom-left one, but %w", err)
	}
	return nil
}

func checkLattice(m *maze.Maze) error {
	if m.Width()%2 == 0 || m.Height()%2 == 0 {
		return fmt.Errorf("the size %dx%d is not odd", m.Width(), m.Height())
	}
	for y := range m.Height() {
		for x := range m.Width() {
			switch p := (maze.Point{X: x, Y: y}); {
			case isCell(p) && !m.Open(p):
				return fmt.Errorf("the cell at %v is a wall", p)
			case !m.Open(p):
			case x == 0 || y == 0 || x == m.Width()-1 || y == m.Height()-1:
				return fmt.Errorf("the outer wall is open at %v", p)
			case isPost(p):
				return fmt.Errorf("the post at %v is missing", p)
			}
		}
	}
	if corner := (Cell{}).square(m); m.Start() != corner {
		return fmt.Errorf("its S is at %v and not at %v", m.Start(), corner)
	}
	if m.IsFinish(m.Start()) {
		return errors.New("that cell is F as well")
	}
	return nil
}

// A Heading is one of the eight ways that a mouse can face, in eighths clockwise from north.
type Heading = dwarf.Heading

// halfStep returns the squares that half a step from p leads over, and whether they are free. A
// diagonal one goes from a door through a cell to its next door.
func halfStep(m *maze.Maze, h Heading, p maze.Point) (squares []maze.Point, free bool) {
	first := maze.Direction(h / 2)
	if h%2 == 0 {
		return []maze.Point{p.Step(first)}, m.Open(p.Step(first))
	}
	second := first.Turn(1)
	if !isCell(p.Step(first)) {
		first, second = second, first
	}
	to := p.Step(first).Step(second)
	return []maze.Point{p.Step(first), to}, m.Open(to)
}
