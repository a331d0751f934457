package userfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"
)

var (
	// ErrNoName is the error for a file name that is empty, as when a shell variable was not set.
	ErrNoName = errors.New("the name of the file is empty")
	errFolder = errors.New("this is a folder, not a file")
)

// Error returns an error of the operating system as "name: cause".
func Error(name string, err error) error {
	return fmt.Errorf("%s: %w", DisplayName(name), bareCause(err))
}

// bareCause strips the system call and its path, which may be that of a temporary file.
func bareCause(err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return path.Err
	}
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		return link.Err
	}
	return err
}

// A TextError is an error at a place in a text. It has the line itself, so that it can be shown with a caret.
type TextError struct {
	Name         string // of the file, or of the flag
	Line, Column int    // from 1; the column counts characters
	Source       string // the text of the line
	Cause        error
}

// ErrorAt returns a [TextError] for a byte offset of text.
func ErrorAt(name, text string, offset int, cause error) error {
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	source, _, _ := strings.Cut(text[start:], "\n")
	return &TextError{
		Name:   name,
		Line:   strings.Count(text[:start], "\n") + 1,
		Column: utf8.RuneCountInString(text[start:offset]) + 1,
		Source: source,
		Cause:  cause,
	}
}

func (e *TextError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.Name, e.Line, e.Column, e.Cause)
}

func (e *TextError) Unwrap() error { return e.Cause }

// Excerpt returns the line and the column of the error.
func (e *TextError) Excerpt() (line string, column int) { return e.Source, e.Column }
