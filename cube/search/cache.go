package search

import (
	"cmp"
	"context"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// tables is what all searches for one target in one set of moves share: the move tables, the pruning table and the group.
type tables struct {
	*coordinateSpace
	usage

	id    int // unique, also among tables that have been dropped
	built sync.Once

	projector    cubie.Projector
	reachability func() *reachability
	// symmetries returns those that keep the distance of every state.
	symmetries func() []cube.Symmetry

	// pruning is nil until the tables are built, and then initialPruning or one grown from it.
	pruning        atomic.Pointer[pruningTable]
	initialPruning *pruningTable
	// visited is the nodes that searches have visited since the pruning table last began to grow.
	visited atomic.Int64
	// fixedBytes is what all but the pruning table takes.
	fixedBytes int
}

func (t *tables) build(target *cubie.Target, moves Moves) {
	constraint, states := pruningGoal(target)
	turns := newTurnAutomaton(moves.set())
	t.coordinateSpace = &coordinateSpace{turns, coordinatesOf(featuresOf(&constraint), states, turns)}
	t.projector = cubie.NewProjector(target.Constraint)
	t.reachability = sync.OnceValue(func() *reachability { return newReachability(target, moves.set()) })
	t.symmetries = sync.OnceValue(func() []cube.Symmetry { return target.Symmetries(moves.set()) })

	const besideCoordinates = 100 << 10 // the automaton and the group, roughly
	t.fixedBytes = besideCoordinates
	for _, c := range t.coordinates {
		t.fixedBytes += c.bytes()
	}
	t.initialPruning = newPruningTable(t.coordinateSpace, states)
	t.pruning.Store(t.initialPruning)
}

func (t *tables) depth() int { return t.pruning.Load().depth() }

func (t *tables) bytes() int {
	table := t.pruning.Load()
	if table == nil {
		return 0
	}
	return t.fixedBytes + table.bytes()
}

// grow makes the pruning table a turn deeper. The only error is the context's.
func (t *tables) grow(ctx context.Context) error {
	t.visited.Store(0) // so other searches go on with the smaller pruning table for a while, rather than wait
	larger, err := t.pruning.Load().grown(ctx, t.coordinateSpace)
	if err != nil {
		return err
	}
	t.visited.Store(0)
	t.pruning.Store(larger)
	return nil
}

// cacheBytes is what all tables may take together. It lets the pruning table around the solved cube reach 7 turns,
// and keeps the heap under 512 MiB when the collector lets it double.
const cacheBytes = 220 << 20

// sharedTables has the tables of all searches.
var sharedTables = newTableCache(cacheBytes)

// tableCache keeps tables, with a reference count each, within a limit of memory. To make room it evicts the idle
// ones that were used least recently. If running searches hold the room, one that needs more waits for them. Its own
// tables count as idle meanwhile, so the last search that runs never waits, and there is no deadlock.
type tableCache struct {
	limit int

	mutex sync.Mutex
	// changed is signalled when tables become idle or have grown.
	changed      sync.Cond
	tables       map[cacheKey]*tables
	acquisitions int // so far, which serves as a clock
	// garbage is the bytes that were dropped since the last collection.
	garbage int
}

type cacheKey struct {
	constraint cubie.Constraint
	upto       cubie.MoveSet
	moves      Moves
}

// usage is what the cache knows of some tables. The cache's mutex guards it.
type usage struct {
	// references counts the searches that have the tables, and waiting those of them that are in [tableCache.reserve].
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

// acquire returns the tables for a target, and builds them if need be. The caller must release them.
func (c *tableCache) acquire(target *cubie.Target, moves Moves) *tables {
	key := cacheKey{target.Constraint, target.Upto, moves}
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
		t.build(target, moves)
		c.update(c.evict)
	})
	return t
}

func (c *tableCache) release(acquired []*tables) {
	c.update(func() {
		for _, t := range acquired {
			t.references--
		}
	})
}

// update calls a function under the mutex, and wakes the searches that wait.
func (c *tableCache) update(do func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	do()
	c.changed.Broadcast()
}

// grow makes the pruning table of t deeper than depth, unless another search changes it first. Acquired is all the
// tables of the calling search. The only error is the context's.
func (c *tableCache) grow(ctx context.Context, t *tables, depth int, acquired []*tables) error {
	if !c.reserve(ctx, t, depth, acquired) {
		return ctx.Err()
	}
	err := t.grow(ctx)
	c.update(func() { t.reserved = 0 })
	return err
}

// reserve waits until there is room for the pruning table to grow and nobody else is growing it. It reports whether
// the table still has that depth, and the room is then reserved.
func (c *tableCache) reserve(ctx context.Context, t *tables, depth int, acquired []*tables) bool {
	stop := context.AfterFunc(ctx, func() { c.update(func() {}) })
	defer stop()
	c.mutex.Lock()
	defer c.mutex.Unlock()

	more := t.pruning.Load().bytesToGrow()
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
	c.evict()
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

// evict drops idle tables until the rest fit. Of those that a waiting search has, it drops only the pruning table.
func (c *tableCache) evict() {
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
			t.pruning.Store(t.initialPruning)
			freed -= t.bytes()
		}
		total -= freed
		c.garbage += freed
	}
	if c.garbage > c.limit/4 {
		c.garbage = 0
		debug.FreeOSMemory() // left to itself, the collector would do so only after the next pruning table has been made
	}
}

const (
	// worthCaching is the fewest nodes that an iteration must have visited for its result to be cached.
	worthCaching = 1000
	// cachedIterations take about 15 MB.
	cachedIterations = 50_000
)

// iterationCache has the results of costly iterations, since a method's last stages meet the same few cases again and again.
var iterationCache, _ = lru.New[iterationKey, iterationResult](cachedIterations) // fails only for a size below 1

// iterationKey is all that decides the result of an iteration that looks for the first solution.
type iterationKey struct {
	tablesID   int
	projection cubie.Projection
	skipped    turnMask
	length     int
	limits     limits
}

type iterationResult struct {
	outcome  outcome
	solution []turn
	visited  int
}
