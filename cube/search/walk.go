package search

import (
	"context"
	"sync"
)

const (
	// checkEvery is how many states a walk looks at between two looks at its context.
	checkEvery = 1 << 16
	// arrivalCost is what checking an arrival against the goal counts as, in states.
	arrivalCost = 200
)

// outcome is how a walk ended.
type outcome uint8

const (
	exhausted outcome = iota
	succeeded
	stopped // its allowance ran out, or its context ended
)

// root is where a walk begins.
type root struct {
	values []value
	// skipped are first turns that need not be tried.
	skipped turnMask
}

// walker tries the sequences of one length from one state, in order. It goes depth first, a batch of nodes at a time.
type dfs struct {
	nodeStack

	ctx    context.Context
	within []bloomFilter
	// arrive is given each sequence that may have reached the goal, and reports whether that is enough.
	arrive func([]turn) bool

	length             int
	visited, nodeLimit int
	skipped            turnMask
	chosen             []int32
	words              [batchSize * maxTurns]uint64
	path               [maxLength]turn
}

var dfsPool = sync.Pool{New: func() any { return new(dfs) }}

func newDFS(ctx context.Context) *dfs {
	w := dfsPool.Get().(*dfs)
	w.ctx = ctx
	return w
}

// walk tries the sequences of a length with the filters of a pruning table, and looks at no more states than its allowance.
func (w *dfs) iterate(from root, length int, within []bloomFilter, nodeLimit int) outcome {
	w.length = length
	w.visited = 0
	w.nodeLimit = nodeLimit
	w.skipped = from.skipped
	w.within = within
	defer func() { w.within = nil }() // the cache may drop the pruning table
	w.truncate(0)
	w.pushRoot(from.values, 0)
	w.pruneByCoordinates(0, length)
	return w.descend(0, length)
}

// descend goes on from the nodes between first and the top of the stack, which have so many turns left.
func (w *dfs) descend(first, left int) outcome {
	if left == 0 {
		return w.report(first)
	}
	top := len(w.nodes)
	for ; first < top; first += batchSize {
		if !w.visit(w.expand(first, min(first+batchSize, top), left-1)) {
			return stopped
		}
		if left == w.length && w.skipped != 0 {
			w.keep(top, func(n int) bool { return !w.skipped.has(w.nodes[n].by) })
		}
		if end := w.descend(top, left-1); end != exhausted {
			return end
		}
		w.truncate(top)
	}
	return exhausted
}

// expand pushes those children of a batch that may reach the goal in so many turns. It returns how many it looked at.
func (w *dfs) expand(first, last, left int) (children int) {
	if left < len(w.within) {
		hashes := w.hashChildren(first, last)
		w.chosen = w.within[left].selectMembers(w.chosen[:0], hashes, w.words[:])
		w.pushChosen(first, w.chosen)
		return len(hashes)
	}
	top := len(w.nodes)
	w.pushChildren(first, last)
	children = len(w.nodes) - top
	w.pruneByCoordinates(top, left)
	return children
}

// dropDistant drops the nodes from first on of which one coordinate alone needs more than so many turns.
func (w *dfs) pruneByCoordinates(first, left int) {
	width := len(w.coordinates)
	for i, c := range w.coordinates {
		if left < c.diameter() {
			w.keep(first, func(n int) bool { return int(c.distances[w.values[n*width+i].index()]) <= left })
		}
	}
}

// report passes on the way to each node from first on.
func (w *dfs) report(first int) outcome {
	for _, n := range w.nodes[first:] {
		for i := w.length - 1; i >= 0; i-- {
			w.path[i] = n.by
			n = w.nodes[n.parent]
		}
		if w.arrive(w.path[:w.length]) {
			return succeeded
		}
		if !w.visit(arrivalCost) {
			return stopped
		}
	}
	return exhausted
}

// spend counts states, and reports whether the walk may go on.
func (w *dfs) visit(states int) bool {
	timeToCheck := w.visited%checkEvery+states >= checkEvery
	w.visited += states
	return w.visited <= w.nodeLimit && (!timeToCheck || w.ctx.Err() == nil)
}

// release returns the walker to the pool, where it must keep no tables alive.
func (w *dfs) release() {
	w.coordinateSpace = nil
	w.ctx = nil
	w.arrive = nil
	dfsPool.Put(w)
}
