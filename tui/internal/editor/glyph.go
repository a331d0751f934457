package editor

import (
	"iter"
	"strings"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const tabWidth = 4

// glyph is one character of a line as it is drawn.
type glyph struct {
	start, size   int // its bytes in the line
	column, width int
	shape         string // exactly width cells, without control characters
}

// glyphs lays a line out in cells. To be quick in a long line, it may leave out leading ASCII characters
// before the byte skip.
func glyphs(line string, skip int) iter.Seq[glyph] {
	first := 0
	for first+1 < min(skip, len(line)) && isPrintableASCII(line[first]) && isPrintableASCII(line[first+1]) {
		first++
	}
	return func(yield func(glyph) bool) {
		known := map[string]glyph{} // measuring is slow, and a long line has few distinct characters
		for g := (glyph{start: first, column: first}); g.start < len(line); {
			rest := line[g.start:]
			g.size = 1
			switch c := rest[0]; {
			case isPrintableASCII(c) && (len(rest) == 1 || rest[1] < utf8.RuneSelf):
				g.shape = rest[:1]
				g.width = 1
			case c == '\t':
				g.width = tabWidth - g.column%tabWidth
				g.shape = spaces(g.width)
			default:
				character := buffer.Character(rest)
				measured, ok := known[character]
				if !ok {
					measured.shape, measured.width = shapeOf(character)
					known[character] = measured
				}
				g.shape = measured.shape
				g.width = measured.width
				g.size = len(character)
			}
			if !yield(g) {
				return
			}
			g.start += g.size
			g.column += g.width
		}
	}
}

func isPrintableASCII(c byte) bool { return c >= ' ' && c <= '~' }

// shapeOf returns as much of a character as every terminal draws alike, and its width. Terminals disagree about
// joined emoji, and would put an accent without a letter on the character before it.
func shapeOf(character string) (shape string, width int) {
	character = safe.Line(character)
	first, _ := utf8.DecodeRuneInString(character)
	for _, shape := range []string{character, string(first)} {
		width := ansi.StringWidth(shape)
		spaced := " " + shape + " "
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

// rowBuilder builds a line of the view from runs of cells that share a style.
type rowBuilder struct {
	base  lipgloss.Style // every style inherits from it
	width int

	done, run strings.Builder
	style     *lipgloss.Style // of the run; nil is the base alone
}

func (r *rowBuilder) add(style *lipgloss.Style, cells string, width int) {
	if style != r.style {
		r.flush()
		r.style = style
	}
	r.run.WriteString(cells)
	r.width += width
}

func (r *rowBuilder) write(style *lipgloss.Style, text string) {
	r.add(style, text, lipgloss.Width(text))
}

func (r *rowBuilder) padTo(width int) {
	if gap := width - r.width; gap > 0 {
		r.add(nil, spaces(gap), gap)
	}
}

func (r *rowBuilder) flush() {
	if r.run.Len() == 0 {
		return
	}
	style := r.base
	if r.style != nil {
		style = r.style.Inherit(r.base)
	}
	r.done.WriteString(style.Render(r.run.String()))
	r.run.Reset()
}

func (r *rowBuilder) String() string {
	r.flush()
	return r.done.String()
}

// paint adds at most width cells of a line, from the cell left on. An ellipsis marks an end that is cut off.
func (r *rowBuilder) paint(th *theme.Theme, line string, colours spans, left, width int) {
	if width <= 0 {
		return
	}
	origin := r.width
	right := left + width
	if left > 0 && line != "" {
		r.write(&th.Muted, "…")
	}
	for g := range glyphs(line, left) {
		end := g.column + g.width
		switch last := g.start+g.size == len(line); {
		case end > right || end == right && !last:
			r.padTo(origin + width - 1)
			if r.width < origin+width {
				r.write(&th.Muted, "…")
			}
			return
		case g.column > left || left == 0:
			r.padTo(origin + g.column - left) // what is left of a wide character under the ellipsis
			r.add(colours.at(g.start), g.shape, g.width)
		}
	}
	if style := colours.at(len(line)); style != nil && r.width < origin+width {
		r.write(style, " ")
	}
}
