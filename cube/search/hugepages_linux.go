package search

import (
	"syscall"
	"unsafe"
)

// useHugePages asks for a large filter to be kept in pages of 2 MiB. With the usual 4 KiB,
// finding the page of a word takes longer than fetching the word.
func useHugePages(f bloomFilter) {
	const hugePage = 2 << 20
	if bytes := unsafe.Slice((*byte)(unsafe.Pointer(&f[0])), 8*len(f)); len(bytes) >= hugePage {
		_ = syscall.Madvise(bytes, syscall.MADV_HUGEPAGE) // only advice: the filter works without
	}
}
