package mazetab

import (
	"image"
	"slices"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// A camera chooses the part of the maze that is in view. The zero camera fills its room and follows the focus.
type camera struct {
	scale  render.MazeScale // the user's choice, if not zero
	shown  render.MazeScale // the scale that centre is in
	centre image.Point      // the cell in the middle of the window, as far as the maze's edges allow
	free   bool             // the user has panned, so it follows nothing
	grip   *image.Point     // where the mouse was last seen in a drag
}

// A layout is where the maze and the side panes are.
type layout struct {
	scale  render.MazeScale
	zooms  []render.MazeScale // what the user can choose from, smallest first
	whole  image.Point        // the size of the maze in cells
	window image.Rectangle    // the part of those that is in view
	corner image.Point        // where in the tab that is drawn
	side   int                // the width of the panes at the right
}

func (l layout) cropped() bool { return l.window.Size() != l.whole }

// A drawing is a way to draw a maze, at any size.
type drawing struct {
	cells []int // the pixels across a cell that it may take to fill its room, smallest first
	zooms []int // those that are offered beside the one that does
	thin  bool  // walls are one pixel
}

var (
	// The zooms of a lattice hold three, five and all ten characters of a mouse's text.
	thinWalls = drawing{[]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13}, []int{1, 3, 5, 10}, true}
	blocks    = drawing{[]int{1, 2, 3, 4, 5, 6, 8}, []int{1, 2, 4, 6}, false}
	// wholeRows is for the editor, because a click cannot tell the halves of a row apart.
	wholeRows = drawing{[]int{2, 4, 6, 8}, []int{1, 2, 4}, false}
)

func (d drawing) scale(cell int) render.MazeScale {
	if d.thin {
		return render.MazeScale{Even: 1, Odd: cell}
	}
	return render.MazeScale{Even: cell, Odd: cell}
}

// scales returns the largest scale at which a maze fits a room, or else the smallest, and all that are on offer.
// Without colours the floor is marked by dots, which a scale must have room for.
func (d drawing) scales(g maze.Grid, room image.Point, dots bool) (fitting render.MazeScale, zooms []render.MazeScale) {
	largest := d.cells[0]
	for _, cell := range d.cells {
		if scale := d.scale(cell); scale.Size(g).In(image.Rectangle{Max: room.Add(image.Pt(1, 1))}) && (scale.Roomy() || !dots) {
			largest = cell
		}
	}
	for _, cell := range slices.Compact(slices.Sorted(slices.Values(append([]int{largest}, d.zooms...)))) {
		zooms = append(zooms, d.scale(cell))
	}
	return d.scale(largest), zooms
}

// isLattice reports whether a maze is cells with walls between them, going by its top left. A few posts may
// be missing, as is the one in the middle of a contest maze.
func isLattice(g maze.Grid) bool {
	const sample, postsForOneMissing = 129, 20
	posts, missing := 0, 0
	for y := 0; y < min(g.Height(), sample); y += 2 {
		for x := 0; x < min(g.Width(), sample); x += 2 {
			posts++
			if g.At(maze.Point{X: x, Y: y}) != maze.Wall {
				missing++
			}
		}
	}
	return g.Width()%2 == 1 && g.Height()%2 == 1 && min(g.Width(), g.Height()) > 1 && missing*postsForOneMissing <= posts
}

// layout fits the maze into the tab, and moves the window if what it follows comes near its edge.
func (m *Model) layout() layout {
	const margins = 3 // columns around the maze, if the side can spare them
	grid, room := m.mode.grid(), image.Pt(m.size.Width, m.size.Height)
	least, most := m.sideWidths()
	if least > 0 {
		room.X = max(room.X-least-1, 0)
	}
	var l layout
	l.scale, l.zooms = m.drawing().scales(grid, room, m.host.Theme().Colourless())
	if m.camera.scale != (render.MazeScale{}) && slices.Contains(l.zooms, m.camera.scale) {
		l.scale = m.camera.scale
	}
	l.whole = l.scale.Size(grid)
	size := image.Pt(min(l.whole.X, room.X), min(l.whole.Y, room.Y))
	l.side = max(min(m.size.Width-size.X-margins, most), least)
	l.corner = image.Pt((m.size.Width-l.side-size.X)/2, (room.Y-size.Y)/2)

	m.camera.rescale(l.scale)
	if target, ok := m.mode.focus(); ok && !m.camera.free {
		m.camera.keepInView(l.scale.Cell(target), size)
	}
	corner := m.camera.centre.Sub(size.Div(2))
	corner = image.Pt(max(min(corner.X, l.whole.X-size.X), 0), max(min(corner.Y, l.whole.Y-size.Y), 0))
	l.window = image.Rectangle{corner, corner.Add(size)}
	m.camera.centre = corner.Add(size.Div(2))
	return l
}

// sideWidths returns the least and the most columns of the panes at the side.
func (m *Model) sideWidths() (least, most int) {
	const widest, widestForALog = 48, 64
	switch {
	case m.mode == m.script:
		return m.script.widths(m.size.Width)
	case m.sideHidden:
		return 0, 0
	case m.watching.mice() > 0:
		return m.watching.roster().width(), widestForALog
	}
	return m.watching.roster().width(), widest
}

func (m *Model) drawing() drawing {
	squaresAreCells := m.options.Mice.Squares && m.watching.mice() > 0
	switch thin := !squaresAreCells && isLattice(m.mode.grid()); {
	case m.editing():
		return wholeRows
	case thin != m.otherWalls:
		return thinWalls
	}
	return blocks
}

// rescale keeps the same square in the middle at another scale.
func (c *camera) rescale(to render.MazeScale) {
	if c.shown != to && c.shown != (render.MazeScale{}) {
		c.centre = to.Cell(c.shown.Square(c.centre))
	}
	c.shown = to
}

// keepInView leaps to a cell that nears the window's edge. Between leaps the picture is still, and costs few bytes.
func (c *camera) keepInView(cell, size image.Point) {
	away, reach := cell.Sub(c.centre), size.Div(3)
	if max(away.X, -away.X) > reach.X {
		c.centre.X = cell.X
	}
	if max(away.Y, -away.Y) > reach.Y {
		c.centre.Y = cell.Y
	}
}

// follow ends panning and dragging.
func (c *camera) follow() { c.free, c.grip = false, nil }

// pan moves the window by some cells.
func (m *Model) pan(by image.Point) {
	if m.layout().cropped() {
		m.camera.free, m.camera.centre = true, m.camera.centre.Add(by)
	}
}

// zoom goes to the next larger scale, or to the next smaller one if by is -1, and from the last to the first.
func (m *Model) zoom(by int) {
	l := m.layout()
	next := l.zooms[(slices.Index(l.zooms, l.scale)+by+len(l.zooms))%len(l.zooms)]
	m.camera.scale = render.MazeScale{} // so that the scale that fits goes on following the window's size
	if m.layout().scale != next {
		m.camera.scale = next
	}
}
