package render

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Net draws a cube unfolded.
type Net struct {
	// Scale is from 0 to NetScales-1: 29x11, 42x11, 42x20, 57x21, 81x30 or 108x39 cells.
	Scale int
	// Guides adds the faces' names, and an arrow to click for each layer turn and rotation.
	Guides bool
}

// NetScales is the number of sizes in which a Net comes.
const NetScales = len(netScales)

// A netScale is the measures of a net, in cells.
type netScale struct {
	pitch   image.Point // a sticker, with the gap at its right and below it
	faceGap int         // further columns between two faces
	margin  image.Point // at the left and above
}

var netScales = [...]netScale{
	{image.Pt(2, 1), 1, image.Pt(1, 0)},
	{image.Pt(3, 1), 1, image.Pt(2, 0)},
	{image.Pt(3, 2), 1, image.Pt(2, 0)},
	{image.Pt(4, 2), 2, image.Pt(2, 1)},
	{image.Pt(6, 3), 2, image.Pt(2, 1)},
	{image.Pt(8, 4), 3, image.Pt(2, 1)},
}

// facePlaces says where each face lies in the cross.
var facePlaces = [cube.Faces]image.Point{
	cube.Up:   {1, 0},
	cube.Left: {0, 1}, cube.Front: {1, 1}, cube.Right: {2, 1}, cube.Back: {3, 1},
	cube.Down: {1, 2},
}

func (n Net) pitch() image.Point { return netScales[n.Scale].pitch }

// columns returns the whole cells that a sticker is wide.
func (n Net) columns() int { return n.pitch().X - 1 }

// corner returns the first cell of the face at a place in the cross. A row for names or arrows lies between faces.
func (n Net) corner(place image.Point) image.Point {
	scale := netScales[n.Scale]
	return scale.margin.Add(image.Pt(place.X*(3*scale.pitch.X+scale.faceGap), place.Y*(3*scale.pitch.Y+1)))
}

// Size returns the columns and rows that the net takes.
func (n Net) Size() image.Point {
	const arrowColumn = 1
	end := n.corner(image.Pt(3, 2)).Add(n.pitch().Mul(3))
	return image.Pt(end.X+arrowColumn, end.Y)
}

// Notch returns the first column and the number of rows of the empty corner above the right and back faces.
// Another picture may lie in that corner.
func (n Net) Notch() image.Point { return n.corner(facePlaces[cube.Right]).Sub(image.Pt(0, 1)) }

// sticker returns the pixels of a sticker, two to a cell. One in a single row is given all of that row.
func (n Net) sticker(p cube.Position) image.Rectangle {
	pitch := n.pitch()
	cell := n.corner(facePlaces[p.Face()]).Add(image.Pt(p.Index()%3*pitch.X, p.Index()/3*pitch.Y))
	corner := image.Pt(cell.X, 2*cell.Y)
	size := image.Pt(n.columns(), max(2*pitch.Y-1, 2))
	if pitch.Y > 1 && p.Face() == cube.Up && netScales[n.Scale].margin.Y == 0 {
		corner.Y++ // its gaps lie above its stickers, to keep those off the picture's edge
	}
	return image.Rectangle{corner, corner.Add(size)}
}

// drawnSticker is sticker, but lifts the top face to the picture's edge if the scene allows it. That keeps the face
// clear of the front's name.
func (n Net) drawnSticker(s Scene, p cube.Position) image.Rectangle {
	sticker := n.sticker(p)
	if s.ToTheEdge && sticker.Min.Y%2 == 1 {
		return sticker.Add(up)
	}
	return sticker
}

// middleCell returns the cell in the middle of a sticker.
func middleCell(sticker image.Rectangle) image.Point {
	return image.Pt((sticker.Min.X+sticker.Max.X-1)/2, (sticker.Min.Y+sticker.Max.Y-1)/4)
}

// StickerAt returns the sticker that the net shows in a cell. The gap at its right counts too.
func (n Net) StickerAt(at image.Point) (cube.Position, bool) {
	clicked := image.Rect(at.X-1, 2*at.Y, at.X+1, 2*at.Y+2)
	for p := range cube.Positions {
		if n.sticker(p).Overlaps(clicked) {
			return p, true
		}
	}
	return 0, false
}

// Draw returns the net as lines of styled text, all of one width.
func (n Net) Draw(s Scene) string { return n.canvas(s).String() }

// canvas draws the net on a canvas of its own.
func (n Net) canvas(s Scene) *canvas {
	c := s.canvas(n.Size())
	marks := s.marks()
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
			n.drawAsLabel(c, s, p, mark)
		case n.pitch().Y == 1:
			n.drawInOneRow(c, s, p, mark)
		case n.columns() == 2:
			n.drawNarrow(c, s, p, mark)
		default:
			n.drawLarge(c, s, p, mark)
		}
	}
	return c
}

// drawAsLabel draws a sticker as its label, with the next move's arrow beside it.
func (n Net) drawAsLabel(c *canvas, s Scene, p cube.Position, mark picture.Mark) {
	at := middleCell(n.drawnSticker(s, p))
	label := s.label(p, n.columns())
	width := utf8.RuneCountInString(label)
	at.X -= width / 2
	if n.columns() == 2 { // close up towards the face's middle, since only the spaces tell the faces apart
		at.X += 2 - p.Index()%3
	}
	if s.atCursor(p) {
		c.write(at.X-1, at.Y, "["+strings.Repeat(" ", width)+"]", ink{bold: true})
	}
	c.write(at.X, at.Y, label, s.labelInk(black, mark))
	c.write(at.X+width, at.Y, arrowGlyph(s.Next, travel(s.Next, p)), ink{bold: true})
}

// signs returns what a sticker that has no room for a ring says in two cells: its label, its arrow and its mark,
// as far as they fit.
func (s Scene) signs(p cube.Position, mark picture.Mark) string {
	text := arrowGlyph(s.Next, travel(s.Next, p)) + markGlyph(mark)
	if s.labelled() {
		text = s.label(p, 1) + text
	}
	return ansi.Truncate(text, 2, "")
}

// drawInOneRow draws a sticker as blocks that fall short of the row above. A cell with a sign cannot do that, so
// the signs stand in the sticker's place, in its colour.
func (n Net) drawInOneRow(c *canvas, s Scene, p cube.Position, mark picture.Mark) {
	at := middleCell(n.sticker(p))
	with := ink{fore: s.color(p, mark)}
	text := s.signs(p, mark)
	if text == "" {
		text = strings.Repeat("▆", n.columns())
	} else {
		with.bold = true
	}
	if s.atCursor(p) {
		with.back = picture.PointerColor
	}
	c.write(at.X, at.Y, text, with)
}

// drawNarrow draws a sticker of two and a half columns, which makes it square. The other half is the gap.
func (n Net) drawNarrow(c *canvas, s Scene, p cube.Position, mark picture.Mark) {
	sticker := n.drawnSticker(s, p)
	fill := s.color(p, mark)
	at := middleCell(sticker)
	c.fill(sticker, fill)
	c.write(sticker.Max.X, at.Y, "▌", ink{fore: fill})
	if sticker.Min.Y%2 == 0 {
		c.write(sticker.Max.X, at.Y+1, "▘", ink{fore: fill})
	} else {
		c.write(sticker.Max.X, at.Y-1, "▖", ink{fore: fill})
	}
	if s.atCursor(p) {
		c.write(at.X, at.Y, cmp.Or(s.signs(p, picture.Unmarked), " ")+"◀", s.labelInk(picture.PointerColor, mark))
	} else {
		c.write(at.X, at.Y, s.signs(p, mark), s.labelInk(fill, mark))
	}
}

// drawLarge draws a sticker of three columns or more. Its ring lies inside it, so that the gaps stay clear.
// One that is too small for that has the ring's colour at its two sides.
func (n Net) drawLarge(c *canvas, s Scene, p cube.Position, mark picture.Mark) {
	const leastRinged = 5 // columns
	sticker := n.sticker(p)
	fill := s.color(p, mark)
	inner := sticker
	if ring := ringColor(mark); ring != nil {
		c.fill(sticker, ring)
		inner = sticker.Inset(1)
		if n.columns() < leastRinged {
			inner.Min.Y = sticker.Min.Y
			inner.Max.Y = sticker.Max.Y
		}
	}
	c.fill(inner, fill)
	at := middleCell(sticker)
	text := arrowGlyph(s.Next, travel(s.Next, p))
	if s.labelled() {
		text = s.label(p, n.columns()) + text
	}
	c.write(at.X-(utf8.RuneCountInString(text)-1)/2, at.Y, text, s.labelInk(fill, mark))
}

// nameFaces names the faces in words or, where the stickers only have room for a digit, as scripts do.
func (n Net) nameFaces(c *canvas, s Scene) {
	for face := range cube.Faces {
		name := face.Name()
		if s.Labels == Numbers && n.columns() < 3 {
			name = face.Code()
		}
		corner := n.corner(facePlaces[face])
		at := image.Pt(corner.X+(3*n.pitch().X-1-len(name))/2, corner.Y-1)
		if facePlaces[face].Y != 1 { // there is no row above it, or that has arrows
			at = image.Pt(corner.X-netScales[n.Scale].margin.X-1-len(name), middleCell(n.drawnSticker(s, face.Center())).Y)
		}
		c.write(at.X, at.Y, name, s.tint(captionColor))
	}
}

// Beside returns the next sticker on the net, one step across or down from p.
// From an edge of the cross it goes round to the other side.
func (Net) Beside(p cube.Position, step image.Point) cube.Position {
	cross := image.Rect(0, 0, 12, 9)
	at := facePlaces[p.Face()].Mul(3).Add(image.Pt(p.Index()%3, p.Index()/3))
	for {
		at = at.Add(step).Mod(cross)
		if face := slices.Index(facePlaces[:], at.Div(3)); face >= 0 {
			return cube.Face(face).At(at.Y%3*3 + at.X%3)
		}
	}
}

// button is an arrow beside the net that makes a move.
type button struct {
	at    image.Point
	glyph string
	move  cube.Move
}

// buttonGlyphs are small, and unlike the arrows that show a move.
var buttonGlyphs = map[image.Point]string{up: "▴", down: "▾", left: "◂", right: "▸"}

// buttonRows are the sides of faces along which the layers' arrows stand,
// each pointing away from its face. Those for the upright layers stand in pairs, under the front face.
var buttonRows = []struct {
	face     cube.Face
	stickers [3]int
	way      image.Point
}{
	{cube.Front, [3]int{6, 7, 8}, up},
	{cube.Front, [3]int{6, 7, 8}, down},
	{cube.Left, [3]int{0, 3, 6}, left},
	{cube.Back, [3]int{2, 5, 8}, right},
	{cube.Down, [3]int{0, 3, 6}, left},
	{cube.Down, [3]int{2, 5, 8}, right},
}

// rotationPad has a row for each rotation: its name, between the arrow that makes it and the one that takes it back.
var rotationPad = []struct {
	layer       cube.Layer
	forth, back string
}{{cube.X, "▴", "▾"}, {cube.Y, "◂", "▸"}, {cube.Z, "↷", "↶"}}

// layerTurn returns the quarter turn of one layer that carries a sticker one way.
func layerTurn(p cube.Position, way image.Point) cube.Move {
	for _, layer := range []cube.Layer{cube.U, cube.R, cube.F, cube.D, cube.L, cube.B, cube.M, cube.E, cube.S} {
		switch turn := (cube.Move{Layer: layer, Quarters: 1}); travel(turn, p) {
		case way:
			return turn
		case way.Mul(-1):
			return turn.Inverse()
		}
	}
	return cube.Move{}
}

// padCell returns where the name of a rotation stands: under the back face, beside the bottom one.
func (n Net) padCell(row int) image.Point {
	return image.Pt(middleCell(n.sticker(cube.Back.Center())).X, middleCell(n.sticker(cube.Down.Center())).Y+row-1)
}

func (n Net) buttons() []button {
	var all []button
	for _, side := range buttonRows {
		for _, index := range side.stickers {
			p := side.face.At(index)
			sticker := n.sticker(p)
			at := middleCell(sticker)
			switch side.way {
			case up:
				at.Y = n.corner(facePlaces[cube.Down]).Y - 1
			case down:
				at = image.Pt(at.X+1, n.corner(facePlaces[cube.Down]).Y-1)
			case left:
				at.X = sticker.Min.X - netScales[n.Scale].margin.X
			case right:
				at.X = sticker.Max.X + 1
			}
			all = append(all, button{at, buttonGlyphs[side.way], layerTurn(p, side.way)})
		}
	}
	for row, r := range rotationPad {
		at := n.padCell(row)
		move := cube.Move{Layer: r.layer, Quarters: 1}
		all = append(all, button{at.Add(left.Mul(2)), r.forth, move}, button{at.Add(right.Mul(2)), r.back, move.Inverse()})
	}
	return all
}

func (n Net) drawButtons(c *canvas, s Scene) {
	for _, b := range n.buttons() {
		c.write(b.at.X, b.at.Y, b.glyph, s.tint(greyColor))
	}
	for row, r := range rotationPad {
		c.write(n.padCell(row).X, n.padCell(row).Y, r.layer.String(), s.tint(greyColor))
	}
}

// MoveAt returns the move of the button in a cell. A click may miss by a column, unless
// it falls on a sticker. Between two buttons it goes to the left one, whose sticker reaches that far.
func (n Net) MoveAt(at image.Point) (cube.Move, bool) {
	if _, onSticker := n.StickerAt(at); !n.Guides || onSticker {
		return cube.Move{}, false
	}
	buttons := n.buttons()
	for _, miss := range []image.Point{{}, left, right} {
		for _, b := range buttons {
			if b.at == at.Add(miss) {
				return b.move, true
			}
		}
	}
	return cube.Move{}, false
}
