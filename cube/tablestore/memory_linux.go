package tablestore

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// allocate maps words that are all 0, and asks for pages of 2 MiB. With the usual 4 KiB, finding
// the page of a word takes longer than fetching the word.
func allocate(words int) ([]uint64, error) {
	memory, err := unix.Mmap(-1, 0, 8*words, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		return nil, err
	}
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // only advice: the table works without
	return unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(memory))), words), nil
}

func free(words []uint64) {
	_ = unix.Munmap(Bytes(words)) // it fails only for memory that allocate did not return
}
