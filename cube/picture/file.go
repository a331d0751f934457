package picture

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"

	"github.com/cubemaze/cubemaze/cube"
)

// MaxMoves is the most moves that [WriteGIF] plays.
const MaxMoves = 300

// WritePNG writes a scene as a square picture of some pixels a side.
func WritePNG(w io.Writer, s *Scene, pixels int) error {
	film := newFilm(pixels, 4)
	return png.Encode(w, film.shoot(s))
}

// WriteGIF writes a square picture in which moves are played on a cube, over and over.
// The function sceneOf says how to show each state on the way.
func WriteGIF(ctx context.Context, w io.Writer, c cube.Cube, moves cube.Sequence, sceneOf func(cube.Cube) Scene, pixels int) error {
	// Times are in hundredths of a second.
	const firstRest, rest, lastRest, quarterTime = 80, 12, 160, 24
	if len(moves) > MaxMoves {
		return fmt.Errorf("a moving picture has at most %d moves, and these are %d", MaxMoves, len(moves))
	}
	film, reel := newFilm(pixels, 2), newReel(pixels)
	perQuarter := min(max(600/max(len(moves), 1), 3), 8) // frames; fewer keep a long film small
	passing := film                                      // shoots a layer on its way
	if len(moves) > MaxMoves/3 {
		passing = newFilm(pixels, 1) // which keeps a long film quick
	}
	scene := sceneOf(c)
	reel.add(film.shoot(&scene), firstRest)
	for _, m := range moves {
		if err := ctx.Err(); err != nil {
			return err
		}
		frames := perQuarter
		if m.Quarters != 1 && m.Quarters != -1 {
			frames += perQuarter / 2
		}
		for i := 1; i < frames; i++ {
			scene.Turn = During(m, float64(i)/float64(frames))
			reel.add(passing.shoot(&scene), quarterTime/perQuarter)
		}
		c = c.Turn(m)
		scene = sceneOf(c)
		reel.add(film.shoot(&scene), rest)
	}
	reel.Delay[len(reel.Delay)-1] = lastRest
	return gif.EncodeAll(w, &reel.GIF)
}

// film turns scenes into pixels, each the mean of several samples.
type film struct {
	frame  Frame
	fine   int // samples to a pixel, each way
	pixels *image.RGBA
}

func newFilm(pixels, fine int) *film {
	pixels = max(pixels, 1)
	return &film{Frame{Width: pixels * fine, Height: pixels * fine}, fine, image.NewRGBA(image.Rect(0, 0, pixels, pixels))}
}

// shoot returns an image that lasts until the next call.
func (f *film) shoot(s *Scene) *image.RGBA {
	f.frame.Draw(s)
	size, count := f.pixels.Rect.Size(), f.fine*f.fine
	for y := range size.Y {
		for x := range size.X {
			var r, g, b int
			for row := range f.fine {
				for _, sample := range f.frame.Samples[(y*f.fine+row)*f.frame.Width+x*f.fine:][:f.fine] {
					r, g, b = r+int(sample.Color.R), g+int(sample.Color.G), b+int(sample.Color.B)
				}
			}
			f.pixels.SetRGBA(x, y, color.RGBA{uint8(r / count), uint8(g / count), uint8(b / count), 0xff})
		}
	}
	return f.pixels
}

// reel is a GIF whose frames hold only what has changed.
type reel struct {
	gif.GIF

	palette color.Palette
	indexes map[color.RGBA]uint8 // of the colours met so far
	shown   *image.Paletted
}

// unchanged is the index of the transparent colour.
const unchanged = 0

// newReel makes the palette from each colour's shades, because a pixel is one colour mixed with black plastic.
// The shades lie closer among those that a whole side can have.
func newReel(pixels int) *reel {
	palette := color.Palette{unchanged: color.RGBA{}, plasticColor, PlateColor, shaded(PlateColor, 0.5)}
	for _, c := range append([]color.RGBA{bareColor, RingColor, PointerColor}, stickerColors[:]...) {
		for _, light := range []float64{0.23, 0.46, 0.68, 0.8, 0.84, 0.88, 0.92, 0.96, 1} {
			palette = append(palette, shaded(c, light))
		}
	}
	for c := range cube.Colors {
		palette = append(palette, StickerColor(c, Dimmed))
	}
	pixels = max(pixels, 1)
	r := &reel{palette: palette, indexes: map[color.RGBA]uint8{}, shown: image.NewPaletted(image.Rect(0, 0, pixels, pixels), palette)}
	r.Config = image.Config{ColorModel: palette, Width: pixels, Height: pixels}
	return r
}

func (r *reel) index(c color.RGBA) uint8 {
	index, known := r.indexes[c]
	if !known {
		index = uint8(r.palette.Index(c))
		r.indexes[c] = index
	}
	return index
}

func (r *reel) add(picture *image.RGBA, delay int) {
	frame := image.NewPaletted(picture.Rect, r.palette)
	var last color.RGBA
	var index uint8
	for i := range frame.Pix {
		if c := (color.RGBA{picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2], 0xff}); c != last {
			last, index = c, r.index(c)
		}
		// A run of one index packs best, so it goes on over pixels that have that colour already.
		if r.shown.Pix[i] != index || i > 0 && frame.Pix[i-1] == index {
			frame.Pix[i], r.shown.Pix[i] = index, index
		}
	}
	r.Image, r.Delay, r.Disposal = append(r.Image, frame), append(r.Delay, delay), append(r.Disposal, gif.DisposalNone)
}
