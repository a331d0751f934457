package maze

import (
	_ "embed"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/maze/internal/format"
)

// A Format is a way to read a file, such as "block text", "micromouse text" or "PNG".
type Format string

// Formats returns every format that a file can be read as.
func Formats() []Format {
	var formats []Format
	for _, name := range format.Names() {
		formats = append(formats, Format(name))
	}
	return formats
}

// Flag returns the format as one word for a command line, such as "block-text".
func (f Format) Flag() string { return format.Name(f).Flag() }

// ParseFormat returns the format with this name, in any letter case and with hyphens or spaces.
func ParseFormat(name string) (Format, error) {
	var flags []string
	for _, f := range Formats() {
		if f.Flag() == Format(name).Flag() {
			return f, nil
		}
		flags = append(flags, f.Flag())
	}
	return "", errors.New("want one of " + strings.Join(flags, ", "))
}

// Options change how a file is read. The zero value reads it as it is.
type Options struct {
	// Format, where set, is one of [Formats]. The file is then read as that, whatever it looks like.
	Format Format
	// Start and Finish, where set, take the place of those in the file. They never change its walls.
	Start, Finish *Point
	// Pad fills short rows with floor instead of refusing them.
	Pad bool
}

// Read reads a maze from a PNG, or from UTF-8 text in any of the formats, which it tells apart by content:
// maze.dat and other grids of characters, lattices of many kinds, mms num and Moving AI. [Maze.Format] and
// [Maze.Notes] say what it took the file for. A fault in the file is an *Error that carries name. Read does
// not check that there is a path.
func Read(name string, file io.Reader, opts Options) (*Maze, error) {
	result, err := format.Read(file, format.Options{
		Format: format.Name(opts.Format),
		Start:  (*image.Point)(opts.Start),
		Finish: (*image.Point)(opts.Finish),
		Pad:    opts.Pad,
	})
	if err != nil {
		return nil, newError(name, err, result)
	}
	layout := result.Layout
	return &Maze{
		grid:       grid{floor: layout.Floor, finishes: layout.Finishes, start: Point(layout.Start)},
		format:     Format(result.Format),
		notes:      result.Notes,
		noPathHint: result.NoPathHint,
	}, nil
}

// CheckKind returns an *Error if the start of a file shows it to be of a kind that [Read] does not take, such
// as a JPEG. Read does the same; this is for a caller that turns the file into UTF-8 first.
func CheckKind(name string, head []byte) error {
	return newError(name, format.CheckSignature(head), format.Result{})
}

//go:embed builtin.dat
var builtin string

// Builtin returns the maze for when there is no file. The options work as they do for Read.
func Builtin(opts Options) (*Maze, error) { return Read("built-in", strings.NewReader(builtin), opts) }

// Format returns what the maze's file was read as. It is empty for a maze that was made from a [Draft].
func (m *Maze) Format() Format { return m.format }

// Notes says what was assumed or left out when the maze was read, in a sentence each. Show them to the user.
func (m *Maze) Notes() []string { return slices.Clone(m.notes) }

// An Error is a fault in a maze file.
type Error struct {
	Name   string // the file
	Line   int    // from 1; 0 when the fault has no place, as in a picture
	Column int    // in characters, from 1
	Cause  string
	// Readings are the formats to choose from, if the file was refused because it is in doubt.
	Readings []Reading

	excerpt       string // the line, or the part of a long one around the column
	excerptColumn int
	details       []string
}

// A Reading is one way to understand a file that is in doubt.
type Reading struct {
	Format  Format // for [Options]
	Meaning string // what sets it apart, such as "0 is wall"
}

// newError turns a parser's fault into an *Error, and returns any other error as it is.
func newError(name string, err error, soFar format.Result) error {
	fault, ok := errors.AsType[*format.Error](err)
	if !ok {
		return err
	}
	e := &Error{Name: name, Line: fault.Line, Column: fault.Column, Cause: fault.Cause}
	e.excerpt, e.excerptColumn = fault.Excerpt()
	for _, reading := range fault.Readings {
		e.Readings = append(e.Readings, Reading{Format(reading.Format), reading.Meaning})
	}
	if e.Readings != nil { // nothing was assumed after all
		return e
	}
	if soFar.Format != "" && soFar.Format != format.BlockText {
		e.details = []string{"read as " + string(soFar.Format)}
	}
	e.details = append(e.details, soFar.Notes...)
	return e
}

// Error returns "name:line:column: cause".
func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.Name, e.Cause)
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.Name, e.Line, e.Column, e.Cause)
}

// Excerpt returns the faulty line, cut down if it is long, and the column of the fault in that text.
func (e *Error) Excerpt() (line string, column int) { return e.excerpt, e.excerptColumn }

// Details says what the file was taken for and what was assumed, where that may explain the fault.
func (e *Error) Details() []string { return e.details }
