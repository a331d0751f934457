package search

import (
	"fmt"

	"github.com/cubemaze/cubemaze/maze"
)

// A Replay is a finished search that can be looked at as it was after any step. A step visits one square.
type Replay struct {
	Result

	searcher *searcher
	order    []int32 // the squares, as they were visited
	farthest int
	shortest int // the length of a shortest way

	step     int
	visited  *maze.Set // the first step squares of the order
	frontier int       // its size
}

// Record runs a search, and returns it as it was before its first step.
func Record(m *maze.Maze, method Method) *Replay {
	s := newSearcher(m, method)
	r := &Replay{searcher: s, visited: maze.NewSet(m.Width(), m.Height()), frontier: 1}
	r.Result = s.run(func(p maze.Point) {
		r.order = append(r.order, int32(s.index(p)))
		r.farthest = max(r.farthest, s.distance(p))
	})
	s.frontier = nil                // frees its memory
	r.shortest, _, _ = m.Distance() // Found tells if there is no way
	return r
}

// Maze returns the maze that was searched.
func (r *Replay) Maze() *maze.Maze { return r.searcher.maze }

// Method returns the search that was run.
func (r *Replay) Method() Method { return r.searcher.method }

// Farthest returns the greatest distance of any square that the search ever visits.
func (r *Replay) Farthest() int { return r.farthest }

// Detour returns by how many steps the way that the search ends with is longer than a shortest one.
func (r *Replay) Detour() int { return max(len(r.Way.Steps)-r.shortest, 0) }

// Verdict says in a few words how good the way is that the search ends with, as in "way 49, 10 too long".
func (r *Replay) Verdict() string {
	switch steps := len(r.Way.Steps); {
	case !r.Found:
		return "no way"
	case r.Detour() > 0:
		return fmt.Sprintf("way %d, %d too long", steps, r.Detour())
	default:
		return fmt.Sprintf("way %d, shortest", steps)
	}
}

// Step returns how many squares have been visited so far, from 0 to Expanded.
func (r *Replay) Step() int { return r.step }

// Done reports whether the last step has been taken.
func (r *Replay) Done() bool { return r.step == r.Expanded }

// Seek goes forwards or back to a step, or as near to it as there is one.
func (r *Replay) Seek(step int) {
	step = min(max(step, 0), r.Expanded)
	for r.step < step {
		p := r.searcher.point(int(r.order[r.step]))
		r.frontier += r.growth(p)
		r.visited.Add(p)
		r.step++
	}
	for r.step > step {
		r.step--
		p := r.searcher.point(int(r.order[r.step]))
		r.visited.Remove(p)
		r.frontier -= r.growth(p)
	}
}

// growth returns by how much the frontier grows when p is visited next.
func (r *Replay) growth(p maze.Point) int {
	growth := -1
	for _, d := range maze.Directions() {
		if next := p.Step(d); r.Maze().Open(next) && r.State(next) == Unseen && !r.Maze().IsFinish(p) {
			growth++
		}
	}
	return growth
}

// State returns how far the search has got with a square. A wall is Unseen.
func (r *Replay) State(p maze.Point) State {
	m := r.Maze()
	switch {
	case !m.Open(p):
		return Unseen
	case r.visited.Has(p):
		return Visited
	case p == m.Start():
		return Frontier
	}
	for _, d := range maze.Directions() {
		if beside := p.Step(d); r.visited.Has(beside) && !m.IsFinish(beside) {
			return Frontier
		}
	}
	return Unseen
}

// FrontierSize returns how many squares wait in the frontier.
func (r *Replay) FrontierSize() int { return r.frontier }

// InHand returns the square that the latest step visited. Before the first step that is S.
func (r *Replay) InHand() maze.Point { return r.searcher.point(int(r.order[max(r.step-1, 0)])) }

// Distance returns the length of the search's way from S to a visited square.
func (r *Replay) Distance(p maze.Point) int { return r.searcher.distance(p) }

// Estimate returns the Manhattan distance from a square to the nearest F, or 0 if the method does not use it.
func (r *Replay) Estimate(p maze.Point) int {
	if !r.Method().ByEstimate {
		return 0
	}
	return r.searcher.estimate(p)
}

// Rank returns the figure by which the search chose a visited square.
func (r *Replay) Rank(p maze.Point) int { return r.searcher.rank(p, r.Distance(p)) }

// WayInHand returns the search's way from S to the square in hand. Once it has ended in vain, that has no steps.
func (r *Replay) WayInHand() maze.Path {
	if r.Done() && !r.Found {
		return maze.Path{Start: r.Maze().Start()}
	}
	return r.searcher.wayTo(r.InHand())
}
