package search

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// ball is the states within some turns of a goal. It never changes: growing it gives another.
//
// The nearest states are listed, each once. The outer ones are found again for each filter,
// by trying every sequence from the rim of the list, which meets some twice but needs no memory.
type ball struct {
	// within[d] has the states that are at most d turns from the goal.
	within []filter
	// costs[d] is the states that are looked at to fill within[d]. It has one more entry, for the next filter.
	costs []int
	list
}

// list is the states up to a distance from the goal, the nearest first.
type list struct {
	depth  int
	hashes []hash
	values []value
	// rim has the runs of the last states, which are at that distance.
	rim []run
	// tried is how many sequences led to the rim.
	tried int
}

func (b *ball) radius() int { return len(b.within) - 1 }

func (b *ball) bytes() int {
	total := 8*len(b.hashes) + 8*len(b.values)
	for _, f := range b.within {
		total += 8 * len(f)
	}
	return total
}

// newBall returns the ball of radius 0 around the states with these values.
func newBall(s *space, goals [][]value) *ball {
	b := &ball{}
	for _, values := range goals {
		b.hashes, b.values, b.rim = append(b.hashes, hashOf(values)), append(b.values, values...), append(b.rim, 0)
	}
	b.within, b.costs = []filter{newFilter(len(goals))}, []int{len(goals), b.cost(s, 1)}
	b.within[0].add(b.hashes...)
	return b
}

// cost returns how many states there are in the list and in the sequences that lead from it to a distance.
// A list that has every state leaves nothing to gain at any cost.
func (l *list) cost(s *space, distance int) int {
	if len(l.rim) == 0 || distance > maxLength {
		return math.MaxInt
	}
	counts, total := make([]int, len(s.runs)), len(l.hashes)
	for _, r := range l.rim {
		counts[r]++
	}
	for range distance - l.depth {
		var more int
		counts, more = s.longer(counts)
		total += more
	}
	return total
}

// grown returns the ball that is one turn larger, or the context's error.
func (b *ball) grown(ctx context.Context, s *space) (*ball, error) {
	radius, list := b.radius()+1, b.list
	states := b.costs[radius]
	if list.depth == b.radius() && list.worthLengthening(states) {
		list = list.longer(s)
		states = len(list.hashes)
	}
	f := filler{tree: tree{space: s}, ctx: ctx, filter: newFilter(states)}
	f.filter.add(list.hashes...)
	if list.depth < radius {
		for first := 0; first < len(list.rim) && ctx.Err() == nil; first += batchSize {
			list.pushRim(&f.tree, first)
			f.fill(0, radius-list.depth)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return &ball{append(slices.Clip(b.within), f.filter), append(slices.Clip(b.costs), list.cost(s, radius+1)), list}, nil
}

// worthLengthening reports whether to sort out so many states one by one. That takes ten times as long
// as adding them to a filter, so many are worth it only where most sequences lead to states that are known.
func (l *list) worthLengthening(states int) bool {
	const few, most = 50_000, 400_000
	return states <= few || states <= most && 2*len(l.rim) < l.tried
}

// pushRim makes a batch of the rim's states the only nodes of a tree.
func (l *list) pushRim(t *tree, first int) {
	width := len(t.coordinates)
	values := l.values[len(l.values)-len(l.rim)*width:]
	t.cut(0)
	for i := first; i < min(first+batchSize, len(l.rim)); i++ {
		t.pushRoot(values[i*width:][:width], l.rim[i])
	}
}

// longer returns the list that goes one turn further.
func (l *list) longer(s *space) list {
	most, width := l.cost(s, l.depth+1), len(s.coordinates)
	next := list{
		depth:  l.depth + 1,
		tried:  most - len(l.hashes),
		hashes: append(make([]hash, 0, most), l.hashes...),
		values: append(make([]value, 0, most*width), l.values...),
	}
	// A hash table with open addressing, of 1 more than each state's index. Go's maps take no slice as a key.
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
	t := &tree{space: s}
	for first := 0; first < len(l.rim); first += batchSize {
		l.pushRim(t, first)
		parents := len(t.nodes)
		t.pushChildren(0, parents)
		for n := parents; n < len(t.nodes); n++ {
			values := t.valuesOf(n)
			h := hashOf(values)
			if slot := slotOf(h, values); *slot == 0 {
				next.hashes, next.values, next.rim = append(next.hashes, h), append(next.values, values...), append(next.rim, t.nodes[n].run)
				*slot = int32(len(next.hashes))
			}
		}
	}
	return next
}

// filler adds to a filter what sequences make of some states.
type filler struct {
	tree

	ctx    context.Context
	filter filter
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
			f.cut(top)
		}
	}
}
