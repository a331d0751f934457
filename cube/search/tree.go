package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// batchSize is how many nodes are expanded together. The filters are larger than the processor's cache,
// and this way it waits for many look-ups at once, which is several times faster than one by one.
const batchSize = 32

// space is the cube as one target sees it, and what one set of moves does to it.
type space struct {
	*turnSet

	coordinates []*coordinate
	// triples has the same coordinates, filled up with one that has a single value.
	triples [][3]*coordinate
}

func newSpace(features []feature, goals []target.State, turns *turnSet) *space {
	s := &space{turnSet: turns, coordinates: coordinatesOf(features, goals, turns)}
	blank := tabulate(&feature{}, make([]target.State, 1), turns.motions)
	for len(s.coordinates) == 0 || len(s.coordinates)%3 != 0 {
		s.coordinates = append(s.coordinates, blank)
	}
	for triple := range slices.Chunk(s.coordinates, 3) {
		s.triples = append(s.triples, [3]*coordinate(triple))
	}
	return s
}

// read returns the values of a state, or reports false if one of them cannot reach the goal.
func (s *space) read(state *target.State) ([]value, bool) {
	values := make([]value, len(s.coordinates))
	for i, c := range s.coordinates {
		var ok bool
		if values[i], ok = c.read(state); !ok {
			return nil, false
		}
	}
	return values, true
}

func hashOf(values []value) (h hash) {
	for ; len(values) > 0; values = values[3:] {
		h = h.with(values[0], values[1], values[2])
	}
	return h
}

// node is how a state of a tree was reached.
type node struct {
	parent int32
	by     turn
	run    run
}

// tree is a stack of states, each of which is a root or one turn from an earlier one.
type tree struct {
	*space

	nodes  []node
	values []value // of each node in turn
	hashes [batchSize * maxTurns]hash
}

func (t *tree) valuesOf(n int) []value {
	return t.values[n*len(t.coordinates):][:len(t.coordinates)]
}

// cut drops the nodes from one on.
func (t *tree) cut(n int) { t.nodes, t.values = t.nodes[:n], t.values[:n*len(t.coordinates)] }

func (t *tree) pushRoot(values []value, r run) {
	t.nodes, t.values = append(t.nodes, node{parent: -1, run: r}), append(t.values, values...)
}

func (t *tree) pushChild(parent int, by turn) {
	t.nodes = append(t.nodes, node{int32(parent), by, t.runs[t.nodes[parent].run][by%maxTurns]})
	for i, v := range t.valuesOf(parent) {
		c := t.coordinates[i]
		t.values = append(t.values, c.after[int(v)*c.turns+int(by)])
	}
}

// pushChildren pushes every child of a batch of nodes.
func (t *tree) pushChildren(first, last int) {
	for parent := first; parent < last; parent++ {
		for _, by := range t.followers[t.nodes[parent].run] {
			t.pushChild(parent, by)
		}
	}
}

// pushChosen pushes some children of the batch that starts at a node, given by their indexes among its hashes.
func (t *tree) pushChosen(parent int, chosen []int32) {
	passed := 0 // the children of earlier parents
	for _, child := range chosen {
		followers := t.followers[t.nodes[parent].run]
		for int(child) >= passed+len(followers) {
			passed += len(followers)
			parent++
			followers = t.followers[t.nodes[parent].run]
		}
		t.pushChild(parent, followers[int(child)-passed])
	}
}

// hashChildren returns the hashes of the children of a batch of nodes. Most children never need to be more than that.
func (t *tree) hashChildren(first, last int) []hash {
	count := 0
	for i, triple := range t.triples {
		count = 0
		for parent := first; parent < last; parent++ {
			values, followers := t.valuesOf(parent)[3*i:][:3], t.followers[t.nodes[parent].run]
			a, b, c := triple[0].row(values[0]), triple[1].row(values[1]), triple[2].row(values[2])
			if i == 0 {
				startHashes(t.hashes[count:], followers, a, b, c)
			} else {
				extendHashes(t.hashes[count:], followers, a, b, c)
			}
			count += len(followers)
		}
	}
	return t.hashes[:count]
}

func startHashes(hashes []hash, turns []turn, a, b, c *[maxTurns]value) {
	hashes = hashes[:len(turns)]
	for i, t := range turns {
		t %= maxTurns
		hashes[i] = hash(0).with(a[t], b[t], c[t])
	}
}

func extendHashes(hashes []hash, turns []turn, a, b, c *[maxTurns]value) {
	hashes = hashes[:len(turns)]
	for i, t := range turns {
		t %= maxTurns
		hashes[i] = hashes[i].with(a[t], b[t], c[t])
	}
}
