package search

import "slices"

// batchSize is how many nodes are expanded together. The pruning table is larger than the processor's cache, and
// a batch lets many cache misses overlap, which is several times faster than one look-up after another.
const batchSize = 32

// node says how a state was reached. Its coordinates are in [nodeStack.values].
type node struct {
	parent    int32
	by        turn
	automaton automatonState
}

// nodeStack holds the open part of a search tree. Each node is a root, or one turn from an earlier node.
type nodeStack struct {
	*coordinateSpace

	nodes  []node
	values []value // of each node in turn
	hashes [batchSize * maxTurns]hash
}

func (s *nodeStack) valuesOf(n int) []value {
	return s.values[n*len(s.coordinates):][:len(s.coordinates)]
}

// truncate keeps only the first n nodes.
func (s *nodeStack) truncate(n int) {
	s.nodes = s.nodes[:n]
	s.values = s.values[:n*len(s.coordinates)]
}

// keep drops the nodes from first on that are not wanted.
func (s *nodeStack) keep(first int, wanted func(n int) bool) {
	kept := first
	for n := first; n < len(s.nodes); n++ {
		if !wanted(n) {
			continue
		}
		if kept != n {
			s.nodes[kept] = s.nodes[n]
			copy(s.valuesOf(kept), s.valuesOf(n))
		}
		kept++
	}
	s.truncate(kept)
}

func (s *nodeStack) pushRoot(values []value, state automatonState) {
	s.nodes = append(s.nodes, node{parent: -1, automaton: state})
	s.values = append(s.values, values...)
}

func (s *nodeStack) pushChild(parent int, by turn) {
	next := s.transitions[s.nodes[parent].automaton][by%maxTurns]
	s.nodes = append(s.nodes, node{int32(parent), by, next})
	for i, v := range s.valuesOf(parent) {
		c := s.coordinates[i]
		s.values = append(s.values, c.moveTable[v.index()*c.turns+int(by)])
	}
}

// pushChildren pushes every child of a batch of nodes.
func (s *nodeStack) pushChildren(first, last int) {
	width := len(s.coordinates)
	top := len(s.nodes)
	for parent := first; parent < last; parent++ {
		state := s.nodes[parent].automaton
		for _, by := range s.followers[state] {
			s.nodes = append(s.nodes, node{int32(parent), by, s.transitions[state][by%maxTurns]})
		}
	}
	children := s.nodes[top:]
	values := slices.Grow(s.values, len(children)*width)[:len(s.nodes)*width]
	for i, c := range s.coordinates {
		moveTable := c.moveTable
		turns := c.turns
		at := top*width + i
		for _, child := range children {
			values[at] = moveTable[values[int(child.parent)*width+i].index()*turns+int(child.by)]
			at += width
		}
	}
	s.values = values
}

// pushChosen pushes some children of the batch that starts at parent. They are given by their indexes in the result
// of [nodeStack.hashChildren].
func (s *nodeStack) pushChosen(parent int, chosen []int32) {
	passed := 0 // the children of earlier parents
	for _, child := range chosen {
		followers := s.followers[s.nodes[parent].automaton]
		for int(child) >= passed+len(followers) {
			passed += len(followers)
			parent++
			followers = s.followers[s.nodes[parent].automaton]
		}
		s.pushChild(parent, followers[int(child)-passed])
	}
}

// hashChildren returns the hashes of the children of a batch of nodes. Most children are pruned by their hash, and
// never become nodes. This is the hot loop, so it takes four coordinates at a time.
func (s *nodeStack) hashChildren(first, last int) []hash {
	count := 0
	for parent := first; parent < last; parent++ {
		followers := s.followers[s.nodes[parent].automaton]
		hashes := s.hashes[count:][:len(followers)]
		values := s.valuesOf(parent)
		count += len(followers)
		setHashes(hashes, followers, s.row(values, 0), s.row(values, 1), s.row(values, 2), s.row(values, 3))
		for i := 4; i < len(values); i += 4 {
			mixHashes(hashes, followers, s.row(values, i), s.row(values, i+1), s.row(values, i+2), s.row(values, i+3))
		}
	}
	return s.hashes[:count]
}

var blankRow row

// row returns the move table's row for coordinate i of a state, or a row of zeros past the last coordinate.
func (s *coordinateSpace) row(values []value, i int) *row {
	if i >= len(values) {
		return &blankRow
	}
	return s.coordinates[i].row(values[i])
}

// setHashes gives each turn the exclusive or of its values in four rows.
//
//go:noinline // so that the loop has the registers to itself
func setHashes(hashes []hash, turns []turn, a, b, c, d *row) {
	hashes = hashes[:len(turns)]
	_, _, _, _ = a[0], b[0], c[0], d[0] // takes the nil checks out of the loop
	for i, t := range turns {
		t %= maxTurns
		hashes[i] = a[t] ^ b[t] ^ c[t] ^ d[t]
	}
}

// mixHashes adds four more rows to the hashes.
//
//go:noinline // as above
func mixHashes(hashes []hash, turns []turn, a, b, c, d *row) {
	hashes = hashes[:len(turns)]
	_, _, _, _ = a[0], b[0], c[0], d[0] // takes the nil checks out of the loop
	for i, t := range turns {
		t %= maxTurns
		hashes[i] ^= a[t] ^ b[t] ^ c[t] ^ d[t]
	}
}
