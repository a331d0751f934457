package optimal

import (
	"math"
	"math/bits"
	"slices"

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
	// prefetchGroup is how many entries are asked for at once.
	prefetchGroup = 8
)

// node is a cube that no look-up has ruled out.
type node struct {
	// near has first the axis that is furthest from its goal, since that rules out most children.
	near [axes]nearAxis
	far  cubies
	// farDistances has what the pruning table gave for the far cube.
	farDistances distances
	// turns are those that the near cube's solution may start with, and farTurns those of the far cube's.
	turns, farTurns faceturn.Set

	parent int32         // its index in the level above
	by     faceturn.Turn // the turn of the parent's near cube that led here
	// inverted is set if the near cube is the inverse, whose turns end the solution.
	inverted bool
}

// nearAxis is the near cube's coordinates along an axis.
type nearAxis struct {
	coordinates
	axis axis
}

// distances holds a distance for each axis, in 4 bits.
type distances uint16

func (d distances) along(a axis) uint8 { return uint8(d>>(4*a%16)) & 15 }

func (d distances) with(a axis, distance uint8) distances { return d | distances(distance)<<(4*a%16) }

func (d distances) sum() uint8 { return d.along(0) + d.along(1) + d.along(2) }

// axisRanks has the place of each axis in falling order of the distances.
var axisRanks = func() (table [1 << 12][axes]uint8) {
	for d := range distances(len(table)) {
		for a := range axes {
			for earlier := range a {
				if d.along(earlier) >= d.along(a) {
					table[d][a]++
				} else {
					table[d][earlier]++
				}
			}
		}
	}
	return table
}()

// child is a turn of a node, while its near cube is looked up. It is one word, so that one AND takes
// in all that a look-up tells. From the highest bits down, it has:
//
//   - the turns that its far cube's solution may start with, in 32 bits;
//   - the complement of its near cube's distances, in 16;
//   - its parent's index in the batch, in 8;
//   - its turn, in 8.
type child uint64

func newChild(farTurns faceturn.Set, d distances, parent uint8, turn faceturn.Turn) child {
	return child(farTurns)<<32 | child(^d)<<16 | child(parent)<<8 | child(turn)
}

func (c child) farTurns() faceturn.Set { return faceturn.Set(c >> 32) }
func (c child) distances() distances   { return ^distances(c >> 16) }
func (c child) parent() uint           { return uint(c>>8) % batchSize }
func (c child) turn() faceturn.Turn    { return faceturn.Turn(c) % 32 }

// pruningMasks has, for an axis and its distance, the mask that tells a child of that distance.
type pruningMasks [4][16]child

// masksFor has the masks for each number of turns left. No turn may end a solution if the
// distance is greater, and none of that axis if it is equal.
var masksFor = func() (table [solver.MaxLength]pruningMasks) {
	for left := range table {
		for a := range axes {
			for distance := range min(left+1, 16) {
				endings := faceturn.All
				if distance == left {
					endings &^= a.turns()
				}
				table[left][a][distance] = newChild(endings, distances(0).with(a, uint8(distance)), math.MaxUint8, math.MaxUint8)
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

	// These serve one batch. Its parents' coordinates lie side by side for each stage of look-ups.
	parents   [axes][batchSize]nearAxis
	children  [widest]child
	far       [widest]cubies
	sums      [widest]sums
	indexes   [2 * widest]uint32
	distances [2 * widest]uint8
}

// search looks for a solution of exactly depth turns, at least one, that starts with one of some turns.
// The cube is given by the cubies of its inverse.
func (s *searcher) search(inverse *cubies, turns faceturn.Set, depth int) (solution []faceturn.Turn, found bool) {
	root := node{far: *inverse, turns: turns, farTurns: faceturn.All}
	var near cubies
	s.cubies.invert(&near, inverse)
	sums := s.cubies.sumsOf(&near)
	for a := range axes {
		root.near[a] = nearAxis{s.table.along(&sums, a), a}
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
			children = s.pruneNear(children, &s.parents[stage], left-1)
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
		parent := &batch[i]
		for stage := range axes {
			s.parents[stage][i] = parent.near[stage]
		}
		c := newChild(parent.farTurns, 0, uint8(i), 0)
		for set := uint32(parent.turns); set != 0; set &= set - 1 {
			s.children[n] = c | child(bits.TrailingZeros32(set))
			n++
		}
	}
	return s.children[:n]
}

// pruneNear looks the children's near cubes up along one of their parents' axes, and returns those that are left.
func (s *searcher) pruneNear(children []child, parents *[batchSize]nearAxis, left int) []child {
	indexes := s.indexes[:len(children)]
	for first := 0; first < len(children); first += prefetchGroup {
		last := min(first+prefetchGroup, len(children))
		s.table.indexChildren(indexes[first:last], children[first:last], parents)
		prefetch(&s.table.entries[0], (*[prefetchGroup]uint32)(s.indexes[first:]))
	}
	distances := s.distances[:len(children)]
	s.table.lookUp(distances, indexes, left)
	return masksFor[left].apply(children, parents, distances)
}

func (m *moveTables) indexChildren(indexes []uint32, children []child, parents *[batchSize]nearAxis) {
	indexes = indexes[:len(children)]
	for i, c := range children {
		parent := &parents[c.parent()]
		indexes[i] = m.index(m.turn(parent.coordinates, m.turnOn[parent.axis%4][c.turn()]))
	}
}

// apply tells each child its distance along its parent's axis, and returns those that can still be solved.
func (m *pruningMasks) apply(children []child, parents *[batchSize]nearAxis, distances []uint8) []child {
	distances = distances[:len(children)]
	kept := 0
	for i, c := range children {
		c &= m[parents[c.parent()].axis%4][distances[i]%16]
		children[kept] = c
		kept += int(-c.farTurns() >> 31) // 1 unless it is empty, without a branch to mispredict
	}
	return children[:kept]
}

// pruneFar looks the children's far cubes up, and appends those that are left to a level.
// Their parents are a batch that begins at an index of the level above.
func (s *searcher) pruneFar(level []node, children []child, batch []node, first, left int) []node {
	moves := s.table.moveTables
	// A turn before the far cube leaves its distance along that turn's axis as it is, so two look-ups are enough.
	for i, c := range children {
		s.sums[i] = s.cubies.turnInverse(&s.far[i], &batch[c.parent()].far, c.turn())
		axes := &turnFacts[c.turn()].axes
		s.indexes[2*i] = moves.index(moves.along(&s.sums[i], axes[1]))
		s.indexes[2*i+1] = moves.index(moves.along(&s.sums[i], axes[2]))
		if next := 2*i + 2; next%prefetchGroup == 0 {
			prefetch(&s.table.entries[0], (*[prefetchGroup]uint32)(s.indexes[next-prefetchGroup:]))
		}
	}
	s.table.lookUp(s.distances[:], s.indexes[:2*len(children)], left)

	masks := &masksFor[left]
	for i, c := range children {
		parent := &batch[c.parent()]
		facts := &turnFacts[c.turn()]
		// Seen from the other end, the far cube is the near one.
		other := newChild(facts.followers, 0, 0, 0)
		other &= masks[facts.axes[0]%4][parent.farDistances.along(facts.axes[0])]
		other &= masks[facts.axes[1]%4][s.distances[2*i]%16]
		other &= masks[facts.axes[2]%4][s.distances[2*i+1]%16]
		if other.farTurns() == 0 || s.cornersRuleOut(i, left) {
			continue
		}
		level = append(level, node{})
		n := &level[len(level)-1]
		n.parent = int32(first) + int32(c.parent())
		n.by = c.turn()
		if c.effort(other) <= other.effort(c) {
			s.goOnNear(n, parent, i, c, other)
		} else {
			s.goOnFar(n, parent, i, c, other)
		}
	}
	return level
}

// cornersRuleOut reports whether the corners of a child need more turns than are left. It is asked
// only where they often do.
func (s *searcher) cornersRuleOut(child, left int) bool {
	const worthAsking = 9
	return left <= worthAsking && s.table.corners != nil &&
		s.table.corners.distance(s.table.moveTables, &s.far[child], row(s.sums[child].twists)) > left
}

// effort says what it costs to go on with the child's near cube, given the view from the other end.
// That is the number of its turns. Among equals, a cube that is further from its goals has more
// children ruled out at the first look-up.
func (c child) effort(other child) int {
	return 64*bits.OnesCount32(uint32(other.farTurns())) - int(c.distances().sum())
}

// goOnNear makes child i a node that turns the same cube as its parent.
func (s *searcher) goOnNear(n, parent *node, i int, c, other child) {
	moves := s.table.moveTables
	ranks := &axisRanks[c.distances()%(1<<12)]
	for k := range axes {
		from := &parent.near[k]
		n.near[ranks[from.axis]] = nearAxis{moves.turn(from.coordinates, moves.turnOn[from.axis%4][c.turn()]), from.axis}
	}
	n.far = s.far[i]
	n.farDistances = other.distances()
	n.turns, n.farTurns = other.farTurns(), c.farTurns()
	n.inverted = parent.inverted
}

// goOnFar makes child i a node that turns the cube from the other end.
func (s *searcher) goOnFar(n, parent *node, i int, c, other child) {
	ranks := &axisRanks[other.distances()%(1<<12)]
	for a := range axes {
		n.near[ranks[a]] = nearAxis{s.table.along(&s.sums[i], a), a}
	}
	s.cubies.invert(&n.far, &s.far[i])
	n.farDistances = c.distances()
	n.turns, n.farTurns = c.farTurns(), other.farTurns()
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
