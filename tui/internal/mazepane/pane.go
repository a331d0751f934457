// Package mazepane shows a maze of any size in a part of the screen. It chooses the scale, follows a square, and
// lets the user zoom and pan. It knows no dwarf and no search, and a tab may hold any number of panes.
//
// Before each frame, key or click, the owner tells the [Pane] its size and its [Subject]. The subject paints a
// [Scene], which is the bare maze with layers of colour and figures on top. Only the squares in view are asked for,
// so a frame costs the same in a maze of any size.
package mazepane

import (
	"image"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// A Subject is what a pane shows. Only the Grid is needed.
type Subject struct {
	Grid  maze.Grid
	Focus *maze.Point // the square to keep in view, until the user pans
	Style Style
	Paint func(*Scene)
}

// A Pane is a viewport on a maze. The zero Pane draws the maze as large as fits, and follows the focus.
// All positions are in terminal cells, counted from the pane's top left corner.
type Pane struct {
	camera     camera
	otherWalls bool // the user wants thin walls where they would be thick, or the reverse

	// The rest is the result of the last arrangement.
	subject Subject
	size    image.Point // without the side
	side    int         // the columns at the right that are the owner's
	scale   render.MazeScale
	fitting render.MazeScale   // the scale without zoom
	zooms   []render.MazeScale // the scales on offer, smallest first
	whole   image.Point        // the size of the whole maze at that scale
	window  image.Rectangle    // the part of the whole that is in view
	corner  image.Point        // where in the pane the window is drawn
}

// A camera is the user's choice of scale and place.
type camera struct {
	zoom   render.MazeScale // zero for the scale that fits
	shown  render.MazeScale // the scale that centre is measured in
	centre image.Point      // the cell of the whole maze that is in the middle of the window
	panned bool             // the camera no longer follows the focus
	grip   *image.Point     // where the mouse was last seen in a drag, or nil
}

// Arrange fits a subject into a size.
func (p *Pane) Arrange(th *theme.Theme, subject Subject, size image.Point) {
	p.ArrangeBeside(th, subject, size, 0, 0)
}

// ArrangeBeside is Arrange that leaves a column at the right to the owner. That gets at least least cells, and up
// to most if the maze can spare them.
func (p *Pane) ArrangeBeside(th *theme.Theme, subject Subject, size image.Point, least, most int) {
	const margins = 3 // the columns around the maze, if the side can spare them
	room := size
	if least > 0 {
		room.X = max(size.X-least-1, 0)
	}
	p.subject = subject
	p.fitting, p.zooms = p.scaleSet().scales(subject.Grid, room, th.Colourless())
	p.scale = p.fitting
	if slices.Contains(p.zooms, p.camera.zoom) {
		p.scale = p.camera.zoom
	}
	p.whole = p.scale.Size(subject.Grid)
	visible := image.Pt(min(p.whole.X, room.X), min(p.whole.Y, room.Y))
	p.side = max(min(size.X-visible.X-margins, most), least)
	p.size = image.Pt(size.X-p.side, size.Y)
	p.corner = p.size.Sub(visible).Div(2)
	p.placeWindow(visible)
}

// placeWindow puts a window of the given size where the camera points, as far as the maze's edges allow.
func (p *Pane) placeWindow(size image.Point) {
	p.camera.rescale(p.scale)
	if p.subject.Focus != nil && !p.camera.panned {
		p.camera.keepInView(p.scale.Cell(*p.subject.Focus), size)
	}
	corner := p.camera.centre.Sub(size.Div(2))
	corner.X = max(min(corner.X, p.whole.X-size.X), 0)
	corner.Y = max(min(corner.Y, p.whole.Y-size.Y), 0)
	p.window = image.Rectangle{Min: corner, Max: corner.Add(size)}
	p.camera.centre = corner.Add(size.Div(2))
}

// rescale keeps the same square in the middle at another scale.
func (c *camera) rescale(to render.MazeScale) {
	if c.shown != to && c.shown != (render.MazeScale{}) {
		c.centre = to.Cell(c.shown.Square(c.centre))
	}
	c.shown = to
}

// keepInView jumps to a cell that nears the window's edge. Scrolling smoothly would redraw the whole maze at each move.
func (c *camera) keepInView(cell, size image.Point) {
	away := cell.Sub(c.centre)
	reach := size.Div(3)
	if max(away.X, -away.X) > reach.X {
		c.centre.X = cell.X
	}
	if max(away.Y, -away.Y) > reach.Y {
		c.centre.Y = cell.Y
	}
}

// Side returns the column that [Pane.ArrangeBeside] has left to the owner. It may be empty.
func (p *Pane) Side() image.Rectangle { return image.Rect(p.size.X, 0, p.size.X+p.side, p.size.Y) }

// Scale returns the scale at which the maze is drawn.
func (p *Pane) Scale() render.MazeScale { return p.scale }

// Cropped reports whether a part of the maze is out of view.
func (p *Pane) Cropped() bool { return p.window.Size() != p.whole }

// Panned reports whether the user has moved the view away from the focus.
func (p *Pane) Panned() bool { return p.camera.panned && p.Cropped() }

// TopLeft returns the first square in view.
func (p *Pane) TopLeft() maze.Point { return p.scale.Square(p.window.Min) }

// SquareAt returns the square that is drawn in a cell, and reports whether there is one.
func (p *Pane) SquareAt(at image.Point) (maze.Point, bool) {
	cell := at.Sub(p.corner).Add(p.window.Min)
	return p.scale.Square(cell), cell.In(p.window)
}

// CellOf returns the cell in which a square is drawn, and reports whether that is in view.
func (p *Pane) CellOf(square maze.Point) (image.Point, bool) {
	cell := p.scale.Cell(square)
	return cell.Sub(p.window.Min).Add(p.corner), cell.In(p.window)
}

// View draws the maze in the middle of the pane, without a border and without the side.
func (p *Pane) View(th *theme.Theme) string { return strings.Join(p.rows(th), "\n") }

// ViewBeside draws the maze with the owner's view of the side at its right.
func (p *Pane) ViewBeside(th *theme.Theme, side tab.View) tab.View {
	rows := p.rows(th)
	sideRows := strings.Split(side.Content, "\n")
	for y := range min(len(rows), len(sideRows)) {
		rows[y] += sideRows[y]
	}
	if side.Cursor != nil {
		side.Cursor.X += p.size.X
	}
	return tab.View{Content: strings.Join(rows, "\n"), Cursor: side.Cursor}
}

// rows returns the rows of the pane, each exactly as wide as it.
func (p *Pane) rows(th *theme.Theme) []string {
	scene := newScene(th, p.scale, p.subject.Grid)
	if p.subject.Paint != nil {
		p.subject.Paint(scene)
	}
	picture := strings.Split(render.Maze(p.window, p.scale, scene.tile, scene.Figures...), "\n")
	left := strings.Repeat(" ", p.corner.X)
	right := strings.Repeat(" ", p.size.X-p.corner.X-p.window.Dx())
	rows := slices.Repeat([]string{strings.Repeat(" ", p.size.X)}, p.size.Y)
	for y := range p.window.Dy() {
		rows[p.corner.Y+y] = left + picture[y] + right
	}
	return rows
}
