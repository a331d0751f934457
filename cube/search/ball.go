package search

import (
	"context"
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// pruning table is the states within some turns of a goal. It never changes: growing it gives another.
//
// The nearest states are listed, each once. The outer ones are found again for each filter,
// by trying every sequence from the frontier of the list, which meets some twice but needs no memory.
type pruningTable struct {
	// within[d] has the states that are at most d turns from the goal.
	within []bloomFilter
	// costs[d] is that of the pruning table of depth d. It has one more entry, for the next depth.
	costs []cost
	list
}

// cost is the states that are looked at to fill a pruning table's outer filter, and the bytes that the whole pruning table takes.
type cost struct{ states, bytes int }

func (p cost) fits(limit cost) bool { return p.states <= limit.states && p.bytes <= limit.bytes }

func (b *pruningTable) depth() int       { return len(b.within) - 1 }
func (b *pruningTable) bytes() int       { return b.costs[b.depth()].bytes }
func (b *pruningTable) bytesToGrow() int { return b.costs[b.depth()+1].bytes - b.bytes() }

// radiusFor returns how much of the pruning table a search may use. One with a higher limit may have grown it further.
func (b *pruningTable) depthFor(limit cost) (depth int) {
	for depth < b.depth() && b.costs[depth+1].fits(limit) {
		depth++
	}
	return depth
}

// newBall returns the pruning table of depth 0 around the states of a goal.
func newPruningTable(s *coordinateSpace, goals []cubie.State) *pruningTable {
	b := &pruningTable{within: []bloomFilter{newBloomFilter(len(goals))}}
	for i := range goals {
		values, _ := s.read(&goals[i])
		b.hashes = append(b.hashes, hashOf(values))
		b.values = append(b.values, values...)
		b.frontier = append(b.frontier, 0)
	}
	b.within[0].add(b.hashes...)
	b.costs = []cost{{len(goals), b.filterBytes() + len(goals)*s.bytesToList()}}
	b.costs = append(b.costs, b.nextCost(s))
	return b
}

func (b *pruningTable) filterBytes() (total int) {
	for _, f := range b.within {
		total += 8 * len(f)
	}
	return total
}

// nextPrice returns the cost of the pruning table that is a turn larger.
// One that lists every state has nothing to gain at any cost.
func (b *pruningTable) nextCost(s *coordinateSpace) cost {
	if len(b.frontier) == 0 || b.depth() == maxLength {
		return cost{math.MaxInt, math.MaxInt}
	}
	states := b.statesWithin(s, b.depth()+1)
	listed := len(b.hashes)
	if b.worthListing(states) {
		listed = states
	}
	return cost{states, b.filterBytes() + 8*states/statesPerWord + listed*s.bytesToList()}
}

// grown returns the pruning table that is one turn larger, or the context's error.
func (b *pruningTable) grown(ctx context.Context, s *coordinateSpace) (*pruningTable, error) {
	depth := b.depth() + 1
	list := b.list
	states := b.costs[depth].states
	if b.worthListing(states) {
		list = list.longer(s)
		states = len(list.hashes)
	}
	f := filler{nodeStack: nodeStack{coordinateSpace: s}, ctx: ctx, filter: newBloomFilter(states)}
	f.filter.add(list.hashes...)
	if list.listedDepth < depth {
		for first := 0; first < len(list.frontier) && ctx.Err() == nil; first += batchSize {
			list.pushFrontier(&f.nodeStack, first)
			f.fill(0, depth-list.listedDepth)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	larger := &pruningTable{within: append(slices.Clip(b.within), f.filter), list: list}
	larger.costs = append(slices.Clip(b.costs), larger.nextCost(s))
	return larger, nil
}

// worthListing reports whether to list the states of the next depth one by one. That takes ten times as long
// as adding them to a filter, so many are worth it only where most sequences lead to states that are known.
func (b *pruningTable) worthListing(states int) bool {
	const few, most = 50_000, 400_000
	return b.listedDepth == b.depth() && (states <= few || states <= most && 2*len(b.frontier) < b.tried)
}

// filler adds to a filter what sequences make of some states.
type filler struct {
	nodeStack

	ctx    context.Context
	filter bloomFilter
}

// fill adds the states up to so many turns from the nodes between first and the top of the stack.
func (f *filler) fill(first, left int) {
	top := len(f.nodes)
	for ; first < top && (left == 1 || f.ctx.Err() == nil); first += batchSize {
		last := min(first+batchSize, top)
		f.filter.add(f.hashChildren(first, last)...)
		if left > 1 {
			f.pushChildren(first, last)
			f.fill(top, left-1)
			f.truncate(top)
		}
	}
}
