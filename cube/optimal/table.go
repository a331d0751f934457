package optimal

import (
	"context"
	"fmt"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/coordinate"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
	"github.com/cubemaze/cubemaze/cube/tablestore"
)

// pruningTable has lower bounds on the turns that solve a cube. Its three parts share one file.
type pruningTable struct {
	*moveTables

	// entries has two bits for each index: 0 for a distance of at most base, then 1 and 2 for so many
	// more, and 3 for all that are further.
	entries []byte
	base    uint8
	// floors has the least distance among each 64 entries. Few are near the goal, so for those it is mostly exact.
	floors []byte
	// corners has the distance of the corners alone, or is empty. The entries know nothing of
	// their order, and on a pattern they know little else.
	corners []byte
}

const (
	entriesPerByte  = 4
	entriesPerFloor = 64
	entriesPerClass = coordinate.Twists * coordinate.Flips
)

// tableSize tells the two tables apart.
type tableSize struct {
	file       string
	moveTables func() *moveTables
	// classes counts the slice's symmetry classes, and cornerEntries is 0 or cornerTableSize.
	classes, cornerEntries int
	base                   uint8
}

var (
	fullTable = tableSize{
		file:       "cube-optimal.table",
		moveTables: sync.OnceValue(func() *moveTables { return newMoveTables(6) }),
		classes:    220, cornerEntries: cornerTableSize, base: 8,
	}
	// smallTable is built in a fraction of a second and is not kept. It serves up to smallTableReach.
	smallTable = tableSize{
		moveTables: sync.OnceValue(func() *moveTables { return newMoveTables(1) }),
		classes:    45, base: 4,
	}
)

const smallTableReach = 12

// version must change with anything that changes the bits of a table.
const version = 1

func (s tableSize) stored() tablestore.Table {
	entries := s.classes * entriesPerClass
	bytes := entries/entriesPerByte + entries/entriesPerFloor + s.cornerEntries
	return tablestore.Table{
		File:   s.file,
		Header: fmt.Sprintf("cubemaze optimal table, version %d: classes %d, base %d, bytes %d\n", version, s.classes, s.base, bytes),
		Words:  (bytes + 7) / 8,
		Build: func(ctx context.Context, words []uint64, progress func(done, total int)) error {
			return s.over(words).build(ctx, progress)
		},
	}
}

// over returns the table that lies in some words.
func (s tableSize) over(words []uint64) *pruningTable {
	memory := tablestore.Bytes(words)
	take := func(n int) []byte {
		part := memory[:n]
		memory = memory[n:]
		return part
	}
	t := &pruningTable{moveTables: s.moveTables(), base: s.base}
	t.entries = take(s.classes * entriesPerClass / entriesPerByte)
	t.floors = take(s.classes * entriesPerClass / entriesPerFloor)
	t.corners = take(s.cornerEntries)
	return t
}

func (s tableSize) load(ctx context.Context, store *tablestore.Store, observer tablestore.Observer) (*pruningTable, error) {
	// The move tables are worked out while the file is being read.
	var group sync.WaitGroup
	defer group.Wait()
	group.Go(func() {
		s.moveTables()
		if s.cornerEntries > 0 {
			sharedCornerOrders()
		}
	})
	words, err := store.Load(ctx, s.stored(), observer)
	if err != nil {
		return nil, err
	}
	return s.over(words), nil
}

// lookUp sets a lower bound for each index. It leaves the floors aside, and gives 0, where they
// could not rule out a cube that has so many turns left.
func (t *pruningTable) lookUp(distances []uint8, indexes []uint32, left int) {
	distances = distances[:len(indexes)]
	entries := t.entries
	// This loop does nothing else, so that the processor starts many loads before the first has come.
	for i, index := range indexes {
		distances[i] = entries[index/entriesPerByte]
	}
	meanings := [4]uint8{0, t.base + 1, t.base + 2, t.base + 3}
	for i, index := range indexes {
		distances[i] = meanings[distances[i]>>(index%entriesPerByte*2)&3]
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

// cornerOrders has the symmetry classes of the corners' order.
type cornerOrders struct {
	coordinate.Tables

	classes []coordinate.Class
	// numbers has the number of the class that a value represents, and representatives is its inverse.
	numbers         []uint16
	representatives []uint16
}

const (
	cornerClasses   = 2768
	cornerTableSize = cornerClasses * coordinate.Twists
	// cornerDiameter is the most turns that the corners need.
	cornerDiameter = 11
)

var sharedCornerOrders = sync.OnceValue(func() *cornerOrders {
	o := &cornerOrders{Tables: coordinate.Tabulate(coordinate.CornerOrder, faceturn.All)}
	o.classes = o.Classes()
	o.numbers = make([]uint16, len(o.classes))
	for value, class := range o.classes {
		if int(class.Least) == value {
			o.numbers[value] = uint16(len(o.representatives))
			o.representatives = append(o.representatives, class.Least)
		}
	}
	return o
})

// row returns where the entries for an order begin, and the symmetry whose image of the twist picks one.
func (o *cornerOrders) row(order uint16) (start int, symmetry cube.Symmetry) {
	class := o.classes[order]
	return int(o.numbers[class.Least]) * coordinate.Twists, class.Symmetry
}

// cornerDistance returns the fewest turns that solve the corners of some cubies, whose twist is given.
func (t *pruningTable) cornerDistance(c *cubies, twist uint16) int {
	var corners [cornerSlots]uint8
	for slot := range corners {
		corners[slot] = c[slot] / 3
	}
	start, symmetry := sharedCornerOrders().row(coordinate.Rank(corners[:]))
	return int(t.corners[start+int(t.twistImages[twist][symmetry])])
}
