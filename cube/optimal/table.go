package optimal

import (
	"context"
	"fmt"
	"sync"

	"github.com/cubemaze/cubemaze/cube/internal/coordinate"
	"github.com/cubemaze/cubemaze/cube/tablestore"
)

// pruningTable has lower bounds on the turns that solve a cube. Its three parts share one file.
type pruningTable struct {
	*moveTables

	// entries has two bits for each index: 0 for a distance of at most base, then 1 and 2 for so many
	// more, and 3 for all that are further.
	entries []byte
	base    uint8
	// floors has the least distance among each 64 entries. It refines an entry of 0. Those are rare, so it is mostly exact.
	floors []byte
	// corners is nil in the small table.
	corners *cornerTable
}

const (
	entriesPerByte  = 4
	entriesPerFloor = 64
	entriesPerClass = coordinate.Twists * coordinate.Flips
)

// tableSpec describes one of the two pruning tables, the full one or the small one.
type tableSpec struct {
	file       string
	moveTables func() *moveTables
	// classes counts the slice's symmetry classes, and cornerBytes is 0 or cornerTableSize.
	classes, cornerBytes int
	base                 uint8
}

var (
	fullTable = tableSpec{
		file:       "cube-optimal.table",
		moveTables: sync.OnceValue(func() *moveTables { return newMoveTables(6) }),
		classes:    220, cornerBytes: cornerTableSize, base: 8,
	}
	// smallTable is built in a fraction of a second and is not kept. It serves up to smallTableReach.
	smallTable = tableSpec{
		moveTables: sync.OnceValue(func() *moveTables { return newMoveTables(1) }),
		classes:    45, base: 4,
	}
)

const smallTableReach = 12

// version must change with anything that changes the bits of a table.
const version = 1

func (s tableSpec) stored() tablestore.Table {
	entries := s.classes * entriesPerClass
	bytes := entries/entriesPerByte + entries/entriesPerFloor + s.cornerBytes
	return tablestore.Table{
		File:   s.file,
		Header: fmt.Sprintf("cubemaze optimal table, version %d: classes %d, base %d, bytes %d\n", version, s.classes, s.base, bytes),
		Words:  (bytes + 7) / 8,
		Build: func(ctx context.Context, words []uint64, progress func(done, total int)) error {
			return s.tableIn(words).build(ctx, progress)
		},
	}
}

// tableIn returns the table whose memory is the given words.
func (s tableSpec) tableIn(words []uint64) *pruningTable {
	memory := tablestore.Bytes(words)
	take := func(n int) []byte {
		part := memory[:n]
		memory = memory[n:]
		return part
	}
	t := &pruningTable{moveTables: s.moveTables(), base: s.base}
	t.entries = take(s.classes * entriesPerClass / entriesPerByte)
	t.floors = take(s.classes * entriesPerClass / entriesPerFloor)
	if s.cornerBytes > 0 {
		t.corners = cornerTableIn(take(s.cornerBytes))
	}
	return t
}

func (s tableSpec) load(ctx context.Context, store tablestore.Loader, observer tablestore.Observer) (*pruningTable, error) {
	words, err := store.Load(ctx, s.stored(), observer)
	if err != nil {
		return nil, err
	}
	return s.tableIn(words), nil
}

// lookUp sets a lower bound for each index. With more turns left than the base, no floor can prune, so
// it skips the floors and gives 0.
func (t *pruningTable) lookUp(distances []uint8, indexes []uint32, left int) {
	distances = distances[:len(indexes)]
	entries := t.entries
	distanceOf := [4]uint8{0, t.base + 1, t.base + 2, t.base + 3}
	// The loop is short and has no branch, so that the processor starts many loads before the first has come.
	for i, index := range indexes {
		distances[i] = distanceOf[uint32(entries[index/entriesPerByte])>>(index%entriesPerByte*2)&3]
	}
	if left > int(t.base) {
		return
	}
	for i, index := range indexes {
		if distances[i] == 0 {
			distances[i] = t.floors[index/entriesPerFloor]
		}
	}
}
