package workbench

import (
	"image"
	"strings"

	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/internal/workbench/display"
)

const (
	border = 2 // cells that a pane's two borders take
	// The script has half of a narrow tab, and else two fifths, but no more than a long line needs.
	leastScriptWidth, mostScriptWidth = 44, 110
	// A tab of leastStripHeight has room for the output and the calls under the pictures.
	leastStripHeight = 28
	leastPaneWidth   = 35 // of each of those two, side by side
)

// layout is where the panes lie: the puzzle at the left, and the script at the right. The output and the calls
// stand under the puzzle or, where it needs the whole height, under the script. A pane that has no room is empty.
type layout struct {
	puzzle, output, script, calls image.Rectangle
}

// arrange fits the pictures into a tab's size, with rows for facts below them, and the panes around those.
// Wide gives the script the whole width.
func arrange(size image.Point, pictures *display.Display, facts int, wide bool) layout {
	scriptWidth := min(max(size.X*2/5, min(size.X/2, leastScriptWidth)), mostScriptWidth)
	strip := 0
	if size.Y >= leastStripHeight {
		strip = border + size.Y/7
	}
	pictures.Fit(image.Pt(size.X-scriptWidth-border, size.Y-strip-border-facts))
	corner := pictures.Size().Add(image.Pt(border, border+facts))
	l := layout{puzzle: image.Rectangle{Max: corner}, script: image.Rect(corner.X, 0, size.X, size.Y)}
	switch {
	case wide:
		l = layout{script: image.Rectangle{Max: size}}
		l.calls = cutBottom(&l.script, border+max(size.Y/7, 2))
	case size.Y-corner.Y <= border:
		l.puzzle.Max.Y = size.Y
		l.output = cutBottom(&l.script, border+size.Y/7)
		l.calls = cutBottom(&l.script, border+2)
	default:
		l.output = image.Rect(0, corner.Y, corner.X, size.Y)
		if corner.X < 2*leastPaneWidth {
			l.calls = cutBottom(&l.script, border+max(size.Y/7, 2))
		} else {
			l.calls = l.output
			l.output.Max.X /= 2
			l.calls.Min.X = l.output.Max.X
		}
	}
	return l
}

// cutBottom takes some rows off a pane, and returns them.
func cutBottom(pane *image.Rectangle, rows int) image.Rectangle {
	bottom := *pane
	pane.Max.Y -= rows
	bottom.Min.Y = pane.Max.Y
	return bottom
}

// withoutDebugger gives the script's place the whole height, and the output what the calls had beside it.
func (l layout) withoutDebugger() layout {
	if l.calls.Min.X < l.script.Min.X {
		l.output = l.output.Union(l.calls)
	}
	if l.output.Min.X == l.script.Min.X {
		l.output = image.Rectangle{}
	}
	l.script.Max.Y, l.calls = max(l.puzzle.Max.Y, l.output.Max.Y, l.calls.Max.Y), image.Rectangle{}
	return l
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
