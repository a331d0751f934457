package search

import (
	"cmp"
	"context"
	"maps"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// cacheBytes is what all tables may take together. It lets the pruning table around the solved cube reach 7 turns,
// and keeps the heap under 512 MiB when the collector lets it double.
const cacheBytes = 220 << 20

// shared has the tables of all searches.
var sharedTables = newTableCache(cacheBytes)

// cache lends tables to searches, and keeps them within a limit of memory. To make room it drops those
// that have been idle the longest. If running searches hold the room, one that needs more waits for them.
// Its own tables are idle meanwhile, so the last search that runs never waits.
type tableCache struct {
	limit int

	mutex sync.Mutex
	// changed is signalled when tables become idle or have grown.
	changed      sync.Cond
	tables       map[cacheKey]*tables
	acquisitions int
	// garbage is the bytes that were dropped since the last collection.
	garbage int
}

type cacheKey struct {
	constraint cubie.Constraint
	upto       cubie.MoveSet
	moves      Moves
}

// usage is what the cache knows of some tables. Its mutex guards this.
type usage struct {
	// borrowers counts the searches that have the tables, and waiting those of them that are in [cache.reserve].
	references, waiting int
	lastAcquired        int
	// reserved is the bytes by which the pruning table is growing.
	reserved int
}

func (u *usage) idle() bool { return u.references == u.waiting }

func newTableCache(limit int) *tableCache {
	c := &tableCache{limit: limit, tables: map[cacheKey]*tables{}}
	c.changed.L = &c.mutex
	return c
}

// borrow returns the tables for a target, which it builds if it has none.
func (c *tableCache) acquire(goal *cubie.Target, moves Moves) *tables {
	key := cacheKey{goal.Constraint, goal.Upto, moves}
	c.mutex.Lock()
	c.acquisitions++
	t := c.tables[key]
	if t == nil {
		t = &tables{id: c.acquisitions}
		c.tables[key] = t
	}
	t.references++
	t.lastAcquired = c.acquisitions
	c.mutex.Unlock()

	t.built.Do(func() {
		t.build(goal, moves)
		c.change(c.trim)
	})
	return t
}

func (c *tableCache) release(acquired []*tables) {
	c.change(func() {
		for _, t := range acquired {
			t.references--
		}
	})
}

// change does something under the mutex, and has those who wait look again.
func (c *tableCache) change(do func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	do()
	c.changed.Broadcast()
}

// grow has the pruning table of some borrowed tables grow beyond a depth, unless another search changes it first.
// The only error is the context's.
func (c *tableCache) grow(ctx context.Context, t *tables, depth int, acquired []*tables) error {
	if !c.reserve(ctx, t, depth, acquired) {
		return ctx.Err()
	}
	err := t.grow(ctx)
	c.change(func() { t.reserved = 0 })
	return err
}

// reserve waits until there is room for a pruning table to grow and nobody else grows it, and reports whether it still has that depth.
func (c *tableCache) reserve(ctx context.Context, t *tables, depth int, acquired []*tables) bool {
	stop := context.AfterFunc(ctx, func() { c.change(func() {}) })
	defer stop()
	c.mutex.Lock()
	defer c.mutex.Unlock()

	more := t.pruningTable.Load().bytesToGrow()
	needed := more
	for _, own := range acquired {
		needed += own.bytes()
		own.waiting++
	}
	c.changed.Broadcast()
	for ctx.Err() == nil && t.depth() <= depth && (t.reserved > 0 || !c.hasRoom(needed, acquired)) {
		c.changed.Wait()
	}
	for _, own := range acquired {
		own.waiting--
	}
	if ctx.Err() != nil || t.depth() != depth {
		return false
	}
	t.reserved = more
	c.trim()
	return true
}

// hasRoom reports whether running searches leave so many bytes for the tables of one more.
func (c *tableCache) hasRoom(needed int, acquired []*tables) bool {
	taken := 0
	for _, t := range c.tables {
		if !t.idle() && !slices.Contains(acquired, t) {
			taken += t.bytes() + t.reserved
		}
	}
	return taken == 0 || taken+needed <= c.limit
}

// trim drops idle tables until the rest fit. Of those that a waiting search has, it drops only the pruning table.
func (c *tableCache) trim() {
	total := 0
	for _, t := range c.tables {
		total += t.bytes() + t.reserved
	}
	if total <= c.limit {
		return
	}
	oldestFirst := func(a, b cacheKey) int { return cmp.Compare(c.tables[a].lastAcquired, c.tables[b].lastAcquired) }
	for _, key := range slices.SortedFunc(maps.Keys(c.tables), oldestFirst) {
		t := c.tables[key]
		if total <= c.limit || !t.idle() {
			continue
		}
		freed := t.bytes()
		if t.references == 0 {
			delete(c.tables, key)
		} else {
			t.pruningTable.Store(t.firstPruningTable)
			freed -= t.bytes()
		}
		total = total - freed
		c.garbage = c.garbage + freed
	}
	if c.garbage > c.limit/4 {
		c.garbage = 0
		debug.FreeOSMemory() // left to itself, the collector would do so only after the next pruning table has been made
	}
}
