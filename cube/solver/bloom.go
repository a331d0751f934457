package solver

// bloomFilter is a set of keys with some false positives and no false negatives.
// All the bits of a key lie in one word, so a look-up costs one access to memory.
type bloomFilter []uint64

// newBloomFilter returns a filter with room for so many keys.
func newBloomFilter(keys int) bloomFilter {
	const keysPerWord, fewestWords = 4, 256
	return make(bloomFilter, max(keys/keysPerWord, fewestWords))
}

// hash chooses a word of a filter by its high bits, and three bits of that word by lower ones.
type hash uint64

func (k key) hash() hash {
	const golden = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio, which scatters near keys
	return hash(k * golden)
}

func (h hash) bits() uint64          { return 1<<(h>>24&63) | 1<<(h>>30&63) | 1<<(h>>36&63) }
func (h hash) isIn(word uint64) bool { return word&h.bits() == h.bits() }

func (f bloomFilter) word(h hash) *uint64   { return &f[uint64(h>>32)*uint64(len(f))>>32] }
func (f bloomFilter) add(k key)             { *f.word(k.hash()) |= k.hash().bits() }
func (f bloomFilter) mayContain(k key) bool { return k.hash().isIn(*f.word(k.hash())) }
