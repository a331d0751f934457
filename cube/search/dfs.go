package search

import (
	"context"
	"sync"

	"github.com/cubemaze/cubemaze/cube/budget"
)

const (
	// pollEvery is how many nodes are visited between two checks of the context.
	pollEvery = 1 << 16
	// checkCost is how many nodes it counts as to check a sequence against the target itself.
	checkCost = 200
)

// outcome is how an iteration ended.
type outcome uint8

const (
	exhausted outcome = iota // it tried every sequence
	succeeded
	stopped // it reached its node limit, or its context ended
)

// root is the node at which an iteration begins.
type root struct {
	values []value
	// skipped are first turns that need not be tried.
	skipped turnMask
}

// dfs is one iteration of IDA*: a depth-first search through the sequences of one length, in their order.
// It expands a batch of nodes at a time.
type dfs struct {
	nodeStack

	ctx    context.Context
	budget *budget.Budget // of ctx
	within []bloomFilter  // of the pruning table
	// accept is given each sequence that the pruning lets through. It returns true to end the search.
	accept func([]turn) bool

	length             int
	visited, nodeLimit int
	skipped            turnMask

	// These are buffers, kept from one batch to the next.
	chosen []int32
	words  [batchSize * maxTurns]uint64
	path   [maxLength]turn
}

var dfsPool = sync.Pool{New: func() any { return new(dfs) }}

func newDFS(ctx context.Context) *dfs {
	d := dfsPool.Get().(*dfs)
	d.ctx = ctx
	d.budget = budget.Of(ctx)
	return d
}

// run searches to a length, and visits no more nodes than the limit.
func (d *dfs) run(from root, length int, within []bloomFilter, nodeLimit int) outcome {
	d.length = length
	d.visited = 0
	d.nodeLimit = nodeLimit
	d.skipped = from.skipped
	d.within = within
	defer func() { d.within = nil }() // the cache may drop the pruning table
	d.truncate(0)
	d.pushRoot(from.values, 0)
	d.pruneByCoordinates(0, length)
	return d.descend(0, length)
}

// descend searches below the nodes between first and the top of the stack, which have so many turns left.
func (d *dfs) descend(first, left int) outcome {
	if left == 0 {
		return d.checkLeaves(first)
	}
	top := len(d.nodes)
	for ; first < top; first += batchSize {
		if !d.visit(d.expand(first, min(first+batchSize, top), left-1)) {
			return stopped
		}
		if left == d.length && d.skipped != 0 {
			d.keep(top, func(n int) bool { return !d.skipped.has(d.nodes[n].by) })
		}
		if end := d.descend(top, left-1); end != exhausted {
			return end
		}
		d.truncate(top)
	}
	return exhausted
}

// expand pushes those children of a batch that may reach the goal in so many turns. It returns how many it visited.
func (d *dfs) expand(first, last, left int) (children int) {
	if left < len(d.within) {
		hashes := d.hashChildren(first, last)
		d.chosen = d.within[left].selectMembers(d.chosen[:0], hashes, d.words[:])
		d.pushChosen(first, d.chosen)
		return len(hashes)
	}
	top := len(d.nodes)
	d.pushChildren(first, last)
	children = len(d.nodes) - top
	d.pruneByCoordinates(top, left)
	return children
}

// pruneByCoordinates drops those nodes from first on in which one coordinate alone needs more than so many turns.
func (d *dfs) pruneByCoordinates(first, left int) {
	width := len(d.coordinates)
	for i, c := range d.coordinates {
		if left < c.diameter() {
			d.keep(first, func(n int) bool { return int(c.distances[d.values[n*width+i].index()]) <= left })
		}
	}
}

// checkLeaves passes the path of each node from first on to accept.
func (d *dfs) checkLeaves(first int) outcome {
	for _, n := range d.nodes[first:] {
		for i := d.length - 1; i >= 0; i-- {
			d.path[i] = n.by
			n = d.nodes[n.parent]
		}
		if d.accept(d.path[:d.length]) {
			return succeeded
		}
		if !d.visit(checkCost) {
			return stopped
		}
	}
	return exhausted
}

// visit counts nodes, and reports whether the search may go on.
func (d *dfs) visit(nodes int) bool {
	timeToPoll := d.visited%pollEvery+nodes >= pollEvery
	d.visited += nodes
	d.budget.Spend(nodes)
	return d.visited <= d.nodeLimit && (!timeToPoll || d.ctx.Err() == nil)
}

// release puts the dfs back into the pool, where it must keep no tables alive.
func (d *dfs) release() {
	d.coordinateSpace = nil
	d.ctx = nil
	d.accept = nil
	dfsPool.Put(d)
}
