package editor

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

// wheelStep is how many lines, or cells, a notch of the wheel scrolls.
const wheelStep = 3

// pointer is what the mouse is in the middle of.
type pointer struct {
	drag   drag
	x, y   int // of the last click
	clicks int // made there in a row
}

type drag int

const (
	noDrag drag = iota
	dragText
	dragScrollBar
)

func (m *Model) point(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.wheel(mouse)
	case tea.MouseClickMsg:
		inside := mouse.X >= 0 && mouse.X < m.window.width && mouse.Y >= 0 && mouse.Y < m.window.height
		if inside && mouse.Button == tea.MouseLeft {
			m.click(mouse)
		}
	case tea.MouseMotionMsg:
		if mouse.Button == tea.MouseLeft {
			m.dragTo(mouse)
		}
	case tea.MouseReleaseMsg:
		m.pointer.drag = noDrag
	}
}

func (m *Model) wheel(mouse tea.Mouse) {
	m.pointer.clicks = 0
	step := wheelStep
	if mouse.Button == tea.MouseWheelUp || mouse.Button == tea.MouseWheelLeft {
		step = -step
	}
	if mouse.Button == tea.MouseWheelLeft || mouse.Button == tea.MouseWheelRight || mouse.Mod.Contains(tea.ModShift) {
		m.window.left = max(0, min(m.window.left+step, m.widestInView()+1-m.textWidth()))
	} else {
		m.scrollTo(m.window.top + step)
	}
}

func (m *Model) widestInView() int {
	widest := 0
	for _, p := range m.rowsInView() {
		widest = max(widest, columnOf(m.textOf(p), p.to-p.from))
	}
	return widest
}

func (m *Model) click(mouse tea.Mouse) {
	if m.prompt != nil {
		m.closePrompt()
	}
	clicks := 1
	if mouse.X == m.pointer.x && mouse.Y == m.pointer.y {
		clicks = m.pointer.clicks%3 + 1
	}
	m.pointer = pointer{x: mouse.X, y: mouse.Y, clicks: clicks}
	switch {
	case mouse.X < m.gutterWidth():
		m.ToggleBreakpoint(m.rowAt(mouse.Y).line + 1)
	case mouse.X == m.window.width-1 && m.lastTop() > 0:
		m.pointer.drag = dragScrollBar
		m.dragTo(mouse)
	default:
		// Text is selected only while editing, because outside the editor the key that copies it quits.
		m.text.Select(m.selectionByClick(mouse))
		m.focused = m.focused || clicks > 1 || !m.text.Selection().Empty()
		if m.focused {
			m.pointer.drag = dragText
		}
	}
}

// selectionByClick is a cursor at the first click on a cell, its word at the second and its line at the third.
func (m *Model) selectionByClick(mouse tea.Mouse) buffer.Selection {
	p := m.under(mouse)
	switch {
	case mouse.Mod.Contains(tea.ModShift):
		return buffer.Selection{Anchor: m.text.Selection().Anchor, Cursor: p}
	case m.pointer.clicks == 2:
		return m.text.Word(p)
	case m.pointer.clicks == 3:
		return buffer.Selection{Anchor: buffer.Pos{Line: p.Line}, Cursor: buffer.Pos{Line: p.Line + 1}}
	}
	return buffer.At(p)
}

func (m *Model) dragTo(mouse tea.Mouse) {
	w := m.window
	switch m.pointer.drag {
	case dragScrollBar:
		m.scrollTo(m.lastTop() * mouse.Y / max(1, w.height-1))
	case dragText:
		m.pointer.clicks = 0
		m.text.Select(buffer.Selection{Anchor: m.text.Selection().Anchor, Cursor: m.under(mouse)})
		line := m.text.Cursor().Line
		m.scrollTo(min(max(w.top, m.topFor(line, w.height)), line)) // only past the edge, so the text holds still under the mouse
		m.revealColumn()
	case noDrag:
	}
}

// under returns the place in the text that is nearest to the mouse.
func (m *Model) under(mouse tea.Mouse) buffer.Pos {
	p := m.rowAt(mouse.Y)
	if p.line < 0 || p.line >= m.text.Len() {
		return m.text.Clamp(buffer.Pos{Line: p.line})
	}
	text := m.textOf(p)
	column := m.window.left + mouse.X - m.gutterWidth() - p.indent
	if !p.last { // its end is the start of the next row
		column = min(column, columnOf(text, len(text))-1)
	}
	return buffer.Pos{Line: p.line, Byte: p.from + byteAt(text, column)}
}
