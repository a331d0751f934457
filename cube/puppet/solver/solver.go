// Package solver solves the Puppet Cube, quickly or by the fewest turns, and
// searches for algorithms.
//
// Blocking leaves about three turns to choose from at each step, so a search
// from the scrambled puzzle can meet one from the solved puzzle halfway. The
// solved half is done once, and kept in a [Table]: a Bloom filter of the states
// up to some depth, each with its distance, and one for all six images of a
// state under the puzzle's symmetries. The other half is iterative deepening,
// which follows the table down once it is within reach. A false claim of the
// filter costs only a few more look-ups.
//
// The optimal table holds every state within its depth. The quick one is small,
// because both halves keep to the ways that meet in a hub, a shape that many
// ways pass. That makes a solution about six turns longer.
package solver

import (
	"context"
	"fmt"
	"sync"

	"github.com/cubemaze/cubemaze/cube/tablestore"
)

// everyShape is more hubs than there are shapes.
const everyShape = 1 << 16

var (
	quickSpec   = tableSpec{depth: 18, hubs: 1, words: 1 << 20}
	optimalSpec = tableSpec{depth: 16, hubs: everyShape, words: 1 << 23}
)

// Quick returns the table of the quick solver, which is built on first use in a
// fraction of a second. Its solutions are the shortest for states within 18 turns.
func Quick() *Table { return quick() }

var quick = sync.OnceValue(func() *Table {
	t := newTable(quickSpec, make(bloomFilter, quickSpec.words))
	_ = t.build(context.Background(), func(int, int) {}) // only a context could stop it
	return t
})

// LoadOptimal returns the table whose solutions are always the shortest. It takes 64 MiB, and a few
// seconds on all cores if the store has to build it.
func LoadOptimal(ctx context.Context, store tablestore.Loader, observer tablestore.Observer) (*Table, error) {
	return optimalSpec.load(ctx, store, observer)
}

// version must change with anything that changes the bits of a filter.
const version = 1

func (s tableSpec) load(ctx context.Context, store tablestore.Loader, observer tablestore.Observer) (*Table, error) {
	words, err := store.Load(ctx, tablestore.Table{
		File:   "puppet-optimal.table",
		Header: s.header(),
		Words:  s.words,
		Build: func(ctx context.Context, words []uint64, progress func(done, total int)) error {
			return newTable(s, words).build(ctx, progress)
		},
	}, observer)
	if err != nil {
		return nil, err
	}
	return newTable(s, words), nil
}

func (s tableSpec) header() string {
	return fmt.Sprintf("cubemaze puppet table, version %d: depth %d, hubs %d, words %d\n", version, s.depth, s.hubs, s.words)
}
