// Package mazepane shows a maze of any size in a part of the screen. It chooses the scale, follows a square, and
// lets the user zoom and pan. It knows no dwarf and no search, and a tab may hold any number of panes.
//
// Before each frame, key or click, the owner tells the [Pane] its size and its [Subject]. The subject paints a
// [Scene], which is the bare maze with layers of colour and figures on top. Only the squares in view are asked for,
// so a frame costs the same in a maze of any size.
package mazepane

import (
	"fmt"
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
	// Caption is a warning below the maze, such as that of [NeedsWindow].
	Caption string
}

// A Pane is a viewport on a maze. The zero Pane draws the maze as large as fits, and follows the focus.
// All positions are in terminal cells, counted from the pane's top left corner.
type Pane struct {
	camera     camera
	otherWalls bool // the user wants thin walls where they would be thick, or the reverse

	// The rest is the result of the last arrangement.
	subject Subject
	size    image.Point     // without the side
	side    image.Rectangle // the part at the right or below that is the owner's
	caption []string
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

// NeedsWindow returns the caption that asks for a window of at least the given size.
func NeedsWindow(size image.Point) string {
	return fmt.Sprintf("The whole maze needs a window of %dx%d", size.X, size.Y)
}

// Measure returns the size that a subject would take in a room, and reports whether it fits. If it does not, that is
// its size at the smallest scale.
func (p *Pane) Measure(th *theme.Theme, subject Subject, room image.Point) (size image.Point, fits bool) {
	scale, _ := p.scaleSet(subject).scales(subject.Grid, room, th.Colourless())
	size = scale.Size(subject.Grid)
	return size, size.X <= room.X && size.Y <= room.Y
}

// Arrange fits a subject into a size.
func (p *Pane) Arrange(th *theme.Theme, subject Subject, size image.Point) {
	p.ArrangeBeside(th, subject, size, 0, 0)
}

// ArrangeBeside is Arrange that leaves a column at the right to the owner. That gets at least least cells, and up
// to most if the maze can spare them.
func (p *Pane) ArrangeBeside(th *theme.Theme, subject Subject, size image.Point, least, most int) {
	const margins = 2 // the columns around the maze, if the side can spare them
	visible := p.fit(th, subject, image.Pt(max(size.X-least, 0), size.Y))
	if subject.Caption != "" { // which was wrapped to the whole room
		most = least
	}
	columns := max(min(size.X-visible.X-margins, most), least)
	p.size = image.Pt(size.X-columns, size.Y)
	p.side = image.Rect(p.size.X, 0, size.X, size.Y)
	p.placeWindow(visible)
}

// ArrangeAbove is Arrange that leaves rows at the bottom to the owner: at least least, and up to most if the maze
// can spare them.
func (p *Pane) ArrangeAbove(th *theme.Theme, subject Subject, size image.Point, least, most int) {
	visible := p.fit(th, subject, image.Pt(size.X, max(size.Y-least, 0)))
	rows := max(min(size.Y-visible.Y-len(p.caption), most), least)
	p.size = image.Pt(size.X, size.Y-rows)
	p.side = image.Rect(0, p.size.Y, size.X, size.Y)
	p.placeWindow(visible)
}

// fit chooses the scale for a room, and returns how much of the maze is in view there.
func (p *Pane) fit(th *theme.Theme, subject Subject, room image.Point) (visible image.Point) {
	p.subject = subject
	p.caption = nil
	if subject.Caption != "" {
		lines := theme.Wrap(subject.Caption, room.X-1)
		p.caption = lines[:min(len(lines), room.Y)]
		room.Y -= len(p.caption)
	}
	p.fitting, p.zooms = p.scaleSet(subject).scales(subject.Grid, room, th.Colourless())
	p.scale = p.fitting
	if slices.Contains(p.zooms, p.camera.zoom) {
		p.scale = p.camera.zoom
	}
	p.whole = p.scale.Size(subject.Grid)
	return image.Pt(min(p.whole.X, room.X), min(p.whole.Y, room.Y))
}

// placeWindow puts a window of the given size where the camera points, as far as the maze's edges allow.
func (p *Pane) placeWindow(size image.Point) {
	p.corner = p.size.Sub(size).Sub(image.Pt(0, len(p.caption))).Div(2)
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

// Side returns the part that the last arrangement has left to the owner. It may be empty.
func (p *Pane) Side() image.Rectangle { return p.side }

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

// ViewWithSide draws the maze with the owner's view of the side.
func (p *Pane) ViewWithSide(th *theme.Theme, side tab.View) tab.View {
	rows := p.rows(th)
	sideRows := strings.Split(side.Content, "\n")
	rows = append(rows, make([]string, p.side.Max.Y-len(rows))...)
	for y := range min(p.side.Dy(), len(sideRows)) {
		rows[p.side.Min.Y+y] += sideRows[y]
	}
	if side.Cursor != nil {
		side.Cursor.X += p.side.Min.X
		side.Cursor.Y += p.side.Min.Y
	}
	return tab.View{Content: strings.Join(rows, "\n"), Cursor: side.Cursor}
}

// rows returns the rows of the pane, each exactly as wide as it.
func (p *Pane) rows(th *theme.Theme) []string {
	scene := newScene(th, p.scale, p.subject.Grid)
	scene.chequered = p.subject.Style == Board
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
	for i, line := range p.caption {
		rows[p.size.Y-len(p.caption)+i] = theme.Fit(" "+th.Warning.Render(line), p.size.X, 1)
	}
	return rows
}
