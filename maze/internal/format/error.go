package format

import (
	"fmt"
	"unicode/utf8"
)

// An Error is a fault in a file. Package maze adds the file's name, and makes it fit to show.
type Error struct {
	Line     int // from 1; 0 when the fault has no place, as in a picture
	Column   int // in characters, from 1
	Cause    string
	Readings []Reading // the formats to choose from, if the file is in doubt

	source []byte // the line as written
}

func (e *Error) Error() string { return e.Cause }

// Excerpt returns the faulty line, cut down if it is long, and the column of the fault in that text.
func (e *Error) Excerpt() (text string, column int) {
	const reach = 200 // characters to either side
	skipped := max(0, e.Column-1-reach)
	rest := skipRunes(e.source, skipped)
	beyond := skipRunes(rest, 2*reach)
	return string(rest[:len(rest)-len(beyond)]), e.Column - skipped
}

// A Reading is one way to understand a file that is in doubt.
type Reading struct {
	Format  Name
	Meaning string // what sets it apart, such as "0 is wall"
}

// errorf returns an error without a place.
func errorf(format string, args ...any) *Error { return &Error{Cause: fmt.Sprintf(format, args...)} }

// ambiguous returns the error for a file that two formats fit.
func ambiguous(a, b Reading) *Error {
	err := errorf("this file can be read in two ways: give --format %s if %s, or --format %s if %s",
		a.Format.Flag(), a.Meaning, b.Format.Flag(), b.Meaning)
	err.Readings = []Reading{a, b}
	return err
}

// errorf returns an error at a column of the line, counted from 0.
func (l line) errorf(column int, format string, args ...any) *Error {
	err := errorf(format, args...)
	err.Line = l.number
	err.Column = 1 + min(l.sourceColumn(column), utf8.RuneCount(l.source)) // a padded row ends before its squares do
	err.source = l.source
	return err
}

// unexpected returns the error for a character that has no meaning where it stands.
func (l line) unexpected(column int, advice string) *Error {
	switch l.chars[column] {
	case '\t':
		return l.errorf(column, "a tab has no fixed width: use spaces")
	case ' ':
		return l.errorf(column, "a square is missing here: %s", advice)
	}
	return l.errorf(column, "unknown character %q: %s", l.runeAt(column), advice)
}
