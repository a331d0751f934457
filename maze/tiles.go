package maze

// tiles is a set of squares, cut into tiles of 8x8 that are one word each: a byte for a row, with the
// leftmost square in its lowest bit. Shifting a word moves all its squares at once.
//
// Every row of tiles ends in at least one unused column, so nothing spills from the end of one row
// into the next, and there is a row of unused tiles above and below.
type tiles struct {
	words  []uint64
	stride int
}

const (
	leftColumn  = 0x0101010101010101
	rightColumn = leftColumn << 7
)

// A patch is some squares of one tile.
type patch struct {
	tile    int
	squares uint64
}

func newTiles(s *Set) tiles {
	stride := s.width/8 + 1
	t := tiles{make([]uint64, stride*((s.height+7)/8+2)), stride}
	t.fill(s)
	return t
}

// fill makes the tiles hold a set of their size.
func (t tiles) fill(s *Set) {
	for y := 0; y < s.height; y += 8 {
		row := t.words[(y/8+1)*t.stride:][:t.stride]
		for x := 0; x < s.width; x += 64 {
			var block [8]uint64
			inside := ^uint64(0) >> max(x+64-s.width, 0)
			for i := range min(8, s.height-y) {
				block[i] = s.words.word(s.index(Point{x, y + i})) & inside
			}
			transpose(&block)
			copy(row[x/8:], block[:])
		}
	}
}

// transpose turns eight words into eight others, of which the first has all their first bytes, and so on.
func transpose(words *[8]uint64) {
	swap := func(a, b *uint64, shift uint, mask uint64) {
		differ := (*a>>shift ^ *b) & mask
		*a, *b = *a^differ<<shift, *b^differ
	}
	for _, i := range [4]int{0, 1, 2, 3} {
		swap(&words[i], &words[i+4], 32, 0x00000000ffffffff)
	}
	for _, i := range [4]int{0, 1, 4, 5} {
		swap(&words[i], &words[i+2], 16, 0x0000ffff0000ffff)
	}
	for _, i := range [4]int{0, 2, 4, 6} {
		swap(&words[i], &words[i+1], 8, 0x00ff00ff00ff00ff)
	}
}

// missing returns those of the patch's squares that are not in the set.
func (t tiles) missing(p patch) uint64 { return p.squares &^ t.words[p.tile] }

// patch returns the patch of the one square p, which must lie within the grid.
func (t tiles) patch(p Point) patch {
	x, y := uint(p.X), uint(p.Y)
	return patch{int(y/8+1)*t.stride + int(x/8), 1 << (y%8*8 + x%8)}
}

func (t tiles) point(tile, bit int) Point {
	return Point{tile%t.stride*8 + bit%8, (tile/t.stride-1)*8 + bit/8}
}
