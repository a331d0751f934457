package solver

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

const (
	// batchSize is how many nodes are expanded together.
	batchSize = 32
	// widest is the most children that a batch has, and the most roots that a search takes.
	widest = batchSize * int(faceturn.Count)
)

// node is a state in the tree of a search.
type node struct {
	state
	by     faceturn.Turn // that led here
	parent int32         // its index in the stack, or for a root the number that it was given
}

// dfs finds the ways to a phase's goal that have an exact length.
//
// It goes depth first, but with a batch of nodes at a time. The tables are larger than the processor's
// cache, and this way it waits for many look-ups at once, which is several times faster than one by one.
type dfs struct {
	*phase

	effort *effort
	// accept is called with each way that is found, and returns whether to look for more.
	accept func(root int, path []faceturn.Turn) bool

	openings faceturn.Set
	length   int
	stack    []node // the survivors of each level that is being worked on
	rows     [batchSize][3][faceturn.Count]uint16
	hashes   [widest]hash
	words    [widest]uint64
	path     [MaxLength]faceturn.Turn
}

// run tries the ways from each root that start with one of the openings. It reports whether it tried them all.
func (d *dfs) run(roots []state, openings faceturn.Set, length int) bool {
	d.openings = openings
	d.length = length
	d.stack = d.stack[:0]
	for i, root := range roots {
		d.stack = append(d.stack, node{state: root, parent: int32(i)})
	}
	return d.descend(0, length)
}

// descend goes on from the nodes between first and the top of the stack, which have so many turns left.
func (d *dfs) descend(first, left int) bool {
	if left < d.coordinates[0].Diameter {
		d.pruneByDistance(first, left)
	}
	if left <= d.radius() {
		d.pruneByFilter(first, left)
	}
	top := len(d.stack)
	if left == 0 {
		return d.report(first)
	}
	for ; first < top; first += batchSize {
		last := min(first+batchSize, top)
		if !d.effort.spend(last - first) {
			return false
		}
		d.expand(first, last, left)
		if !d.descend(top, left-1) {
			return false
		}
		d.stack = d.stack[:top]
	}
	return true
}

// expand pushes the children of the nodes from first up to last.
func (d *dfs) expand(first, last, left int) {
	allowed := d.allowed
	if left == 1 {
		allowed = d.endings
	}
	// A loop of its own fetches the whole batch's rows at once.
	rows := d.rows[:last-first]
	for i, n := range d.stack[first:last] {
		rows[i][0] = d.coordinates[0].Moves[n.a]
		rows[i][1] = d.coordinates[1].Moves[n.b]
		rows[i][2] = d.coordinates[2].Moves[n.c]
	}
	stack := slices.Grow(d.stack, widest)
	children := stack[len(stack):cap(stack)]
	n := 0
	for i := first; i < last; i++ {
		row := &rows[i-first]
		candidates := d.openings
		if left < d.length {
			candidates = stack[i].by.Followers()
		}
		for set := candidates & allowed; set != 0; set = set.Rest() {
			t := set.First()
			children[n] = node{state{row[0][t], row[1][t], row[2][t]}, t, int32(i)}
			n++
		}
	}
	d.stack = stack[:len(stack)+n]
}

// pruneByDistance drops the nodes from first on whose first coordinate alone needs more than so many turns.
func (d *dfs) pruneByDistance(first, left int) {
	nodes := d.stack[first:]
	distances := d.coordinates[0].Distances
	kept := 0
	for _, n := range nodes {
		nodes[kept] = n
		kept -= (int(distances[n.a]) - left - 1) >> 8 // 1 if it is near enough, without a branch to mispredict
	}
	d.stack = d.stack[:first+kept]
}

// pruneByFilter drops the nodes from first on that are not in the filter for so many turns.
func (d *dfs) pruneByFilter(first, left int) {
	// Three short loops keep more look-ups under way than one long one.
	nodes := d.stack[first:]
	near := d.within[left]
	hashes := d.hashes[:len(nodes)]
	words := d.words[:len(nodes)]
	for i := range nodes {
		hashes[i] = d.keyOf(nodes[i].state, d.classes[nodes[i].a]).hash()
	}
	for i, h := range hashes {
		words[i] = *near.word(h)
	}
	kept := 0
	for i, h := range hashes {
		if h.isIn(words[i]) {
			nodes[kept] = nodes[i]
			kept++
		}
	}
	d.stack = d.stack[:first+kept]
}

// report passes on the way to each node from first on that is the goal.
func (d *dfs) report(first int) bool {
	for _, n := range d.stack[first:] {
		if n.state != d.goal {
			continue
		}
		for i := d.length - 1; i >= 0; i-- {
			d.path[i] = n.by
			n = d.stack[n.parent]
		}
		if !d.accept(int(n.parent), d.path[:d.length]) {
			return false
		}
	}
	return true
}
