package replay

import "github.com/cubemaze/cubemaze/maze"

// A sparseGrid holds a byte for each square of a maze. It keeps them in square pages that are made when they are first
// set, so a large maze takes memory only where it is walked.
type sparseGrid struct {
	width, height int
	across        int // pages in a row
	pages         []*[pageSide][pageSide]uint8
}

const pageSide = 16

// newSparseGrid returns a grid of zeros.
func newSparseGrid(g maze.Grid) *sparseGrid {
	across := g.Width()/pageSide + 1
	down := g.Height()/pageSide + 1
	return &sparseGrid{g.Width(), g.Height(), across, make([]*[pageSide][pageSide]uint8, across*down)}
}

// Contains reports whether p lies within the maze.
func (s *sparseGrid) Contains(p maze.Point) bool {
	return p.X >= 0 && p.X < s.width && p.Y >= 0 && p.Y < s.height
}

func (s *sparseGrid) page(p maze.Point) int { return p.Y/pageSide*s.across + p.X/pageSide }

// At returns the value on p, which is zero outside the maze.
func (s *sparseGrid) At(p maze.Point) uint8 {
	if !s.Contains(p) || s.pages[s.page(p)] == nil {
		return 0
	}
	return s.pages[s.page(p)][p.Y%pageSide][p.X%pageSide]
}

// Set puts a value on p, which must lie within the maze.
func (s *sparseGrid) Set(p maze.Point, value uint8) {
	i := s.page(p)
	if s.pages[i] == nil {
		s.pages[i] = new([pageSide][pageSide]uint8)
	}
	s.pages[i][p.Y%pageSide][p.X%pageSide] = value
}
