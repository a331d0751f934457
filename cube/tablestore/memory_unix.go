//go:build unix

package tablestore

import (
	"os"
	"runtime"

	"golang.org/x/sys/unix"
)

// allocate returns bytes that are all 0, outside the heap.
func allocate(size int) ([]byte, error) {
	return mmap(-1, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
}

// mapFile returns the first bytes of a file, which must not be changed.
func mapFile(file *os.File, size int) ([]byte, error) {
	return mmap(int(file.Fd()), size, unix.PROT_READ, unix.MAP_SHARED)
}

// mmap asks Linux for pages of 2 MiB. With the usual 4 KiB, finding the page of a word takes longer than fetching the word.
func mmap(descriptor, size, protection, flags int) ([]byte, error) {
	const adviseHugePages = 14 // MADV_HUGEPAGE, which package unix has only for Linux
	memory, err := unix.Mmap(descriptor, 0, size, protection, flags)
	if err == nil && runtime.GOOS == "linux" {
		_ = unix.Madvise(memory, adviseHugePages) // only advice: the table works without
	}
	return memory, err
}

func release(memory []byte) {
	_ = unix.Munmap(memory) // it fails only for memory that mmap did not return
}
