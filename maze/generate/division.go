package generate

import "github.com/cubemaze/cubemaze/maze"

// A room is a rectangle of cells, as the first one and the number of them along each axis.
type room struct{ from, size [2]int }

// division is recursive division: it clears one room, splits it by a wall with one door, and does
// the same to both halves. It makes long straight walls.
func division(c *carver) {
	// Clearing is no step to watch: the maze begins with the empty room.
	for y := 1; y < 2*c.rows; y++ {
		for x := 1; x < 2*c.columns; x++ {
			c.draft.Set(maze.Point{X: x, Y: y}, maze.Floor)
		}
	}
	rooms := []room{{size: [2]int{c.columns, c.rows}}}
	for len(rooms) > 0 && !c.stopped {
		r := rooms[len(rooms)-1]
		rooms = rooms[:len(rooms)-1]
		if r.size[0] > 1 && r.size[1] > 1 {
			first, second := split(c, r)
			rooms = append(rooms, second, first)
		}
	}
}

// split builds a wall across the longer side of a room, and returns the two rooms that it makes.
func split(c *carver, r room) (first, second room) {
	cut := 0
	if r.size[1] > r.size[0] || r.size[1] == r.size[0] && c.rand.IntN(2) == 0 {
		cut = 1
	}
	along := 1 - cut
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
