package optimal

import (
	"math/bits"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
	"github.com/cubemaze/cubemaze/cube/solver"
)

// This file is the depth-first search for one length, on one thread.
//
// A solution grows from both ends. Of the cube that is left and its inverse, a node calls near the
// one that it turns next, and far the other.

const (
	// batchSize is how many nodes are expanded together.
	batchSize = 64
	// widest is the most children that a batch has.
	widest = batchSize * int(faceturn.Count)
)

// node is a cube that no look-up has ruled out.
type node struct {
	// near has the coordinates along each of nearAxes, where the axis that is furthest from its goal
	// comes first, since it rules out most children.
	near     [axes]coordinates
	nearAxes [axes]axis
	far      cubies
	// farDistances has the table's word on the far cube.
	farDistances distances
	// turns are those that the near cube's solution may start with, and farTurns those of the far cube's.
	turns, farTurns faceturn.Set

	parent int32         // its index in the level above
	by     faceturn.Turn // the turn of the parent's near cube that led here
	// inverted is set if the near cube is the inverse, whose turns end the solution.
	inverted bool
}

// distances holds a distance for each axis, in 4 bits.
type distances uint16

func (d distances) along(a axis) uint8 { return uint8(d>>(4*a%16)) & 15 }

func (d distances) with(a axis, distance uint8) distances { return d | distances(distance)<<(4*a%16) }

func (d distances) sum() uint8 { return d.along(0) + d.along(1) + d.along(2) }

// axesByDistance has the axes in falling order of their distances.
var axesByDistance = func() (table [1 << 12][axes]axis) {
	for d := range distances(len(table)) {
		table[d] = [axes]axis{0, 1, 2}
		slices.SortStableFunc(table[d][:], func(a, b axis) int { return int(d.along(b)) - int(d.along(a)) })
	}
	return table
}()

// child is a turn of a node, while the look-ups for its near cube are made.
type child struct {
	farTurns  faceturn.Set
	distances distances
	parent    uint8 // its index in the batch
	turn      faceturn.Turn
}

// endings says, for a number of turns left, an axis and its distance, which turns may end a solution.
// None may if the distance is greater, and none of that axis if it is equal.
var endings = func() (table [solver.MaxLength][4][16]faceturn.Set) {
	for left := range table {
		for a := range axes {
			for distance := range min(left, 16) {
				table[left][a][distance] = faceturn.All
			}
			if left < 16 {
				table[left][a][left] = faceturn.All &^ a.turns()
			}
		}
	}
	return table
}()

// turnFacts saves the search some divisions.
var turnFacts = func() (table [32]struct {
	followers faceturn.Set
	// axes has the turn's own axis, and then the others.
	axes [axes]axis
}) {
	for t := range faceturn.Count {
		table[t].followers = t.Followers()
		for i := range axes {
			table[t].axes[i] = (axisOf(t) + i) % axes
		}
	}
	return table
}()

// searcher has all that one thread needs.
type searcher struct {
	table  *pruningTable
	cubies *cubieTables
	// stopped is asked before each batch.
	stopped func() bool

	// expanded counts the nodes, by the turns that they had left.
	expanded [solver.MaxLength + 1]int
	// levels has the nodes that are being worked on, by the turns that they have left.
	levels   [solver.MaxLength + 1][]node
	depth    int
	solution []faceturn.Turn

	// These serve one batch.
	children  [widest]child
	axes      [widest]axis
	far       [widest]cubies
	sums      [widest]sums
	indexes   [2 * widest]uint32
	distances [2 * widest]uint8
}

// search looks for a solution of exactly depth turns, at least one, that starts with one of some turns.
func (s *searcher) search(pieces *cube.Pieces, turns faceturn.Set, depth int) (solution []faceturn.Turn, found bool) {
	root := node{far: cubiesOf(new(pieces.Inverse())), nearAxes: [axes]axis{0, 1, 2}, turns: turns, farTurns: faceturn.All}
	sums := s.cubies.sumsOf(new(cubiesOf(pieces)))
	for a := range axes {
		root.near[a] = s.table.along(&sums, a)
	}
	s.depth = depth
	s.levels[depth] = append(s.levels[depth][:0], root)
	clear(s.expanded[:])
	found = s.descend(depth)
	return s.solution, found
}

// descend expands the nodes that have so many turns left, and reports whether one leads to a solution.
func (s *searcher) descend(left int) bool {
	level := s.levels[left]
	s.expanded[left] += len(level)
	if left == 1 {
		return s.finish()
	}
	for first := 0; first < len(level) && !s.stopped(); first += batchSize {
		batch := level[first:min(first+batchSize, len(level))]
		children := s.childrenOf(batch)
		for stage := range axes {
			children = s.pruneNear(children, batch, stage, left-1)
		}
		s.levels[left-1] = s.pruneFar(s.levels[left-1][:0], children, batch, first, left-1)
		if len(s.levels[left-1]) > 0 && s.descend(left-1) {
			return true
		}
	}
	return false
}

func (s *searcher) childrenOf(batch []node) []child {
	n := 0
	for i := range batch {
		c := child{farTurns: batch[i].farTurns, parent: uint8(i)}
		for set := batch[i].turns; set != 0; set = set.Rest() {
			c.turn = set.First()
			s.children[n] = c
			n++
		}
	}
	return s.children[:n]
}

// pruneNear looks the children's near cubes up along one of their parents' axes, and returns those that are left.
func (s *searcher) pruneNear(children []child, batch []node, stage axis, left int) []child {
	moves := s.table.moveTables
	indexes, axes := s.indexes[:len(children)], s.axes[:len(children)]
	for i, c := range children {
		parent := &batch[c.parent]
		a := parent.nearAxes[stage]
		axes[i] = a
		indexes[i] = moves.index(moves.turn(parent.near[stage], moves.turnOn[a%4][c.turn%32]))
	}
	distances := s.distances[:len(children)]
	s.table.lookUp(distances, indexes, left)

	allowed := &endings[left]
	kept := 0
	for i, c := range children {
		c.farTurns &= allowed[axes[i]%4][distances[i]%16]
		c.distances = c.distances.with(axes[i], distances[i])
		children[kept] = c
		kept += int(-c.farTurns >> 31) // 1 unless it is empty, without a branch to mispredict
	}
	return children[:kept]
}

// pruneFar looks the children's far cubes up, and appends those that are left to a level.
// Their parents are a batch that begins at an index of the level above.
func (s *searcher) pruneFar(level []node, children []child, batch []node, first, left int) []node {
	moves := s.table.moveTables
	// A turn before the far cube leaves its distance along that turn's axis as it is, so two look-ups are enough.
	indexes := s.indexes[:2*len(children)]
	for i, c := range children {
		s.sums[i] = s.cubies.turnInverse(&s.far[i], &batch[c.parent].far, c.turn)
		axes := &turnFacts[c.turn%32].axes
		indexes[2*i] = moves.index(moves.along(&s.sums[i], axes[1]))
		indexes[2*i+1] = moves.index(moves.along(&s.sums[i], axes[2]))
	}
	s.table.lookUp(s.distances[:], indexes, left)

	allowed := &endings[left]
	for i, c := range children {
		parent := &batch[c.parent]
		facts := &turnFacts[c.turn%32]
		turns := facts.followers
		var far distances
		for k, distance := range [axes]uint8{parent.farDistances.along(facts.axes[0]), s.distances[2*i], s.distances[2*i+1]} {
			turns &= allowed[facts.axes[k]%4][distance%16]
			far = far.with(facts.axes[k], distance)
		}
		if turns == 0 || s.cornersRuleOut(i, left) {
			continue
		}
		level = append(level, node{parent: int32(first + int(c.parent)), by: c.turn})
		n := &level[len(level)-1]
		if prefersFar(turns, c.farTurns, c.distances, far) {
			s.goOnFar(n, parent, i, c, turns, far)
		} else {
			s.goOnNear(n, parent, i, c, turns, far)
		}
	}
	return level
}

// cornersRuleOut reports whether the corners of a child need more turns than are left. It is asked
// only where they often do.
func (s *searcher) cornersRuleOut(child, left int) bool {
	const worthAsking = 9
	return left <= worthAsking && len(s.table.corners) > 0 &&
		s.table.cornerDistance(&s.far[child], uint16(s.sums[child].twists)) > left
}

// prefersFar reports whether to go on from the far cube: it has fewer turns to try or, with as many,
// is further from its goals, so that more of its children are ruled out at the first look-up.
func prefersFar(turns, farTurns faceturn.Set, near, far distances) bool {
	return 64*bits.OnesCount32(uint32(farTurns))-int(far.sum()) < 64*bits.OnesCount32(uint32(turns))-int(near.sum())
}

// goOnNear makes child i a node that turns the same cube as its parent.
func (s *searcher) goOnNear(n, parent *node, i int, c child, turns faceturn.Set, far distances) {
	moves := s.table.moveTables
	var turned [4]coordinates
	for k, a := range parent.nearAxes {
		turned[a%4] = moves.turn(parent.near[k], moves.turnOn[a%4][c.turn%32])
	}
	n.nearAxes = axesByDistance[c.distances%(1<<12)]
	for k, a := range n.nearAxes {
		n.near[k] = turned[a%4]
	}
	n.far = s.far[i]
	n.farDistances = far
	n.turns, n.farTurns = turns, c.farTurns
	n.inverted = parent.inverted
}

// goOnFar makes child i a node that turns the cube from the other end.
func (s *searcher) goOnFar(n, parent *node, i int, c child, turns faceturn.Set, far distances) {
	n.nearAxes = axesByDistance[far%(1<<12)]
	for k, a := range n.nearAxes {
		n.near[k] = s.table.along(&s.sums[i], a)
	}
	s.cubies.invert(&n.far, &s.far[i])
	n.farDistances = c.distances
	n.turns, n.farTurns = c.farTurns, turns
	n.inverted = !parent.inverted
}

// finish tries the last turn of each node that has one left.
func (s *searcher) finish() bool {
	for i := range s.levels[1] {
		n := &s.levels[1][i]
		for set := n.turns; set != 0; set = set.Rest() {
			var far cubies
			s.cubies.turnInverse(&far, &n.far, set.First())
			if far == solvedCubies {
				s.solution = s.trace(n, set.First())
				return true
			}
		}
	}
	return false
}

// trace returns the solution that a turn of a node completes. It goes up the tree, and so outwards from the middle.
func (s *searcher) trace(n *node, turn faceturn.Turn) (solution []faceturn.Turn) {
	for left := 1; ; left++ {
		if n.inverted {
			solution = append(solution, turn.Inverse())
		} else {
			solution = slices.Insert(solution, 0, turn)
		}
		if left == s.depth {
			return solution
		}
		turn = n.by
		n = &s.levels[left+1][n.parent]
	}
}
