package generate

import "github.com/cubemaze/cubemaze/maze"

// braid opens a second door in a share of the dead ends.
func braid(c *carver, share float64) {
	if share == 0 {
		return
	}
	for n := 0; n < c.cells() && !c.stopped; n++ {
		cell := c.cell(n)
		var shut ways
		doors := 0
		for _, d := range maze.Directions() {
			if c.draft.Open(cell.Step(d)) {
				doors++
			} else if c.draft.Contains(beyond(cell, d)) && (c.mayOpen == nil || c.mayOpen(cell.Step(d))) {
				shut |= 1 << d
			}
		}
		if doors == 1 && shut != 0 && c.rand.Float64() < share {
			c.join(cell, c.pick(shut))
		}
	}
}
