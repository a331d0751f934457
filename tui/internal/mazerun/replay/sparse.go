package replay

import "github.com/cubemaze/cubemaze/maze"

// A Plane holds a byte for each square of a maze. It keeps them in square pages that are made when they are first
// set, so a large maze takes memory only where it is walked.
type Plane struct {
	width, height int
	across        int // pages in a row
	pages         []*[pageSide][pageSide]uint8
}

const pageSide = 16

// NewPlane returns a plane of zeros.
func NewPlane(g maze.Grid) *Plane {
	across, down := g.Width()/pageSide+1, g.Height()/pageSide+1
	return &Plane{g.Width(), g.Height(), across, make([]*[pageSide][pageSide]uint8, across*down)}
}

// Contains reports whether p lies within the maze.
func (l *Plane) Contains(p maze.Point) bool {
	return p.X >= 0 && p.X < l.width && p.Y >= 0 && p.Y < l.height
}

func (l *Plane) page(p maze.Point) int { return p.Y/pageSide*l.across + p.X/pageSide }

// At returns the value on p, which is zero outside the maze.
func (l *Plane) At(p maze.Point) uint8 {
	if !l.Contains(p) || l.pages[l.page(p)] == nil {
		return 0
	}
	return l.pages[l.page(p)][p.Y%pageSide][p.X%pageSide]
}

// Set puts a value on p, which must lie within the maze.
func (l *Plane) Set(p maze.Point, value uint8) {
	i := l.page(p)
	if l.pages[i] == nil {
		l.pages[i] = new([pageSide][pageSide]uint8)
	}
	l.pages[i][p.Y%pageSide][p.X%pageSide] = value
}
