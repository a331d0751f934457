// Package safe makes a user's text, and errors that quote it, fit to print on a terminal.
//
// A file or its name may hold escape sequences, which a terminal would obey. Whatever shows such text passes it
// through [Line] or [Lines] first, and shows an error with [Explain].
package safe

import (
	"strings"
	"unicode"
)

// Line makes one line of a user's text fit for a terminal. It puts one rune in place of each rune that
// a terminal would act on, so columns stay where they were: a space for a tab, a picture such as ␛
// for another ASCII control, and � for the rest.
func Line(line string) string { return strings.Map(safeRune, line) }

// Lines is [Line] for text of several lines: it keeps line feeds and tabs.
func Lines(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return safeRune(r)
	}, text)
}

func safeRune(r rune) rune {
	switch {
	case r >= ' ' && r <= '~':
		return r
	case r == '\t':
		return ' '
	case r < ' ':
		return '␀' + r
	case r == 0x7f:
		return '␡'
	case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
		return unicode.ReplacementChar
	default:
		return r
	}
}
