package search

import (
	"cmp"
	"context"
	"maps"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// cacheBytes is what all tables may take together. It lets the ball around the solved cube reach 7 turns,
// and keeps the heap under 512 MiB when the collector lets it double.
const cacheBytes = 220 << 20

// shared has the tables of all searches.
var shared = newCache(cacheBytes)

// cache lends tables to searches, and keeps them within a limit of memory. To make room it drops those
// that have been idle the longest. If running searches hold the room, one that needs more waits for them.
// Its own tables are idle meanwhile, so the last search that runs never waits.
type cache struct {
	limit int

	mutex sync.Mutex
	// changed is signalled when tables become idle or have grown.
	changed sync.Cond
	tables  map[cacheKey]*tables
	loans   int
	// garbage is the bytes that were dropped since the last collection.
	garbage int
}

type cacheKey struct {
	box   target.Box
	upto  target.Moves
	moves Moves
}

// usage is what the cache knows of some tables. Its mutex guards this.
type usage struct {
	// borrowers counts the searches that have the tables, and waiting those of them that are in [cache.reserve].
	borrowers, waiting int
	lastLoan           int
	// reserved is the bytes by which the ball is growing.
	reserved int
}

func (u *usage) idle() bool { return u.borrowers == u.waiting }

func newCache(limit int) *cache {
	c := &cache{limit: limit, tables: map[cacheKey]*tables{}}
	c.changed.L = &c.mutex
	return c
}

// borrow returns the tables for a target, which it builds if it has none.
func (c *cache) borrow(goal *target.Target, moves Moves) *tables {
	key := cacheKey{goal.Box, goal.Upto, moves}
	c.mutex.Lock()
	c.loans++
	t := c.tables[key]
	if t == nil {
		t = &tables{id: c.loans}
		c.tables[key] = t
	}
	t.borrowers++
	t.lastLoan = c.loans
	c.mutex.Unlock()

	t.built.Do(func() {
		t.build(goal, moves)
		c.change(c.trim)
	})
	return t
}

func (c *cache) giveBack(borrowed []*tables) {
	c.change(func() {
		for _, t := range borrowed {
			t.borrowers--
		}
	})
}

// change does something under the mutex, and has those who wait look again.
func (c *cache) change(do func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	do()
	c.changed.Broadcast()
}

// grow has the ball of some borrowed tables grow beyond a radius, unless another search changes it first.
// The only error is the context's.
func (c *cache) grow(ctx context.Context, t *tables, radius int, borrowed []*tables) error {
	if !c.reserve(ctx, t, radius, borrowed) {
		return ctx.Err()
	}
	err := t.grow(ctx)
	c.change(func() { t.reserved = 0 })
	return err
}

// reserve waits until there is room for a ball to grow and nobody else grows it, and reports whether it still has that radius.
func (c *cache) reserve(ctx context.Context, t *tables, radius int, borrowed []*tables) bool {
	stop := context.AfterFunc(ctx, func() { c.change(func() {}) })
	defer stop()
	c.mutex.Lock()
	defer c.mutex.Unlock()

	more := t.ball.Load().bytesToGrow()
	needed := more
	for _, own := range borrowed {
		needed += own.bytes()
		own.waiting++
	}
	c.changed.Broadcast()
	for ctx.Err() == nil && t.radius() <= radius && (t.reserved > 0 || !c.hasRoom(needed, borrowed)) {
		c.changed.Wait()
	}
	for _, own := range borrowed {
		own.waiting--
	}
	if ctx.Err() != nil || t.radius() != radius {
		return false
	}
	t.reserved = more
	c.trim()
	return true
}

// hasRoom reports whether running searches leave so many bytes for the tables of one more.
func (c *cache) hasRoom(needed int, borrowed []*tables) bool {
	taken := 0
	for _, t := range c.tables {
		if !t.idle() && !slices.Contains(borrowed, t) {
			taken += t.bytes() + t.reserved
		}
	}
	return taken == 0 || taken+needed <= c.limit
}

// trim drops idle tables until the rest fit. Of those that a waiting search has, it drops only the ball.
func (c *cache) trim() {
	total := 0
	for _, t := range c.tables {
		total += t.bytes() + t.reserved
	}
	if total <= c.limit {
		return
	}
	oldestFirst := func(a, b cacheKey) int { return cmp.Compare(c.tables[a].lastLoan, c.tables[b].lastLoan) }
	for _, key := range slices.SortedFunc(maps.Keys(c.tables), oldestFirst) {
		t := c.tables[key]
		if total <= c.limit || !t.idle() {
			continue
		}
		freed := t.bytes()
		if t.borrowers == 0 {
			delete(c.tables, key)
		} else {
			t.ball.Store(t.firstBall)
			freed -= t.bytes()
		}
		total, c.garbage = total-freed, c.garbage+freed
	}
	if c.garbage > c.limit/4 {
		c.garbage = 0
		debug.FreeOSMemory() // left to itself, the collector would do so only after the next ball has been made
	}
}
