package search

import (
	"cmp"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

const (
	// largestBall is the most states in the outer filters of one search, which then take 170 MB.
	// It lets the ball around the solved cube reach 7 turns.
	largestBall = 128_000_000
	// shelfBytes is how much the tables that are kept between searches may take.
	shelfBytes = 200 << 20
)

// shared has the tables of all searches.
var shared shelf

// shelf keeps the tables that were last used.
type shelf struct {
	mutex   sync.Mutex
	entries map[label]*entry
	uses    int
}

type label struct {
	box   target.Box
	upto  target.Moves
	moves Moves
}

type entry struct {
	build   sync.Once
	tables  atomic.Pointer[tables]
	lastUse int
}

// tablesFor returns the tables for a target, which it builds if it has none.
func (s *shelf) tablesFor(t *target.Target, moves Moves) *tables {
	e := s.use(label{t.Box, t.Upto, moves})
	e.build.Do(func() {
		made := newTables(t, moves)
		e.tables.Store(made)
		s.makeRoom(made, 0)
	})
	return e.tables.Load()
}

func (s *shelf) use(l label) *entry {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.entries == nil {
		s.entries = map[label]*entry{}
	}
	e := s.entries[l]
	if e == nil {
		e = new(entry)
		s.entries[l] = e
	}
	s.uses++
	e.lastUse = s.uses
	return e
}

// makeRoom drops the tables that have gone unused the longest, until some others can grow by so many bytes.
func (s *shelf) makeRoom(growing *tables, more int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	total, freed := growing.bytes()+more, 0
	latestFirst := func(a, b label) int { return cmp.Compare(s.entries[b].lastUse, s.entries[a].lastUse) }
	for _, l := range slices.SortedFunc(maps.Keys(s.entries), latestFirst) {
		t := s.entries[l].tables.Load()
		if t == nil || t == growing {
			continue
		}
		if size := t.bytes(); total+size <= shelfBytes {
			total += size
		} else {
			freed += size
			delete(s.entries, l)
		}
	}
	if freed > shelfBytes/4 {
		debug.FreeOSMemory() // left to itself, the collector would first let the heap double
	}
}
