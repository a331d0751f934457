package picture

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"time"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/animation"
)

// MaxMoves is the most moves that [WriteGIF] plays.
const MaxMoves = 300

// WritePNG writes a scene as a square picture of some pixels a side.
func WritePNG(w io.Writer, s *Scene, pixels int) error {
	return png.Encode(w, newSupersampler(pixels, 4).draw(s))
}

// WriteGIF writes a square picture in which moves are played on a cube, over and over.
// The function sceneOf says how to show each state on the way.
func WriteGIF(ctx context.Context, w io.Writer, c cube.Cube, moves cube.Sequence, sceneOf func(cube.Cube) Scene, pixels int) error {
	const (
		firstRest   = 800 * time.Millisecond
		rest        = 120 * time.Millisecond
		lastRest    = 1600 * time.Millisecond
		quarterTime = 240 * time.Millisecond
	)
	if len(moves) > MaxMoves {
		return fmt.Errorf("a moving picture has at most %d moves, and these are %d", MaxMoves, len(moves))
	}
	still := newSupersampler(pixels, 2)
	encoder := animation.New(still.pixels.Rect.Size(), gifPalette())
	perQuarter := min(max(600/max(len(moves), 1), 3), 8) // frames; fewer keep a long GIF small
	moving := still                                      // draws a layer on its way
	if len(moves) > MaxMoves/3 {
		moving = newSupersampler(pixels, 1) // which keeps a long GIF quick
	}
	scene := sceneOf(c)
	encoder.Add(still.draw(&scene), firstRest)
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
			encoder.Add(moving.draw(&scene), quarterTime/time.Duration(perQuarter))
		}
		c = c.Turn(m)
		scene = sceneOf(c)
		encoder.Add(still.draw(&scene), rest)
	}
	return encoder.Encode(w, lastRest)
}

// supersampler turns scenes into pixels, each the mean of several samples.
type supersampler struct {
	frame  Frame
	factor int // samples to a pixel, each way
	pixels *image.RGBA
}

func newSupersampler(pixels, factor int) *supersampler {
	pixels = max(pixels, 1)
	return &supersampler{Frame{Width: pixels * factor, Height: pixels * factor}, factor, image.NewRGBA(image.Rect(0, 0, pixels, pixels))}
}

// draw returns an image that lasts until the next call.
func (s *supersampler) draw(scene *Scene) *image.RGBA {
	s.frame.Draw(scene)
	size := s.pixels.Rect.Size()
	count := s.factor * s.factor
	for y := range size.Y {
		for x := range size.X {
			var r, g, b int
			for row := range s.factor {
				for _, sample := range s.frame.Samples[(y*s.factor+row)*s.frame.Width+x*s.factor:][:s.factor] {
					r += int(sample.Color.R)
					g += int(sample.Color.G)
					b += int(sample.Color.B)
				}
			}
			s.pixels.SetRGBA(x, y, color.RGBA{uint8(r / count), uint8(g / count), uint8(b / count), 0xff})
		}
	}
	return s.pixels
}

// gifPalette has each colour's shades, because a pixel is one colour mixed with black plastic.
// The shades lie closer among those that a whole side can have.
func gifPalette() color.Palette {
	palette := color.Palette{plasticColor, PlateColor, shaded(PlateColor, 0.5)}
	for _, c := range append([]color.RGBA{bareColor, RingColor, PointerColor}, stickerColors[:]...) {
		for _, light := range []float64{0.23, 0.46, 0.68, 0.8, 0.84, 0.88, 0.92, 0.96, 1} {
			palette = append(palette, shaded(c, light))
		}
	}
	for c := range cube.Colors {
		palette = append(palette, StickerColor(c, Dimmed))
	}
	return palette
}
