//go:build !unix

package tablestore

import (
	"io"
	"os"
)

// This file uses the heap. On Windows a file that is mapped could not be replaced.

func allocate(size int) ([]byte, error) { return make([]byte, size), nil }

func mapFile(file *os.File, size int) ([]byte, error) {
	memory := make([]byte, size)
	_, err := io.ReadFull(file, memory)
	return memory, err
}

func release([]byte) {}
