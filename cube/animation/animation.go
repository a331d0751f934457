// Package animation encodes pictures as an animated GIF whose frames hold only what has changed.
// It knows no puzzle, so the maze's pictures use it as the cube's do.
package animation

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"time"
)

// unchanged is the index of the transparent colour, through which the frame before shows.
const unchanged = 0

// tick is the unit of a GIF's delays.
const tick = 10 * time.Millisecond

// Encoder collects the frames of a GIF that plays over and over.
type Encoder struct {
	gif      gif.GIF
	palette  color.Palette
	indexes  map[color.RGBA]uint8 // in the palette, of the colours met so far
	shown    *image.Paletted      // what the frames so far add up to
	previous []uint8              // the pixels of the latest picture
}

// New returns an encoder for pictures of a size. Each pixel gets the nearest of at most 255 colours.
func New(size image.Point, colors color.Palette) *Encoder {
	palette := slices.Concat(color.Palette{unchanged: color.RGBA{}}, colors)
	return &Encoder{
		gif:     gif.GIF{Config: image.Config{ColorModel: palette, Width: size.X, Height: size.Y}},
		palette: palette,
		indexes: map[color.RGBA]uint8{},
		shown:   image.NewPaletted(image.Rectangle{Max: size}, palette),
	}
}

// Add appends a picture of the encoder's size, which stays for a delay. It does not keep the picture.
func (e *Encoder) Add(picture *image.RGBA, delay time.Duration) {
	frame := image.NewPaletted(e.changedArea(picture), e.palette)
	var (
		last  color.RGBA
		index uint8
	)
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		row := frame.Pix[frame.PixOffset(frame.Rect.Min.X, y):][:frame.Rect.Dx()]
		shown := e.shown.Pix[e.shown.PixOffset(frame.Rect.Min.X, y):]
		pixels := picture.Pix[picture.PixOffset(frame.Rect.Min.X, y):]
		for i := range row {
			if c := (color.RGBA{pixels[4*i], pixels[4*i+1], pixels[4*i+2], 0xff}); c != last {
				last = c
				index = e.index(c)
			}
			// A run of one index packs best, so it goes on over pixels that have that colour already.
			if shown[i] != index || i > 0 && row[i-1] == index {
				row[i] = index
				shown[i] = index
			}
		}
	}
	e.previous = append(e.previous[:0], picture.Pix...)
	e.gif.Image = append(e.gif.Image, frame)
	e.gif.Delay = append(e.gif.Delay, int(delay/tick))
	e.gif.Disposal = append(e.gif.Disposal, gif.DisposalNone)
}

// changedArea returns the band of rows in which a picture differs from the one before. It is never empty, since a frame cannot be.
func (e *Encoder) changedArea(picture *image.RGBA) image.Rectangle {
	area := picture.Rect
	if e.previous == nil {
		return area
	}
	isSame := func(y int) bool {
		from, to := y*picture.Stride, (y+1)*picture.Stride
		return bytes.Equal(picture.Pix[from:to], e.previous[from:to])
	}
	for area.Dy() > 1 && isSame(area.Min.Y) {
		area.Min.Y++
	}
	for area.Dy() > 1 && isSame(area.Max.Y-1) {
		area.Max.Y--
	}
	return area
}

func (e *Encoder) index(c color.RGBA) uint8 {
	index, known := e.indexes[c]
	if !known {
		index = uint8(e.palette.Index(c))
		e.indexes[c] = index
	}
	return index
}

// Encode writes the GIF, which needs at least one frame. The last stays for a pause before it starts again.
func (e *Encoder) Encode(w io.Writer, pause time.Duration) error {
	e.gif.Delay[len(e.gif.Delay)-1] = int(pause / tick)
	return gif.EncodeAll(w, &e.gif)
}
