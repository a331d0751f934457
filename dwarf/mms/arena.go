package mms

import (
	"errors"
	"fmt"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A Cell is a position as a mouse counts it: from 0,0 at its start, with y growing northwards.
type Cell struct{ X, Y int }

// An arena is a maze as a mouse finds it, with cells between thin walls. A position in it is the centre of a cell
// where x and y are both odd, a post where both are even, and else a wall or a door. Positions are half a cell apart.
// In a lattice they are the maze's own squares. Where each square is a cell, there are twice as many each way.
type arena struct {
	maze    *maze.Maze
	squares bool // each square is a cell
}

func centreOf(square maze.Point) maze.Point { return maze.Point{X: 2*square.X + 1, Y: 2*square.Y + 1} }

func (a arena) start() maze.Point {
	if a.squares {
		return centreOf(a.maze.Start())
	}
	return a.maze.Start()
}

// size counts cells.
func (a arena) size() (width, height int) {
	if a.squares {
		return a.maze.Width(), a.maze.Height()
	}
	return a.maze.Width() / 2, a.maze.Height() / 2
}

func (a arena) isOpen(p maze.Point) bool {
	if !a.squares {
		return a.maze.Open(p)
	}
	// A door lies between these two squares, and for a centre they are one.
	return !isPost(p) && p.X > 0 && p.Y > 0 &&
		a.maze.Open(maze.Point{X: (p.X - 1) / 2, Y: (p.Y - 1) / 2}) && a.maze.Open(maze.Point{X: p.X / 2, Y: p.Y / 2})
}

// squareAt returns the square of the maze that a position lies in. Between two squares there is none.
func (a arena) squareAt(p maze.Point) (maze.Point, bool) {
	if a.squares {
		return maze.Point{X: p.X >> 1, Y: p.Y >> 1}, p.X&p.Y&1 == 1
	}
	return p, true
}

func (a arena) isFinish(p maze.Point) bool {
	square, ok := a.squareAt(p)
	return ok && a.maze.IsFinish(square)
}

// cellAt returns the cell of a position. A door belongs to the cell north or east of it, as in mms.
func (a arena) cellAt(p maze.Point) Cell {
	return Cell{(p.X - a.start().X + 1) >> 1, (a.start().Y - p.Y + 1) >> 1}
}

// centre returns the position at the centre of a cell.
func (a arena) centre(c Cell) maze.Point {
	return maze.Point{X: a.start().X + 2*c.X, Y: a.start().Y - 2*c.Y}
}

func isCell(p maze.Point) bool { return p.X%2 == 1 && p.Y%2 == 1 }
func isPost(p maze.Point) bool { return p.X%2 == 0 && p.Y%2 == 0 }

// Check returns an error that says why a mouse cannot run in m with these options, or nil if it can.
func (o Options) Check(m *maze.Maze) error {
	if o.Squares {
		if m.IsFinish(m.Start()) {
			return errors.New("a mouse needs S and F on two squares")
		}
		return nil
	}
	if err := checkLattice(m); err != nil {
		return fmt.Errorf("a mouse needs a closed lattice of cells with S in the bottom-left one, but %w; "+
			"--squares lets it walk any maze, and 'cubemaze maze gen --algorithm micromouse' makes one that suits it", err)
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
	if corner := (maze.Point{X: 1, Y: m.Height() - 2}); m.Start() != corner {
		return fmt.Errorf("its S is at %v and not at %v (--start %[2]v moves it)", m.Start(), corner)
	}
	if m.IsFinish(m.Start()) {
		return errors.New("that cell is F as well")
	}
	return nil
}

// halfStep returns the positions that half a step from p leads over, and whether they are free. A
// diagonal one goes from a door through a cell to its next door.
func (a arena) halfStep(h dwarf.Heading, p maze.Point) (over []maze.Point, free bool) {
	first := maze.Direction(h / 2)
	if h%2 == 0 {
		return []maze.Point{p.Step(first)}, a.isOpen(p.Step(first))
	}
	second := first.Turn(1)
	if !isCell(p.Step(first)) {
		first, second = second, first
	}
	to := p.Step(first).Step(second)
	return []maze.Point{p.Step(first), to}, a.isOpen(to)
}
