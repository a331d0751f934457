package solver

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
)

// A table's file is a line of text that names its version and size, the words
// of its filter, and a CRC-32 of both. Numbers are little-endian.

// version must change with anything that changes the bits of a filter.
const version = 1

// chunkWords is how many words are converted at a time.
const chunkWords = 1 << 13

var (
	errForeign  = errors.New("the Puppet Cube's table is of another version or kind")
	errChecksum = errors.New("the Puppet Cube's table is damaged: its checksum is wrong")
)

func (s size) header() string {
	return fmt.Sprintf("cubemaze puppet table, version %d: depth %d, hubs %d, words %d\n", version, s.depth, s.hubs, s.words)
}

// WriteTo writes the table with its version and a checksum.
func (t *Table) WriteTo(w io.Writer) (written int64, err error) {
	sum := crc32.NewIEEE()
	write := func(p []byte) {
		if err == nil {
			var n int
			n, err = io.MultiWriter(sum, w).Write(p)
			written += int64(n)
		}
	}
	buffer := []byte(t.header())
	for words := range slices.Chunk(t.near, chunkWords) {
		for _, word := range words {
			buffer = binary.LittleEndian.AppendUint64(buffer, word)
		}
		write(buffer)
		buffer = buffer[:0]
	}
	write(binary.LittleEndian.AppendUint32(buffer, sum.Sum32()))
	return written, err
}

// ReadOptimal reads a table that [BuildOptimal] made and [Table.WriteTo] wrote.
// It refuses one that is cut off, damaged, or of another version.
func ReadOptimal(r io.Reader) (*Table, error) { return read(r, optimalSize) }

func read(r io.Reader, s size) (*Table, error) {
	sum := crc32.NewIEEE()
	buffer := make([]byte, 8*chunkWords)
	next := func(n int) ([]byte, error) {
		if _, err := io.ReadFull(io.TeeReader(r, sum), buffer[:n]); err != nil {
			return nil, fmt.Errorf("cannot read the Puppet Cube's table: %w", err)
		}
		return buffer[:n], nil
	}
	header, err := next(len(s.header()))
	if err != nil {
		return nil, err
	}
	if string(header) != s.header() {
		return nil, errForeign
	}
	t := newTable(s)
	for words := range slices.Chunk(t.near, chunkWords) {
		chunk, err := next(8 * len(words))
		if err != nil {
			return nil, err
		}
		for i := range words {
			words[i] = binary.LittleEndian.Uint64(chunk[8*i:])
		}
	}
	want := sum.Sum32()
	trailer, err := next(crc32.Size)
	if err != nil {
		return nil, err
	}
	if binary.LittleEndian.Uint32(trailer) != want {
		return nil, errChecksum
	}
	return t, nil
}
