package cubetab

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
)

const (
	border = 2 // cells that a pane's two borders take
	// A script's pane shows a line of 80 columns in two rows or in one, and needs no more than a long line does.
	halfScriptWidth, fullScriptWidth, mostScriptWidth = 52, 89, 110
	// A puzzle's pane of ampleWidth has room for every picture.
	ampleWidth = 68
	// A tab of leastStripHeight has room for the output and the calls under the pictures.
	leastStripHeight = 32
	leastPaneWidth   = 40 // of each of those two, side by side
	leastCallRows    = 2
)

// An arrangement is the panes that a mode needs.
type arrangement uint8

const (
	besideScript arrangement = iota // the cube, the script, its calls and its output
	scriptAlone                     // the script and its calls, over the whole width
	besidePanel                     // the cube, a panel in the script's place, and the output if there is room
)

// plan is all that a layout depends on.
type plan struct {
	size        image.Point
	arrangement arrangement
	factRows    int // under the pictures
}

// layout is where the panes lie: the puzzle at the left, and the script or a panel at the right. The output and the
// calls stand under the puzzle or, where it needs the whole height, under the script. A pane that has no room is empty.
type layout struct {
	plan
	puzzle, output, script, calls image.Rectangle
}

// arrange brings the layout up to date with the window and the mode.
func (m *Model) arrange() {
	p := plan{size: m.size, arrangement: m.mode.arrangement(), factRows: m.pane.FactRows()}
	if p == m.layout.plan || m.size == (image.Point{}) {
		return
	}
	m.layout = p.layOut(m.pane)
	if p.arrangement != besidePanel {
		m.ide.Script.SetSize(body(m.layout.script).Size())
	}
}

// layOut fits the cube's pane into the tab, and the other panes around it.
func (p plan) layOut(pane *cubepane.Pane) layout {
	size := p.size
	textRows := size.Y / 7 // of the output, and of the calls where there is room
	room := image.Pt(size.X-p.textWidth(), size.Y)
	if size.Y >= leastStripHeight && p.arrangement != besidePanel {
		room.Y -= border + textRows
	}
	corner := pane.Fit(room, size.Y)
	l := layout{
		plan:   p,
		puzzle: image.Rectangle{Max: corner},
		output: image.Rect(0, corner.Y, corner.X, size.Y),
		script: image.Rect(corner.X, 0, size.X, size.Y),
	}
	switch {
	case p.arrangement == besidePanel:
	case p.arrangement == scriptAlone:
		l = layout{plan: p, script: image.Rectangle{Max: size}}
		l.calls = cutBottom(&l.script, border+textRows)
	case l.output.Empty():
		l.output = cutBottom(&l.script, border+textRows)
		l.calls = cutBottom(&l.script, border+leastCallRows)
	case l.output.Dx() < 2*leastPaneWidth:
		l.calls = cutBottom(&l.script, border+textRows)
	default:
		l.calls = l.output
		l.output.Max.X /= 2
		l.calls.Min.X = l.output.Max.X
	}
	return l
}

// textWidth returns the share of the tab's width that is not the puzzle's: half of a narrow one. A script has two
// fifths of a wider one, or whole lines as soon as the puzzle can spare the room.
func (p plan) textWidth() int {
	least := min(p.size.X/2, halfScriptWidth)
	switch {
	case p.arrangement == besidePanel:
		return least
	case p.size.X >= fullScriptWidth+ampleWidth:
		least = fullScriptWidth
	}
	return min(max(p.size.X*2/5, least), mostScriptWidth)
}

// cutBottom takes some rows off a pane, and returns them.
func cutBottom(pane *image.Rectangle, rows int) image.Rectangle {
	bottom := *pane
	pane.Max.Y -= rows
	bottom.Min.Y = pane.Max.Y
	return bottom
}

// body returns the inside of a pane.
func body(pane image.Rectangle) image.Rectangle { return pane.Inset(1) }

// textSize returns the room for text that keeps a column clear of each border.
func textSize(pane image.Rectangle) image.Point { return body(pane).Size().Sub(image.Pt(2, 0)) }

// wheelOver returns the lines by which a mouse event scrolls an area down. It reports false for any other event.
func wheelOver(msg tea.MouseMsg, area image.Rectangle) (lines int, ok bool) {
	const notch = 3
	wheel, isWheel := msg.(tea.MouseWheelMsg)
	switch {
	case !isWheel || !image.Pt(wheel.X, wheel.Y).In(area):
		return 0, false
	case wheel.Button == tea.MouseWheelUp:
		return -notch, true
	case wheel.Button == tea.MouseWheelDown:
		return notch, true
	}
	return 0, true
}

// canvas joins panes into the rows of the tab. Those that share a row must be put from left to right.
type canvas []string

func newCanvas(rows int) canvas { return make(canvas, rows) }

// put places what was drawn for an area, unless that is empty.
func (c canvas) put(area image.Rectangle, drawn string) {
	if area.Empty() {
		return
	}
	for i, line := range strings.Split(drawn, "\n") {
		c[area.Min.Y+i] += line
	}
}

func (c canvas) String() string { return strings.Join(c, "\n") }

func indent(text string) string { return " " + strings.ReplaceAll(text, "\n", "\n ") }
