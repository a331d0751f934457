package search

import (
	"math/bits"
	"math/rand/v2"
)

// hash stands for a state. Different states have the same one only by rare chance.
type hash uint64

// with returns the hash that takes in three more coordinates.
func (h hash) with(a, b, c value) hash {
	const golden = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio, which scatters near numbers
	high, low := bits.Mul64(uint64(h)+uint64(a)+uint64(b)<<valueBits+uint64(c)<<(2*valueBits), golden)
	return hash(high ^ low)
}

// filter is a Bloom filter: a set of hashes that now and then claims one that it was never given.
// All the bits of a hash lie in one word, so a question costs one access to memory.
type filter []uint64

// patterns are the bits that a hash may choose in its word.
var patterns = func() (table [2048]uint64) {
	const bitsEach = 4
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range table {
		for bits.OnesCount64(table[i]) < bitsEach {
			table[i] |= 1 << rng.IntN(64)
		}
	}
	return table
}()

// newFilter returns a filter for so many states. A large one is packed tighter, and errs more often.
func newFilter(states int) filter {
	const roomy, tight, large = 4, 8, 1 << 22 // states in a word, and words
	return make(filter, max(min(states/roomy, large), states/tight, 64))
}

func (h hash) pattern() uint64       { return patterns[h%hash(len(patterns))] }
func (f filter) word(h hash) *uint64 { return &f[uint64(h>>32)*uint64(len(f))>>32] }

func (f filter) add(hashes []hash) {
	for _, h := range hashes {
		*f.word(h) |= h.pattern()
	}
}

func (f filter) mayHave(h hash) bool { return h.pattern()&^*f.word(h) == 0 }

// sift appends the indexes of the hashes that the filter may have.
func (f filter) sift(kept []int32, hashes []hash) []int32 {
	for i, h := range hashes {
		if f.mayHave(h) {
			kept = append(kept, int32(i))
		}
	}
	return kept
}
