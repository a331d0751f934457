package optimal

import (
	"context"
	"encoding/binary"
	"runtime"
	"runtime/debug"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/cubemaze/cubemaze/cube/internal/coordinate"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

// This file builds the pruning table, by a breadth-first search that handles 64 entries at a time.
//
// The entries of one slice class are a matrix, with a row for each twist and a column for each flip.
// The search keeps a bit for each: whether it is within the distance that has been reached. A turn
// leads to another class, and permutes twists and flips independently. So it only permutes the rows
// and the columns of that class's matrix, and columns are permuted as the rows of the transpose.

const (
	wordsPerRow = coordinate.Flips / 64
	// bands is the number of groups of 64 rows, the last of which is not full.
	bands = (coordinate.Twists + 63) / 64
)

// matrix has a bit for each entry of a class.
type matrix [coordinate.Twists][wordsPerRow]uint64

// build fills an empty table, on all cores.
func (t *pruningTable) build(ctx context.Context, progress func(done, total int)) error {
	group, ctx := errgroup.WithContext(ctx)
	if t.corners != nil {
		group.Go(func() error { return t.corners.build(ctx, t.moveTables) })
	}
	group.Go(func() error { return t.buildEntries(ctx, progress) })
	err := group.Wait()
	debug.FreeOSMemory() // the matrices were as large as the table, and the search makes no garbage that would collect them
	return err
}

func (t *pruningTable) buildEntries(ctx context.Context, progress func(done, total int)) error {
	classes := len(t.representatives)
	within := make([]matrix, classes)
	further := make([]matrix, classes)
	for i := range t.floors {
		t.floors[i] = t.base + 1 // a floor is read only for an entry of 0, and record lowers all of those
	}
	goal := t.index(t.along(&sharedCubieTables().solved, 0))
	within[goal/entriesPerClass][0][0] = 1
	t.floors[goal/entriesPerFloor] = 0

	// The progress counts only the last distances, which take nearly all the time.
	const slowDistances = 4
	last := t.base + 2
	var (
		mutex sync.Mutex
		done  int
	)
	for distance := uint8(1); distance <= last; distance++ {
		empty := make([]bool, classes)
		for class := range within {
			empty[class] = within[class].isEmpty()
		}
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for class := range classes {
			group.Go(func() error {
				if err := ctx.Err(); err != nil {
					return err
				}
				t.expandClass(&further[class], class, within, empty)
				t.record(&further[class], class, distance)
				mutex.Lock()
				defer mutex.Unlock()
				if distance > last-slowDistances {
					done++
				}
				progress(done, slowDistances*classes)
				return nil
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		within, further = further, within
	}
	return nil
}

func (m *matrix) isEmpty() bool {
	for twist := range m {
		if m[twist] != [wordsPerRow]uint64{} {
			return false
		}
	}
	return true
}

// neighbor says where a turn takes the entries of a class.
type neighbor struct {
	matrix *matrix
	// rows has the row that each twist leads to, and flips the flip that leads to each column.
	rows  [coordinate.Twists]uint16
	flips [coordinate.Flips]uint16
}

// neighborBuffers spares the build some 300 MB of garbage, which the large matrices would keep from being collected.
var neighborBuffers = sync.Pool{New: func() any { return new([faceturn.Count]neighbor) }}

// expandClass sets a class's matrix to the entries that are at most one turn from those within.
func (t *pruningTable) expandClass(to *matrix, class int, within []matrix, empty []bool) {
	buffer := neighborBuffers.Get().(*[faceturn.Count]neighbor)
	defer neighborBuffers.Put(buffer)
	neighbors := buffer[:0]
	for turn := range faceturn.Count {
		after := func(twist, flip int) uint32 {
			return t.index(t.turn(coordinates{row(twist) * rowLength, row(flip) * rowLength, t.representatives[class]}, turn))
		}
		next := after(0, 0) / entriesPerClass
		if empty[next] {
			continue
		}
		n := neighbor{matrix: &within[next]}
		for twist := range n.rows {
			n.rows[twist] = uint16(after(twist, 0) % entriesPerClass / coordinate.Flips)
		}
		for flip := range n.flips {
			n.flips[after(0, flip)%coordinate.Flips] = uint16(flip)
		}
		neighbors = append(neighbors, n)
	}
	if len(neighbors) == 0 && empty[class] {
		return // the class stays empty
	}
	*to = within[class]
	for band := range bands {
		first := band * 64
		last := min(first+64, coordinate.Twists)
		var columns [coordinate.Flips]uint64
		for i := range neighbors {
			neighbors[i].addTo(&columns, first, last)
		}
		for word := range wordsPerRow {
			block := (*[64]uint64)(columns[word*64:])
			if *block == [64]uint64{} {
				continue
			}
			transpose(block)
			for twist := first; twist < last; twist++ {
				to[twist][word] |= block[twist-first]
			}
		}
	}
}

// addTo marks the entries of some rows from which the turn leads to a bit that is set. A column has a bit for each row.
func (n *neighbor) addTo(columns *[coordinate.Flips]uint64, first, last int) {
	var (
		blocks [wordsPerRow][64]uint64
		used   [wordsPerRow]uint64
	)
	for i, twist := range n.rows[first:last] {
		if n.matrix[twist] == [wordsPerRow]uint64{} {
			continue
		}
		for word, bits := range &n.matrix[twist] {
			blocks[word][i%64] = bits
			used[word] |= bits
		}
	}
	for word := range blocks {
		if used[word] == 0 {
			continue
		}
		transpose(&blocks[word])
		for i, flip := range n.flips[word*64:][:64] {
			columns[flip%coordinate.Flips] |= blocks[word][i]
		}
	}
}

// transpose mirrors a square of bits in its diagonal, by exchanging ever smaller squares within it.
func transpose(block *[64]uint64) {
	swapBlocks(block, 32, 0x00000000ffffffff)
	swapBlocks(block, 16, 0x0000ffff0000ffff)
	swapBlocks(block, 8, 0x00ff00ff00ff00ff)
	swapBlocks(block, 4, 0x0f0f0f0f0f0f0f0f)
	swapBlocks(block, 2, 0x3333333333333333)
	swapBlocks(block, 1, 0x5555555555555555)
}

// swapBlocks exchanges the two off-diagonal squares of a size within each square of twice that size.
func swapBlocks(block *[64]uint64, size uint, mask uint64) {
	for i := uint(0); i < 64; i = (i + size + 1) &^ size {
		differ := (block[i]>>size ^ block[(i+size)%64]) & mask
		block[i] ^= differ << size
		block[(i+size)%64] ^= differ
	}
}

// record enters in the table which entries of a class are within a distance.
func (t *pruningTable) record(within *matrix, class int, distance uint8) {
	for twist := range within {
		for word, bits := range &within[twist] {
			index := class*entriesPerClass + twist*coordinate.Flips + word*64
			if bits != 0 && distance <= t.base {
				floor := &t.floors[index/entriesPerFloor]
				*floor = min(*floor, distance)
			}
			if distance >= t.base {
				entries := t.entries[index/entriesPerByte:]
				addOne(entries, uint32(^bits))
				addOne(entries[8:], uint32(^bits>>32))
			}
		}
	}
}

// addOne raises those of 32 entries whose bit is set.
func addOne(entries []byte, bits uint32) {
	spread := uint64(bits)
	spread = (spread | spread<<16) & 0x0000ffff0000ffff
	spread = (spread | spread<<8) & 0x00ff00ff00ff00ff
	spread = (spread | spread<<4) & 0x0f0f0f0f0f0f0f0f
	spread = (spread | spread<<2) & 0x3333333333333333
	spread = (spread | spread<<1) & 0x5555555555555555
	binary.LittleEndian.PutUint64(entries, binary.LittleEndian.Uint64(entries)+spread)
}
