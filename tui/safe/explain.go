package safe

import (
	"errors"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	excerptWidth = 68 // runes of a source line shown: with its indent it fits a dialog at 80 columns
	indent       = "  "
)

type (
	excerptError interface {
		error
		Excerpt() (line string, column int)
	}
	detailedError interface {
		error
		Details() []string
	}
	joinedError interface {
		error
		Unwrap() []error
	}
)

// Explain returns an error as text that is safe for a terminal, with no final line end. The message
// comes first, unwrapped. An error with the method
//
//	Excerpt() (line string, column int)
//
// is followed by that line and a caret under the column, which counts runes from 1. One with
//
//	Details() []string
//
// is followed by those lines. Joined errors are explained each in turn.
func Explain(err error) string {
	if err == nil {
		return ""
	}
	return strings.Join(explain(err), "\n")
}

func explain(err error) []string {
	var lines []string
	if parts := joinedParts(err); parts != nil {
		for _, part := range parts {
			lines = append(lines, explain(part)...)
		}
		return lines
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		lines = append(lines, Line(line))
	}
	if located, ok := errors.AsType[excerptError](err); ok {
		lines = append(lines, excerpt(located.Excerpt())...)
	}
	if detailed, ok := errors.AsType[detailedError](err); ok {
		for _, line := range detailed.Details() {
			lines = append(lines, indent+Line(line))
		}
	}
	return lines
}

// joinedParts returns the parts of an error that is a list, as from [errors.Join]. It returns nil for any other error,
// and also for a sentence that was made with several %w.
func joinedParts(err error) []error {
	list, ok := errors.AsType[joinedError](err)
	if !ok {
		return nil
	}
	parts := list.Unwrap()
	hasExcerpt := slices.ContainsFunc(parts, func(part error) bool {
		return errors.As(part, new(excerptError))
	})
	isPlainJoin := len(parts) > 0 && err.Error() == errors.Join(parts...).Error()
	if hasExcerpt || isPlainJoin {
		return parts
	}
	return nil
}

// excerpt returns the part of a line around a column, and a line with a caret under that column.
func excerpt(line string, column int) []string {
	if strings.TrimSpace(line) == "" {
		return nil
	}
	runes := []rune(Line(line))
	at := min(max(column-1, 0), len(runes))
	from := max(0, min(at-excerptWidth/2, len(runes)-excerptWidth))
	to := min(len(runes), from+excerptWidth)
	before := string(runes[from:at])
	after := string(runes[at:to])
	if from > 0 {
		before = "…" + before
	}
	if to < len(runes) {
		after += "…"
	}
	shown := []string{indent + before + after}
	if column < 1 {
		return shown
	}
	return append(shown, indent+strings.Repeat(" ", ansi.StringWidth(before))+"^")
}
