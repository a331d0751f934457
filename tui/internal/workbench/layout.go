package workbench

import (
	"image"
	"strings"

	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/internal/workbench/display"
)

const (
	border         = 2  // cells that a pane's two borders take
	minScriptWidth = 44 // the pictures grow only beyond it
	minOutputRows  = 5
)

// roomForTwo is the least room under the pictures that the output shares with the calls.
var roomForTwo = image.Pt(72, 9)

// layout is where the panes lie: the puzzle over the output, and the script beside them. The calls stand
// beside the output where that has room to spare, and else under the script. A pane that has no room is empty.
type layout struct {
	puzzle, output, script, calls image.Rectangle
}

// arrange fits the pictures into a tab's size, with rows for facts below them, and the panes around those.
// Wide gives the script the whole width.
func arrange(size image.Point, pictures *display.Display, facts int, wide bool) layout {
	scriptWidth := max(minScriptWidth, size.X/3)
	pictures.Fit(image.Pt(size.X-scriptWidth-border, size.Y-minOutputRows-border-facts))
	corner := pictures.Size().Add(image.Pt(border, border+facts))
	if size.Y-corner.Y <= border {
		corner.Y = size.Y
	}
	if wide {
		corner.X = 0
	}
	l := layout{
		puzzle: image.Rectangle{Max: corner},
		output: image.Rect(0, corner.Y, corner.X, size.Y),
		script: image.Rect(corner.X, 0, size.X, size.Y),
	}
	if l.output.Dx() >= roomForTwo.X && l.output.Dy() >= roomForTwo.Y {
		l.calls = l.output
		l.output.Max.X /= 2
		l.calls.Min.X = l.output.Max.X
	} else {
		l.calls = l.script
		l.script.Max.Y -= border + min(max(size.Y/7, 2), 8)
		l.calls.Min.Y = l.script.Max.Y
	}
	return l
}

// withoutCalls gives the calls' room to the pane that it was taken from.
func (l layout) withoutCalls() layout {
	if l.calls.Min.X == l.script.Min.X {
		l.script = l.script.Union(l.calls)
	} else {
		l.output = l.output.Union(l.calls)
	}
	l.calls = image.Rectangle{}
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
