//go:build !linux

package tablestore

// allocate uses the heap, because other systems give huge pages to no ordinary program.
func allocate(words int) ([]uint64, error) { return make([]uint64, words), nil }

func free([]uint64) {}
