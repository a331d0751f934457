package solver

import "sync/atomic"

// bloomFilter is a set of states, each with a distance. It has some false positives and no false negatives.
// All the bits of an entry lie in one word, so a look-up costs one access to memory. Its length is a power of two.
type bloomFilter []uint64

func (f bloomFilter) locate(hash uint64, distance int) (word *uint64, mask uint64) {
	x := mix(hash + uint64(distance))
	return &f[x>>24&uint64(len(f)-1)], 1<<(x&63) | 1<<(x>>6&63) | 1<<(x>>12&63) | 1<<(x>>18&63)
}

func (f bloomFilter) mayContain(hash uint64, distance int) bool {
	word, mask := f.locate(hash, distance)
	return *word&mask == mask
}

// batchWriter adds entries to a filter, in batches. Each goroutine needs its own.
type batchWriter struct {
	filter bloomFilter
	count  int
	batch  [128]entry
}

type entry struct {
	word *uint64
	mask uint64
}

func (w *batchWriter) add(hash uint64, distance int) {
	e := &w.batch[w.count]
	e.word, e.mask = w.filter.locate(hash, distance)
	w.count++
	if w.count == len(w.batch) {
		w.flush()
	}
}

// flush reads all the words before it writes any: the processor can wait for
// many reads at once, but for only one atomic write.
func (w *batchWriter) flush() {
	batch := w.batch[:w.count]
	for i := range batch {
		batch[i].mask &^= atomic.LoadUint64(batch[i].word)
	}
	for _, e := range batch {
		if e.mask != 0 {
			atomic.OrUint64(e.word, e.mask)
		}
	}
	w.count = 0
}
