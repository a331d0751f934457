// Package picture draws what happens in a maze, for a slide: as a GIF that plays it, or a PNG of one moment.
//
// A [Film] gives a [Scene] for each of its steps. A scene is one or more mazes with colours, trails and figures on
// them, above a legend. [Searches] and [Carving] make films, and package dwarf/trails makes one of dwarves.
package picture

import (
	"bytes"
	"context"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/cubemaze/cubemaze/cube/animation"
	"github.com/cubemaze/cubemaze/maze"
)

// A Film is something that happens in a maze.
type Film interface {
	// Steps returns the number of the last step. The first is 0.
	Steps() int
	// Scene returns a step, which lasts until the next call. All scenes have the same panels and rows of legend.
	Scene(step int) Scene
}

// A Scene is what one picture shows.
type Scene struct {
	Panels []Panel // of one size; several stand two in a row
	Legend []Key
}

// A Panel is a maze under a heading.
type Panel struct {
	Title   string
	Figures string // stands to the right of the title
	Rule    string // stands below it, on two lines at most
	Grid    maze.Grid
	Floor   func(maze.Point) color.RGBA // may be nil; a transparent colour leaves a square plain
	Trails  []Trail                     // each has a lane of its own within the squares
}

// A Trail is where someone has been.
type Trail struct {
	Color   color.RGBA
	Strides []Stride
	Head    *maze.Point // where a figure stands, if anywhere
}

// A Stride leads from a square to one beside it. One that leads nowhere is a dot.
type Stride struct{ From, To maze.Point }

// A Key is an entry of the legend.
type Key struct {
	Colors []color.RGBA // one, or a scale
	Text   string
}

// MaxSide is the most squares each way that a picture shows. A square then has two pixels.
const MaxSide = 601

// CheckSize returns an error if a maze is too large to be seen in a picture.
func CheckSize(width, height int) error {
	if max(width, height) > MaxSide {
		return fmt.Errorf("a maze of %dx%d is too large to see in a picture, which shows at most %d squares each way", width, height, MaxSide)
	}
	return nil
}

// A Format is a kind of file, named by its ending.
type Format string

// The formats.
const (
	GIF Format = ".gif" // plays a film over and over
	PNG Format = ".png" // shows its last step
)

// FormatFor returns the format that a file's name ends in.
func FormatFor(name string) (_ Format, ok bool) {
	format := Format(strings.ToLower(filepath.Ext(name)))
	return format, format == GIF || format == PNG
}

// Write writes a film in a format.
func Write(ctx context.Context, w io.Writer, film Film, format Format) error {
	end := film.Scene(film.Steps())
	grid := end.Panels[0].Grid
	if err := CheckSize(grid.Width(), grid.Height()); err != nil {
		return err
	}
	if format == PNG {
		return png.Encode(w, newCanvas(end).draw(end))
	}
	return writeGIF(ctx, w, film, newCanvas(end))
}

// Until returns the beginning of a film, up to a step.
func Until(film Film, step int) Film { return excerpt{film, min(step, film.Steps())} }

type excerpt struct {
	Film

	steps int
}

func (e excerpt) Steps() int { return e.steps }

// The limits of a GIF.
const (
	MaxFrames = 160
	maxPixels = 80 << 20 // of all frames together, since the encoder holds a byte for each
	maxBytes  = 5_000_000
)

// writeGIF takes as many evenly spaced steps as the limits allow.
func writeGIF(ctx context.Context, w io.Writer, film Film, c *canvas) error {
	size := c.image.Rect.Size()
	frames := min(film.Steps()+1, MaxFrames, maxPixels/(size.X*size.Y))
	for {
		var file bytes.Buffer
		if err := encodeGIF(ctx, &file, film, c, frames); err != nil {
			return err
		}
		if file.Len() < maxBytes || frames == 1 {
			_, err := file.WriteTo(w)
			return err
		}
		frames /= 2
	}
}

func encodeGIF(ctx context.Context, w io.Writer, film Film, c *canvas, frames int) error {
	const (
		playingTime = 10 * time.Second
		slowest     = 200 * time.Millisecond // for a frame
		pause       = 3 * time.Second
	)
	delay := min(playingTime/time.Duration(frames), slowest)
	encoder := animation.New(c.image.Rect.Size(), palette())
	for left := frames - 1; left >= 0; left-- {
		if err := context.Cause(ctx); err != nil {
			return err
		}
		step := film.Steps() - film.Steps()*left/max(frames-1, 1)
		encoder.Add(c.draw(film.Scene(step)), delay)
	}
	return encoder.Encode(w, pause)
}
