package maze

import (
	"fmt"
	"unicode/utf8"
)

// An Error is a fault in a maze file.
type Error struct {
	Name   string // the file
	Line   int    // from 1; 0 when the fault has no place, as in a picture
	Column int    // in characters, from 1
	Cause  string
	// Readings are the formats that fit, if the file was refused because more than one does.
	Readings []Reading

	excerpt string // the line, or the part of a long one around the column
	skipped int    // characters of the line before the excerpt
	details []string
}

// Error returns "name:line:column: cause".
func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.Name, e.Cause)
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.Name, e.Line, e.Column, e.Cause)
}

// Excerpt returns the faulty line, cut down if it is long, and the column of the fault in that text.
func (e *Error) Excerpt() (line string, column int) { return e.excerpt, e.Column - e.skipped }

// Details says what the file was taken for and what was assumed, where that may explain the fault.
func (e *Error) Details() []string { return e.details }

// A Reading is one way to understand a file.
type Reading struct {
	Format  string // for [Options]
	Meaning string // what sets it apart, such as "0 is wall"
}

// ambiguous returns the error for a file that two formats fit.
func ambiguous(a, b Reading) *Error {
	e := faultf("this file can be read in two ways: give --format %s if %s, or --format %s if %s",
		FormatFlag(a.Format), a.Meaning, FormatFlag(b.Format), b.Meaning)
	e.Readings = []Reading{a, b}
	return e
}

// faultf returns an error without a place. Read fills in the name.
func faultf(format string, args ...any) *Error { return &Error{Cause: fmt.Sprintf(format, args...)} }

// faultf returns an error at a column of the line, counted from 0.
func (l line) faultf(column int, format string, args ...any) *Error {
	const reach = 200
	column = min(l.inText(column), utf8.RuneCount(l.text)) // a padded row ends before its squares do
	e := faultf(format, args...)
	e.Line, e.Column, e.skipped = l.number, column+1, max(0, column-reach)
	rest := skipRunes(l.text, e.skipped)
	e.excerpt = string(rest[:len(rest)-len(skipRunes(rest, 2*reach))])
	return e
}

// unknown returns the error for a character that has no meaning where it stands.
func (l line) unknown(column int, advice string) *Error {
	switch l.cells[column] {
	case '\t':
		return l.faultf(column, "a tab has no fixed width: use spaces")
	case ' ':
		return l.faultf(column, "a square is missing here: %s", advice)
	}
	return l.faultf(column, "unknown character %q: %s", l.runeAt(column), advice)
}
