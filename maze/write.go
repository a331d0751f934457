package maze

import (
	"errors"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/maze/internal/format"
)

// Write writes the maze as a maze.dat, which Read turns into the same maze.
func (m *Maze) Write(w io.Writer) error {
	if m.IsFinish(m.start) {
		return errors.New("a maze.dat cannot have S and F on one square")
	}
	return format.WriteDat(w, m.layout(), nil)
}

// String returns the maze as a maze.dat.
func (m *Maze) String() string {
	var text strings.Builder
	_ = format.WriteDat(&text, m.layout(), nil) // a Builder does not fail
	return text.String()
}

// layout shares the maze's squares with a writer.
func (m *Maze) layout() *format.Layout {
	return &format.Layout{Floor: m.floor, Finishes: m.finishes, Start: image.Point(m.start)}
}

// An Output is a format in which a maze can be written. Get one from [Outputs] or [OutputFor].
type Output struct {
	Name      string
	Endings   []string // of its files' names, the usual one first
	About     string
	Format    Format // what such a file is read back as, which gives the same maze; empty if it cannot be read
	DrawsPath bool

	check func(*format.Layout) (notes []string, err error)
	write func(io.Writer, *format.Layout, format.Path) error
}

// Outputs returns every output. The first is maze.dat.
func Outputs() []Output {
	return []Output{
		{
			Name: "dat", Endings: []string{".dat"}, About: "a character for each square", DrawsPath: true,
			Format: Format(format.BlockText), check: format.CheckDat, write: format.WriteDat,
		},
		{
			Name: "micromouse", Endings: []string{".txt", ".map", ".maze"}, About: "cells between posts, for mms",
			Format: Format(format.MicromouseText), check: format.CheckMicromouse, write: format.WriteMicromouse,
		},
		{
			Name: "num", Endings: []string{".num"}, About: "a line for each cell, for mms",
			Format: Format(format.MMSNum), check: format.CheckNum, write: format.WriteNum,
		},
		{
			Name: "png", Endings: []string{".png"}, About: "a picture", DrawsPath: true,
			Format: Format(format.PNG), check: format.CheckPNG, write: format.WritePNG,
		},
		{
			Name: "svg", Endings: []string{".svg"}, About: "a page to print", DrawsPath: true,
			check: format.CheckSVG, write: format.WriteSVG,
		},
	}
}

// OutputFor returns the output for a file's name, by its ending.
func OutputFor(name string) (Output, bool) {
	for _, o := range Outputs() {
		if slices.Contains(o.Endings, strings.ToLower(filepath.Ext(name))) {
			return o, true
		}
	}
	return Output{}, false
}

// Check returns an error that says why the format cannot hold m, or else notes on how other programs
// would take the file otherwise than it is meant.
func (o Output) Check(m *Maze) (notes []string, err error) {
	notes, err = o.check(m.layout())
	if err != nil {
		return nil, fmt.Errorf("the format %s cannot hold this maze: %w", o.Name, err)
	}
	return notes, nil
}

// Write writes m, unless Check refuses it. The path, which may be empty, is drawn if DrawsPath.
func (o Output) Write(w io.Writer, m *Maze, path Path) error {
	if _, err := o.Check(m); err != nil {
		return err
	}
	if len(path.Steps) == 0 {
		return o.write(w, m.layout(), nil)
	}
	return o.write(w, m.layout(), func(yield func(image.Point) bool) {
		for p := range path.Points() {
			if !yield(image.Point(p)) {
				return
			}
		}
	})
}
