// Package cubepane is the pane in which any tab shows a cube or a Puppet Cube, and lets the user turn it and
// look round it.
//
// A [Pane] holds no cube. It shows a [Content]: a [Board], which is a cube with undo, or a painter, a guide, a
// debugger or a drill. What the content can do decides what the keys and the mouse do: a [Turner] is turned, and a
// [Picker] is given the stickers that are clicked. Package display, below this one, draws and animates the pictures.
//
// A tab holds a pane like this:
//
//   - it calls [Pane.Show] with the content, and [Pane.Fit] when its size changes;
//   - it lists [Pane.TurnActions], [Pane.ViewActions] and perhaps [UndoActions] among its own actions;
//   - it offers each mouse event to [Pane.Point];
//   - it calls [Pane.Animate] from its own Animate, and [Pane.View] from its own View.
package cubepane

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane/display"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// Content is what a pane shows.
type Content interface {
	Scene() render.Scene
}

// A Turner is content that the user may turn.
type Turner interface {
	Content
	// Turn makes all of the moves, or none and returns why not.
	Turn(cube.Sequence) error
}

// A Picker is content that takes clicks on stickers. For any other, a click only names the sticker.
type Picker interface {
	Content
	Pick(cube.Position)
}

// ReadOnly returns content that is only shown, and is neither turned nor picked from.
func ReadOnly(content Content) Content { return struct{ Content }{content} }

// Options suit a pane to its puzzle. The zero value is for an ordinary cube.
type Options struct {
	// Shape is the body of the solid picture.
	Shape render.Shape
	// TurnKeys are the letters that the help line offers, if not all six faces turn.
	TurnKeys string
	// Describe words the piece under a click. If it is nil, the sticker and its colour are named.
	Describe func(cube.Cube, cube.Position) string
	// Facts returns FactRows lines to stand under the pictures, no wider than the smallest picture.
	Facts    func(*theme.Theme, cube.Cube) string
	FactRows int
	// Explain says what stood in the way of a turn on a cube. It returns the zero Refusal for any other error.
	Explain func(cube.Cube, error) Refusal
}

// Refusal is what stood in the way of a turn.
type Refusal struct {
	Stickers []cube.Position // to mark
	Brief    string          // for the help line; if it is empty, the error's own text is shown
}

// Pane shows a puzzle as a net and as a solid that turns.
type Pane struct {
	host    tab.Host
	puzzle  cube.Puzzle
	options Options
	content Content
	display *display.Display

	size    image.Point // with the border
	numbers bool        // the stickers show the names of their positions
	drag    *drag       // nil unless the mouse button is down

	refusal   Refusal       // of the last turn
	refusedOn cube.Cube     // the refusal is marked for as long as this cube is shown
	attempted cube.Sequence // moves that have changed nothing, and are yet to be animated
}

// New returns a pane that shows a solved puzzle.
func New(host tab.Host, puzzle cube.Puzzle, options Options) *Pane {
	return &Pane{
		host: host, puzzle: puzzle, options: options,
		content: ReadOnly(NewBoard(puzzle)), display: display.New(options.Shape),
	}
}

// Show replaces the content.
func (p *Pane) Show(content Content) { p.content = content }

// Scene returns what the pictures show now: the content's scene, with the pane's own marks and labels.
func (p *Pane) Scene() render.Scene {
	scene := p.content.Scene()
	if p.refusal.Stickers != nil && p.refusedOn == scene.Cube && scene.Cursor == nil {
		scene.Marked = p.refusal.Stickers
	}
	th := p.host.Theme()
	scene.Palette = render.PaletteOf(th.Profile)
	scene.ToTheEdge = !th.Light || th.Colourless()
	if p.numbers {
		scene.Labels = render.Numbers
	} else if th.Letters {
		scene.Labels = render.Letters
	}
	return scene
}

// FactRows returns the rows of facts under the pictures. There are none about a puzzle that is being painted.
// When the number changes, the pane must be fitted again.
func (p *Pane) FactRows() int {
	if _, painted := p.content.(Picker); painted {
		return 0
	}
	return p.options.FactRows
}

// Fit chooses the largest pictures for which the pane fits a room, and returns the pane's size: the whole height,
// and the width that they need. That may exceed a room that is too small for any picture.
func (p *Pane) Fit(room image.Point) image.Point {
	const border = 2
	around := image.Pt(border, border+p.FactRows())
	p.display.Fit(room.Sub(around))
	p.size = p.display.Size().Add(around)
	return p.size
}

// Animate lets the pictures catch up with the content, and returns the command that brings the next frame.
// It must be called after every message.
func (p *Pane) Animate() tea.Cmd {
	p.display.Follow(p.Scene())
	if len(p.attempted) > 0 {
		p.display.ShowAttempt(p.puzzle, p.attempted)
		p.attempted = nil
	}
	return p.display.NextFrame(p.host.Theme().Still)
}

// View draws the pane with its border, which has a title at the left and a note at the right.
func (p *Pane) View(th *theme.Theme, title, note string) string {
	scene := p.Scene()
	body := p.display.View(scene)
	if p.FactRows() > 0 {
		body += "\n " + strings.ReplaceAll(p.options.Facts(th, scene.Cube), "\n", "\n ")
	}
	noteWidth := p.size.X - lipgloss.Width("╭─ "+title+"  ─╮  ") - 1
	return th.Pane(theme.Pane{Title: title, Note: theme.Shorten(note, noteWidth), Width: p.size.X, Height: p.size.Y}, body)
}
