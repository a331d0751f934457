package generate

import (
	"slices"

	"github.com/cubemaze/cubemaze/maze"
)

// micromouse follows the rules of the contests, as the mms simulator lists them. The start is open only to
// the north, and the central room has one door. Every post but the room's own has a wall, every cell can be
// reached, there are several ways, and no wall follower arrives.
//
// A spanning tree around the room meets all but the last two rules. Doors between two branches of the way add
// other routes. A wall follower only touches walls that are joined to the border, so at last one wall is taken
// out of the chain that joins the room to the border.
func micromouse(c *carver) {
	r := contestCarver{
		carver: c,
		start:  cellAt(0, c.rows-1),
		first:  cellAt((c.columns-1)/2, (c.rows-1)/2),
		last:   cellAt(c.columns/2, c.rows/2),
	}
	c.mayOpen = r.mayOpen
	for !c.stopped {
		door := r.carveTree()
		if c.stopped || r.addRoutes(door) {
			break
		}
		r.fillWithWall() // no other route fitted, which happens only in the smallest mazes, so it starts again
	}
	r.detachRoom()
}

// A contestCarver is a carver that knows where the start and the central room are.
type contestCarver struct {
	*carver

	start       maze.Point
	first, last maze.Point // the corners of the central room
}

// nearRoom reports whether p lies in the room, or at most some squares outside it.
func (r contestCarver) nearRoom(p maze.Point, reach int) bool {
	return p.X >= r.first.X-reach && p.X <= r.last.X+reach && p.Y >= r.first.Y-reach && p.Y <= r.last.Y+reach
}

func (r contestCarver) isWall(p maze.Point) bool { return r.draft.Contains(p) && !r.draft.Open(p) }

func (r contestCarver) isBorder(p maze.Point) bool {
	return p.X == 0 || p.Y == 0 || p.X == 2*r.columns || p.Y == 2*r.rows
}

// carveTree opens all cells, and returns the one outside the room's door.
func (r contestCarver) carveTree() maze.Point {
	type side struct {
		cell maze.Point
		way  maze.Direction
	}
	var sides []side
	for y := r.first.Y; y <= r.last.Y; y += 2 {
		for x := r.first.X; x <= r.last.X; x += 2 {
			cell := maze.Point{X: x, Y: y}
			r.open(cell)
			for _, d := range maze.Directions() {
				if r.nearRoom(beyond(cell, d), 0) {
					r.join(cell, d)
				} else {
					sides = append(sides, side{cell, d})
				}
			}
		}
	}
	depthFirst(r.carver, r.join(r.start, maze.Up))
	door := sides[r.rand.IntN(len(sides))]
	return r.join(door.cell, door.way)
}

func (r contestCarver) fillWithWall() {
	for y := range r.draft.Height() {
		for x := range r.draft.Width() {
			if p := (maze.Point{X: x, Y: y}); r.draft.Open(p) {
				r.set(p, maze.Wall)
			}
		}
	}
}

// mayOpen reports whether the rules allow a wall between two cells to go.
func (r contestCarver) mayOpen(door maze.Point) bool {
	if r.nearRoom(door, 1) || door == r.start.Step(maze.Right) {
		return false
	}
	along := maze.Direction(door.X % 2) // up for a vertical wall, and right for a horizontal one
	for _, post := range []maze.Point{door.Step(along), door.Step(along.Back())} {
		walls := 0
		for _, d := range maze.Directions() {
			if r.isWall(post.Step(d)) {
				walls++
			}
		}
		if walls < 2 {
			return false
		}
	}
	return true
}

// breadthFirst visits what can be reached from a cell or a post over squares that pass. It returns the places in
// the order of their distance, and for each the direction back.
func breadthFirst(from maze.Point, passes func(maze.Point) bool) (order []maze.Point, back map[maze.Point]maze.Direction) {
	order = []maze.Point{from}
	back = map[maze.Point]maze.Direction{from: 0}
	for i := 0; i < len(order); i++ {
		for _, d := range maze.Directions() {
			next := beyond(order[i], d)
			if _, seen := back[next]; !seen && passes(order[i].Step(d)) {
				order = append(order, next)
				back[next] = d.Back()
			}
		}
	}
	return order, back
}

// addRoutes opens a few doors between branches that leave the way to a cell at different places.
func (r contestCarver) addRoutes(goal maze.Point) bool {
	order, back := breadthFirst(r.start, r.draft.Open)
	// fork maps each cell to the one where its branch leaves the way to the goal.
	fork := map[maze.Point]maze.Point{r.start: r.start}
	for cell := goal; cell != r.start; cell = beyond(cell, back[cell]) {
		fork[cell] = cell
	}
	for _, cell := range order {
		if _, onWay := fork[cell]; !onWay {
			fork[cell] = fork[beyond(cell, back[cell])]
		}
	}
	var doors []maze.Point
	for _, cell := range order {
		for _, d := range []maze.Direction{maze.Right, maze.Down} {
			if other, exists := fork[beyond(cell, d)]; exists && other != fork[cell] && r.isWall(cell.Step(d)) {
				doors = append(doors, cell.Step(d))
			}
		}
	}
	return r.openSome(doors, 1+(r.columns+r.rows)/8)
}

// openSome opens up to most of the doors, as far as the rules allow, and reports whether it opened any.
func (r contestCarver) openSome(doors []maze.Point, most int) bool {
	r.rand.Shuffle(len(doors), func(i, j int) { doors[i], doors[j] = doors[j], doors[i] })
	opened := 0
	for _, door := range doors {
		if opened < most && r.mayOpen(door) {
			r.open(door)
			opened++
		}
	}
	return opened > 0
}

// detachRoom opens a door in the chain of walls from the room to the border, if that is still whole.
func (r contestCarver) detachRoom() {
	corner := r.first.Step(maze.Up).Step(maze.Left)
	order, back := breadthFirst(corner, r.isWall)
	end := slices.IndexFunc(order, r.isBorder)
	if end < 0 {
		return
	}
	var chain []maze.Point
	for post := order[end]; post != corner; post = beyond(post, back[post]) {
		chain = append(chain, post.Step(back[post]))
	}
	r.openSome(chain, 1)
}
