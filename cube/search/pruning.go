package search

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// pruningTable is the states within some turns of a goal. It never changes: growing it gives another.
//
// The nearest states come from a breadth-first search, which lists each once. The outer ones are generated again for
// each filter, by a depth-first search from the list's frontier. That meets some twice, but needs no memory.
type pruningTable struct {
	// within[d] has the states that are at most d turns from the goal.
	within []bloomFilter
	// costs[d] is the cost of the table of depth d. It has one more entry, for the next depth.
	costs []cost
	bfsList
}

// cost is the states that are visited to fill a pruning table's deepest filter, and the bytes of the whole table.
type cost struct{ states, bytes int }

func (c cost) fits(limit cost) bool { return c.states <= limit.states && c.bytes <= limit.bytes }

func (t *pruningTable) depth() int       { return len(t.within) - 1 }
func (t *pruningTable) bytes() int       { return t.costs[t.depth()].bytes }
func (t *pruningTable) bytesToGrow() int { return t.costs[t.depth()+1].bytes - t.bytes() }

// depthFor returns how much of the table a search may use. One with a higher limit may have grown it further.
func (t *pruningTable) depthFor(limit cost) (depth int) {
	for depth < t.depth() && t.costs[depth+1].fits(limit) {
		depth++
	}
	return depth
}

// newPruningTable returns the table of depth 0, which has only the states of the goal.
func newPruningTable(s *coordinateSpace, goals []cubie.State) *pruningTable {
	t := &pruningTable{within: []bloomFilter{newBloomFilter(len(goals))}}
	for i := range goals {
		values, _ := s.read(&goals[i])
		t.hashes = append(t.hashes, hashOf(values))
		t.values = append(t.values, values...)
		t.frontier = append(t.frontier, 0)
	}
	t.within[0].add(t.hashes...)
	t.costs = []cost{{len(goals), t.filterBytes() + len(goals)*s.bytesToList()}}
	t.costs = append(t.costs, t.nextCost(s))
	return t
}

func (t *pruningTable) filterBytes() (total int) {
	for _, f := range t.within {
		total += 8 * len(f)
	}
	return total
}

// nextCost returns the cost of the table that is a turn deeper. It is infinite if this one lists every state.
func (t *pruningTable) nextCost(s *coordinateSpace) cost {
	if len(t.frontier) == 0 || t.depth() == maxLength {
		return cost{math.MaxInt, math.MaxInt}
	}
	states := t.statesWithin(s, t.depth()+1)
	listed := len(t.hashes)
	if t.worthListing(states) {
		listed = states
	}
	return cost{states, t.filterBytes() + 8*states/statesPerWord + listed*s.bytesToList()}
}

// grown returns the table that is a turn deeper, or the context's error.
func (t *pruningTable) grown(ctx context.Context, s *coordinateSpace) (*pruningTable, error) {
	depth := t.depth() + 1
	list := t.bfsList
	states := t.costs[depth].states
	if t.worthListing(states) {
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
	larger := &pruningTable{within: append(slices.Clip(t.within), f.filter), bfsList: list}
	larger.costs = append(slices.Clip(t.costs), larger.nextCost(s))
	return larger, nil
}

// worthListing reports whether to list the states of the next depth one by one. That takes ten times as long
// as adding them to a filter, so many are worth it only where most sequences lead to states that are known.
func (t *pruningTable) worthListing(states int) bool {
	const few, most = 50_000, 400_000
	return t.listedDepth == t.depth() && (states <= few || states <= most && 2*len(t.frontier) < t.tried)
}

// filler fills a Bloom filter by depth-first search.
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

// bfsList is the states up to some depth from the goal, each once, the nearest first.
type bfsList struct {
	listedDepth int
	hashes      []hash
	values      []value
	// frontier has the automaton state of each of the last states, which are at that depth.
	frontier []automatonState
	// tried is how many sequences led to the frontier.
	tried int
}

// bytesToList returns what a state takes in a list: its hash and its values.
func (s *coordinateSpace) bytesToList() int { return 8 + 8*len(s.coordinates) }

// statesWithin returns an upper bound on the states within a distance: those in the list, and one for each
// canonical sequence from its frontier.
func (l *bfsList) statesWithin(s *coordinateSpace, distance int) int {
	counts := make([]int, len(s.transitions))
	total := len(l.hashes)
	for _, r := range l.frontier {
		counts[r]++
	}
	for range distance - l.listedDepth {
		var more int
		counts, more = s.extend(counts)
		total += more
	}
	return total
}

// pushFrontier makes a batch of the frontier's states the only nodes of a stack.
func (l *bfsList) pushFrontier(t *nodeStack, first int) {
	width := len(t.coordinates)
	values := l.values[len(l.values)-len(l.frontier)*width:]
	t.truncate(0)
	for i := first; i < min(first+batchSize, len(l.frontier)); i++ {
		t.pushRoot(values[i*width:][:width], l.frontier[i])
	}
}

// longer returns the list that goes one turn further.
func (l *bfsList) longer(s *coordinateSpace) bfsList {
	most := l.statesWithin(s, l.listedDepth+1)
	width := len(s.coordinates)
	next := bfsList{
		listedDepth: l.listedDepth + 1,
		tried:       most - len(l.hashes),
		hashes:      append(make([]hash, 0, most), l.hashes...),
		values:      append(make([]value, 0, most*width), l.values...),
	}
	// Go's maps take no slice as a key, so this is a hash table with open addressing.
	// A slot holds a state's index plus 1, or 0 if it is empty.
	slots := make([]int32, 2<<bits.Len(uint(most)))
	slotOf := func(h hash, values []value) *int32 {
		for i := int(h >> 32); ; i++ {
			slot := &slots[i&(len(slots)-1)]
			if n := int(*slot) - 1; n < 0 || next.hashes[n] == h && slices.Equal(next.values[n*width:][:width], values) {
				return slot
			}
		}
	}
	for n, h := range l.hashes {
		*slotOf(h, l.values[n*width:][:width]) = int32(n + 1)
	}
	t := &nodeStack{coordinateSpace: s}
	for first := 0; first < len(l.frontier); first += batchSize {
		l.pushFrontier(t, first)
		parents := len(t.nodes)
		t.pushChildren(0, parents)
		for n := parents; n < len(t.nodes); n++ {
			values := t.valuesOf(n)
			h := hashOf(values)
			if slot := slotOf(h, values); *slot == 0 {
				next.hashes = append(next.hashes, h)
				next.values = append(next.values, values...)
				next.frontier = append(next.frontier, t.nodes[n].automaton)
				*slot = int32(len(next.hashes))
			}
		}
	}
	return next
}
