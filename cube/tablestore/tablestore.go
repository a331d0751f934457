// Package tablestore keeps the optimal solvers' pruning tables, which are slow to build: in memory
// for as long as the program runs, and in the user's cache folder for the next time.
//
// A table's file is a line of text that names its version and size, its words, and a CRC-32 of
// both. Numbers are little-endian. A file is replaced atomically, so two programs may build one at
// once, and one that is damaged or of another version is built again.
//
// On Unix a file is mapped, not read. So loading it costs little more than its checksum, programs
// share its memory, and the garbage collector does not let the heap grow by its size.
package tablestore

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"unsafe"

	"golang.org/x/sync/semaphore"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// Table describes a table.
type Table struct {
	// File is its name in the folder. A table without one is kept only in memory.
	File string
	// Header is the file's first line, with its end. It must change with anything that changes the words.
	Header string
	// Words is its length.
	Words int
	// Build fills words that are all 0. It calls progress now and then, from one goroutine at a time.
	Build func(ctx context.Context, words []uint64, progress func(done, total int)) error
}

// Observer hears how the loading of a table goes. Either function may be nil.
type Observer struct {
	// Progress is called while the table is being built.
	Progress func(done, total int)
	// Note gets trouble with the folder, which costs only time and so is no error.
	Note func(error)
}

// A Loader hands out tables. It is a [*Store], or what a test puts in its place.
type Loader interface {
	Load(context.Context, Table, Observer) ([]uint64, error)
	Has(Table) bool
}

// Store hands out tables. Any number of goroutines may use it.
type Store struct {
	folder func() (string, error) // nil if nothing is kept on disk
	// loading is a lock that can be waited for with a context.
	loading *semaphore.Weighted
	loaded  map[string][]uint64 // by their headers
}

// New returns a store that keeps its files in the user's cache folder.
func New() *Store {
	s := InMemory()
	s.folder = userfile.CacheFolder
	return s
}

// InMemory returns a store that reads and writes no file.
func InMemory() *Store {
	return &Store{loading: semaphore.NewWeighted(1), loaded: map[string][]uint64{}}
}

// Load returns a table's words, which must not be changed. It builds them if it has to.
func (s *Store) Load(ctx context.Context, table Table, observer Observer) ([]uint64, error) {
	if err := s.loading.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.loading.Release(1)
	if words, ok := s.loaded[table.Header]; ok {
		return words, nil
	}
	words, err := s.readOrBuild(ctx, table, observer)
	if err == nil {
		s.loaded[table.Header] = words
	}
	return words, err
}

// Has reports whether the table is in memory or has a file, so that loading it is likely to be quick.
func (s *Store) Has(table Table) bool {
	if s.loading.TryAcquire(1) {
		defer s.loading.Release(1)
		if s.loaded[table.Header] != nil {
			return true
		}
	}
	if s.folder == nil {
		return false
	}
	folder, err := s.folder()
	if err != nil {
		return false
	}
	_, err = os.Stat(filepath.Join(folder, table.File))
	return err == nil
}

// readOrBuild returns the words in the table's file, or else builds them and writes that file.
func (s *Store) readOrBuild(ctx context.Context, table Table, observer Observer) ([]uint64, error) {
	if s.folder == nil || table.File == "" {
		return build(ctx, table, observer)
	}
	folder, err := s.folder()
	if err != nil {
		observer.note("there is no cache folder, so the table is built each time: %w", err)
		return build(ctx, table, observer)
	}
	userfile.RemoveLeftovers(folder)
	path := filepath.Join(folder, table.File)
	words, err := read(path, table)
	if err == nil {
		return words, nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		observer.note("building %s again: %w", path, err)
	}
	words, err = build(ctx, table, observer)
	if err != nil {
		return nil, err
	}
	if err := write(ctx, path, table.Header, words); err != nil && ctx.Err() == nil {
		observer.note("the table is not kept for next time: %w", err)
	}
	return words, nil
}

func build(ctx context.Context, table Table, observer Observer) ([]uint64, error) {
	memory, err := allocate(8 * table.Words)
	if err != nil {
		return nil, fmt.Errorf("there is no memory for a table of %d MiB: %w", 8*table.Words>>20, err)
	}
	words := wordsOf(memory)
	if err := table.Build(ctx, words, observer.progress); err != nil {
		release(memory)
		return nil, err
	}
	return words, nil
}

func (o Observer) progress(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

func (o Observer) note(format string, args ...any) {
	if o.Note != nil {
		o.Note(fmt.Errorf("note: "+format, args...))
	}
}

var (
	errOtherVersion = errors.New("the table is of another version or kind")
	errChecksum     = errors.New("the table is damaged: its checksum is wrong")
	errCutOff       = errors.New("the table is cut off")
)

func read(path string, table Table) ([]uint64, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	end := len(table.Header) + 8*table.Words
	if info.Size() < int64(end+crc32.Size) {
		return nil, errCutOff
	}
	memory, err := mapFile(file, end+crc32.Size)
	if err != nil {
		return nil, err
	}
	switch {
	case string(memory[:len(table.Header)]) != table.Header:
		err = errOtherVersion
	case crc32.ChecksumIEEE(memory[:end]) != binary.LittleEndian.Uint32(memory[end:]):
		err = errChecksum
	default:
		return wordsOf(memory[len(table.Header):end]), nil
	}
	release(memory)
	return nil, err
}

func write(ctx context.Context, path, header string, words []uint64) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return userfile.Write(ctx, path, func(w io.Writer) error {
		sum := crc32.NewIEEE()
		summed := io.MultiWriter(sum, w)
		if _, err := io.WriteString(summed, header); err != nil {
			return err
		}
		if _, err := summed.Write(Bytes(words)); err != nil {
			return err
		}
		return binary.Write(w, binary.LittleEndian, sum.Sum32())
	})
}

// Bytes returns the memory of some words. The program is built only for little-endian processors.
func Bytes(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
}

// wordsOf is the inverse of Bytes. Those processors also read words that are not aligned.
func wordsOf(memory []byte) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(memory))), len(memory)/8)
}
