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

// bloomFilter is a set of hashes with some false positives and no false negatives. It is blocked: all the bits of
// a hash lie in one word, so a look-up costs one access to memory.
type bloomFilter []uint64

// bitPatterns are the sets of bits that a hash may choose in its word.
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

// statesPerWord gives about one false positive in a hundred.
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

// selectMembers appends the indexes of the hashes that the filter may contain. Words is a buffer at least as long as hashes.
func (f bloomFilter) selectMembers(kept []int32, hashes []hash, words []uint64) []int32 {
	// Two short loops let more cache misses overlap than one long one.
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
