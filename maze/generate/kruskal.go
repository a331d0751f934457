package generate

import "github.com/cubemaze/cubemaze/maze"

// kruskal is Kruskal's algorithm: it takes the doors in random order, and opens each that joins two
// parts which had no way between them.
func kruskal(c *carver) {
	// A door is twice the number of a cell, plus 1 if it leads down and not right.
	doors := make([]int32, 2*c.cells())
	for i := range doors {
		doors[i] = int32(i)
	}
	c.rand.Shuffle(len(doors), func(i, j int) { doors[i], doors[j] = doors[j], doors[i] })
	parts := newPartition(c.cells())
	c.open(cellAt(0, 0)) // a single cell has no door to be opened by
	for i := 0; i < len(doors) && !c.stopped; i++ {
		door := int(doors[i])
		cell, d := c.cell(door/2), maze.Right.Turn(door%2)
		next := beyond(cell, d)
		if c.draft.Contains(next) && parts.unite(door/2, c.number(next)) {
			c.join(cell, d)
		}
	}
}

// A partition divides the numbers below its length into sets. Each entry is another member of the
// set, nearer to its root, or for a root the negated size of the set.
type partition []int32

func newPartition(n int) partition {
	p := make(partition, n)
	p.reset()
	return p
}

// reset puts each number in a set of its own.
func (p partition) reset() {
	for i := range p {
		p[i] = -1
	}
}

func (p partition) root(i int) int {
	for p[i] >= 0 {
		if above := p[p[i]]; above >= 0 {
			p[i] = above
		}
		i = int(p[i])
	}
	return i
}

// unite merges the sets of a and b, and reports whether they were two.
func (p partition) unite(a, b int) bool {
	a, b = p.root(a), p.root(b)
	if a == b {
		return false
	}
	if p[a] > p[b] {
		a, b = b, a
	}
	p[a], p[b] = p[a]+p[b], int32(a)
	return true
}
