package dwarf

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/maze"
)

// strategies is the table of the built-in dwarves. The first four run by default.
var strategies = []Entrant{
	{Name: "left", New: newLeft, About: "follows the left-hand wall"},
	{Name: "right", New: newRight, About: "follows the right-hand wall"},
	{Name: "teleport", New: newTeleporter, About: "jumps to random squares"},
	{Name: "path", New: newPathfinder, About: "follows a shortest path"},
	{Name: "tremaux", New: newTremaux, About: "marks where it has been"},
	{Name: "floodfill", New: newFloodfill, About: "knows F, and the walls it has seen"},
}

// Names returns the names of all built-in strategies.
func Names() []string {
	names := make([]string, len(strategies))
	for i, s := range strategies {
		names[i] = s.Name
	}
	return names
}

// DefaultNames returns the four dwarves that run unless others are chosen.
func DefaultNames() []string { return Names()[:4] }

// Lineup returns the built-in dwarves of these names, to appear gap ticks apart from tick 0 on.
func Lineup(names []string, gap int) ([]Entrant, error) {
	entrants := make([]Entrant, len(names))
	for i, name := range names {
		found := slices.Index(Names(), strings.ToLower(strings.TrimSpace(name)))
		if found < 0 {
			return nil, fmt.Errorf("no dwarf is called %q: there are %s", name, strings.Join(Names(), ", "))
		}
		entrants[i] = strategies[found]
		entrants[i].Kind = BuiltIn
		entrants[i].Spawn = i * gap
	}
	return entrants, nil
}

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
	p.heading = p.ahead[0]
	p.ahead = p.ahead[1:]
	return at.Step(p.heading), nil
}

func (p *pathfinder) Facing() Heading { return HeadingOf(p.heading) }

// A teleporter jumps to a random free square that it has not been on.
//
// It draws squares until one will do. Late draws mostly miss, but the run ends the first time that
// F is drawn, so all its jumps together take about as many draws as the maze has squares.
type teleporter struct {
	maze    *maze.Maze
	rand    *rand.Rand
	visited *maze.Set
}

func newTeleporter(s Setup) (Strategy, error) {
	return &teleporter{maze: s.Maze, rand: s.Rand, visited: maze.NewSet(s.Maze.Width(), s.Maze.Height())}, nil
}

func (t *teleporter) Next(at maze.Point) (maze.Point, error) {
	t.visited.Add(at)
	for {
		p := maze.Point{X: t.rand.IntN(t.maze.Width()), Y: t.rand.IntN(t.maze.Height())}
		if t.maze.Open(p) && !t.visited.Has(p) {
			return p, nil
		}
	}
}
