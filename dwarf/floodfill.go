package dwarf

import "github.com/cubemaze/cubemaze/maze"

// floodfill is the micromouse method. It knows where F is, but of the walls only those that it has
// stood beside, and it always walks a path that would be shortest if there were no others.
//
// To flood the whole maze at each new wall would be slow, so this is a modified flood fill. Each square
// has a level that is never more than its distance from F, so a route that goes down by one at every
// step is a shortest one. A new wall leaves hollows, which are squares with no lower neighbour. A depth-first
// search for a route raises those that it meets. When that has cost as much as a whole flood, it floods.
//
// Which of two shortest routes it takes depends on the order in which hollows are raised. Tests pin that
// order, because a seed must give the same race in every version.
type floodfill struct {
	maze    *maze.Maze
	known   *floodMap // the walls that it has seen, and the levels
	route   []leg
	walked  int // legs of the route that are done
	heading maze.Direction
	display *floodDisplay // set once it shares what it knows
}

// A leg is a straight part of a route.
type leg struct {
	way   maze.Direction
	steps int
}

func newFloodfill(s Setup) (Strategy, error) {
	return &floodfill{maze: s.Maze, known: newFloodMap(s.Maze)}, nil
}

func (f *floodfill) Next(at maze.Point) (maze.Point, error) {
	for _, d := range maze.Directions() {
		if !f.maze.Open(at.Step(d)) {
			f.known.block(at.Step(d))
		}
	}
	if f.walked == len(f.route) || !f.maze.Open(at.Step(f.route[f.walked].way)) {
		here := f.known.index(at)
		for !f.plan(here) {
			f.known.flood()
			if f.known.level[here] == unflooded {
				return at, maze.ErrNoPath
			}
		}
	}
	next := &f.route[f.walked]
	f.heading = next.way
	next.steps--
	if next.steps == 0 {
		f.walked++
	}
	if f.display != nil {
		f.display.lookAround(at.Step(f.heading))
	}
	return at.Step(f.heading), nil
}

// plan searches for a route downhill to F from the square at index i. It reports false if it has visited
// as many squares as a flood would, or if F is out of reach.
func (f *floodfill) plan(i int) bool {
	m := f.known
	heading := f.heading
	f.route = f.route[:0]
	f.walked = 0
	for budget := len(m.level); m.level[i] > 0; {
		way, lowest := m.lowestNeighbour(i, heading)
		switch last := len(f.route) - 1; {
		case budget < 0 || lowest >= unflooded:
			return false
		case lowest < m.level[i]: // go down
			steps := min(m.slope(i, way), budget+1)
			f.route = append(f.route, leg{way, steps})
			heading = way
			i += steps * m.steps[way]
			budget -= steps
		case last < 0: // the dwarf stands in a hollow
			m.level[i] = lowest + 1
			budget--
		default: // the route ends in a hollow, so raise it and backtrack
			m.level[i] = lowest + 1
			heading = f.route[last].way
			steps := 1 + m.retreat(i, heading, min(f.route[last].steps-1, budget))
			i -= steps * m.steps[heading]
			budget -= steps
			f.route[last].steps -= steps
			if f.route[last].steps == 0 {
				f.route = f.route[:last]
			}
		}
	}
	return true
}

func (f *floodfill) Note() string {
	if f.display != nil && f.display.exact == nil {
		return tooLargeToDisplay
	}
	return ""
}

func (f *floodfill) Share(listener func(maze.Point, Mark)) {
	f.display = newFloodDisplay(f.maze, listener)
}

func (f *floodfill) Facing() Heading { return HeadingOf(f.heading) }
