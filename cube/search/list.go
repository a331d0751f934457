package search

import (
	"math/bits"
	"slices"
)

// list is the states up to a distance from the goal, the nearest first.
type list struct {
	listedDepth int
	hashes      []hash
	values      []value
	// frontier has the runs of the last states, which are at that distance.
	frontier []automatonState
	// tried is how many sequences led to the frontier.
	tried int
}

// bytesToList returns what a state takes in a list: its hash and its values.
func (s *coordinateSpace) bytesToList() int { return 8 + 8*len(s.coordinates) }

// statesWithin returns how many states there are in the list and in the sequences that lead from it to a distance.
func (l *list) statesWithin(s *coordinateSpace, distance int) int {
	counts := make([]int, len(s.transitions))
	total := len(l.hashes)
	for _, r := range l.frontier {
		counts[r]++
	}
	for range distance - l.listedDepth {
		var more int
		counts, more = s.longer(counts)
		total += more
	}
	return total
}

// pushFrontier makes a batch of the frontier's states the only nodes of a tree.
func (l *list) pushFrontier(t *nodeStack, first int) {
	width := len(t.coordinates)
	values := l.values[len(l.values)-len(l.frontier)*width:]
	t.truncate(0)
	for i := first; i < min(first+batchSize, len(l.frontier)); i++ {
		t.pushRoot(values[i*width:][:width], l.frontier[i])
	}
}

// longer returns the list that goes one turn further.
func (l *list) longer(s *coordinateSpace) list {
	most := l.statesWithin(s, l.listedDepth+1)
	width := len(s.coordinates)
	next := list{
		listedDepth: l.listedDepth + 1,
		tried:       most - len(l.hashes),
		hashes:      append(make([]hash, 0, most), l.hashes...),
		values:      append(make([]value, 0, most*width), l.values...),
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
				next.frontier = append(next.frontier, t.nodes[n].automatonState)
				*slot = int32(len(next.hashes))
			}
		}
	}
	return next
}
