package dwarf

import (
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/maze"
)

// floodfill is the micromouse method. It knows where F is, but of the walls only those that it has
// stood beside, and it always walks a path that would be shortest if there were no others.
//
// Each square has a level that is never more than its distance from F, and a route that goes down
// by one at every step is a shortest one. A new wall leaves hollows; these are filled as the search
// for a route meets them. When that has cost as much as flooding the whole maze from F, it floods.
type floodfill struct {
	maze    *maze.Maze
	level   []int32 // with a rim of walls, as a row is width+1 long and the first and last are spare
	steps   [4]int  // how an index changes, by direction
	route   []maze.Direction
	walked  int // steps of the route already taken
	heading maze.Direction
}

// blocked is the level of a known wall, and unflooded that of a square with no way to F.
const (
	blocked   = math.MaxInt32
	unflooded = blocked - 1
)

func newFloodfill(s Setup) (Strategy, error) {
	stride := s.Maze.Width() + 1
	f := &floodfill{
		maze:  s.Maze,
		level: slices.Repeat([]int32{blocked}, stride*(s.Maze.Height()+2)),
		steps: [4]int{maze.Up: -stride, maze.Right: 1, maze.Down: stride, maze.Left: -1},
	}
	for y := range s.Maze.Height() {
		clear(f.level[f.index(maze.Point{Y: y}):][:s.Maze.Width()])
	}
	f.flood()
	return f, nil
}

func (f *floodfill) index(p maze.Point) int { return (p.Y+1)*f.steps[maze.Down] + p.X }

func (f *floodfill) Next(at maze.Point) (maze.Point, error) {
	here := f.index(at)
	for _, d := range maze.Directions() {
		if !f.maze.Open(at.Step(d)) {
			f.level[here+f.steps[d]] = blocked
		}
	}
	if f.walked == len(f.route) || !f.maze.Open(at.Step(f.route[f.walked])) {
		for !f.plan(here) {
			f.flood()
			if f.level[here] == unflooded {
				return at, maze.ErrNoPath
			}
		}
	}
	f.heading = f.route[f.walked]
	f.walked++
	return at.Step(f.heading), nil
}

// plan finds a route downhill from a square to F. It reports false if that takes too long.
func (f *floodfill) plan(i int) bool {
	f.route, f.walked = f.route[:0], 0
	heading := f.heading
	for effort := 0; f.level[i] > 0; effort++ {
		way, lowest := f.lowestNeighbour(i, heading)
		switch {
		case effort > len(f.level) || lowest >= unflooded:
			return false
		case lowest < f.level[i]:
			f.route, heading = append(f.route, way), way
			i += f.steps[way]
			continue
		}
		f.level[i] = lowest + 1
		if last := len(f.route) - 1; last >= 0 {
			f.route, heading = f.route[:last], f.route[last]
			i -= f.steps[heading]
		}
	}
	return true
}

// lowestNeighbour prefers straight on among equals, as a mouse does.
func (f *floodfill) lowestNeighbour(i int, heading maze.Direction) (way maze.Direction, lowest int32) {
	way, lowest = heading, f.level[i+f.steps[heading]]
	if lowest < f.level[i] {
		return way, lowest
	}
	for d, step := range f.steps {
		if level := f.level[i+step]; level < lowest {
			way, lowest = maze.Direction(d), level
		}
	}
	return way, lowest
}

// flood sets every level to the distance from F past the known walls.
func (f *floodfill) flood() {
	for i, level := range f.level {
		f.level[i] = max(level, unflooded)
	}
	var shore, next []int
	for p := range f.maze.Finishes() {
		shore = append(shore, f.index(p))
		f.level[f.index(p)] = 0
	}
	for ; len(shore) > 0; shore, next = next, shore[:0] {
		for _, i := range shore {
			for _, step := range f.steps {
				if f.level[i+step] == unflooded {
					f.level[i+step] = f.level[i] + 1
					next = append(next, i+step)
				}
			}
		}
	}
}
