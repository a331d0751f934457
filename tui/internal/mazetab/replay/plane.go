package replay

import "github.com/cubemaze/cubemaze/maze"

// A Plane holds a value for each square of a maze. It keeps them in pages that are made when they are first
// set, so a large maze takes memory only where it is walked.
type Plane[T any] struct {
	width, height int
	pages         []*[pageSquares]T
}

const pageSquares = 1024

// NewPlane returns a plane of zero values.
func NewPlane[T any](g maze.Grid) Plane[T] {
	return Plane[T]{g.Width(), g.Height(), make([]*[pageSquares]T, g.Width()*g.Height()/pageSquares+1)}
}

// Contains reports whether p lies within the maze.
func (l Plane[T]) Contains(p maze.Point) bool {
	return p.X >= 0 && p.X < l.width && p.Y >= 0 && p.Y < l.height
}

// At returns the value on p, which is zero outside the maze.
func (l Plane[T]) At(p maze.Point) (value T) {
	if i := p.Y*l.width + p.X; l.Contains(p) && l.pages[i/pageSquares] != nil {
		value = l.pages[i/pageSquares][i%pageSquares]
	}
	return value
}

// Set puts a value on p, which must lie within the maze.
func (l Plane[T]) Set(p maze.Point, value T) {
	i := p.Y*l.width + p.X
	if l.pages[i/pageSquares] == nil {
		l.pages[i/pageSquares] = new([pageSquares]T)
	}
	l.pages[i/pageSquares][i%pageSquares] = value
}
