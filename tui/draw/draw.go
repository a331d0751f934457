// Package draw turns values into styled text for a terminal: a cube as a net or from the top, the Puppet Cube,
// and a maze.
//
// Its functions are pure. Each returns lines of one width, with no line feed after the last, so that Lip
// Gloss can join and frame them. Colours are 24-bit; a colorprofile.Writer reduces them to a terminal's.
package draw

import (
	"image"
	"image/color"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// Options say how a picture is drawn. The zero value is its smallest size, in colour.
type Options struct {
	// Width and Height are the room in cells. A picture comes in the largest of its sizes that fits, or else
	// in its smallest. A Height of 0 is no limit.
	Width, Height int
	// Plain leaves out colours and every other escape sequence. Stickers are then their colours' letters.
	Plain bool
}

func (o Options) fits(size image.Point) bool {
	return size.X <= o.Width && (size.Y <= o.Height || o.Height == 0)
}

func (o Options) finish(picture string) string {
	if o.Plain {
		return ansi.Strip(picture)
	}
	return picture
}

// Net draws a cube unfolded, in 42x11 to 81x30 cells.
func Net(c cube.Cube, scheme cube.Scheme, options Options) string {
	const largestScale = 4 // a larger one would push the rest of a command's output off the screen
	net := render.Net{Scale: largestScale}
	for net.Scale > 1 && !options.fits(net.Size()) {
		net.Scale--
	}
	return options.finish(net.Draw(options.scene(c, scheme)))
}

// Top draws the top layer from above with its sides around it, as charts of algorithms do, in 14x5 cells.
// The front is at the bottom.
func Top(c cube.Cube, scheme cube.Scheme, options Options) string {
	return options.finish(render.Case{}.Draw(options.scene(c, scheme)))
}

// Puppet draws a Puppet Cube in its true shape, from above and from below, in 38x13 to 122x33 cells.
// The scheme is that of the grip.
func Puppet(c cube.Cube, scheme cube.Scheme, options Options) string {
	size := options.largest([]image.Point{{38, 13}, {62, 15}, {82, 20}, {102, 28}, {122, 33}})
	sheet := render.Sheet{
		Size: size, Shape: render.PuppetShape, Camera: picture.Usual(), Captions: true,
		Near: image.Rect(0, 0, size.X/2, size.Y), Far: image.Rect(size.X/2, 0, size.X, size.Y),
	}
	return options.finish(sheet.Draw(options.scene(c, scheme), render.Pose{}))
}

func (o Options) scene(c cube.Cube, scheme cube.Scheme) render.Scene {
	if o.Plain {
		return render.Scene{Cube: c, Scheme: scheme, Palette: render.NoColors}
	}
	return render.Scene{Cube: c, Scheme: scheme, Palette: render.Colors256} // blends would not survive being reduced
}

// largest returns the last of some sizes that fits, or else the first.
func (o Options) largest(sizes []image.Point) image.Point {
	for _, size := range slices.Backward(sizes) {
		if o.fits(size) {
			return size
		}
	}
	return sizes[0]
}

// Maze draws a whole maze with a path, which may be the zero Path. A square takes two cells, or else half of one.
func Maze(m *maze.Maze, path maze.Path, options Options) string {
	scale := render.TwoColumns
	if !options.fits(scale.Size(m)) {
		scale = render.HalfBlocks
	}
	wall := color.RGBA{0x80, 0x80, 0x80, 0xff}
	trail := color.RGBA{0xff, 0x87, 0x00, 0xff}
	onPath := path.Squares(m)
	text := render.Maze(image.Rectangle{Max: scale.Size(m)}, scale, func(p maze.Point) render.Tile {
		switch {
		case !m.Contains(p):
		case p == m.Start():
			return render.Tile{Text: "S", Reverse: true}
		case m.IsFinish(p):
			return render.Tile{Text: "F", Reverse: true}
		case !m.Open(p):
			return render.Tile{Fill: wall, Wall: true}
		case onPath.Has(p):
			return render.Tile{Fill: trail, Dotted: options.Plain}
		}
		return render.Tile{}
	})
	return options.finish(text)
}
