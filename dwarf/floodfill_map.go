package dwarf

import (
	"math"
	"math/bits"
	"sort"

	"github.com/cubemaze/cubemaze/maze"
)

// A floodMap is a maze as floodfill imagines it: the walls that it knows, and a level for every other
// square. The levels of neighbours never differ by more than one.
//
// Squares are named by their index in level. A rim of walls spares all checks of bounds: there is a row of them above
// and below, and one column that is both left of each row and right of the row before.
type floodMap struct {
	maze  *maze.Maze
	level []int32
	steps [4]int // how an index changes, by direction

	// These are bitmaps of the known walls, row after row and column after column. They find the next wall
	// along a line 64 squares at a time.
	inRows, inColumns []uint64
	columnLength      int
}

// blocked is the level of a known wall, and unflooded that of a square with no way to F.
const (
	blocked   = math.MaxInt32
	unflooded = blocked - 1
)

func newFloodMap(m *maze.Maze) *floodMap {
	stride := m.Width() + 1
	rows := m.Height() + 2
	t := &floodMap{
		maze:         m,
		level:        make([]int32, stride*rows),
		steps:        [4]int{maze.Up: -stride, maze.Right: 1, maze.Down: stride, maze.Left: -1},
		inRows:       make([]uint64, stride*rows/64+1),
		inColumns:    make([]uint64, stride*rows/64+1),
		columnLength: rows,
	}
	for x := range stride {
		t.block(maze.Point{X: x, Y: -1})
		t.block(maze.Point{X: x, Y: m.Height()})
	}
	for y := range m.Height() {
		t.block(maze.Point{X: m.Width(), Y: y})
	}
	t.flood()
	return t
}

func (t *floodMap) index(p maze.Point) int { return (p.Y+1)*t.steps[maze.Down] + p.X }

// transposed returns the place of an index in inColumns.
func (t *floodMap) transposed(i int) int {
	stride := t.steps[maze.Down]
	return i%stride*t.columnLength + i/stride
}

func (t *floodMap) block(p maze.Point) {
	if i := t.index(p); t.level[i] != blocked {
		j := t.transposed(i)
		t.level[i] = blocked
		t.inRows[i/64] |= 1 << (i % 64)
		t.inColumns[j/64] |= 1 << (j % 64)
	}
}

// lowestNeighbour prefers straight on among equals, as a mouse does.
func (t *floodMap) lowestNeighbour(i int, heading maze.Direction) (way maze.Direction, lowest int32) {
	level := t.level
	stride := t.steps[maze.Down]
	ahead := level[i+t.steps[heading]]
	if ahead < level[i] {
		return heading, ahead
	}
	// Each level carries its direction in its low bits, so min finds both, with no branch to mispredict.
	best := min(
		int64(level[i-stride])<<2|int64(maze.Up), int64(level[i+1])<<2|int64(maze.Right),
		int64(level[i+stride])<<2|int64(maze.Down), int64(level[i-1])<<2|int64(maze.Left),
	)
	if int32(best>>2) == ahead {
		return heading, ahead
	}
	return maze.Direction(best & 3), int32(best >> 2)
}

// slope returns how many steps lead straight downhill from a square. Between two walls, a square that
// lies n levels lower after n steps proves all those before it, so a long slope is found by binary search.
func (t *floodMap) slope(i int, way maze.Direction) int {
	const short = 8
	step := t.steps[way]
	top := int(t.level[i])
	endsAfter := func(n int) bool { return int(t.level[i+(n+1)*step]) != top-n-1 }
	for n := range short {
		if endsAfter(n) {
			return n
		}
	}
	free := t.free(i, way)
	if !endsAfter(free - 1) {
		return free
	}
	return sort.Search(free, endsAfter)
}

// retreat goes back from a square that has just been raised, against the way that led down to it. It raises
// up to most squares, as long as they have no other way down, and returns how many.
func (t *floodMap) retreat(i int, way maze.Direction, most int) int {
	level := t.level
	step := t.steps[way]
	side := t.steps[way.Turn(1)]
	for n := range most {
		i -= step
		lowest := min(level[i+step], level[i+side], level[i-side], level[i-step])
		if lowest < level[i] {
			return n
		}
		level[i] = lowest + 1
	}
	return most
}

// free returns how many steps there are from a square to the last one before a known wall.
func (t *floodMap) free(i int, way maze.Direction) int {
	walls := t.inRows
	if way == maze.Up || way == maze.Down {
		walls = t.inColumns
		i = t.transposed(i)
	}
	word := i / 64
	if t.steps[way] > 0 {
		ahead := walls[word] &^ (1<<(i%64) - 1)
		for ; ahead == 0; ahead = walls[word] {
			word++
		}
		return word*64 + bits.TrailingZeros64(ahead) - i - 1
	}
	behind := walls[word] & (1<<(i%64) - 1)
	for ; behind == 0; behind = walls[word] {
		word--
	}
	return i - word*64 - bits.Len64(behind)
}

// flood sets every level to the distance from F past the known walls, by breadth-first search.
func (t *floodMap) flood() {
	level := t.level
	stride := t.steps[maze.Down]
	for i := range level {
		level[i] = max(level[i], unflooded)
	}
	var frontier, next []int
	for p := range t.maze.Finishes() {
		frontier = append(frontier, t.index(p))
		level[t.index(p)] = 0
	}
	for distance := int32(1); len(frontier) > 0; distance++ {
		reach := func(i int) {
			if level[i] == unflooded {
				level[i] = distance
				next = append(next, i)
			}
		}
		for _, i := range frontier {
			reach(i - stride)
			reach(i + 1)
			reach(i + stride)
			reach(i - 1)
		}
		frontier, next = next, frontier[:0]
	}
}
