package search

import (
	"math"

	"github.com/cubemaze/cubemaze/maze"
)

// An entry of the frontier is the index of a square, and the direction of the step by which it was found.
// They share four bytes, because a depth-first search may hold an entry for every square of a room.
type entry uint32

func newEntry(square int, d maze.Direction) entry { return entry(square<<2 | int(d)) }

func (e entry) square() int               { return int(e >> 2) }
func (e entry) direction() maze.Direction { return maze.Direction(e & 3) }

// A frontier is a priority queue that gives the newest entry of the lowest rank. Ranks are small whole numbers that
// lie close together, so it is a bucket queue, with a stack for each rank, and needs no heap.
type frontier struct {
	buckets [][]entry // by rank, in a ring
	lowest  int       // no entry has a lower rank
	size    int
	reorder func([]entry) []entry // if set, it is applied to a bucket when the turn of its rank comes
}

// newFrontier returns a frontier whose ranks at any one time differ by less than span.
func newFrontier(span int, reorder func([]entry) []entry) *frontier {
	buckets := 1
	for buckets < span {
		buckets *= 2
	}
	return &frontier{buckets: make([][]entry, buckets), lowest: math.MaxInt, reorder: reorder}
}

func (f *frontier) bucket(rank int) *[]entry { return &f.buckets[rank&(len(f.buckets)-1)] }

func (f *frontier) put(e entry, rank int) {
	bucket := f.bucket(rank)
	if len(*bucket) == cap(*bucket) { // append grows by a quarter, and the copies left behind would double the memory
		*bucket = append(make([]entry, 0, max(2*len(*bucket), 4)), *bucket...)
	}
	*bucket = append(*bucket, e)
	f.lowest = min(f.lowest, rank)
	f.size++
}

// take removes the next entry, and reports false if there is none.
func (f *frontier) take() (entry, bool) {
	bucket := f.bucket(f.lowest)
	for len(*bucket) == 0 {
		if f.size == 0 {
			return 0, false
		}
		f.lowest++
		bucket = f.bucket(f.lowest)
		if f.reorder != nil {
			f.size -= len(*bucket)
			*bucket = f.reorder(*bucket)
			f.size += len(*bucket)
		}
	}
	last := len(*bucket) - 1
	e := (*bucket)[last]
	*bucket = (*bucket)[:last]
	f.size--
	return e, true
}
