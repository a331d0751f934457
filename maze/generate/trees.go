package generate

import "github.com/cubemaze/cubemaze/maze"

// Each algorithm in this file makes a perfect maze: a spanning tree of the cells. None recurses, since the
// depth would grow with the maze. Changing the order in which one draws random numbers changes the maze of a seed.

// backtracker is a randomised depth-first search: it walks into solid cells, and backs up when there is none.
// It makes long, winding corridors with few dead ends.
func backtracker(c *carver) {
	cell := c.randomCell()
	c.open(cell)
	depthFirst(c, cell)
}

// depthFirst opens every solid cell that can be reached from an open one.
func depthFirst(c *carver, cell maze.Point) {
	var stack []maze.Direction // the way back
	for !c.stopped {
		if _, solid := c.neighbours(cell); solid != 0 {
			d := c.pick(solid)
			cell = c.join(cell, d)
			stack = append(stack, d.Back())
			continue
		}
		if len(stack) == 0 {
			return
		}
		cell = beyond(cell, stack[len(stack)-1])
		stack = stack[:len(stack)-1]
	}
}

// prim is the random form of Jarník's and Prim's algorithm: it grows from one cell by joining a
// random cell of its frontier. It makes many short dead ends.
func prim(c *carver) {
	var frontier []maze.Point
	listed := maze.NewSet(c.draft.Width(), c.draft.Height())
	cell := c.randomCell()
	c.open(cell)
	for !c.stopped {
		for _, d := range maze.Directions() {
			if next := beyond(cell, d); c.draft.Contains(next) && !c.draft.Open(next) && !listed.Has(next) {
				listed.Add(next)
				frontier = append(frontier, next)
			}
		}
		if len(frontier) == 0 {
			return
		}
		i := c.rand.IntN(len(frontier))
		cell = frontier[i]
		frontier[i] = frontier[len(frontier)-1]
		frontier = frontier[:len(frontier)-1]

		open, _ := c.neighbours(cell)
		d := c.pick(open)
		c.join(beyond(cell, d), d.Back()) // from the maze outwards, for a watcher
	}
}

// kruskal is Kruskal's algorithm: it takes the doors in random order, and opens each that joins two
// parts which had no way between them.
func kruskal(c *carver) {
	// A door is twice the index of a cell, plus 1 if it leads down and not right.
	doors := make([]int32, 2*c.cells())
	for i := range doors {
		doors[i] = int32(i)
	}
	c.rand.Shuffle(len(doors), func(i, j int) { doors[i], doors[j] = doors[j], doors[i] })
	parts := newUnionFind(c.cells())
	c.open(cellAt(0, 0)) // a single cell has no door to be opened by
	for i := 0; i < len(doors) && !c.stopped; i++ {
		door := int(doors[i])
		cell := c.cell(door / 2)
		d := maze.Right.Turn(door % 2)
		next := beyond(cell, d)
		if c.draft.Contains(next) && parts.union(door/2, c.indexOf(next)) {
			c.join(cell, d)
		}
	}
}

// wilson is David Wilson's algorithm, under which every tree is equally likely. From each solid cell it
// makes a loop-erased random walk until it meets the maze, and carves that.
func wilson(c *carver) {
	// A walk may stray ahead by so many lengths of the maze's shorter side. Without a bound, a long thin maze
	// takes quadratic time. What a walk does that far out is all but surely erased as a loop on its way back,
	// and a maze that is not so thin is not touched at all.
	const horizon = 10
	reach := 2 * horizon * min(c.columns, c.rows) // in squares

	// Only the latest way out of a cell is kept, which is what erases the loops.
	exits := make([]maze.Direction, c.cells())
	c.open(cellAt(0, 0))
	for i := 0; i < c.cells() && !c.stopped; i++ {
		// Any order of cells will do. This one sweeps along the longer side.
		from := c.cell(i)
		if c.rows < c.columns {
			from = cellAt(i/c.rows, i%c.rows)
		}
		for cell := from; !c.draft.Open(cell); {
			d := maze.Direction(c.rand.Uint32() % 4)
			if next := beyond(cell, d); c.draft.Contains(next) && max(next.X-from.X, next.Y-from.Y) <= reach {
				exits[c.indexOf(cell)] = d
				cell = next
			}
		}
		for cell := from; !c.draft.Open(cell) && !c.stopped; {
			d := exits[c.indexOf(cell)]
			c.open(cell)
			c.open(cell.Step(d))
			cell = beyond(cell, d)
		}
	}
}

// eller is Marlin Eller's algorithm. It makes one row at a time, and remembers only which cells of
// that row have a way between them through the rows above.
func eller(c *carver) {
	parts := newUnionFind(c.columns)
	partsBelow := newUnionFind(c.columns)
	// These two are indexed by the root of a part.
	remaining := make([]int32, c.columns) // its cells that have yet to decide on a door down
	lastDown := make([]int32, c.columns)  // 1 more than the last column in which it leads down, or 0
	for row := 0; row < c.rows && !c.stopped; row++ {
		isLast := row == c.rows-1
		for column := range c.columns {
			c.open(cellAt(column, row))
			if column+1 < c.columns && (isLast || c.rand.IntN(2) == 0) && parts.union(column, column+1) {
				c.join(cellAt(column, row), maze.Right)
			}
		}
		if isLast {
			return
		}
		clear(lastDown)
		for column := range c.columns {
			remaining[parts.find(column)]++
		}
		for column := range c.columns {
			root := parts.find(column)
			remaining[root]--
			// A part that does not lead down anywhere would be cut off.
			isLastChance := remaining[root] == 0 && lastDown[root] == 0
			if !isLastChance && c.rand.IntN(3) != 0 {
				continue
			}
			c.join(cellAt(column, row), maze.Down)
			if lastDown[root] > 0 {
				partsBelow.union(int(lastDown[root])-1, column)
			}
			lastDown[root] = int32(column) + 1
		}
		parts, partsBelow = partsBelow, parts
		partsBelow.reset()
	}
}

// A room is a rectangle of cells: its first cell and its size, each by axis (0 is x, and 1 is y).
type room struct{ from, size [2]int }

// division is recursive division: it clears one room, splits it by a wall with one door, and does
// the same to both halves. It makes long straight walls.
func division(c *carver) {
	// The squares are cleared without steps, so that a watcher begins with the empty room.
	for y := 1; y < 2*c.rows; y++ {
		for x := 1; x < 2*c.columns; x++ {
			c.draft.Set(maze.Point{X: x, Y: y}, maze.Floor)
		}
	}
	stack := []room{{size: [2]int{c.columns, c.rows}}}
	for len(stack) > 0 && !c.stopped {
		r := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if r.size[0] > 1 && r.size[1] > 1 {
			first, second := split(c, r)
			stack = append(stack, second, first)
		}
	}
}

// split builds a wall across the longer side of a room, and returns the two rooms that it makes.
func split(c *carver, r room) (first, second room) {
	cut := 0 // the axis that is divided
	if r.size[1] > r.size[0] || r.size[1] == r.size[0] && c.rand.IntN(2) == 0 {
		cut = 1
	}
	along := 1 - cut // the axis of the wall
	first, second = r, r
	first.size[cut] = 1 + c.rand.IntN(r.size[cut]-1)
	second.from[cut] += first.size[cut]
	second.size[cut] -= first.size[cut]

	door := 2*c.rand.IntN(r.size[along]) + 1
	var square [2]int
	square[cut] = 2 * second.from[cut]
	for i := 1; i < 2*r.size[along]; i++ {
		square[along] = 2*r.from[along] + i
		if i != door {
			c.set(maze.Point{X: square[0], Y: square[1]}, maze.Wall)
		}
	}
	return first, second
}

// A unionFind divides the numbers below its length into disjoint sets, with union by size and path halving.
// Each entry is a number's parent, or for a root the negated size of its set.
type unionFind []int32

func newUnionFind(n int) unionFind {
	u := make(unionFind, n)
	u.reset()
	return u
}

// reset puts each number in a set of its own.
func (u unionFind) reset() {
	for i := range u {
		u[i] = -1
	}
}

// find returns the root of i's set.
func (u unionFind) find(i int) int {
	for u[i] >= 0 {
		if grandparent := u[u[i]]; grandparent >= 0 {
			u[i] = grandparent
		}
		i = int(u[i])
	}
	return i
}

// union merges the sets of a and b, and reports whether they were two.
func (u unionFind) union(a, b int) bool {
	larger, smaller := u.find(a), u.find(b)
	if larger == smaller {
		return false
	}
	if u[larger] > u[smaller] { // the sizes are negated
		larger, smaller = smaller, larger
	}
	u[larger] += u[smaller]
	u[smaller] = int32(larger)
	return true
}
