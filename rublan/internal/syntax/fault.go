package syntax

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// Fault is something wrong at a byte offset of a line's text.
type Fault struct {
	Offset  int
	Reason  string
	Warning bool
	// Cause is the error behind the reason, if there is one.
	Cause error
}

// ErrUnclosed is the cause of the fault at a macro or a block that has no end.
var ErrUnclosed = errors.New("never closed")

func unclosed(opening, end string) *Fault {
	return &Fault{Reason: fmt.Sprintf("this %s is never closed: %s is missing", opening, end), Cause: ErrUnclosed}
}

// Errorf returns a fault that stops a script from running.
func Errorf(offset int, format string, args ...any) *Fault {
	return &Fault{Offset: offset, Reason: fmt.Sprintf(format, args...)}
}

// Warningf returns a fault that does not.
func Warningf(offset int, format string, args ...any) *Fault {
	f := Errorf(offset, format, args...)
	f.Warning = true
	return f
}

// Wrap returns the fault that an error is.
func Wrap(offset int, err error) *Fault {
	return &Fault{Offset: offset, Reason: err.Error(), Cause: err}
}

// Expected returns the fault that text has something else at an offset.
func Expected(what, text string, offset int) *Fault {
	rest := text[offset:]
	if rest == "" {
		return Errorf(offset, "expected %s, but the line ends", what)
	}
	_, first := utf8.DecodeRuneInString(rest)
	return Errorf(offset, "expected %s, but found %s", what, Quote(rest[:max(span(rest, isWordPart), first)]))
}

// Quote shortens a word and puts it in quotes.
func Quote(word string) string { return fmt.Sprintf("%q", Clip(word, 40)) }

// Clip cuts a text that has more than so many characters, and marks the cut.
func Clip(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most]) + "…"
}
