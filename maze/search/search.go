// Package search has breadth-first, depth-first and greedy best-first search, and A*, as one algorithm.
//
// The frontier holds the squares that have been found but not yet visited, and at first that is S. The search takes
// a square from the frontier, visits it, and puts its neighbours in, until the square that it takes is an F. The four
// differ only in which square they take, which is one of the lowest rank:
//
//	         rank                   among equals
//	bfs      distance               the oldest, so the frontier is a queue
//	dfs      always 0               the newest, so the frontier is a stack
//	greedy   estimate               the newest
//	astar    distance + estimate    the lowest estimate
//
// A square's distance is the length of the way from S by which it was found. Its estimate is the Manhattan distance to
// the nearest F, which is the way that would be left if there were no walls. No real way is shorter than that, so
// A* never passes over a shortest way, and still leaves out the squares that cannot lie on one.
//
// [Run] gives a search's way and how much work it was, and [Record] a [Replay] that steps both ways. For just a
// shortest way, [maze.Maze.ShortestPath] is much faster.
package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/maze"
)

// A Method is an order in which to take squares from the frontier. Get one from [Methods].
type Method struct {
	Name  string // one word, for a command line
	Title string
	Rule  string // in a sentence or two, for a newcomer

	ByDistance bool // the distance counts towards the rank; then the way that it finds is a shortest one
	ByEstimate bool // the estimate counts towards the rank

	// requeues says that a square which is found again joins the frontier again, because its turn may then come sooner.
	requeues bool
}

// Methods returns the four searches.
func Methods() []Method {
	return []Method{
		{
			Name: "bfs", Title: "Breadth-first", ByDistance: true,
			Rule: "Takes the square nearest to S. It finds a shortest way, but looks everywhere.",
		},
		{
			Name: "dfs", Title: "Depth-first", requeues: true,
			Rule: "Takes the square that it found last. It follows one way blindly, however long.",
		},
		{
			Name: "greedy", Title: "Greedy", ByEstimate: true,
			Rule: "Takes the square nearest to F, as if there were no walls. It is quick, but its way may be long.",
		},
		{
			Name: "astar", Title: "A*", ByDistance: true, ByEstimate: true, requeues: true,
			Rule: "Takes the least sum of steps from S and steps to F with no walls. It finds a shortest way, with less work.",
		},
	}
}

// A Result is what a search found, and the work that it took.
type Result struct {
	Expanded int  // the squares that it took from the frontier, with S and F
	Found    bool // whether there is a way; if not, it has visited all that it can reach
	Finish   maze.Point
	Way      maze.Path
}

// Run searches for a way from S to an F. It takes five bytes for each square of the maze, and up to ten more
// where its frontier fills a large room.
func Run(m *maze.Maze, method Method) Result {
	return newSearcher(m, method).run(func(maze.Point) {})
}

// A State is how far a search has got with a square.
type State uint8

// A square goes through these in order.
const (
	Unseen State = iota
	Frontier
	Visited
)

// A searcher is a search under way.
type searcher struct {
	maze      *maze.Maze
	method    Method
	estimate  func(maze.Point) int
	frontier  *frontier
	marks     []mark  // by square, in reading order
	distances []int32 // the same; set when a square is visited
}

// A mark has a square's State in its low two bits, and above them the direction of the step that led to it.
type mark uint8

func (m mark) state() State              { return State(m & 3) }
func (m mark) direction() maze.Direction { return maze.Direction(m >> 2) }

func newSearcher(m *maze.Maze, method Method) *searcher {
	s := &searcher{
		maze:      m,
		method:    method,
		marks:     make([]mark, m.Width()*m.Height()),
		distances: make([]int32, m.Width()*m.Height()),
	}
	if method.ByEstimate {
		s.estimate = newEstimate(m)
	}
	if method.ByDistance {
		s.frontier = newFrontier(3, s.breakTies) // a step adds 0, 1 or 2 to the rank
	} else {
		s.frontier = newFrontier(m.Width()+m.Height(), nil) // no estimate is as large
	}
	return s
}

// run is the algorithm. It calls visit with each square that it takes from the frontier.
func (s *searcher) run(visit func(maze.Point)) Result {
	var result Result
	start := s.maze.Start()
	s.frontier.put(newEntry(s.index(start), maze.Up), s.rank(start, 0))
	for {
		taken, ok := s.frontier.take()
		if !ok {
			return result
		}
		if s.isStale(taken) {
			continue
		}
		here := s.point(taken.square())
		distance := 0
		if here != start {
			distance = s.distance(here.Step(taken.direction().Back())) + 1
		}
		s.marks[taken.square()] = mark(Visited) | mark(taken.direction())<<2
		s.distances[taken.square()] = int32(distance)
		result.Expanded++
		visit(here)

		if s.maze.IsFinish(here) {
			result.Found = true
			result.Finish = here
			result.Way = s.wayTo(here)
			return result
		}
		for d := maze.Up; d <= maze.Left; d++ {
			next := here.Step(d)
			if !s.maze.Open(next) {
				continue
			}
			square := s.index(next)
			if state := s.marks[square].state(); state == Unseen || state == Frontier && s.method.requeues {
				s.marks[square] = mark(Frontier)
				s.frontier.put(newEntry(square, d), s.rank(next, distance+1))
			}
		}
	}
}

// rank is where the four searches differ.
func (s *searcher) rank(p maze.Point, distance int) int {
	rank := 0
	if s.method.ByDistance {
		rank += distance
	}
	if s.method.ByEstimate {
		rank += s.estimate(p)
	}
	return rank
}

// breakTies puts the entries of one rank in order, with the first to be taken last. While A* works through them it
// adds more of that rank, but each is a step nearer to F than any that waits, so the order holds.
func (s *searcher) breakTies(entries []entry) []entry {
	entries = slices.DeleteFunc(entries, s.isStale)
	slices.Reverse(entries)
	if s.method.ByEstimate {
		slices.SortFunc(entries, func(a, b entry) int {
			return s.estimate(s.point(b.square())) - s.estimate(s.point(a.square()))
		})
	}
	return entries
}

// isStale reports whether an entry's square was in the frontier twice, and has had its turn.
func (s *searcher) isStale(e entry) bool { return s.marks[e.square()].state() == Visited }

// wayTo traces the way to a visited square, from its end.
func (s *searcher) wayTo(p maze.Point) maze.Path {
	steps := make([]maze.Direction, s.distance(p))
	for i := len(steps) - 1; i >= 0; i-- {
		steps[i] = s.marks[s.index(p)].direction()
		p = p.Step(steps[i].Back())
	}
	return maze.Path{Start: p, Steps: steps}
}

func (s *searcher) distance(p maze.Point) int { return int(s.distances[s.index(p)]) }
func (s *searcher) index(p maze.Point) int    { return p.Y*s.maze.Width() + p.X }

func (s *searcher) point(index int) maze.Point {
	width := uint32(s.maze.Width()) // processors divide 32 bits faster than 64
	return maze.Point{X: int(uint32(index) % width), Y: int(uint32(index) / width)}
}
