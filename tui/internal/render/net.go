package render

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Net draws a cube unfolded.
type Net struct {
	// Scale is from 0 to NetScales-1: 29x12, 33x13, 45x16, 57x22 or 81x31 cells.
	Scale int
	// Guides adds the faces' names, and an arrow to click for each layer turn and rotation.
	Guides bool
}

// NetScales is the number of sizes in which a Net comes.
const NetScales = len(netScales)

// In pixels: the side of a sticker, the gap between faces, and the margins left of and below them.
// Stickers lie one pixel apart; those of one pixel spread over that gap, and so fill two cells.
var netScales = [...]struct {
	sticker     int
	gap, margin image.Point
}{
	{1, image.Pt(2, 3), image.Pt(1, 0)},
	{1, image.Pt(3, 3), image.Pt(2, 2)},
	{2, image.Pt(3, 2), image.Pt(2, 2)},
	{3, image.Pt(3, 3), image.Pt(2, 2)},
	{5, image.Pt(3, 3), image.Pt(2, 2)},
}

// netPlaces says where each face lies in the cross.
var netPlaces = [cube.Faces]image.Point{
	cube.Up:   {1, 0},
	cube.Left: {0, 1}, cube.Front: {1, 1}, cube.Right: {2, 1}, cube.Back: {3, 1},
	cube.Down: {1, 2},
}

// netMargin is the room above the faces and right of them, in pixels.
const netMargin = 2

func (n Net) side() int { return netScales[n.Scale].sticker }

// corner returns the first pixel of the face at a place in the cross. Faces
// are an even number of pixels below each other, so all lie alike in their cells.
func (n Net) corner(place image.Point) image.Point {
	face, scale := 3*n.side()+2, netScales[n.Scale]
	return image.Pt(scale.margin.X+place.X*(face+scale.gap.X), netMargin+place.Y*(face+scale.gap.Y))
}

// Size returns the columns and rows that the net takes.
func (n Net) Size() image.Point {
	end := n.corner(image.Pt(4, 3)).Sub(netScales[n.Scale].gap)
	return image.Pt(end.X+netMargin, (end.Y+netScales[n.Scale].margin.Y+1)/2)
}

// Notch returns the cell at which the empty corner above the right and back faces ends.
// Another picture may reach into that corner.
func (n Net) Notch() image.Point {
	corner := n.corner(netPlaces[cube.Right])
	return image.Pt(corner.X-1, corner.Y/2-1)
}

// sticker returns the pixels of a sticker. A label needs a whole cell, so
// labelled stickers that would straddle two rows close up.
func (n Net) sticker(p cube.Position, labelled bool) image.Rectangle {
	side := n.side()
	pitch := image.Pt(side+1, side+1)
	if labelled {
		pitch.Y &^= 1
	}
	corner := n.corner(netPlaces[p.Face()]).Add(image.Pt(p.Index()%3*pitch.X, p.Index()/3*pitch.Y))
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

// middle returns the cell in the middle of a sticker.
func middle(sticker image.Rectangle) image.Point {
	return image.Pt((sticker.Min.X+sticker.Max.X-1)/2, (sticker.Min.Y+sticker.Max.Y-1)/4)
}

// StickerAt returns the sticker that a scene's net shows in a cell. The gap at its right counts too.
func (n Net) StickerAt(s Scene, at image.Point) (cube.Position, bool) {
	clicked := image.Rect(at.X-1, 2*at.Y, at.X+1, 2*at.Y+2)
	for p := range cube.Positions {
		if n.sticker(p, s.labelled()).Overlaps(clicked) {
			return p, true
		}
	}
	return 0, false
}

// Draw returns the net as lines of styled text, all of one width.
func (n Net) Draw(s Scene) string { return n.paint(s).String() }

func (n Net) paint(s Scene) *canvas {
	c, marks := s.canvas(n.Size()), s.marks()
	if n.Guides {
		n.nameFaces(c, s)
	}
	if n.Guides && s.Cursor == nil { // a cube that is being entered does not turn
		n.drawButtons(c, s)
	}
	if s.Cursor != nil {
		marks[*s.Cursor] = picture.Pointed
	}
	for p, mark := range marks {
		switch p := cube.Position(p); {
		case s.plain():
			n.spell(c, s, p, mark)
		case n.side() == 1:
			n.fillCells(c, s, p, mark)
		default:
			n.fillPixels(c, s, p, mark)
		}
	}
	return c
}

// spell draws a sticker as its label, with the next move's arrow beside it.
func (n Net) spell(c *canvas, s Scene, p cube.Position, mark picture.Mark) {
	at, label := middle(n.sticker(p, true)), s.label(p, n.side())
	width := utf8.RuneCountInString(label)
	at.X -= width / 2
	if s.atCursor(p) {
		c.write(at.X-1, at.Y, "["+strings.Repeat(" ", width)+"]", ink{bold: true})
	}
	c.write(at.X, at.Y, label, s.labelInk(black, mark))
	c.write(at.X+width, at.Y, arrowGlyph(s.Next, heading(s.Next, p)), ink{bold: true})
}

// fillCells draws a sticker in two cells, which have room for two of its label, its arrow and its mark.
func (n Net) fillCells(c *canvas, s Scene, p cube.Position, mark picture.Mark) {
	at, paint := middle(n.sticker(p, true)), s.color(p, mark)
	text := arrowGlyph(s.Next, heading(s.Next, p)) + markGlyph(mark)
	if !s.labelled() && p.Index()%3 == 1 && (s.Cube[p] == s.Cube[p-1] || s.Cube[p] == s.Cube[p+1]) {
		paint = darker(paint) // no character has a seam both ways, so a shade parts like stickers in a row
	}
	with := s.labelInk(paint, mark)
	switch {
	case s.atCursor(p) && s.labelled():
		text, with = s.label(p, 1)+"◀", s.labelInk(picture.PointerColor, mark)
	case s.atCursor(p):
		text, with.fore = "▐▌", picture.PointerColor
	case s.labelled():
		text = s.label(p, 1) + text
	}
	if text == "" {
		c.write(at.X, at.Y, "▇▇", ink{fore: paint})
		return
	}
	c.write(at.X+1, at.Y, "▉", ink{fore: paint})
	c.write(at.X, at.Y, string([]rune(text)[:min(utf8.RuneCountInString(text), 2)]), with)
}

// fillPixels draws a sticker that is large enough to have a gap round it, and its ring in that gap.
func (n Net) fillPixels(c *canvas, s Scene, p cube.Position, mark picture.Mark) {
	sticker, paint := n.sticker(p, s.labelled()), s.color(p, mark)
	if ring := ringColor(mark); ring != nil {
		c.fill(sticker.Inset(-1), ring)
	}
	c.fill(sticker, paint)
	if sticker.Min.Y%2 == 1 { // a character would cover the gap above it
		return
	}
	at, text := middle(sticker), arrowGlyph(s.Next, heading(s.Next, p))
	if s.labelled() {
		text = s.label(p, n.side()) + text
	}
	c.write(at.X-(utf8.RuneCountInString(text)-1)/2, at.Y, text, s.labelInk(paint, mark))
}

// nameFaces names the faces in words or, where the stickers only have room for a digit, as scripts do.
func (n Net) nameFaces(c *canvas, s Scene) {
	for face := range cube.Faces {
		name := face.Name()
		if s.Labels == Numbers && n.side() < 3 {
			name = face.Code()
		}
		corner := n.corner(netPlaces[face])
		at := image.Pt(corner.X+(3*n.side()+2-len(name))/2, corner.Y/2-1)
		if netPlaces[face].Y != 1 { // the row above it belongs to the buttons
			at = image.Pt(corner.X-netScales[n.Scale].margin.X-1-len(name), middle(n.sticker(face.Center(), s.labelled())).Y)
		}
		c.write(at.X, at.Y, name, s.tint(captionColor))
	}
}

// Beside returns the next sticker on the net, one step across or down from p.
// From an edge of the cross it goes round to the other side.
func (Net) Beside(p cube.Position, step image.Point) cube.Position {
	cross := image.Rect(0, 0, 12, 9)
	at := netPlaces[p.Face()].Mul(3).Add(image.Pt(p.Index()%3, p.Index()/3))
	for {
		at = at.Add(step).Mod(cross)
		if face := slices.Index(netPlaces[:], at.Div(3)); face >= 0 {
			return cube.Face(face).At(at.Y%3*3 + at.X%3)
		}
	}
}
