package maze

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"
)

// onPath is the colour of the path, after those of the squares.
const onPath = Finish + 1

var palette = color.Palette{
	Wall:   color.RGBA{0x20, 0x22, 0x2b, 0xff},
	Floor:  color.RGBA{0xff, 0xff, 0xff, 0xff},
	Start:  color.RGBA{0x3f, 0xc4, 0x63, 0xff},
	Finish: color.RGBA{0xff, 0x6b, 0x6b, 0xff},
	onPath: color.RGBA{0x5a, 0xb0, 0xff, 0xff},
}

// WritePNG draws the maze with a path on it, which may be empty. A square is scale pixels wide.
func (m *Maze) WritePNG(w io.Writer, path Path, scale int) error {
	const large = 1 << 24 // pixels; packing more of them tightly takes ten times as long
	picture := &drawing{maze: m, walked: m.squaresOf(path), scale: max(scale, 1), y: -1}
	encoder := png.Encoder{}
	if size := picture.Bounds().Size(); size.X*size.Y > large {
		encoder.CompressionLevel = png.BestSpeed
	}
	return encoder.Encode(w, picture)
}

// writePicture is WritePNG at a size that is good to look at.
func (m *Maze) writePicture(w io.Writer, path Path) error {
	const goodSize, largestSquare = 1200, 16 // in pixels
	return m.WritePNG(w, path, min(goodSize/max(m.Width(), m.Height()), largestSquare))
}

// A drawing is a maze as a picture. It holds only the row that the encoder is at.
type drawing struct {
	maze   *Maze
	walked *Set
	scale  int
	y      int
	row    []byte
}

func (d *drawing) ColorModel() color.Model { return palette }

func (d *drawing) Bounds() image.Rectangle {
	return image.Rect(0, 0, d.maze.Width()*d.scale, d.maze.Height()*d.scale)
}

func (d *drawing) At(x, y int) color.Color { return palette[d.ColorIndexAt(x, y)] }

func (d *drawing) ColorIndexAt(x, y int) uint8 {
	if y != d.y {
		d.drawRow(y)
	}
	return d.row[x]
}

func (d *drawing) drawRow(y int) {
	m := d.maze
	colours := [8]Square{Wall, Floor, Wall, onPath, Wall, Finish, Wall, Finish} // by the bits floor, walked and finish
	d.y, d.row = y, slices.Grow(d.row[:0], m.Width()*d.scale)
	for x := range m.Width() {
		p := Point{x, y / d.scale}
		i := m.floor.index(p)
		colour := colours[m.floor.words.bit(i)|d.walked.words.bit(i)<<1|m.finishes.words.bit(i)<<2]
		if p == m.start {
			colour = Start
		}
		for range d.scale {
			d.row = append(d.row, byte(colour))
		}
	}
}
