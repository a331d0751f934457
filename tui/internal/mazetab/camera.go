package mazetab

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// mouseScales make cells wide and walls thin, so that a mouse's texts fit: three characters, or all ten.
var mouseScales = []render.MazeScale{{Even: 1, Odd: 3}, {Even: 1, Odd: 11}}

// A camera chooses the part of the maze that is in view. The zero camera picks its scale and follows the focus.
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
	whole  image.Point     // the size of the maze in cells
	window image.Rectangle // the part of those that is in view
	corner image.Point     // where in the tab that is drawn
	side   int             // the width of the panes at the right
}

func (l layout) cropped() bool { return l.window.Size() != l.whole }

func (m *Model) scales() []render.MazeScale {
	if m.watching.mice() > 0 && !m.Capturing() {
		return append(slices.Clone(mouseScales), render.HalfBlocks)
	}
	return []render.MazeScale{render.TwoColumns, render.HalfBlocks}
}

// layout fits the maze into the tab, and moves the window if what it follows comes near its edge.
func (m *Model) layout() layout {
	const gap, widestSide = 1, 48
	least := m.watching.leastSide()
	room := image.Pt(m.size.Width-least-gap, m.size.Height)
	l := layout{scale: m.camera.scale}
	if scales := m.scales(); !slices.Contains(scales, l.scale) {
		l.scale = scales[0]
		// The editor stays large, because a click cannot tell the halves of a cell apart.
		if size := l.scale.Size(m.mode.grid()); !m.Capturing() && (size.X > room.X || size.Y > room.Y) {
			l.scale = render.HalfBlocks
		}
	}
	l.whole = l.scale.Size(m.mode.grid())
	size := image.Pt(min(l.whole.X, room.X), min(l.whole.Y, room.Y))
	l.side = max(min(m.size.Width-size.X-3*gap, widestSide), least)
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

// followNext turns to the next dwarf, or with the whole maze in view to the next mouse.
func (m *Model) followNext() {
	w := m.watching
	switch {
	case !m.layout().cropped():
		w.chosen = w.run.nextMouse(w.run.nextMouse(w.chosen) + 1)
	case !m.camera.free:
		w.chosen = (w.chosen + 1) % len(w.entrants)
	}
	m.camera.free = false
}

func (m *Model) zoom() {
	scales := m.scales()
	m.camera.scale = scales[(slices.Index(scales, m.layout().scale)+1)%len(scales)]
}

// pointer handles the terminal's mouse: it pans, or in the editor it paints.
func (m *Model) pointer(msg tea.MouseMsg) {
	l, mouse := m.layout(), msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	cell := at.Sub(l.corner).Add(l.window.Min)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.pan(map[tea.MouseButton]image.Point{
			tea.MouseWheelUp: {0, -3}, tea.MouseWheelDown: {0, 3}, tea.MouseWheelLeft: {-6, 0}, tea.MouseWheelRight: {6, 0},
		}[mouse.Button])
	case tea.MouseClickMsg:
		m.camera.grip = nil
		if !cell.In(l.window) || mouse.Button != tea.MouseLeft {
			return
		}
		m.camera.grip = &at
		if m.Capturing() {
			m.pan(image.Point{}) // the maze must not move under the pointer
			m.sheet.editor.Press(l.scale.Square(cell))
		}
	case tea.MouseMotionMsg:
		switch {
		case m.camera.grip == nil:
		case !m.Capturing():
			m.pan(m.camera.grip.Sub(at))
			m.camera.grip = &at
		case cell.In(l.window):
			m.sheet.editor.Drag(l.scale.Square(cell))
		}
	default:
		m.camera.grip = nil
	}
}
