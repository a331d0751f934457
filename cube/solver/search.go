package solver

import (
	"context"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/faceturn"

	"github.com/cubemaze/cubemaze/cube"
)

const (
	// optimalLength is the length up to which every phase one is tried, whatever has been found.
	optimalLength = 7
	// polishNodes is how many nodes a search uses at least, to shorten a solution that came easily.
	polishNodes = 1000
	// longestPhaseTwo is where another phase one becomes cheaper than a deeper phase two.
	longestPhaseTwo = 12
	// shortestAfterPreMoves keeps pre-moves, which are slow to make, out of the widest levels of the tree.
	shortestAfterPreMoves = 7
)

// start is where phase one begins: a view, with pre-moves before its scramble.
type start struct {
	pieces cube.Pieces
	// ending holds the pre-moves at its end, in the order in which they finish the solution.
	ending [MaxLength - shortestAfterPreMoves]faceturn.Turn
}

// search is the work on one cube.
type search struct {
	*tables
	effort

	first, second dfs

	limit int // the longest solution that is still of use
	// polish is how many nodes the search uses at least.
	polish int
	// improved is called with each solution that is shorter than the last.
	improved func(cube.Sequence)
	found    bool
	best     cube.Sequence
	// skipped is set once a phase two was not searched to its end, so that failure proves nothing.
	skipped bool

	// What is being tried, from the outermost loop to the innermost.
	length   int // of phase one and the pre-moves together
	preMoves int
	view     *view
	starts   []start         // waiting for phase one
	opening  []faceturn.Turn // phase one
	ending   []faceturn.Turn // the pre-moves
	middle   cube.Pieces     // the cube between the phases
}

func newSearch(e effort, maxLength int) *search {
	s := &search{tables: sharedTables(), effort: e, limit: maxLength, polish: polishNodes, improved: func(cube.Sequence) {}}
	s.first = dfs{phase: s.one, effort: &s.effort, accept: s.endPhaseOne}
	s.second = dfs{phase: s.two, effort: &s.effort, accept: s.endPhaseTwo}
	return s
}

func (s *search) run(c cube.Cube) (cube.Sequence, error) {
	views := viewsOf(c)
	for s.length = 0; s.length <= s.limit && !s.mustStop(); s.length++ {
		s.limitPolishing()
		for _, s.preMoves = range preMoveCounts(s.length) {
			for i := range views {
				s.view = &views[i]
				s.addStarts(&start{pieces: s.view.pieces}, s.view.openings, s.preMoves)
				s.phaseOne()
			}
		}
	}
	switch {
	case s.err != nil:
		return nil, s.err
	case s.found:
		return s.best, nil
	case s.mustStop() || s.skipped:
		return nil, ErrGaveUp
	default:
		return nil, ErrNoSolution
	}
}

// preMoveCounts returns how many of a length's turns may be pre-moves, the most promising number first.
// With pre-moves each phase one gives two chances for the work of one. But where they leave only
// the shortest phase one, making them is most of the work.
func preMoveCounts(length int) (counts []int) {
	most := length - shortestAfterPreMoves
	if most <= 0 {
		return []int{0}
	}
	for count := 1; count < most; count++ {
		counts = append(counts, count)
	}
	return append(counts, 0, most)
}

// limitPolishing cuts the budget once there is a solution that need not be proved the shortest.
func (s *search) limitPolishing() {
	if s.found && s.length > optimalLength {
		s.budget = min(s.budget, s.polish)
	}
}

// addStarts puts so many more pre-moves before the scramble, in every way.
func (s *search) addStarts(from *start, candidates faceturn.Set, left int) {
	if left == 0 {
		s.starts = append(s.starts, *from)
		if len(s.starts) == widest {
			s.phaseOne()
		}
		return
	}
	if left == 1 {
		// This turn comes right after phase two, which could make it if it were one of its own.
		// Its other direction has the same phase ones, so endPhaseOne tries that.
		candidates &= clockwise &^ phaseTwoTurns
	}
	longer := *from
	for ; candidates != 0 && !s.mustStop(); candidates = candidates.Rest() {
		t := candidates.First()
		longer.pieces = t.Effect().Then(&from.pieces)
		longer.ending[left-1] = t
		s.addStarts(&longer, t.Followers(), left-1)
	}
}

// phaseOne uses up the starts that are waiting.
func (s *search) phaseOne() {
	roots := make([]state, 0, widest)
	for i := range s.starts {
		roots = append(roots, s.one.encode(&s.starts[i].pieces))
	}
	openings := faceturn.All
	if s.preMoves == 0 {
		openings = s.view.openings
	}
	s.first.run(roots, openings, s.length-s.preMoves)
	s.starts = s.starts[:0]
}

// endPhaseOne works out where a phase one has left the pieces, and goes on from there.
func (s *search) endPhaseOne(root int, path []faceturn.Turn) bool {
	from := &s.starts[root]
	s.opening = path
	s.ending = from.ending[:s.preMoves]
	s.middle = from.pieces
	for _, t := range path {
		s.middle = s.middle.Then(t.Effect())
	}
	s.phaseTwo()
	if s.preMoves > 0 {
		face := s.ending[0].Face()
		s.middle = faceturn.Of(face, 2).Effect().Then(&s.middle)
		s.ending[0] = faceturn.Of(face, 3)
		s.phaseTwo()
		s.ending[0] = faceturn.Of(face, 1)
	}
	return s.length <= s.limit && !s.mustStop()
}

// phaseTwo solves the middle in the fewest turns, if that beats the best solution so far.
func (s *search) phaseTwo() {
	room := s.limit - s.length
	if room > longestPhaseTwo {
		room = longestPhaseTwo
		s.skipped = true
	}
	openings := faceturn.All
	if len(s.opening) > 0 {
		openings &^= faceturn.OfFace(s.opening[len(s.opening)-1].Face())
	}
	root := s.two.encode(&s.middle)
	length := int(s.two.coordinates[0].Distances[root.a])
	if near := min(room, s.two.radius()); length <= near && !s.two.mayReach(root, near) {
		length = near + 1
	}
	for length <= room && s.second.run([]state{root}, openings, length) {
		length++
	}
}

func (s *search) endPhaseTwo(_ int, path []faceturn.Turn) bool {
	turns := faceturn.Merge(slices.Concat(s.opening, path, s.ending))
	s.best = s.view.solution(turns)
	s.found = true
	s.limit = len(turns) - 1
	s.improved(s.best)
	s.limitPolishing()
	return false
}

// checkNodes is how often a search looks at its context.
const checkNodes = 4096

// effort counts the nodes that a search expands. Limits in nodes, unlike limits in time,
// give every machine the same answer.
type effort struct {
	ctx           context.Context
	nodes, budget int
	err           error // the context's, once it has been seen
}

// spend counts nodes, and reports whether the search may go on.
func (e *effort) spend(nodes int) bool {
	if e.nodes%checkNodes+nodes >= checkNodes && e.err == nil {
		e.err = e.ctx.Err()
	}
	e.nodes += nodes
	return !e.mustStop()
}

func (e *effort) mustStop() bool { return e.err != nil || e.nodes >= e.budget }
