package cubetab

import (
	"image"
	"strings"

	"github.com/cubemaze/cubemaze/tui/internal/cubepane/display"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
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

// plan is all that a layout depends on.
type plan struct {
	size  image.Point
	facts int  // rows under the pictures
	wide  bool // the script has the whole width
	// assisted means that something else has the script's place, and needs neither its calls nor its output.
	assisted bool
}

// layout is where the panes lie: the puzzle at the left, and the script at the right. The output and the calls
// stand under the puzzle or, where it needs the whole height, under the script. A pane that has no room is empty.
type layout struct {
	plan
	puzzle, output, script, calls image.Rectangle
}

// arrange fits the pictures into a tab, and the panes around them.
func (p plan) arrange(pictures *display.Display) layout {
	size := p.size
	textRows := size.Y / 7 // of the output, and of the calls where there is room
	room := size.Sub(image.Pt(p.textWidth()+border, border+p.facts))
	if size.Y >= leastStripHeight && !p.assisted {
		room.Y -= border + textRows
	}
	pictures.Fit(room)
	corner := pictures.Size().Add(image.Pt(border, border+p.facts))
	if size.Y-corner.Y <= border {
		corner.Y = size.Y
	}
	l := layout{
		plan:   p,
		puzzle: image.Rectangle{Max: corner},
		output: image.Rect(0, corner.Y, corner.X, size.Y),
		script: image.Rect(corner.X, 0, size.X, size.Y),
	}
	switch {
	case p.assisted:
	case p.wide:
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
	case p.assisted:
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

// canvas joins panes into rows. Those that share a row must be added from left to right.
type canvas struct {
	look *theme.Theme
	rows []string
}

// put places what was drawn for an area, unless that is empty.
func (c *canvas) put(area image.Rectangle, drawn string) {
	if area.Empty() {
		return
	}
	for i, line := range strings.Split(drawn, "\n") {
		c.rows[area.Min.Y+i] += line
	}
}

// pane draws a pane in an area.
func (c *canvas) pane(area image.Rectangle, p theme.Pane, body string) {
	p.Width, p.Height = area.Dx(), area.Dy()
	c.put(area, c.look.Pane(p, body))
}

func indent(text string) string { return " " + strings.ReplaceAll(text, "\n", "\n ") }
