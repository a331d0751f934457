package generate

import "github.com/cubemaze/cubemaze/maze"

// backtracker walks at random into solid cells, and backs up when there is none. It makes long,
// winding corridors with few dead ends.
func backtracker(c *carver) {
	cell := c.randomCell()
	c.open(cell)
	wander(c, cell)
}

// wander opens every solid cell that can be reached from an open one.
func wander(c *carver, cell maze.Point) {
	var wayBack []maze.Direction
	for !c.stopped {
		if _, solid := c.neighbours(cell); solid != 0 {
			d := c.pick(solid)
			cell, wayBack = c.join(cell, d), append(wayBack, d.Back())
		} else if last := len(wayBack) - 1; last >= 0 {
			cell, wayBack = beyond(cell, wayBack[last]), wayBack[:last]
		} else {
			return
		}
	}
}
