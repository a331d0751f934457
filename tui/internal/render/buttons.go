package render

import (
	"image"

	"github.com/cubemaze/cubemaze/cube"
)

// button is an arrow beside the net that makes a move.
type button struct {
	at    image.Point
	glyph string
	move  cube.Move
}

// buttonGlyphs are small, and unlike the arrows that show a move.
var buttonGlyphs = map[image.Point]string{up: "▴", down: "▾", left: "◂", right: "▸"}

// buttonRails are the sides of faces along which the layers' arrows stand,
// each pointing away from its face.
var buttonRails = []struct {
	face     cube.Face
	stickers [3]int
	way      image.Point
}{
	{cube.Up, [3]int{0, 1, 2}, up},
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
		switch turn := (cube.Move{Layer: layer, Quarters: 1}); heading(turn, p) {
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
	return image.Pt(middle(n.sticker(cube.Back.Center(), false)).X, middle(n.sticker(cube.Down.Center(), false)).Y+row-1)
}

func (n Net) buttons(s Scene) []button {
	var all []button
	for _, rail := range buttonRails {
		for _, index := range rail.stickers {
			p := rail.face.At(index)
			sticker := n.sticker(p, s.labelled())
			at := middle(sticker)
			switch rail.way {
			case up:
				at.Y = 0
			case down:
				at.Y = n.corner(netPlaces[cube.Down]).Y/2 - 1
			case left:
				at.X = sticker.Min.X - netScales[n.Scale].margin.X
			case right:
				at.X = sticker.Max.X + 1
			}
			all = append(all, button{at, buttonGlyphs[rail.way], layerTurn(p, rail.way)})
		}
	}
	for row, r := range rotationPad {
		at, move := n.padCell(row), cube.Move{Layer: r.layer, Quarters: 1}
		all = append(all, button{at.Add(left.Mul(2)), r.forth, move}, button{at.Add(right.Mul(2)), r.back, move.Inverse()})
	}
	return all
}

func (n Net) drawButtons(c *canvas, s Scene) {
	for _, b := range n.buttons(s) {
		c.write(b.at.X, b.at.Y, b.glyph, s.tint(greyColor))
	}
	for row, r := range rotationPad {
		c.write(n.padCell(row).X, n.padCell(row).Y, r.layer.String(), s.tint(greyColor))
	}
}

// MoveAt returns the move of the button in a cell of a scene's net. A click may miss by a column, unless
// it falls on a sticker; between two buttons it is the left one's, whose sticker reaches that far.
func (n Net) MoveAt(s Scene, at image.Point) (cube.Move, bool) {
	if _, onSticker := n.StickerAt(s, at); !n.Guides || onSticker {
		return cube.Move{}, false
	}
	buttons := n.buttons(s)
	for _, miss := range []image.Point{{}, left, right} {
		for _, b := range buttons {
			if b.at == at.Add(miss) {
				return b.move, true
			}
		}
	}
	return cube.Move{}, false
}
