package maze

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
)

// ErrNoPath is wrapped by the error for a maze whose finish cannot be reached.
var ErrNoPath = errors.New("no path")

// ShortestPath returns a shortest path from the start to any finish. The error wraps ErrNoPath.
func (m *Maze) ShortestPath() (Path, error) { return NewSearch(m).Path() }

// A Search is a breadth-first search that spreads from the start, one step in every direction at a
// time, until it touches a finish.
//
// It works on tiles of 64 squares, and keeps two bits for a square. One says that the square is
// still to be reached. The other is enough to find the way back: the neighbours of a square at
// distance d lie at d-1 or d+1, and those two numbers always differ in their second bit.
type Search struct {
	maze      *Maze
	unreached tiles
	secondBit []uint64 // nil if no path is wanted
	frontier  []patch  // the squares at the current distance; a tile has one patch at most
	spare     []patch
	slots     []uint32 // by tile: where its patch is in the frontier, if it has one there
	distance  int
	goals     []patch // the finishes
	finish    Point   // the one that was reached, or nowhere
}

// fewGoals is how many tiles with finishes are looked at after each step. With more, it is cheaper
// to look at the frontier.
const fewGoals = 8

// NewSearch returns a search that has reached only the start.
func NewSearch(m *Maze) *Search {
	s := searchFromStart(m)
	s.secondBit = make([]uint64, len(s.unreached.words))
	return s
}

// searchFromStart returns a search that cannot find its way back.
func searchFromStart(m *Maze) *Search {
	floor := newTiles(m.floor)
	var goals []patch
	for p := range m.Finishes() {
		goals = append(goals, floor.patch(p))
		if len(goals) > fewGoals {
			goals = nil
			break
		}
	}
	return newSearch(m, floor, []patch{floor.patch(m.start)}, goals)
}

// newSearch starts from some squares, and uses up the floor. Without goals it looks for the maze's finishes.
func newSearch(m *Maze, floor tiles, from, goals []patch) *Search {
	s := &Search{maze: m, unreached: floor, slots: make([]uint32, len(floor.words)), goals: goals, finish: nowhere}
	for _, p := range from {
		s.frontier = s.reach(s.frontier, p.tile, p.squares)
	}
	s.lookForFinish()
	return s
}

// Step spreads the search by one square. It reports false, and does nothing, once a finish is
// reached or there is nowhere left to go.
func (s *Search) Step() bool {
	if s.finish != nowhere || len(s.frontier) == 0 {
		return false
	}
	s.spread(1)
	if s.distance&2 != 0 && s.secondBit != nil {
		for _, p := range s.frontier {
			s.secondBit[p.tile] |= p.squares
		}
	}
	s.lookForFinish()
	return true
}

// spread moves the frontier on to its neighbours, step by step, until it has moved so many patches.
func (s *Search) spread(patches int) {
	unreached, stride := s.unreached.words, s.unreached.stride
	frontier, next := s.frontier, s.spare
	for ; patches > 0 && len(frontier) > 0; s.distance++ {
		next = next[:0]
		for _, p := range frontier {
			t, from := p.tile, p.squares
			if to := (from&^rightColumn<<1 | from&^leftColumn>>1 | from<<8 | from>>8) & unreached[t]; to != 0 {
				next = s.reach(next, t, to)
			}
			if to := from << 56 & unreached[t-stride]; to != 0 {
				next = s.reach(next, t-stride, to)
			}
			if to := from & leftColumn << 7 & unreached[t-1]; to != 0 {
				next = s.reach(next, t-1, to)
			}
			if to := from & rightColumn >> 7 & unreached[t+1]; to != 0 {
				next = s.reach(next, t+1, to)
			}
			if to := from >> 56 & unreached[t+stride]; to != 0 {
				next = s.reach(next, t+stride, to)
			}
		}
		patches -= len(frontier)
		frontier, next = next, frontier
	}
	s.frontier, s.spare = frontier, next
}

// reach moves squares of a tile from the unreached ones to a frontier.
func (s *Search) reach(frontier []patch, tile int, squares uint64) []patch {
	s.unreached.words[tile] ^= squares
	if slot := int(s.slots[tile]); slot < len(frontier) && frontier[slot].tile == tile {
		frontier[slot].squares |= squares
		return frontier
	}
	s.slots[tile] = uint32(len(frontier))
	return append(frontier, patch{tile, squares})
}

func (s *Search) lookForFinish() {
	for _, goal := range s.goals {
		if reached := s.unreached.missing(goal); reached != 0 {
			s.finish = s.unreached.point(goal.tile, bits.TrailingZeros64(reached))
			return
		}
	}
	if s.goals == nil {
		for p := range s.Frontier() {
			if s.maze.IsFinish(p) {
				s.finish = p
				return
			}
		}
	}
}

// Distance returns the number of steps taken so far.
func (s *Search) Distance() int { return s.distance }

// Reached reports whether the search has come to p.
func (s *Search) Reached(p Point) bool {
	if !s.maze.Open(p) {
		return false
	}
	square := s.unreached.patch(p)
	return s.unreached.words[square.tile]&square.squares == 0
}

// Frontier yields the squares that the last step reached.
func (s *Search) Frontier() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for _, p := range s.frontier {
			for left := p.squares; left != 0; left &= left - 1 {
				if !yield(s.unreached.point(p.tile, bits.TrailingZeros64(left))) {
					return
				}
			}
		}
	}
}

// Finish runs the search to its end and returns the nearest finish, which is Distance steps from the
// start. The error wraps ErrNoPath.
func (s *Search) Finish() (Point, error) {
	for s.finish == nowhere {
		if !s.Step() {
			return Point{}, s.noPath()
		}
	}
	return s.finish, nil
}

// noPath also says if the finish was only assumed, since that may be the cause.
func (s *Search) noPath() error {
	err := fmt.Errorf("%w from S at %v to F", ErrNoPath, s.maze.start)
	if hint := s.maze.noPathHint; hint != "" {
		return fmt.Errorf("%w; %s", err, hint)
	}
	return err
}

// Path runs the search to its end and returns a shortest path. The error wraps ErrNoPath.
func (s *Search) Path() (Path, error) {
	at, err := s.Finish()
	if err != nil {
		return Path{}, err
	}
	steps := make([]Direction, s.distance)
	for distance := s.distance - 1; distance >= 0; distance-- {
		back := Up
		for !s.liesAt(at.Step(back), distance) {
			back++
		}
		at, steps[distance] = at.Step(back), back.Back()
	}
	return Path{Start: at, Steps: steps}, nil
}

// liesAt tells a neighbour that is nearer to the start, at this distance, from one that is not.
func (s *Search) liesAt(p Point, distance int) bool {
	if !s.Reached(p) {
		return false
	}
	square := s.unreached.patch(p)
	return (s.secondBit[square.tile]&square.squares != 0) == (distance&2 != 0)
}
