package dwarf

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/maze"
)

// floodfill is the micromouse method. It knows where F is, but of the walls only those that it has
// stood beside, and it always walks a path that would be shortest if there were no others.
//
// Each square has a level that is never more than its distance from F, and a route that goes down
// by one at every step is a shortest one. A new wall leaves hollows; these are filled as the search
// for a route meets them. When that has cost as much as flooding the whole maze from F, it floods.
//
// That work grows faster than the maze. So unless it is strict it has a budget, which only millions of squares use up.
// After that it is no flood fill: it goes on by Trémaux's marks, preferring the lowest square, and counts as rescued.
type floodfill struct {
	maze    *maze.Maze
	terrain *terrain
	route   []leg
	walked  int // legs of the route that are done
	heading maze.Direction

	strict bool
	budget int      // the levels that it may still change
	marks  *tremaux // set once the budget is spent
	note   string
	survey *survey // set once it shares what it knows
}

const floodBudget = 125_000_000

// A leg is a straight part of a route.
type leg struct {
	way   maze.Direction
	steps int
}

func newFloodfill(s Setup) (Strategy, error) {
	return &floodfill{maze: s.Maze, terrain: newTerrain(s.Maze), strict: s.Strict, budget: floodBudget}, nil
}

func (f *floodfill) Next(at maze.Point) (maze.Point, error) {
	if f.marks != nil {
		return f.marks.Next(at)
	}
	for _, d := range maze.Directions() {
		if !f.maze.Open(at.Step(d)) {
			f.terrain.block(at.Step(d))
		}
	}
	if f.walked == len(f.route) || !f.maze.Open(at.Step(f.route[f.walked].way)) {
		if f.budget < 0 && !f.strict {
			return f.goOnByMarks(at)
		}
		for here := f.terrain.index(at); !f.plan(here); {
			f.terrain.flood()
			f.budget -= len(f.terrain.level)
			if f.terrain.level[here] == unflooded {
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
	if f.survey != nil {
		f.survey.lookAround(at.Step(f.heading))
	}
	return at.Step(f.heading), nil
}

func (f *floodfill) goOnByMarks(at maze.Point) (maze.Point, error) {
	f.note = fmt.Sprintf("gives up flood fill at %v, as the maze is too large; goes on by Trémaux's marks (a strict run keeps flooding, slowly)", at)
	f.marks = startTremaux(f.maze, at, f.heading, f.lowestFirst)
	if f.survey != nil {
		f.marks.Share(f.survey.note)
	}
	return f.marks.Next(at)
}

func (f *floodfill) Note() string {
	if f.note == "" && f.survey != nil && f.survey.exact == nil {
		return unsurveyed
	}
	return f.note
}

func (f *floodfill) rescued() bool { return f.marks != nil }

func (f *floodfill) Share(note func(maze.Point, Mark)) { f.survey = newSurvey(f.maze, note) }

func (f *floodfill) Facing() Heading {
	if f.marks != nil {
		return f.marks.Facing()
	}
	return HeadingOf(f.heading)
}

func (f *floodfill) lowestFirst(from pose) [4]maze.Direction {
	t, ways := f.terrain, maze.Directions()
	slices.SortFunc(ways[:], func(a, b maze.Direction) int {
		return cmp.Or(cmp.Compare(t.level[t.index(from.at.Step(a))], t.level[t.index(from.at.Step(b))]), cmp.Compare(a, b))
	})
	return ways
}

// plan finds a route downhill from a square to F. It reports false if that takes too long.
func (f *floodfill) plan(i int) bool {
	t, heading := f.terrain, f.heading
	f.route, f.walked = f.route[:0], 0
	for left := len(t.level); t.level[i] > 0; {
		way, lowest := t.lowestNeighbour(i, heading)
		switch last := len(f.route) - 1; {
		case left < 0 || lowest >= unflooded:
			return false
		case lowest < t.level[i]:
			steps := min(t.slope(i, way), left+1)
			f.route, heading = append(f.route, leg{way, steps}), way
			i, left = i+steps*t.steps[way], left-steps
		case last < 0:
			t.level[i], left = lowest+1, left-1
		default:
			t.level[i], heading = lowest+1, f.route[last].way
			steps := 1 + t.retreat(i, heading, min(f.route[last].steps-1, left))
			i, left = i-steps*t.steps[heading], left-steps
			f.budget -= steps
			f.route[last].steps -= steps
			if f.route[last].steps == 0 {
				f.route = f.route[:last]
			}
		}
	}
	return true
}
