package solver

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

const (
	// batchSize is how many nodes are expanded together.
	batchSize = 32
	// widest is the most children that a batch has, and the most roots that a walk takes.
	widest = batchSize * int(faceturn.Count)
)

// node is a state in the tree of a walk.
type node struct {
	state
	by     faceturn.Turn // that led here
	parent int32         // its index in the stack, or for a root the number that it was given
}

// walker finds the ways to a phase's goal that have an exact length.
//
// It goes depth first, but with a batch of nodes at a time. The tables are larger than the processor's
// cache, and this way it waits for many look-ups at once, which is several times faster than one by one.
type walker struct {
	*phase

	effort *effort
	// arrive is called with each way that is found, and returns whether to look for more.
	arrive func(root int, path []faceturn.Turn) bool

	openings faceturn.Set
	length   int
	stack    []node // the survivors of each level that is being worked on
	rows     [batchSize][3][faceturn.Count]uint16
	hashes   [widest]hash
	words    [widest]uint64
	path     [MaxLength]faceturn.Turn
}

// walk tries the ways from each root that start with one of the openings. It reports whether it tried them all.
func (w *walker) walk(roots []state, openings faceturn.Set, length int) bool {
	w.openings = openings
	w.length = length
	w.stack = w.stack[:0]
	for i, root := range roots {
		w.stack = append(w.stack, node{state: root, parent: int32(i)})
	}
	return w.descend(0, length)
}

// descend goes on from the nodes between first and the top of the stack, which have so many turns left.
func (w *walker) descend(first, left int) bool {
	if left < w.coordinates[0].Diameter {
		w.pruneByDistance(first, left)
	}
	if left <= w.radius() {
		w.pruneByFilter(first, left)
	}
	top := len(w.stack)
	if left == 0 {
		return w.report(first)
	}
	for ; first < top; first += batchSize {
		last := min(first+batchSize, top)
		if !w.effort.spend(last - first) {
			return false
		}
		w.expand(first, last, left)
		if !w.descend(top, left-1) {
			return false
		}
		w.stack = w.stack[:top]
	}
	return true
}

// expand pushes the children of the nodes from first up to last.
func (w *walker) expand(first, last, left int) {
	allowed := w.allowed
	if left == 1 {
		allowed = w.endings
	}
	// A loop of its own fetches the whole batch's rows at once.
	rows := w.rows[:last-first]
	for i, n := range w.stack[first:last] {
		rows[i][0] = w.coordinates[0].Moves[n.a]
		rows[i][1] = w.coordinates[1].Moves[n.b]
		rows[i][2] = w.coordinates[2].Moves[n.c]
	}
	stack := slices.Grow(w.stack, widest)
	children := stack[len(stack):cap(stack)]
	n := 0
	for i := first; i < last; i++ {
		row := &rows[i-first]
		candidates := w.openings
		if left < w.length {
			candidates = stack[i].by.Followers()
		}
		for set := candidates & allowed; set != 0; set = set.Rest() {
			t := set.First()
			children[n] = node{state{row[0][t], row[1][t], row[2][t]}, t, int32(i)}
			n++
		}
	}
	w.stack = stack[:len(stack)+n]
}

// pruneByDistance drops the nodes from first on whose first coordinate alone needs more than so many turns.
func (w *walker) pruneByDistance(first, left int) {
	nodes := w.stack[first:]
	distances := w.coordinates[0].Distances
	kept := 0
	for _, n := range nodes {
		nodes[kept] = n
		kept -= (int(distances[n.a]) - left - 1) >> 8 // 1 if it is near enough, without a branch to mispredict
	}
	w.stack = w.stack[:first+kept]
}

// pruneByFilter drops the nodes from first on that are not in the filter for so many turns.
func (w *walker) pruneByFilter(first, left int) {
	// Three short loops keep more look-ups under way than one long one.
	nodes := w.stack[first:]
	near := w.within[left]
	hashes := w.hashes[:len(nodes)]
	words := w.words[:len(nodes)]
	for i := range nodes {
		hashes[i] = w.keyOf(nodes[i].state, w.classes[nodes[i].a]).hash()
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
	w.stack = w.stack[:first+kept]
}

// report passes on the way to each node from first on that is the goal.
func (w *walker) report(first int) bool {
	for _, n := range w.stack[first:] {
		if n.state != w.goal {
			continue
		}
		for i := w.length - 1; i >= 0; i-- {
			w.path[i] = n.by
			n = w.stack[n.parent]
		}
		if !w.arrive(int(n.parent), w.path[:w.length]) {
			return false
		}
	}
	return true
}
