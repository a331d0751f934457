package dwarf

import "github.com/cubemaze/cubemaze/maze"

// A pathfinder finds a shortest path before its first step, and follows it.
type pathfinder struct {
	maze    *maze.Maze
	ahead   []maze.Direction
	heading maze.Direction
}

func newPathfinder(s Setup) (Strategy, error) { return &pathfinder{maze: s.Maze}, nil }

func (p *pathfinder) Next(at maze.Point) (maze.Point, error) {
	if len(p.ahead) == 0 {
		path, err := p.maze.ShortestPath()
		if err != nil {
			return at, err
		}
		p.ahead = path.Steps
	}
	p.heading, p.ahead = p.ahead[0], p.ahead[1:]
	return at.Step(p.heading), nil
}

func (p *pathfinder) Facing() Heading { return HeadingOf(p.heading) }
