package editor

import (
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

const (
	signsWidth = 2 // cells of the gutter: one for a breakpoint, and one for the marker or a problem
	rowMargin  = 2 // rows kept in view around the cursor; a notice lies over the lower ones
	sideMargin = 4 // cells kept in view beside the cursor
)

// viewport is the part of the text that is in view.
type viewport struct{ top, left, width, height int }

// margin is rowMargin as far as the height allows it.
func (w viewport) margin() int { return max(0, min(rowMargin, (w.height-1)/2)) }

// SetSize sets the size of the view.
func (m *Model) SetSize(width, height int) {
	width, height = max(width, 0), max(height, 0)
	if width != m.viewport.width || height != m.viewport.height {
		m.viewport.width, m.viewport.height = width, height
		m.scrollToCursor()
	}
}

func (m *Model) numberWidth() int { return max(2, len(strconv.Itoa(m.text.Len()))) }

func (m *Model) gutterWidth() int { return signsWidth + m.numberWidth() + 1 }

// textWidth is what the gutter and the scroll bar leave.
func (m *Model) textWidth() int { return max(0, m.viewport.width-m.gutterWidth()-1) }

// lastTop returns the first line in view when the text's end is at the bottom.
func (m *Model) lastTop() int { return m.topFor(m.text.Len()-1, m.viewport.height) }

// scrollTo makes a line the first in view, as far as the text reaches.
func (m *Model) scrollTo(top int) {
	rows := m.viewport.height
	if m.focused {
		rows -= m.viewport.margin() // room for a notice below the last line
	}
	m.viewport.top = max(0, min(top, m.topFor(m.text.Len()-1, rows)))
}

// scrollToCursor scrolls by as little as will do if the cursor is near the view, and else centres it.
func (m *Model) scrollToCursor() {
	m.scrollToColumn()
	w := m.viewport
	line := m.text.Cursor().Line
	lowest := m.topFor(line, w.height-w.margin())
	top := max(min(w.top, line-w.margin()), lowest)
	if line < w.top-1 || line > m.rowAt(w.height).line {
		top = max(m.topFor(line, (w.height+1)/2), lowest)
	}
	m.scrollTo(top)
}

// scrollToColumn scrolls sideways to the cursor, which is needed only in a line that is too long to wrap.
func (m *Model) scrollToColumn() {
	left := m.viewport.left
	column := m.cursorColumn()
	width := m.textWidth()
	margin := min(sideMargin, (width-1)/2)
	m.viewport.left = 0
	// Unless the user is editing, the lines' starts matter most.
	if p := m.segments(m.text.Cursor().Line); m.focused && len(p) == 1 && byteAt(m.textOf(p[0]), width) < p[0].to && column >= width-margin {
		m.viewport.left = max(0, min(max(left, column+margin+1-width), column-margin))
	}
}

func (m *Model) cursorColumn() int {
	p := m.text.Cursor()
	return columnOf(m.text.Line(p.Line), p.Byte)
}

// bringCursorIntoView moves the cursor and not the viewport, so that editing starts where the user is looking.
func (m *Model) bringCursorIntoView() {
	w := m.viewport
	line := m.text.Cursor().Line
	if w.height > 0 && (line < w.top || line > m.rowAt(w.height-1).line) {
		m.text.Select(buffer.At(m.locate(Position{Line: m.rowAt(w.height/2).line + 1})))
	}
	m.scrollToCursor()
}

const (
	// maxWrappedRows is how many rows a line may wrap to. A longer one takes one row, and scrolls sideways.
	maxWrappedRows = 6
	// hangingIndent is the cells by which a line's later rows are indented beyond its first.
	hangingIndent = 2
)

// A segment is the part of a line that one row shows. A line that wraps has several.
type segment struct {
	line     int
	from, to int // bytes
	indent   int // blank cells before it
	// first and last tell which of the line's rows it is. The first has the gutter, and the last the note.
	first, last bool
}

// segments returns the rows of a line. Nothing wraps while the view is scrolled sideways.
func (m *Model) segments(n int) []segment {
	line := m.text.Line(n)
	width := m.textWidth()
	whole := []segment{{line: n, to: len(line), first: true, last: true}}
	if m.viewport.left > 0 {
		return whole
	}
	indent := min(columnOf(line, min(len(line)-len(strings.TrimLeft(line, " \t")), width))+hangingIndent, width/3)
	most := min(maxWrappedRows, m.viewport.height-m.viewport.margin())
	rows := []segment{{line: n, to: breakAt(line, width), first: true}}
	for end := rows[0].to; end < len(line); end = rows[len(rows)-1].to {
		if len(rows) >= most {
			return whole
		}
		rows = append(rows, segment{line: n, from: end, to: end + breakAt(line[end:], width-indent), indent: indent})
	}
	// The marker's note gets a row of its own if it would otherwise cover its line.
	if note := m.annotations.note.Text; n+1 == m.annotations.marker && note != "" && !m.focused && len(rows) < most &&
		m.roomBeside(rows[len(rows)-1]) < min(minNoteWidth, lipgloss.Width(note)) {
		rows = append(rows, segment{line: n, from: len(line), to: len(line), indent: indent})
	}
	rows[len(rows)-1].last = true
	return rows
}

// breakAt returns how many bytes of a text go into a row: all, or up to the last space that follows a word.
func breakAt(text string, width int) int {
	fits := byteAt(text, width)
	if space := strings.LastIndexAny(text[:fits], " \t"); fits < len(text) && strings.TrimSpace(text[:max(space, 0)]) != "" {
		return space + 1
	}
	return fits
}

func (m *Model) textOf(p segment) string { return m.text.Line(p.line)[p.from:p.to] }

// rowsInView returns the segments from the top of the viewport, as far as the viewport and the text reach.
func (m *Model) rowsInView() []segment {
	var rows []segment
	for n := m.viewport.top; n < m.text.Len() && len(rows) < m.viewport.height; n++ {
		rows = append(rows, m.segments(n)...)
	}
	return rows[:min(len(rows), m.viewport.height)]
}

// rowAt returns the segment in a row of the view. Above the view and below its segments, every row is a whole line.
func (m *Model) rowAt(y int) segment {
	rows := m.rowsInView()
	n := m.viewport.top + y
	switch {
	case y >= 0 && y < len(rows):
		return rows[y]
	case y >= 0 && len(rows) > 0:
		n = rows[len(rows)-1].line + 1 + y - len(rows)
	}
	if n < 0 || n >= m.text.Len() {
		return segment{line: n, last: true}
	}
	return segment{line: n, to: len(m.text.Line(n)), first: true, last: true}
}

// topFor returns the first line in view if the given line is to end within so many rows of the top, as low as it can.
func (m *Model) topFor(line, rows int) int {
	rows -= len(m.segments(line))
	for ; line > 0; line-- {
		rows -= len(m.segments(line - 1))
		if rows < 0 {
			break
		}
	}
	return line
}
