package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// batchSize is how many nodes are expanded together. The filters are larger than the processor's cache,
// and this way it waits for many look-ups at once, which is several times faster than one by one.
const batchSize = 32

// space is the cube as one target sees it, and what one set of moves does to it.
type coordinateSpace struct {
	*turnAutomaton

	coordinates []*coordinate
}

// read returns the values of a state, or reports false if one of them cannot reach the goal.
func (s *coordinateSpace) read(state *cubie.State) ([]value, bool) {
	values := make([]value, len(s.coordinates))
	for i, c := range s.coordinates {
		number, ok := c.number(state)
		if !ok {
			return nil, false
		}
		values[i] = c.values[number]
	}
	return values, true
}

// node is how a state of a tree was reached.
type node struct {
	parent         int32
	by             turn
	automatonState automatonState
}

// tree is a stack of states, each of which is a root or one turn from an earlier one.
type nodeStack struct {
	*coordinateSpace

	nodes  []node
	values []value // of each node in turn
	hashes [batchSize * maxTurns]hash
}

func (t *nodeStack) valuesOf(n int) []value {
	return t.values[n*len(t.coordinates):][:len(t.coordinates)]
}

// cut drops the nodes from one on.
func (t *nodeStack) truncate(n int) {
	t.nodes = t.nodes[:n]
	t.values = t.values[:n*len(t.coordinates)]
}

// keep drops the nodes from first on that are not wanted.
func (t *nodeStack) keep(first int, wanted func(n int) bool) {
	kept := first
	for n := first; n < len(t.nodes); n++ {
		if !wanted(n) {
			continue
		}
		if kept != n {
			t.nodes[kept] = t.nodes[n]
			copy(t.valuesOf(kept), t.valuesOf(n))
		}
		kept++
	}
	t.truncate(kept)
}

func (t *nodeStack) pushRoot(values []value, r automatonState) {
	t.nodes = append(t.nodes, node{parent: -1, automatonState: r})
	t.values = append(t.values, values...)
}

func (t *nodeStack) pushChild(parent int, by turn) {
	t.nodes = append(t.nodes, node{int32(parent), by, t.transitions[t.nodes[parent].automatonState][by%maxTurns]})
	for i, v := range t.valuesOf(parent) {
		c := t.coordinates[i]
		t.values = append(t.values, c.moveTable[v.index()*c.turns+int(by)])
	}
}

// pushChildren pushes every child of a batch of nodes.
func (t *nodeStack) pushChildren(first, last int) {
	width := len(t.coordinates)
	top := len(t.nodes)
	for parent := first; parent < last; parent++ {
		r := t.nodes[parent].automatonState
		for _, by := range t.followers[r] {
			t.nodes = append(t.nodes, node{int32(parent), by, t.transitions[r][by%maxTurns]})
		}
	}
	children := t.nodes[top:]
	values := slices.Grow(t.values, len(children)*width)[:len(t.nodes)*width]
	for i, c := range t.coordinates {
		moveTable := c.moveTable
		turns := c.turns
		at := top*width + i
		for _, child := range children {
			values[at] = moveTable[values[int(child.parent)*width+i].index()*turns+int(child.by)]
			at += width
		}
	}
	t.values = values
}

// pushChosen pushes some children of the batch that starts at a node, given by their indexes among its hashes.
func (t *nodeStack) pushChosen(parent int, chosen []int32) {
	passed := 0 // the children of earlier parents
	for _, child := range chosen {
		followers := t.followers[t.nodes[parent].automatonState]
		for int(child) >= passed+len(followers) {
			passed += len(followers)
			parent++
			followers = t.followers[t.nodes[parent].automatonState]
		}
		t.pushChild(parent, followers[int(child)-passed])
	}
}

// hashChildren returns the hashes of the children of a batch of nodes. Most children never need to be more than that.
// A search spends its time here and in the filter, so this takes four coordinates at a time.
func (t *nodeStack) hashChildren(first, last int) []hash {
	count := 0
	for parent := first; parent < last; parent++ {
		followers := t.followers[t.nodes[parent].automatonState]
		hashes := t.hashes[count:][:len(followers)]
		values := t.valuesOf(parent)
		count += len(followers)
		setHashes(hashes, followers, t.row(values, 0), t.row(values, 1), t.row(values, 2), t.row(values, 3))
		for i := 4; i < len(values); i += 4 {
			mixHashes(hashes, followers, t.row(values, i), t.row(values, i+1), t.row(values, i+2), t.row(values, i+3))
		}
	}
	return t.hashes[:count]
}

var blankRow row

// row returns the row of one of a state's values, or one of zeros past the last.
func (s *coordinateSpace) row(values []value, i int) *row {
	if i >= len(values) {
		return &blankRow
	}
	return s.coordinates[i].row(values[i])
}

//go:noinline // so that the loop has the registers to itself
func setHashes(hashes []hash, turns []turn, a, b, c, d *row) {
	hashes = hashes[:len(turns)]
	_ = a[0]
	_ = b[0]
	_ = c[0]
	_ = d[0]
	for i, t := range turns {
		t %= maxTurns
		hashes[i] = a[t] ^ b[t] ^ c[t] ^ d[t]
	}
}

//go:noinline // as above
func mixHashes(hashes []hash, turns []turn, a, b, c, d *row) {
	hashes = hashes[:len(turns)]
	_ = a[0]
	_ = b[0]
	_ = c[0]
	_ = d[0]
	for i, t := range turns {
		t %= maxTurns
		hashes[i] ^= a[t] ^ b[t] ^ c[t] ^ d[t]
	}
}
