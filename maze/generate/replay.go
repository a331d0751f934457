package generate

import (
	"math"
	"math/rand/v2"

	"github.com/cubemaze/cubemaze/maze"
)

// A Replay is the making of a maze, which can be looked at as it was after any step. A step changes one square.
type Replay struct {
	algorithm algorithm
	result    *maze.Maze
	changes   []change
	parts     *partHistory // nil unless the algorithm joins parts

	draft *maze.Draft
	step  int
}

// A change is one step.
type change struct {
	at            maze.Point
	before, after maze.Square
}

// Record makes the maze that [New] would, and returns it as it was before the first step.
// It takes some thirty bytes for each square, so it is for mazes that are small enough to watch.
func Record(opts Options, random *rand.Rand) (*Replay, error) {
	carved, steps, err := Steps(opts, random)
	if err != nil {
		return nil, err
	}
	r := &Replay{}
	r.algorithm, _ = opts.algorithm()
	if r.draft, err = maze.NewDraft(opts.Width, opts.Height); err != nil {
		return nil, err
	}
	if r.algorithm.joinsParts {
		r.parts = newPartHistory(r.draft)
	}
	for p := range steps {
		if r.step == 0 {
			r.copyAllBut(p, carved)
		}
		r.changes = append(r.changes, change{at: p, before: r.draft.At(p), after: carved.At(p)})
		r.Seek(r.step + 1)
		if r.parts != nil {
			r.parts.open(p, r.step)
		}
	}
	r.Seek(0)
	r.result, err = carved.Maze()
	return r, err
}

// copyAllBut takes over what an algorithm has prepared before its first step, which is at p.
func (r *Replay) copyAllBut(p maze.Point, carved *maze.Draft) {
	for y := range carved.Height() {
		for x := range carved.Width() {
			r.draft.Set(maze.Point{X: x, Y: y}, carved.At(maze.Point{X: x, Y: y}))
		}
	}
	if carved.Open(p) {
		r.draft.Set(p, maze.Wall)
	} else {
		r.draft.Set(p, maze.Floor)
	}
}

// Algorithm returns the name of the algorithm.
func (r *Replay) Algorithm() string { return r.algorithm.name }

// Rule says in a sentence how the algorithm works.
func (r *Replay) Rule() string { return r.algorithm.rule }

// Maze returns the finished maze, whatever the step.
func (r *Replay) Maze() *maze.Maze { return r.result }

// Grid returns the squares as they stand. Seek changes them.
func (r *Replay) Grid() maze.Grid { return r.draft }

// Steps returns how many steps there are in all.
func (r *Replay) Steps() int { return len(r.changes) }

// Step returns how many steps have been taken so far.
func (r *Replay) Step() int { return r.step }

// Seek goes forwards or back to a step, or as near to it as there is one.
func (r *Replay) Seek(step int) {
	step = min(max(step, 0), len(r.changes))
	for r.step < step {
		r.draft.Set(r.changes[r.step].at, r.changes[r.step].after)
		r.step++
	}
	for r.step > step {
		r.step--
		r.draft.Set(r.changes[r.step].at, r.changes[r.step].before)
	}
}

// InHand returns the square that the latest step changed. Before the first step it is the one that comes first.
func (r *Replay) InHand() maze.Point { return r.changes[max(r.step-1, 0)].at }

// HasParts reports whether the algorithm grows separate parts and joins them, as Kruskal's does.
func (r *Replay) HasParts() bool { return r.parts != nil }

// Part returns a number that all squares of floor with a way between them share, if the replay HasParts.
// When two parts join, the larger keeps its number. The numbers are scattered, so their remainders serve as colours.
func (r *Replay) Part(p maze.Point) int {
	const goldenRatio = 0x9e3779b1 // Fibonacci hashing, which gives no two squares one number
	return int(uint32(r.parts.root(r.parts.index(p), r.step)) * goldenRatio)
}

// A partHistory is a union-find over the squares that remembers the step of each union, so that it can answer for
// any step. It cannot shorten its paths for that, but union by size keeps them logarithmic.
type partHistory struct {
	draft    *maze.Draft
	parent   []int32
	joinedAt []int32 // the step at which a square got its parent
	size     []int32 // of a root's part, less 1
}

func newPartHistory(draft *maze.Draft) *partHistory {
	squares := draft.Width() * draft.Height()
	h := &partHistory{draft: draft, parent: make([]int32, squares), joinedAt: make([]int32, squares), size: make([]int32, squares)}
	for i := range h.joinedAt {
		h.joinedAt[i] = math.MaxInt32
	}
	return h
}

func (h *partHistory) index(p maze.Point) int32 { return int32(p.Y*h.draft.Width() + p.X) }

func (h *partHistory) root(square int32, step int) int32 {
	for int(h.joinedAt[square]) <= step {
		square = h.parent[square]
	}
	return square
}

// open joins a square that has just become floor with the floor around it.
func (h *partHistory) open(p maze.Point, step int) {
	for _, d := range maze.Directions() {
		if !h.draft.Open(p.Step(d)) {
			continue
		}
		larger, smaller := h.root(h.index(p.Step(d)), step), h.root(h.index(p), step)
		if larger == smaller {
			continue
		}
		if h.size[larger] < h.size[smaller] {
			larger, smaller = smaller, larger
		}
		h.parent[smaller] = larger
		h.joinedAt[smaller] = int32(step)
		h.size[larger] += h.size[smaller] + 1
	}
}
