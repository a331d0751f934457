package editor

import (
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

const (
	signsWidth = 2 // a breakpoint, then the marker or a problem
	rowMargin  = 2 // rows kept in view around the cursor; a notice lies over the lower ones
	sideMargin = 4 // cells kept in view beside the cursor
)

// window is the part of the text that is in view.
type window struct{ top, left, width, height int }

// margin is rowMargin as far as the height allows it.
func (w window) margin() int { return max(0, min(rowMargin, (w.height-1)/2)) }

// SetSize sets the size of the view.
func (m *Model) SetSize(width, height int) {
	width, height = max(width, 0), max(height, 0)
	if width != m.window.width || height != m.window.height {
		m.window.width, m.window.height = width, height
		m.reveal()
	}
}

func (m *Model) numberWidth() int { return max(2, len(strconv.Itoa(m.text.Len()))) }

func (m *Model) gutterWidth() int { return signsWidth + m.numberWidth() + 1 }

// textWidth is what the gutter and the scroll bar leave.
func (m *Model) textWidth() int { return max(0, m.window.width-m.gutterWidth()-1) }

// lastTop returns the first line in view when the text's end is at the bottom.
func (m *Model) lastTop() int { return m.topFor(m.text.Len()-1, m.window.height) }

// scrollTo makes a line the first in view, as far as the text reaches.
func (m *Model) scrollTo(top int) {
	rows := m.window.height
	if m.focused {
		rows -= m.window.margin() // room for a notice below the last line
	}
	m.window.top = max(0, min(top, m.topFor(m.text.Len()-1, rows)))
}

// reveal scrolls to the cursor: by as little as will do if it is near, else so that it is central.
func (m *Model) reveal() {
	m.revealColumn()
	w, line := m.window, m.text.Cursor().Line
	lowest := m.topFor(line, w.height-w.margin())
	top := max(min(w.top, line-w.margin()), lowest)
	if line < w.top-1 || line > m.rowAt(w.height).line {
		top = max(m.topFor(line, (w.height+1)/2), lowest)
	}
	m.scrollTo(top)
}

func (m *Model) revealColumn() {
	left, column, width := m.window.left, m.cursorColumn(), m.textWidth()
	margin := min(sideMargin, (width-1)/2)
	m.window.left = 0
	// Unless the user is editing, the lines' starts matter most.
	if p := m.pieces(m.text.Cursor().Line); m.focused && len(p) == 1 && byteAt(m.textOf(p[0]), width) < p[0].to && column >= width-margin {
		m.window.left = max(0, min(max(left, column+margin+1-width), column-margin))
	}
}

func (m *Model) cursorColumn() int {
	p := m.text.Cursor()
	return columnOf(m.text.Line(p.Line), p.Byte)
}

// bringCursorIntoView moves the cursor, not the window, so that editing starts where the user looks.
func (m *Model) bringCursorIntoView() {
	w, line := m.window, m.text.Cursor().Line
	if w.height > 0 && (line < w.top || line > m.rowAt(w.height-1).line) {
		m.text.Select(buffer.At(m.locate(Position{Line: m.rowAt(w.height/2).line + 1})))
	}
	m.reveal()
}

const (
	// mostRows is how many rows a line may wrap to. A longer one takes one row, and scrolls sideways.
	mostRows = 6
	// hang is the cells by which a line's later rows are indented beyond its first.
	hang = 2
)

// piece is the part of a line that one row shows.
type piece struct {
	line     int
	from, to int // bytes
	indent   int // blank cells before it
	// first and last tell which of the line's rows it is. The first has the gutter, and the last the note.
	first, last bool
}

// pieces returns the rows of a line. Nothing wraps while the view is scrolled sideways.
func (m *Model) pieces(n int) []piece {
	line, width := m.text.Line(n), m.textWidth()
	whole := []piece{{line: n, to: len(line), first: true, last: true}}
	if m.window.left > 0 {
		return whole
	}
	indent := min(columnOf(line, min(len(line)-len(strings.TrimLeft(line, " \t")), width))+hang, width/3)
	most := min(mostRows, m.window.height-m.window.margin())
	rows := []piece{{line: n, to: breakAt(line, width), first: true}}
	for end := rows[0].to; end < len(line); end = rows[len(rows)-1].to {
		if len(rows) >= most {
			return whole
		}
		rows = append(rows, piece{line: n, from: end, to: end + breakAt(line[end:], width-indent), indent: indent})
	}
	// The marker's note gets a row of its own sooner than it covers the line that it is about.
	if note := m.remarks.note.Text; n+1 == m.remarks.marker && note != "" && !m.focused && len(rows) < most &&
		m.roomBeside(rows[len(rows)-1]) < min(shortestNote, lipgloss.Width(note)) {
		rows = append(rows, piece{line: n, from: len(line), to: len(line), indent: indent})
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

func (m *Model) textOf(p piece) string { return m.text.Line(p.line)[p.from:p.to] }

// rowsInView returns the pieces from the top of the window, as far as the window and the text reach.
func (m *Model) rowsInView() []piece {
	var rows []piece
	for n := m.window.top; n < m.text.Len() && len(rows) < m.window.height; n++ {
		rows = append(rows, m.pieces(n)...)
	}
	return rows[:min(len(rows), m.window.height)]
}

// rowAt returns the piece in a row of the view. Above the view and below its pieces, every row is a whole line.
func (m *Model) rowAt(y int) piece {
	rows, n := m.rowsInView(), m.window.top+y
	switch {
	case y >= 0 && y < len(rows):
		return rows[y]
	case y >= 0 && len(rows) > 0:
		n = rows[len(rows)-1].line + 1 + y - len(rows)
	}
	if n < 0 || n >= m.text.Len() {
		return piece{line: n, last: true}
	}
	return piece{line: n, to: len(m.text.Line(n)), first: true, last: true}
}

// topFor returns the first line in view when a line ends as low as some rows from the top allow.
func (m *Model) topFor(line, rows int) int {
	rows -= len(m.pieces(line))
	for ; line > 0; line-- {
		rows -= len(m.pieces(line - 1))
		if rows < 0 {
			break
		}
	}
	return line
}
