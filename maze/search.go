package maze

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"sync"
)

// ErrNoPath is wrapped by the error for a maze whose finish cannot be reached.
var ErrNoPath = errors.New("no path")

// NoPath returns the error for a search that has found no way through m. It wraps ErrNoPath, and says if the finish
// was only assumed, since that may be the cause.
func (m *Maze) NoPath() error {
	err := fmt.Errorf("%w from S at %v to F", ErrNoPath, m.start)
	if m.noPathHint != "" {
		return fmt.Errorf("%w; %s", err, m.noPathHint)
	}
	return err
}

// ShortestPath returns a shortest path from the start to any finish. The error wraps ErrNoPath.
func (m *Maze) ShortestPath() (Path, error) {
	s := wavefrontFromStart(m)
	s.secondBit = make([]uint64, len(s.unvisited.words))
	return s.path()
}

// A wavefront is a breadth-first search from the start. Each step moves its frontier one square further in every
// direction, until it touches a finish.
//
// It is bit-parallel: the maze is cut into tiles of 8x8 squares (tiles.go), and a few shifts move all of the
// frontier within a tile. It has no queue of squares and no parent pointers, but two bits for each square. One
// says that the square is unvisited. The other is the second bit of its distance, which is enough to trace the
// path back: the neighbours of a square at distance d lie at d-1 or d+1, and those always differ in that bit.
type wavefront struct {
	maze      *Maze
	unvisited tiles
	secondBit []uint64 // by tile; nil if no path is wanted
	frontier  []patch  // the squares at the current distance
	spare     []patch  // the memory of the frontier before, for the next one
	distance  int
	goals     []patch // the finishes; nil if there are more than fewGoals
	finish    Point   // the one that was reached, or nowhere

	// slots says where in the frontier a tile was last put, so that its squares can share a patch. It is small enough to
	// stay in the processor's cache. Tiles that collide in it get a patch more, which does no harm.
	slots [1 << slotBits]uint32
}

const slotBits = 11

// fewGoals is how many tiles with finishes are looked at after each step. With more, it is cheaper
// to look at the frontier.
const fewGoals = 8

// wavefrontFromStart returns a search that measures the distance, but cannot trace a path.
func wavefrontFromStart(m *Maze) *wavefront {
	floor := newTiles(m.floor)
	var goals []patch
	for p := range m.Finishes() {
		goals = append(goals, floor.patch(p))
		if len(goals) > fewGoals {
			goals = nil
			break
		}
	}
	return newWavefront(m, floor, []patch{floor.patch(m.start)}, goals)
}

// newWavefront starts from some squares. It clears bits of floor as it visits them. Without goals it looks for the
// maze's finishes.
func newWavefront(m *Maze, floor tiles, from, goals []patch) *wavefront {
	s := &wavefront{maze: m, unvisited: floor, goals: goals, finish: nowhere}
	for _, p := range from {
		s.frontier = s.visit(s.frontier, p.tile, p.squares)
	}
	s.lookForFinish()
	return s
}

// step moves the frontier on by one square. It reports false, and does nothing, once a finish is
// reached or there is nowhere left to go.
func (s *wavefront) step() bool {
	if s.finish != nowhere || len(s.frontier) == 0 {
		return false
	}
	s.expand(1)
	if s.distance&2 != 0 && s.secondBit != nil {
		for _, p := range s.frontier {
			s.secondBit[p.tile] |= p.squares
		}
	}
	s.lookForFinish()
	return true
}

// expand moves the frontier on, a whole step at a time, until it has handled so many patches. It does not look
// for a finish. This loop is nearly all of the time that a search takes.
func (s *wavefront) expand(patches int) {
	unvisited := s.unvisited.words
	stride := s.unvisited.stride
	frontier, next := s.frontier, s.spare
	for ; patches > 0 && len(frontier) > 0; s.distance++ {
		next = next[:0]
		for _, p := range frontier {
			t, from := p.tile, p.squares
			// First within the tile, and then over its edges: up, left, right and down.
			if to := (from&^rightColumn<<1 | from&^leftColumn>>1 | from<<8 | from>>8) & unvisited[t]; to != 0 {
				next = s.visit(next, t, to)
			}
			if to := from << 56 & unvisited[t-stride]; to != 0 {
				next = s.visit(next, t-stride, to)
			}
			if to := from & leftColumn << 7 & unvisited[t-1]; to != 0 {
				next = s.visit(next, t-1, to)
			}
			if to := from & rightColumn >> 7 & unvisited[t+1]; to != 0 {
				next = s.visit(next, t+1, to)
			}
			if to := from >> 56 & unvisited[t+stride]; to != 0 {
				next = s.visit(next, t+stride, to)
			}
		}
		patches -= len(frontier)
		frontier, next = next, frontier
	}
	s.frontier, s.spare = frontier, next
}

// visit moves squares of a tile from the unvisited ones to a frontier.
func (s *wavefront) visit(frontier []patch, tile int, squares uint64) []patch {
	s.unvisited.words[tile] ^= squares
	slot := &s.slots[uint32(tile)*0x9e3779b1>>(32-slotBits)] // Fibonacci hashing, so that no width of maze makes a column collide
	if i := int(*slot); i < len(frontier) && frontier[i].tile == tile {
		frontier[i].squares |= squares
		return frontier
	}
	*slot = uint32(len(frontier))
	return append(frontier, patch{tile, squares})
}

func (s *wavefront) lookForFinish() {
	for _, goal := range s.goals {
		if reached := s.unvisited.lacks(goal); reached != 0 {
			s.finish = s.unvisited.point(goal.tile, bits.TrailingZeros64(reached))
			return
		}
	}
	if s.goals == nil {
		for _, p := range s.frontier {
			for left := p.squares; left != 0; left &= left - 1 {
				if square := s.unvisited.point(p.tile, bits.TrailingZeros64(left)); s.maze.IsFinish(square) {
					s.finish = square
					return
				}
			}
		}
	}
}

// reached reports whether the search has come to p.
func (s *wavefront) reached(p Point) bool {
	if !s.maze.Open(p) {
		return false
	}
	square := s.unvisited.patch(p)
	return s.unvisited.words[square.tile]&square.squares == 0
}

// run takes the search to its end and returns the nearest finish, which is s.distance steps from the
// start. The error wraps ErrNoPath.
func (s *wavefront) run() (Point, error) {
	for s.finish == nowhere {
		if !s.step() {
			return Point{}, s.maze.NoPath()
		}
	}
	return s.finish, nil
}

// path runs the search to its end and returns a shortest path. The error wraps ErrNoPath.
func (s *wavefront) path() (Path, error) {
	at, err := s.run()
	if err != nil {
		return Path{}, err
	}
	steps := make([]Direction, s.distance)
	for distance := s.distance - 1; distance >= 0; distance-- {
		back := Up
		for !s.liesAt(at.Step(back), distance) {
			back++
		}
		steps[distance] = back.Back()
		at = at.Step(back)
	}
	return Path{Start: at, Steps: steps}, nil
}

// liesAt reports whether p is at this distance from the start. It must be next to a square that is one further.
func (s *wavefront) liesAt(p Point, distance int) bool {
	if !s.reached(p) {
		return false
	}
	square := s.unvisited.patch(p)
	return (s.secondBit[square.tile]&square.squares != 0) == (distance&2 != 0)
}

// Distance returns the length of a shortest path, and the finish that it leads to. For a large maze that is
// about twice as fast as to find the path. The error wraps ErrNoPath.
func (m *Maze) Distance() (steps int, finish Point, err error) {
	const (
		round   = 50_000 // patches; about half a millisecond
		minSide = 64     // squares; a thinner maze is mostly unused parts of tiles, which a second search would double
	)
	finishes := 0
	lowerBound := MaxSquares
	for finish = range m.Finishes() {
		finishes++
		lowerBound = min(lowerBound, m.start.Manhattan(finish))
	}
	// A search from many finishes would not know which it came from.
	if finishes == 1 && min(m.Width(), m.Height()) >= minSide {
		steps, err = m.bidirectional(finish, round)
		return steps, finish, err
	}
	search := wavefrontFromStart(m)
	search.expand(lowerBound - 1) // each step handles a patch at least, so this stops short of any finish
	finish, err = search.run()
	return search.distance, finish, err
}

// bidirectional searches from both ends at once, on a core each. The two share nothing, and compare only after each
// round of so many patches. Once they have met, a short third search measures what lay between them before that round.
func (m *Maze) bidirectional(finish Point, round int) (steps int, err error) {
	floor := newTiles(m.floor)
	goal := floor.patch(finish)
	var forward, backward *wavefront
	inParallel(
		func() { forward = newWavefront(m, floor.clone(), []patch{floor.patch(m.start)}, nil) },
		func() { backward = newWavefront(m, floor.clone(), []patch{goal}, nil) },
	)
	isReached := func(p patch) bool { return forward.unvisited.lacks(p) != 0 }
	for {
		walked := forward.distance + backward.distance
		from, to := slices.Clone(forward.frontier), slices.Clone(backward.frontier)
		inParallel(func() { forward.expand(round) }, func() { backward.expand(round) })
		if isReached(goal) || backward.reached(m.start) || slices.ContainsFunc(backward.frontier, isReached) {
			between := newWavefront(m, floor, from, to)
			_, err := between.run()
			return walked + between.distance, err
		}
		if len(forward.frontier) == 0 || len(backward.frontier) == 0 {
			return 0, m.NoPath()
		}
	}
}

func inParallel(first, second func()) {
	var group sync.WaitGroup
	group.Go(second)
	first()
	group.Wait()
}
