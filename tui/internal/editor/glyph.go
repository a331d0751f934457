package editor

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const tabWidth = 4

// glyph is one character of a line as it is drawn.
type glyph struct {
	start, size   int // its bytes in the line
	column, width int
	shape         string // exactly width cells that a terminal only prints
}

// glyphs lays a line out. To be quick in a long line, it may leave out some of the characters before
// byte skip, as far as each of them is one byte and one cell.
func glyphs(line string, skip int) iter.Seq[glyph] {
	first := 0
	for first+1 < min(skip, len(line)) && plain(line[first]) && plain(line[first+1]) {
		first++
	}
	return func(yield func(glyph) bool) {
		known := map[string]glyph{} // measuring is slow, and a long line has few distinct characters
		for g := (glyph{start: first, column: first}); g.start < len(line); {
			rest := line[g.start:]
			g.size = 1
			switch c := rest[0]; {
			case plain(c) && (len(rest) == 1 || rest[1] < utf8.RuneSelf):
				g.shape, g.width = rest[:1], 1
			case c == '\t':
				g.width = tabWidth - g.column%tabWidth
				g.shape = spaces(g.width)
			default:
				character := buffer.Character(rest)
				look, ok := known[character]
				if !ok {
					look.shape, look.width = shapeOf(character)
					known[character] = look
				}
				g.shape, g.width, g.size = look.shape, look.width, len(character)
			}
			if !yield(g) {
				return
			}
			g.start, g.column = g.start+g.size, g.column+g.width
		}
	}
}

func plain(c byte) bool { return c >= ' ' && c <= '~' }

// shapeOf returns the most of a character that every terminal draws alike, and its width. Terminals
// disagree about joined emoji, and an accent without a letter would settle on its neighbour.
func shapeOf(character string) (shape string, width int) {
	character = safe.Line(character)
	first, _ := utf8.DecodeRuneInString(character)
	for _, shape := range []string{character, string(first)} {
		width, spaced := ansi.StringWidth(shape), " "+shape+" "
		if width > 0 && ansi.StringWidth(spaced) == width+2 && ansi.StringWidthWc(spaced) == width+2 {
			return shape, width
		}
	}
	return string(utf8.RuneError), 1
}

// columnOf returns the cell at which a byte of the line is drawn.
func columnOf(line string, index int) int {
	column := 0
	for g := range glyphs(line, index) {
		if g.start >= index {
			break
		}
		column = g.column + g.width
	}
	return column
}

// byteAt returns the first byte of the character drawn in a cell, or the line's end.
func byteAt(line string, column int) int {
	for g := range glyphs(line, column) {
		if g.column+g.width > column {
			return g.start
		}
	}
	return len(line)
}

// shorten returns text as it is drawn, ending in an ellipsis if it is wider than width.
func shorten(text string, width int) string {
	var shown strings.Builder
	for g := range glyphs(text, 0) {
		if g.column > width {
			break
		}
		shown.WriteString(g.shape)
	}
	return ansi.Truncate(shown.String(), max(width, 0), "…")
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }
