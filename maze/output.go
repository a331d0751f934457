package maze

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// An Output is a format in which a maze can be written. Get one from [Outputs] or [OutputFor].
type Output struct {
	Name      string
	Endings   []string // of its files' names, the usual one first
	About     string
	Format    string // what [Maze.Format] says of such a file, which is the same maze; empty if it cannot be read
	DrawsPath bool

	check func(*Maze) (notes []string, err error)
	write func(*Maze, io.Writer, Path) error
}

// Outputs returns every output. The first is maze.dat.
func Outputs() []Output {
	return []Output{
		{"dat", []string{".dat"}, "a character for each square", blockText, true, (*Maze).checkMarks, (*Maze).writeDat},
		{"micromouse", []string{".txt", ".map", ".maze"}, "cells between posts, for mms", micromouseText, false, (*Maze).checkMicromouse, (*Maze).writeMicromouse},
		{"num", []string{".num"}, "a line for each cell, for mms", mmsNum, false, (*Maze).checkNum, (*Maze).writeNum},
		{"png", []string{".png"}, "a picture", pngPicture, true, (*Maze).checkMarks, (*Maze).writePicture},
		{"svg", []string{".svg"}, "a page to print", "", true, (*Maze).checkSVG, (*Maze).writeSVG},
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
	notes, err = o.check(m)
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
	return o.write(m, w, path)
}
