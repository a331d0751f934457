package dwarf

import (
	"strconv"

	"github.com/cubemaze/cubemaze/maze"
)

// largestDisplay is the most squares whose distances are shown, as each new wall costs a flood of them all.
const (
	largestDisplay    = 129 * 129
	tooLargeToDisplay = "shows its distances only in mazes of up to 129x129"
)

// A floodDisplay shows what floodfill knows: the walls, and the distances from F that follow from them. It keeps a map
// of its own, because floodfill updates only the levels that its route depends on.
type floodDisplay struct {
	markSharer
	maze  *maze.Maze
	exact *floodMap // nil in a large maze
	shown []int32   // the levels as they were last published
}

func newFloodDisplay(m *maze.Maze, listener func(maze.Point, Mark)) *floodDisplay {
	d := &floodDisplay{markSharer: markSharer{listener}, maze: m}
	if m.Width()*m.Height() <= largestDisplay {
		d.exact = newFloodMap(m)
		d.shown = make([]int32, len(d.exact.level))
		d.publishDistances()
	}
	d.lookAround(m.Start())
	return d
}

// lookAround publishes the walls beside a square, and the distances that they change.
func (d *floodDisplay) lookAround(at maze.Point) {
	changed := false
	for _, way := range maze.Directions() {
		p := at.Step(way)
		if d.maze.Open(p) {
			continue
		}
		d.publish(p, Mark{Wall: true})
		if d.exact != nil && d.exact.level[d.exact.index(p)] != blocked {
			d.exact.block(p)
			changed = true
		}
	}
	if changed {
		d.exact.flood()
		d.publishDistances()
	}
}

func (d *floodDisplay) publishDistances() {
	for y := range d.maze.Height() {
		for x := range d.maze.Width() {
			p := maze.Point{X: x, Y: y}
			i := d.exact.index(p)
			switch level := d.exact.level[i]; level {
			case d.shown[i], blocked:
			case unflooded:
				d.publish(p, Mark{})
			default:
				d.publish(p, Mark{Text: strconv.Itoa(int(level))})
			}
		}
	}
	copy(d.shown, d.exact.level)
}
