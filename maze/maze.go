package maze

import (
	"errors"
	"image"
	"iter"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
	"github.com/cubemaze/cubemaze/maze/internal/format"
)

// MaxSquares is the size of the largest maze.
const MaxSquares = bitgrid.MaxSquares

// CheckSize returns an error when a maze cannot have this size.
func CheckSize(width, height int) error { return bitgrid.CheckSize(width, height) }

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

// A grid holds the squares of a Maze or a Draft, at two bits each.
type grid struct {
	floor    *bitgrid.Grid // includes the start and the finishes
	finishes *bitgrid.Grid
	start    Point
}

// Width returns the number of squares in a row.
func (g *grid) Width() int { return g.floor.Width() }

// Height returns the number of rows.
func (g *grid) Height() int { return g.floor.Height() }

// Contains reports whether p lies within the grid.
func (g *grid) Contains(p Point) bool { return g.floor.Contains(image.Point(p)) }

// Open reports whether a dwarf can stand on p. Outside the grid is wall.
func (g *grid) Open(p Point) bool { return g.floor.Has(image.Point(p)) }

// IsFinish reports whether p is one of the finishes.
func (g *grid) IsFinish(p Point) bool { return g.finishes.Has(image.Point(p)) }

// Start returns the position of S. For a draft without one it lies outside the grid.
func (g *grid) Start() Point { return g.start }

// Finishes yields the position of every F, in reading order.
func (g *grid) Finishes() iter.Seq[Point] { return pointsOf(g.finishes) }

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

func (g *grid) clone() grid {
	return grid{floor: g.floor.Clone(), finishes: g.finishes.Clone(), start: g.start}
}

// A Maze is a grid of walls and floor with a start and at least one finish. There need not be a way
// between them.
type Maze struct {
	grid

	// These are set only in a maze that was read.
	format     Format
	notes      []string
	noPathHint string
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
	return &Draft{grid{floor: bitgrid.New(width, height), finishes: bitgrid.New(width, height), start: nowhere}}, nil
}

// Set puts s at p, in place of what was there. Setting a Start turns the old one into floor, while
// there may be many a Finish. Outside the grid it does nothing.
func (d *Draft) Set(p Point, s Square) {
	if !d.Contains(p) {
		return
	}
	if s == Wall {
		d.floor.Remove(image.Point(p))
	} else {
		d.floor.Add(image.Point(p))
	}
	if s == Finish {
		d.finishes.Add(image.Point(p))
	} else {
		d.finishes.Remove(image.Point(p))
	}
	if s == Start {
		d.start = p
	} else if p == d.start {
		d.start = nowhere
	}
}

// MarkContest puts the start and the finishes where micromouse contests have them: in the bottom
// left cell and in the 1, 2 or 4 cells at the centre. Cells are the squares with odd x and y.
func (d *Draft) MarkContest() {
	start, finishes := format.ContestEnds(d.Width(), d.Height())
	d.Set(Point(start), Start)
	for _, p := range finishes { // in the smallest mazes the start is one of them, which Set would undo
		d.floor.Add(p)
		d.finishes.Add(p)
	}
}

// Maze returns a copy of the draft as it stands, or an error when it lacks a start or a finish.
func (d *Draft) Maze() (*Maze, error) {
	if d.start == nowhere {
		return nil, errors.New("the maze has no start (S)")
	}
	if d.finishes.IsEmpty() {
		return nil, errors.New("the maze has no finish (F)")
	}
	return &Maze{grid: d.clone()}, nil
}
