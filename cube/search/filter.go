package search

import (
	"math/bits"
	"math/rand/v2"
)

// hash stands for a state. Different states have the same one only by rare chance.
type hash = value

func hashOf(values []value) (h hash) {
	for _, v := range values {
		h ^= v
	}
	return h
}

// filter is a Bloom filter: a set of hashes that now and then claims one that it was never given.
// All the bits of a hash lie in one word, so a question costs one access to memory.
type bloomFilter []uint64

// patterns are the bits that a hash may choose in its word.
var bitPatterns = func() (table [2048]uint64) {
	const bitsEach = 4
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range table {
		for bits.OnesCount64(table[i]) < bitsEach {
			table[i] |= 1 << rng.IntN(64)
		}
	}
	return table
}()

// statesPerWord has a filter claim about one in a hundred that it was not given.
const statesPerWord = 6

func newBloomFilter(states int) bloomFilter {
	f := make(bloomFilter, max(states/statesPerWord, 64))
	useHugePages(f)
	return f
}

func patternOf(h hash) uint64                { return bitPatterns[h>>indexBits%hash(len(bitPatterns))] }
func (f bloomFilter) word(h hash) *uint64    { return &f[uint64(h>>32)*uint64(len(f))>>32] }
func (f bloomFilter) mayContain(h hash) bool { return patternOf(h)&^*f.word(h) == 0 }

func (f bloomFilter) add(hashes ...hash) {
	for _, h := range hashes {
		*f.word(h) |= patternOf(h)
	}
}

// sift appends the indexes of the hashes that the filter may have. It needs room for a word for each.
func (f bloomFilter) selectMembers(kept []int32, hashes []hash, words []uint64) []int32 {
	// Two short loops keep more look-ups under way than one long one.
	words = words[:len(hashes)]
	for i, h := range hashes {
		words[i] = *f.word(h)
	}
	for i, h := range hashes {
		if patternOf(h)&^words[i] == 0 {
			kept = append(kept, int32(i))
		}
	}
	return kept
}
