package maze

import (
	"fmt"
	"image"
	"iter"
	"strconv"
	"strings"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

// A Point is the position of a square, from 0,0 at the top left.
type Point struct{ X, Y int }

// ParsePoint reads a position written as "x,y".
func ParsePoint(s string) (Point, error) {
	left, right, _ := strings.Cut(s, ",")
	x, errX := strconv.Atoi(strings.TrimSpace(left))
	y, errY := strconv.Atoi(strings.TrimSpace(right))
	if errX != nil || errY != nil || x < 0 || y < 0 {
		return Point{}, fmt.Errorf("%q is not a position: write X,Y, from 0,0 at the top left", s)
	}
	return Point{x, y}, nil
}

// String returns the position as "x,y".
func (p Point) String() string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// Step returns the square next to p in direction d.
func (p Point) Step(d Direction) Point {
	offset := offsets[d%4]
	return Point{p.X + offset.X, p.Y + offset.Y}
}

// Manhattan returns the number of steps from p to q if no wall is in the way.
func (p Point) Manhattan(q Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

// A Direction is one of the four ways to walk.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

var offsets = [4]Point{Up: {0, -1}, Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}}

// Directions returns all four directions, clockwise from Up.
func Directions() [4]Direction { return [4]Direction{Up, Right, Down, Left} }

// Turn returns d after some quarter turns clockwise, or anticlockwise when they are negative.
func (d Direction) Turn(quarters int) Direction { return Direction((int(d) + quarters) & 3) }

// Back returns the opposite direction.
func (d Direction) Back() Direction { return d.Turn(2) }

// A Path is a walk through a maze.
type Path struct {
	Start Point
	Steps []Direction
}

// Points yields every square of the path, from its start on.
func (p Path) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		at := p.Start
		for _, d := range p.Steps {
			if !yield(at) {
				return
			}
			at = at.Step(d)
		}
		yield(at)
	}
}

// End returns the last square of the path.
func (p Path) End() Point {
	at := p.Start
	for _, d := range p.Steps {
		at = at.Step(d)
	}
	return at
}

// Squares returns the squares of the path as a set, to draw it on g.
func (p Path) Squares(g Grid) *Set {
	squares := NewSet(g.Width(), g.Height())
	for at := range p.Points() {
		squares.Add(at)
	}
	return squares
}

// A Set is a set of the squares of one grid. It takes a bit for each square.
type Set struct{ bits bitgrid.Grid }

// NewSet returns an empty set for a grid of the given size.
func NewSet(width, height int) *Set { return &Set{*bitgrid.New(width, height)} }

// Has reports whether p is in the set. A point outside the grid never is.
func (s *Set) Has(p Point) bool { return s.bits.Has(image.Point(p)) }

// Add puts p in the set, unless it lies outside the grid.
func (s *Set) Add(p Point) { s.bits.Add(image.Point(p)) }

// Remove takes p out of the set.
func (s *Set) Remove(p Point) { s.bits.Remove(image.Point(p)) }

// All yields the squares of the set in reading order.
func (s *Set) All() iter.Seq[Point] { return pointsOf(&s.bits) }

func pointsOf(bits *bitgrid.Grid) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for p := range bits.All() {
			if !yield(Point(p)) {
				return
			}
		}
	}
}
