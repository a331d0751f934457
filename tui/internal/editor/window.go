package editor

import (
	"strconv"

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
