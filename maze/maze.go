// Package maze holds a maze as a grid of squares, reads it from the common file formats, and finds
// shortest paths in it.
//
// A [Maze] never changes, so any number of goroutines may share one. To change it, edit a [Draft].
package maze

import (
	"errors"
	"fmt"
	"iter"
)

// MaxSquares is the size of the largest maze.
const MaxSquares = 1 << 28

// A Square is what lies at one position.
type Square uint8

// The kinds of square. Start and Finish are floor too.
const (
	Wall Square = iota
	Floor
	Start
	Finish
)

// A Grid is what a Maze and a Draft have in common: enough to draw them.
type Grid interface {
	Width() int
	Height() int
	At(Point) Square
}

// nowhere is the start of a draft that has none.
var nowhere = Point{-1, -1}

type grid struct {
	floor    *Set
	finishes *Set
	start    Point
}

// Width returns the number of squares in a row.
func (g *grid) Width() int { return g.floor.width }

// Height returns the number of rows.
func (g *grid) Height() int { return g.floor.height }

// Contains reports whether p lies within the grid.
func (g *grid) Contains(p Point) bool { return g.floor.inside(p) }

// Open reports whether a dwarf can stand on p. Outside the grid is wall.
func (g *grid) Open(p Point) bool { return g.floor.Has(p) }

// IsFinish reports whether p is one of the finishes.
func (g *grid) IsFinish(p Point) bool { return g.finishes.Has(p) }

// Start returns the position of S. For a draft without one it lies outside the grid.
func (g *grid) Start() Point { return g.start }

// Finishes yields the position of every F, in reading order.
func (g *grid) Finishes() iter.Seq[Point] { return g.finishes.All() }

// At returns what lies at p.
func (g *grid) At(p Point) Square {
	switch {
	case !g.Open(p):
		return Wall
	case p == g.start:
		return Start
	case g.IsFinish(p):
		return Finish
	}
	return Floor
}

func (g *grid) isBorder(p Point) bool {
	return p.X == 0 || p.Y == 0 || p.X == g.Width()-1 || p.Y == g.Height()-1
}

func (g *grid) clone() grid { return grid{g.floor.clone(), g.finishes.clone(), g.start} }

// A Maze is a grid of walls and floor with a start and at least one finish. There need not be a way
// between them.
type Maze struct {
	grid

	origin *origin // a pointer, which keeps a Maze comparable
}

// Edit returns a copy of the maze that can be changed.
func (m *Maze) Edit() *Draft { return &Draft{m.clone()} }

// A Draft is a maze in the making. It may still lack its start or its finish.
type Draft struct{ grid }

// NewDraft returns a draft that is all wall.
func NewDraft(width, height int) (*Draft, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return &Draft{grid{NewSet(width, height), NewSet(width, height), nowhere}}, nil
}

// CheckSize returns an error when a maze cannot have this size.
func CheckSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return fmt.Errorf("a maze of %dx%d has no squares", width, height)
	case width > MaxSquares/height:
		return fmt.Errorf("a maze of %dx%d is past %s", width, height, theLimit)
	case height > maxRows:
		return fmt.Errorf("a maze of %dx%d is past %s", width, height, theRowLimit)
	}
	return nil
}

// maxRows keeps a very thin maze from costing far more than its squares, since each row has a cost of its own.
const maxRows = 1 << 24

const (
	theLimit    = "the limit of 2^28 (268,435,456) squares"
	theRowLimit = "the limit of 2^24 (16,777,216) rows"
)

// Set puts s at p, in place of what was there. Setting a Start turns the old one into floor, while
// there may be many a Finish. Outside the grid it does nothing.
func (d *Draft) Set(p Point, s Square) {
	if !d.Contains(p) {
		return
	}
	i := d.floor.index(p)
	if s == Wall {
		d.floor.words.clear(i)
	} else {
		d.floor.words.set(i)
	}
	if s == Finish {
		d.finishes.words.set(i)
	} else if d.finishes.words.bit(i) != 0 {
		d.finishes.words.clear(i)
	}
	if s == Start {
		d.start = p
	} else if p == d.start {
		d.start = nowhere
	}
}

// Maze returns a copy of the draft as it stands, or an error when it lacks a start or a finish.
func (d *Draft) Maze() (*Maze, error) {
	if d.start == nowhere {
		return nil, errors.New("the maze has no start (S)")
	}
	if d.finishes.isEmpty() {
		return nil, errors.New("the maze has no finish (F)")
	}
	return &Maze{d.clone(), &origin{}}, nil
}

// MarkContest puts the start and the finishes where micromouse contests have them: in the bottom
// left cell and in the 1, 2 or 4 cells at the centre. Cells are the squares with odd x and y.
func (d *Draft) MarkContest() {
	d.Set(d.cornerCell(), Start)
	d.finishAtCentre()
}

func (d *Draft) cornerCell() Point { return Point{1, d.Height() - 2} }

func (d *Draft) finishAtCentre() {
	columns, rows := d.Width()/2, d.Height()/2
	for y := (rows - 1) / 2; y <= rows/2; y++ {
		for x := (columns - 1) / 2; x <= columns/2; x++ {
			d.finishes.Add(Point{2*x + 1, 2*y + 1})
			d.floor.Add(Point{2*x + 1, 2*y + 1})
		}
	}
}
