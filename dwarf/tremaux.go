package dwarf

import "github.com/cubemaze/cubemaze/maze"

// tremaux is Charles Pierre Trémaux's method: mark where you have been, take a way without a mark
// while there is one, and else go back the way you first came. No way is walked more than twice.
type tremaux struct {
	notebook
	maze    *maze.Maze
	marked  *maze.Set
	wayBack []maze.Direction // the steps that are marked only once
	heading maze.Direction
	choices func(from pose) [4]maze.Direction // in the order of liking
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
			t.write(at, Mark{Chalk: 1})
			t.write(next, Mark{Chalk: 1})
			t.wayBack, t.heading = append(t.wayBack, d.Back()), d
			return next, nil
		}
	}
	last := len(t.wayBack) - 1
	if last < 0 {
		return at, maze.ErrNoPath
	}
	t.write(at, Mark{Chalk: 2})
	t.wayBack, t.heading = t.wayBack[:last], t.wayBack[last]
	return at.Step(t.heading), nil
}

func (t *tremaux) Facing() Heading { return HeadingOf(t.heading) }
