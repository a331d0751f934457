package picture

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"github.com/cubemaze/cubemaze/maze"
)

// The measures of a picture, in pixels.
const (
	margin      = 12
	letterWidth = 8
	lineHeight  = 18
	keyWidth    = 28 * letterWidth // of a column of the legend
	leastWidth  = 2 * keyWidth     // of a panel, so that a rule fits on two lines
	usualSide   = 612              // of a maze that is alone
	sharedSide  = 460              // of one among several
	mostPixels  = 32               // to a square
)

// A canvas draws the scenes of one film.
type canvas struct {
	image   *image.RGBA
	scale   int         // pixels to a square
	heading int         // the height of the text above a maze
	panel   image.Point // the size of a panel, with the margin to its right and below
	columns int         // of panels
}

// newCanvas lays out a picture for scenes like this one.
func newCanvas(scene Scene) *canvas {
	first := scene.Panels[0]
	squares := image.Pt(first.Grid.Width(), first.Grid.Height())
	c := &canvas{columns: min(len(scene.Panels), 2), heading: lineHeight + margin/2}
	side := usualSide
	if c.columns > 1 {
		side = sharedSide
	}
	c.scale = min(max(side/max(squares.X, squares.Y), 2), mostPixels)
	if first.Rule != "" {
		c.heading += 2 * lineHeight
	}
	c.panel = image.Pt(max(squares.X*c.scale, leastWidth)+margin, c.heading+squares.Y*c.scale+margin)
	width := margin + c.columns*c.panel.X
	height := c.legendTop(scene) + rowsFor(len(scene.Legend), width/keyWidth)*lineHeight + margin/2
	c.image = image.NewRGBA(image.Rect(0, 0, width, height))
	return c
}

func rowsFor(items, columns int) int { return (items + columns - 1) / columns }

func (c *canvas) legendTop(scene Scene) int {
	return margin + rowsFor(len(scene.Panels), c.columns)*c.panel.Y
}

// draw returns an image that lasts until the next call.
func (c *canvas) draw(scene Scene) *image.RGBA {
	c.fill(c.image.Rect, paperColor)
	for i, panel := range scene.Panels {
		corner := image.Pt(margin+i%c.columns*c.panel.X, margin+i/c.columns*c.panel.Y)
		c.drawHeading(corner, panel)
		c.drawMaze(corner.Add(image.Pt(0, c.heading)), panel)
	}
	columns := c.image.Rect.Dx() / keyWidth
	width := (c.image.Rect.Dx() - margin) / columns
	for i, key := range scene.Legend {
		c.drawKey(image.Pt(margin+i%columns*width, c.legendTop(scene)+i/columns*lineHeight), width, key)
	}
	return c.image
}

func (c *canvas) drawHeading(corner image.Point, panel Panel) {
	const gap = 2 // letters
	letters := (c.panel.X - margin) / letterWidth
	figures := utf8.RuneCountInString(panel.Figures)
	title := shorten(panel.Title, letters-figures-gap)
	c.write(corner, title, inconsolata.Bold8x16, inkColor)
	// The figures follow the title: at the right edge they would seem to belong to the next panel's.
	c.write(corner.Add(image.Pt((utf8.RuneCountInString(title)+gap)*letterWidth, 0)), panel.Figures, inconsolata.Regular8x16, inkColor)
	first, second := breakLine(panel.Rule, letters)
	c.write(corner.Add(image.Pt(0, lineHeight)), first, inconsolata.Regular8x16, inkColor)
	c.write(corner.Add(image.Pt(0, 2*lineHeight)), shorten(second, letters), inconsolata.Regular8x16, inkColor)
}

func (c *canvas) drawKey(corner image.Point, width int, key Key) {
	const swatch = 14
	part := max(swatch/max(len(key.Colors), 1), 2)
	for i, shade := range key.Colors {
		c.fill(image.Rect(i*part, 1, (i+1)*part, 1+swatch).Add(corner), shade)
	}
	indent := part*len(key.Colors) + letterWidth/2
	c.write(corner.Add(image.Pt(indent, 0)), shorten(key.Text, (width-indent)/letterWidth), inconsolata.Regular8x16, inkColor)
}

func (c *canvas) drawMaze(corner image.Point, panel Panel) {
	var ends []maze.Point
	for y := range panel.Grid.Height() {
		for x := range panel.Grid.Width() {
			p := maze.Point{X: x, Y: y}
			switch square := panel.Grid.At(p); {
			case square == maze.Wall:
				c.fill(c.square(corner, p), wallColor)
			case square != maze.Floor:
				ends = append(ends, p)
			case panel.Floor != nil:
				if shade := panel.Floor(p); shade.A != 0 {
					c.fill(c.square(corner, p), shade)
				}
			}
		}
	}
	for i, trail := range panel.Trails {
		c.drawTrail(corner, trail, i, len(panel.Trails))
	}
	for _, p := range ends {
		c.drawEnd(c.square(corner, p), panel.Grid.At(p))
	}
	for _, trail := range panel.Trails {
		if trail.Head != nil {
			c.drawFigure(c.square(corner, *trail.Head), trail.Color)
		}
	}
}

func (c *canvas) square(corner image.Point, p maze.Point) image.Rectangle {
	return image.Rect(0, 0, c.scale, c.scale).Add(image.Point(p).Mul(c.scale)).Add(corner)
}

// drawTrail draws in one of several lanes, which lie side by side in the middle of the squares.
func (c *canvas) drawTrail(corner image.Point, trail Trail, lane, lanes int) {
	width := max(c.scale/(lanes+2), 1)
	offset := (max(c.scale-lanes*width, 0)/2 + lane*width) % c.scale
	spot := func(p maze.Point) image.Rectangle {
		return image.Rect(offset, offset, offset+width, offset+width).Add(c.square(corner, p).Min)
	}
	for _, stride := range trail.Strides {
		area := spot(stride.From).Union(spot(stride.To))
		if stride.From == stride.To {
			area = area.Inset(-width / 2)
		}
		c.fill(area, trail.Color)
	}
}

// leastMark is the size of an end or a figure where the squares are too small to be found.
const leastMark = 8

func enlarged(square image.Rectangle) image.Rectangle {
	return square.Inset(min(square.Dx()-leastMark, 0) / 2)
}

func (c *canvas) drawEnd(square image.Rectangle, end maze.Square) {
	const letterHeight = 11
	letter, shade := "S", startColor
	if end == maze.Finish {
		letter, shade = "F", finishColor
	}
	c.fill(enlarged(square), shade)
	if c.scale >= letterHeight {
		c.write(square.Min.Add(image.Pt((c.scale-letterWidth)/2, c.scale/2-8)), letter, inconsolata.Bold8x16, paperColor)
	}
}

// drawFigure draws a disc with a dark rim.
func (c *canvas) drawFigure(square image.Rectangle, shade color.RGBA) {
	area := enlarged(square).Inset(-1)
	diameter := area.Dx()
	for y := range diameter {
		for x := range diameter {
			dx, dy := 2*x+1-diameter, 2*y+1-diameter // from the centre, in half pixels
			switch squared := dx*dx + dy*dy; {
			case squared <= (diameter-3)*(diameter-3):
				c.image.SetRGBA(area.Min.X+x, area.Min.Y+y, shade)
			case squared <= diameter*diameter:
				c.image.SetRGBA(area.Min.X+x, area.Min.Y+y, inkColor)
			}
		}
	}
}

func (c *canvas) fill(area image.Rectangle, shade color.RGBA) {
	draw.Draw(c.image, area, &image.Uniform{C: shade}, image.Point{}, draw.Src)
}

// write draws a line of text from its top left corner.
func (c *canvas) write(corner image.Point, text string, face font.Face, shade color.RGBA) {
	const ascent = 13
	drawer := font.Drawer{Dst: c.image, Src: image.NewUniform(shade), Face: face, Dot: fixed.P(corner.X, corner.Y+ascent)}
	drawer.DrawString(strings.Map(func(r rune) rune {
		if _, hasGlyph := face.GlyphAdvance(r); !hasGlyph || unicode.IsControl(r) {
			return '?'
		}
		return r
	}, text))
}

// breakLine returns the words of an ASCII text that fit on a line, and the rest.
func breakLine(text string, letters int) (line, rest string) {
	if len(text) <= letters {
		return text, ""
	}
	cut := strings.LastIndexByte(text[:letters+1], ' ') + 1
	return text[:cut], text[cut:]
}

// shorten cuts the middle out of a text that has too many letters, since the end of a name or a key tells as much as its start.
func shorten(text string, letters int) string {
	runes := []rune(text)
	if len(runes) <= letters {
		return text
	}
	kept := max(letters-2, 0)
	return string(runes[:kept/3]) + ".." + string(runes[len(runes)-(kept-kept/3):])
}
