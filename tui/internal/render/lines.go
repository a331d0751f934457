package render

import (
	"image"

	"github.com/cubemaze/cubemaze/cube/picture"
)

// onLine reports whether a sample belongs to a line, one sample thin, round the facets.
func onLine(f *picture.Frame, p image.Point) bool {
	toward := func(p, way image.Point) bool {
		here, other := f.At(p.X, p.Y).Facet, f.At(p.X+way.X, p.Y+way.Y).Facet
		return here != 0 && (other == 0 || here != other && (way == down || way == right))
	}
	sloping := func(p image.Point) bool { return toward(p, up) || toward(p, down) }
	// Each step of a slope is a short upright edge too, which is not drawn a second time.
	upright := func(way image.Point) bool { return toward(p, way) && !sloping(p.Add(way)) }
	return sloping(p) || upright(left) || upright(right)
}

// traceDots draws a frame of 2x4 samples a cell without colours: as its lines, in the dots of Braille characters.
func traceDots(c *canvas, f *picture.Frame, origin image.Point) {
	dots := [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
	for y := range f.Height {
		for x := range f.Width {
			if onLine(f, image.Pt(x, y)) {
				c.cell(origin.X+x/2, origin.Y+y/4).char |= '\u2800' | dots[y%4][x%2]
			}
		}
	}
}
