package search

import (
	"math"

	"github.com/cubemaze/cubemaze/maze"
)

// newEstimate returns a function that gives the Manhattan distance from a square to the nearest F.
func newEstimate(m *maze.Maze) func(maze.Point) int {
	const few = 4 // with more finishes, a table is faster than to try each
	var finishes []maze.Point
	for finish := range m.Finishes() {
		finishes = append(finishes, finish)
		if len(finishes) > few {
			table := distanceTransform(m)
			return func(p maze.Point) int { return int(table[p.Y*m.Width()+p.X]) }
		}
	}
	return func(p maze.Point) int {
		nearest := math.MaxInt
		for _, finish := range finishes {
			nearest = min(nearest, p.Manhattan(finish))
		}
		return nearest
	}
}

// distanceTransform returns the estimate of every square, in reading order. One sweep carries the distances right and
// down, and a second carries them left and up.
func distanceTransform(m *maze.Maze) []int32 {
	width, height := m.Width(), m.Height()
	table := make([]int32, width*height)
	for i := range table {
		table[i] = int32(width + height)
	}
	for finish := range m.Finishes() {
		table[finish.Y*width+finish.X] = 0
	}
	for y := range height {
		for x := range width {
			i := y*width + x
			if x > 0 {
				table[i] = min(table[i], table[i-1]+1)
			}
			if y > 0 {
				table[i] = min(table[i], table[i-width]+1)
			}
		}
	}
	for y := height - 1; y >= 0; y-- {
		for x := width - 1; x >= 0; x-- {
			i := y*width + x
			if x < width-1 {
				table[i] = min(table[i], table[i+1]+1)
			}
			if y < height-1 {
				table[i] = min(table[i], table[i+width]+1)
			}
		}
	}
	return table
}
