package dwarf

import (
	"math"
	"math/bits"
	"sort"

	"github.com/cubemaze/cubemaze/maze"
)

// A terrain is a maze as floodfill imagines it: the walls that it knows, and a level for every other
// square. The levels of neighbours never differ by more than one.
type terrain struct {
	maze  *maze.Maze
	level []int32 // with a rim of walls, as a row is width+1 long and the first and last are spare
	steps [4]int  // how an index changes, by direction
	// The known walls again, a bit each, row after row and column after column, to look along a line quickly.
	inRows, inColumns []uint64
	columnLength      int
}

// blocked is the level of a known wall, and unflooded that of a square with no way to F.
const (
	blocked   = math.MaxInt32
	unflooded = blocked - 1
)

func newTerrain(m *maze.Maze) *terrain {
	stride, rows := m.Width()+1, m.Height()+2
	t := &terrain{
		maze: m, level: make([]int32, stride*rows), columnLength: rows,
		steps:  [4]int{maze.Up: -stride, maze.Right: 1, maze.Down: stride, maze.Left: -1},
		inRows: make([]uint64, stride*rows/64+1), inColumns: make([]uint64, stride*rows/64+1),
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

func (t *terrain) index(p maze.Point) int { return (p.Y+1)*t.steps[maze.Down] + p.X }

// transposed returns the place of an index in inColumns.
func (t *terrain) transposed(i int) int {
	stride := t.steps[maze.Down]
	return i%stride*t.columnLength + i/stride
}

func (t *terrain) block(p maze.Point) {
	if i := t.index(p); t.level[i] != blocked {
		j := t.transposed(i)
		t.level[i] = blocked
		t.inRows[i/64] |= 1 << (i % 64)
		t.inColumns[j/64] |= 1 << (j % 64)
	}
}

// lowestNeighbour prefers straight on among equals, as a mouse does.
func (t *terrain) lowestNeighbour(i int, heading maze.Direction) (way maze.Direction, lowest int32) {
	way, lowest = heading, t.level[i+t.steps[heading]]
	if lowest < t.level[i] {
		return way, lowest
	}
	for d, step := range t.steps {
		if level := t.level[i+step]; level < lowest {
			way, lowest = maze.Direction(d), level
		}
	}
	return way, lowest
}

// slope returns how many steps lead straight downhill from a square. Between two walls, a square that
// lies n levels lower after n steps proves all those before it, so a long slope is found by halving.
func (t *terrain) slope(i int, way maze.Direction) int {
	const short = 8
	step, top := t.steps[way], int(t.level[i])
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
func (t *terrain) retreat(i int, way maze.Direction, most int) int {
	level, step, side := t.level, t.steps[way], t.steps[way.Turn(1)]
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
func (t *terrain) free(i int, way maze.Direction) int {
	walls := t.inRows
	if way == maze.Up || way == maze.Down {
		walls, i = t.inColumns, t.transposed(i)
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

// flood sets every level to the distance from F past the known walls.
func (t *terrain) flood() {
	for i, level := range t.level {
		t.level[i] = max(level, unflooded)
	}
	var shore, next []int
	for p := range t.maze.Finishes() {
		shore = append(shore, t.index(p))
		t.level[t.index(p)] = 0
	}
	for ; len(shore) > 0; shore, next = next, shore[:0] {
		for _, i := range shore {
			for _, step := range t.steps {
				if t.level[i+step] == unflooded {
					t.level[i+step] = t.level[i] + 1
					next = append(next, i+step)
				}
			}
		}
	}
}
