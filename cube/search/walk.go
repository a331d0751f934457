package search

import (
	"context"
	"sync"
)

const (
	// maxLength is far beyond the longest shortest way in any set of moves.
	maxLength = 100
	// checkEvery is how many states a walk looks at between two looks at its context.
	checkEvery = 1 << 16
	// arrivalCost is what checking an arrival against the goal counts as, in states.
	arrivalCost = 200
)

// ending is how a walk ended.
type ending uint8

const (
	triedAll ending = iota
	satisfied
	exhausted // its allowance ran out, or its context ended
)

// root is where a walk begins.
type root struct {
	values []value
	// skipped are first turns that need not be tried.
	skipped turnMask
}

// walker tries the sequences of one length from one state, in order. It goes depth first, a batch of nodes at a time.
type walker struct {
	tree

	ctx    context.Context
	within []filter
	// arrive is given each sequence that may have reached the goal, and reports whether that is enough.
	arrive func([]turn) bool

	length           int
	spent, allowance int
	skipped          turnMask
	chosen           []int32
	words            [batchSize * maxTurns]uint64
	path             [maxLength]turn
}

var walkers = sync.Pool{New: func() any { return new(walker) }}

func (w *walker) walk(from root, length, allowance int) ending {
	w.length, w.spent, w.allowance, w.skipped = length, 0, allowance, from.skipped
	w.cut(0)
	w.pushRoot(from.values, 0)
	w.dropDistant(0, length)
	return w.descend(0, length)
}

// descend goes on from the nodes between first and the top of the stack, which have so many turns left.
func (w *walker) descend(first, left int) ending {
	if left == 0 {
		return w.report(first)
	}
	top := len(w.nodes)
	for ; first < top; first += batchSize {
		if !w.spend(w.expand(first, min(first+batchSize, top), left-1)) {
			return exhausted
		}
		if left == w.length && w.skipped != 0 {
			w.keep(top, func(n int) bool { return !w.skipped.has(w.nodes[n].by) })
		}
		if end := w.descend(top, left-1); end != triedAll {
			return end
		}
		w.cut(top)
	}
	return triedAll
}

// expand pushes those children of a batch that may reach the goal in so many turns. It returns how many it looked at.
func (w *walker) expand(first, last, left int) (children int) {
	if left < len(w.within) {
		hashes := w.hashChildren(first, last)
		w.chosen = w.within[left].sift(w.chosen[:0], hashes, w.words[:])
		w.pushChosen(first, w.chosen)
		return len(hashes)
	}
	top := len(w.nodes)
	w.pushChildren(first, last)
	children = len(w.nodes) - top
	w.dropDistant(top, left)
	return children
}

// dropDistant drops the nodes from first on of which one coordinate alone needs more than so many turns.
func (w *walker) dropDistant(first, left int) {
	width := len(w.coordinates)
	for i, c := range w.coordinates {
		if left < c.diameter() {
			w.keep(first, func(n int) bool { return int(c.distances[w.values[n*width+i].index()]) <= left })
		}
	}
}

// report passes on the way to each node from first on.
func (w *walker) report(first int) ending {
	for _, n := range w.nodes[first:] {
		for i := w.length - 1; i >= 0; i-- {
			w.path[i], n = n.by, w.nodes[n.parent]
		}
		if w.arrive(w.path[:w.length]) {
			return satisfied
		}
		if !w.spend(arrivalCost) {
			return exhausted
		}
	}
	return triedAll
}

// spend counts states, and reports whether the walk may go on.
func (w *walker) spend(states int) bool {
	timeToCheck := w.spent%checkEvery+states >= checkEvery
	w.spent += states
	return w.spent <= w.allowance && (!timeToCheck || w.ctx.Err() == nil)
}

// release returns the walker to the pool, where it must keep no tables alive.
func (w *walker) release() {
	w.space, w.ctx, w.within, w.arrive = nil, nil, nil, nil
	walkers.Put(w)
}
