package cubetab

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const (
	// A script's pane of fullScriptWidth shows a line of 80 columns in one row.
	fullScriptWidth = 89
	// A puzzle's pane of ampleWidth has room for a large net and the solid.
	ampleWidth = 86
)

// An arrangement is the panes that a mode needs.
type arrangement uint8

const (
	besideScript arrangement = iota // the cube, the script, its calls and its output
	scriptAlone                     // the script and its calls, over the whole width
	besidePanel                     // the cube, and a panel in the script's place
)

// layoutInputs are all that the place of the puzzle's pane depends on.
type layoutInputs struct {
	size        image.Point
	arrangement arrangement
	factRows    int // under the pictures
}

// layout is where the panes lie: the puzzle at the left, and the script or a panel at the right. The calls and the
// output stand under the script. A pane that is not shown is empty.
type layout struct {
	layoutInputs
	puzzle, script, calls, output image.Rectangle
}

// arrange brings the layout up to date with the window, the mode, and what the calls and the output have to show.
func (m *Model) arrange() {
	if m.size == (image.Point{}) {
		return
	}
	was := m.layout
	l := layout{layoutInputs: layoutInputs{size: m.size, arrangement: m.mode.arrangement(), factRows: m.pane.FactRows()}, puzzle: was.puzzle}
	if l.layoutInputs != was.layoutInputs {
		l.puzzle = image.Rectangle{Max: m.pane.Fit(image.Pt(l.size.X-l.textWidth(), l.size.Y))}
	}
	if l.arrangement == scriptAlone {
		l.puzzle = image.Rectangle{}
	}
	l.script = image.Rect(l.puzzle.Max.X, 0, l.size.X, l.size.Y)
	if l.arrangement == besidePanel {
		m.layout = l
		return
	}
	limit := l.size.Y/8 + 3
	callsHeight := m.ide.CallsHeight(limit)
	if l.layoutInputs == was.layoutInputs && m.ide.UnderWay() { // it would jump at each call and return if it shrank too
		callsHeight = max(callsHeight, was.calls.Dy())
	}
	if l.arrangement == besideScript {
		l.output = cutBottom(&l.script, m.ide.OutputHeight(l.script.Dx(), limit+1, m.variant.Welcome))
	}
	l.calls = cutBottom(&l.script, callsHeight)
	m.layout = l
	if l != was {
		m.ide.Script.SetSize(body(l.script).Size())
	}
}

// textWidth returns the least width of the script or the panel: a little under half of the tab's, and whole lines
// as soon as the puzzle can spare the room.
func (in layoutInputs) textWidth() int {
	if in.size.X >= fullScriptWidth+ampleWidth {
		return max(fullScriptWidth, in.size.X*2/5)
	}
	return in.size.X * 9 / 20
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
	if !isWheel || !image.Pt(wheel.X, wheel.Y).In(area) {
		return 0, false
	}
	return notch * tab.Wheel(msg), true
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
