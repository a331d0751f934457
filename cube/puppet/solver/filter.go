package solver

import "sync/atomic"

// filter is a Bloom filter of states, each with a distance. It never forgets
// one that was added, and now and then claims one that was not. All the bits of
// an entry lie in one word, so a look-up costs one trip to memory. Its length is
// a power of two.
type filter []uint64

func (f filter) locate(hash uint64, distance int) (word *uint64, mask uint64) {
	x := mix(hash + uint64(distance))
	return &f[x>>24&uint64(len(f)-1)], 1<<(x&63) | 1<<(x>>6&63) | 1<<(x>>12&63) | 1<<(x>>18&63)
}

func (f filter) has(hash uint64, distance int) bool {
	word, mask := f.locate(hash, distance)
	return *word&mask == mask
}

// batchWriter adds entries to a filter, in batches. Each goroutine needs its own.
type batchWriter struct {
	filter filter
	count  int
	batch  [128]entry
}

type entry struct {
	word *uint64
	mask uint64
}

func (a *batchWriter) add(hash uint64, distance int) {
	e := &a.batch[a.count]
	e.word, e.mask = a.filter.locate(hash, distance)
	a.count++
	if a.count == len(a.batch) {
		a.flush()
	}
}

// flush reads all the words before it writes any: the processor can wait for
// many reads at once, but for only one atomic write.
func (a *batchWriter) flush() {
	batch := a.batch[:a.count]
	for i := range batch {
		batch[i].mask &^= atomic.LoadUint64(batch[i].word)
	}
	for _, e := range batch {
		if e.mask != 0 {
			atomic.OrUint64(e.word, e.mask)
		}
	}
	a.count = 0
}
