package maze

import (
	"image"
	"slices"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

// tiles is a set of squares, cut into tiles of 8x8 that are one word each: a byte for a row, with the
// leftmost square in its lowest bit. Shifting a word moves all its squares at once.
//
// Every row of tiles ends in at least one unused column, so nothing spills from the end of one row
// into the next, and there is a row of unused tiles above and below.
type tiles struct {
	words  []uint64
	stride int // tiles in a row
}

// The squares at the two sides of a tile.
const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << 7
)

// A patch is some squares of one tile.
type patch struct {
	tile    int
	squares uint64
}

func newTiles(squares *bitgrid.Grid) tiles {
	width, height := squares.Width(), squares.Height()
	t := tiles{stride: width/8 + 1}
	t.words = make([]uint64, t.stride*((height+7)/8+2))
	for y := 0; y < height; y += 8 {
		row := t.words[(y/8+1)*t.stride:][:t.stride]
		for x := 0; x < width; x += 64 {
			var block [8]uint64 // eight rows of 64 squares, which become eight tiles
			for i := range min(8, height-y) {
				block[i] = squares.Word(image.Pt(x, y+i))
			}
			transpose(&block)
			copy(row[x/8:], block[:])
		}
	}
	return t
}

func (t tiles) clone() tiles { return tiles{slices.Clone(t.words), t.stride} }

// transpose turns eight words into eight others, of which the first has all their first bytes, and so on.
func transpose(w *[8]uint64) {
	const halves, quarters, eighths = 0x00000000ffffffff, 0x0000ffff0000ffff, 0x00ff00ff00ff00ff
	swap := func(a, b uint64, shift uint, mask uint64) (uint64, uint64) {
		differ := (a>>shift ^ b) & mask
		return a ^ differ<<shift, b ^ differ
	}
	for i := range 4 {
		w[i], w[i+4] = swap(w[i], w[i+4], 32, halves)
	}
	for i := range 2 {
		w[i], w[i+2] = swap(w[i], w[i+2], 16, quarters)
		w[i+4], w[i+6] = swap(w[i+4], w[i+6], 16, quarters)
	}
	for i := 0; i < 8; i += 2 {
		w[i], w[i+1] = swap(w[i], w[i+1], 8, eighths)
	}
}

// lacks returns those of the patch's squares that are not in the set.
func (t tiles) lacks(p patch) uint64 { return p.squares &^ t.words[p.tile] }

// patch returns the patch of the one square p, which must lie within the grid.
func (t tiles) patch(p Point) patch {
	x, y := uint(p.X), uint(p.Y)
	return patch{int(y/8+1)*t.stride + int(x/8), 1 << (y%8*8 + x%8)}
}

// point returns the square that a bit of a tile stands for.
func (t tiles) point(tile, bit int) Point {
	return Point{tile%t.stride*8 + bit%8, (tile/t.stride-1)*8 + bit/8}
}
