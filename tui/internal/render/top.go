package render

import (
	"image"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Top draws the top layer from above with its sides around it, in 15x5 cells. The front is at the bottom.
func Top(s Scene) string {
	c := s.canvas(image.Pt(15, 5))
	put := func(column, row int, p cube.Position, glyphs string) {
		if s.plain() {
			glyphs = " " + s.label(p, 1)
		}
		c.write(3*column, row, glyphs, s.tint(s.color(p, picture.Unmarked)))
	}
	for i := range 3 {
		put(1+i, 0, cube.Back.At(2-i), "▄▄")
		put(1+i, 4, cube.Front.At(i), "▄▄")
		put(0, 1+i, cube.Left.At(i), " ▆")
		put(4, 1+i, cube.Right.At(2-i), "▆")
	}
	for i := range 9 {
		put(1+i%3, 1+i/3, cube.Up.At(i), "▆▆")
	}
	return c.String()
}
