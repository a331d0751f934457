package render

import (
	"image"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Case draws a cube from above with its sides folded out, as charts of algorithms do. The front is at the bottom.
type Case struct {
	// Deep shows all three layers of the sides, and not only the top one.
	Deep bool
	// Large doubles the top face.
	Large bool
}

func (k Case) layers() int {
	if k.Deep {
		return 3
	}
	return 1
}

// pitch returns the cells of a sticker of the top face, with the gap after it.
func (k Case) pitch() image.Point {
	if k.Large {
		return image.Pt(6, 3)
	}
	return image.Pt(3, 1)
}

// Size returns the columns and rows of the picture.
func (k Case) Size() image.Point { return k.pitch().Mul(3).Add(image.Pt(4*k.layers()+1, 2*k.layers())) }

// Draw returns the picture as lines of styled text.
func (k Case) Draw(s Scene) string {
	c := s.canvas(k.Size())
	pitch := k.pitch()
	put := func(x, y int, size image.Point, p cube.Position) {
		color := s.color(p, picture.Unmarked)
		for row := range size.Y {
			block := "█"
			if row == 0 { // the gap above it
				block = "▆"
			}
			if !s.plain() {
				c.write(x, y+row, strings.Repeat(block, size.X), s.tint(color))
			}
		}
		if s.labelled() {
			c.write(x+(size.X-1)/2, y+size.Y/2, s.label(p, 1), s.labelInk(color, picture.Unmarked))
		}
	}
	face := image.Pt(2*k.layers()+1, k.layers()) // the top face's corner
	end := face.Add(pitch.Mul(3))
	flat := image.Pt(pitch.X-1, 1)
	upright := image.Pt(1, pitch.Y)
	for i := range 3 {
		for layer := range k.layers() {
			put(face.X+i*pitch.X, face.Y-1-layer, flat, cube.Back.At(3*layer+2-i))
			put(face.X+i*pitch.X, end.Y+layer, flat, cube.Front.At(3*layer+i))
			put(face.X-2-2*layer, face.Y+i*pitch.Y, upright, cube.Left.At(3*layer+i))
			put(end.X+2*layer, face.Y+i*pitch.Y, upright, cube.Right.At(3*layer+2-i))
		}
		for row := range 3 {
			put(face.X+i*pitch.X, face.Y+row*pitch.Y, image.Pt(flat.X, upright.Y), cube.Up.At(3*row+i))
		}
	}
	return c.String()
}
