package dwarf

import "github.com/cubemaze/cubemaze/maze"

// tremaux is Charles Pierre Trémaux's method: mark where you have been, take a way without a mark
// while there is one, and else go back the way you first came. It is a depth-first search,
// so no way is walked more than twice.
type tremaux struct {
	markSharer
	maze    *maze.Maze
	marked  *maze.Set
	wayBack []maze.Direction // a stack of the steps that lead back to where it began
	heading maze.Direction
	choices func(from pose) [4]maze.Direction // by preference
}

func newTremaux(s Setup) (Strategy, error) {
	shuffled := func(pose) [4]maze.Direction {
		ways := maze.Directions()
		s.Rand.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
		return ways
	}
	return startTremaux(s.Maze, s.Maze.Start(), maze.Up, shuffled), nil
}

func startTremaux(m *maze.Maze, at maze.Point, heading maze.Direction, choices func(pose) [4]maze.Direction) *tremaux {
	t := &tremaux{maze: m, marked: maze.NewSet(m.Width(), m.Height()), heading: heading, choices: choices}
	t.marked.Add(at)
	return t
}

func (t *tremaux) Next(at maze.Point) (maze.Point, error) {
	for _, d := range t.choices(pose{at, t.heading}) {
		if next := at.Step(d); t.maze.Open(next) && !t.marked.Has(next) {
			t.marked.Add(next)
			t.publish(at, Mark{Chalk: 1})
			t.publish(next, Mark{Chalk: 1})
			t.wayBack = append(t.wayBack, d.Back())
			t.heading = d
			return next, nil
		}
	}
	last := len(t.wayBack) - 1
	if last < 0 {
		return at, maze.ErrNoPath
	}
	t.publish(at, Mark{Chalk: 2})
	t.heading = t.wayBack[last]
	t.wayBack = t.wayBack[:last]
	return at.Step(t.heading), nil
}

func (t *tremaux) Facing() Heading { return HeadingOf(t.heading) }
