package render

import (
	"image"
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// ink is how a cell is coloured. A nil colour is the terminal's own.
type ink struct {
	fore, back           color.Color
	bold, faint, reverse bool
}

// sequence returns the escape sequence that switches to the ink.
func (i ink) sequence() string {
	style := ansi.Style{}.Reset()
	if i.bold {
		style = style.Bold()
	}
	if i.faint {
		style = style.Faint()
	}
	if i.reverse {
		style = style.Reverse(true)
	}
	if i.fore != nil {
		style = style.ForegroundColor(i.fore)
	}
	if i.back != nil {
		style = style.BackgroundColor(i.back)
	}
	return style.String()
}

// cell is a character or, without one, two pixels above each other.
type cell struct {
	char   rune
	ink    ink
	pixels [2]color.Color
}

// canvas is a grid of terminal cells, drawn on with square pixels, two to a
// cell, and with characters. Whatever falls outside it is dropped.
type canvas struct {
	columns, rows int
	background    color.Color
	cells         []cell
}

// newCanvas returns a blank canvas. A nil background is the terminal's own.
func newCanvas(columns, rows int, background color.Color) *canvas {
	return &canvas{columns, rows, background, make([]cell, columns*rows)}
}

// cell returns a cell to draw in. Outside the canvas it is one that is never shown.
func (c *canvas) cell(column, row int) *cell {
	if column < 0 || column >= c.columns || row < 0 || row >= c.rows {
		return new(cell)
	}
	return &c.cells[row*c.columns+column]
}

// set colours the pixel in column x and half row y.
func (c *canvas) set(x, y int, paint color.Color) { c.cell(x, y>>1).pixels[y&1] = paint }

// fill colours a rectangle of pixels.
func (c *canvas) fill(r image.Rectangle, paint color.Color) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.set(x, y, paint)
		}
	}
}

// write puts characters, each one column wide, over the pixels of a row.
func (c *canvas) write(column, row int, text string, with ink) {
	if with.back == nil {
		with.back = c.background
	}
	for _, char := range text {
		target := c.cell(column, row)
		target.char = char
		target.ink = with
		column++
	}
}

// paste lays what is drawn on another canvas over this one, with its top left in a cell.
func (c *canvas) paste(other *canvas, at image.Point) {
	for i, drawn := range other.cells {
		if drawn != (cell{}) {
			*c.cell(at.X+i%other.columns, at.Y+i/other.columns) = drawn
		}
	}
}

func (c *canvas) bounds() image.Rectangle { return image.Rect(0, 0, c.columns, c.rows) }

// free reports whether nothing is drawn in some cells.
func (c *canvas) free(area image.Rectangle) bool {
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			if *c.cell(column, row) != (cell{}) {
				return false
			}
		}
	}
	return true
}

// glyph returns a cell's character and ink. Pixels are always the glyph and never a coloured space,
// which Bubble Tea would repaint needlessly.
func (c *canvas) glyph(at cell) (rune, ink) {
	top := at.pixels[0]
	bottom := at.pixels[1]
	switch {
	case at.char != 0:
		return at.char, at.ink
	case top == nil && bottom == nil:
		return ' ', ink{back: c.background}
	case top == bottom:
		return '█', ink{fore: top, back: c.background}
	case top == nil:
		return '▄', ink{fore: bottom, back: c.background}
	case bottom == nil:
		return '▀', ink{fore: top, back: c.background}
	}
	return '▀', ink{fore: top, back: bottom}
}

// String returns the rows, styled by runs of cells.
func (c *canvas) String() string {
	var out strings.Builder
	for row := range c.rows {
		if row > 0 {
			out.WriteByte('\n')
		}
		var current ink
		for _, at := range c.cells[row*c.columns : (row+1)*c.columns] {
			char, with := c.glyph(at)
			if char == ' ' && !with.reverse { // a space fits any run with its background
				with.fore = current.fore
				with.bold = current.bold
			}
			if with != current {
				out.WriteString(with.sequence())
				current = with
			}
			out.WriteRune(char)
		}
		if current != (ink{}) {
			out.WriteString(ansi.ResetStyle)
		}
	}
	return out.String()
}
