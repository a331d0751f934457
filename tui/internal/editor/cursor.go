package editor

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

// This file moves the cursor and the selection: by keys, and then by the mouse.

// motion says where a key takes the cursor from p.
type motion func(m *Model, p buffer.Pos) buffer.Pos

// stickyColumn is the column that moving up and down tries to keep, even past shorter lines. It holds for as
// long as the cursor stays where the last such move left it.
type stickyColumn struct {
	column int
	at     buffer.Pos
}

// move makes a binding's motion. With extend the selection's anchor stays where it is.
func (m *Model) move(b binding, extend bool) {
	s := m.text.Selection()
	switch {
	case extend:
		s.Cursor = b.move(m, s.Cursor)
	case b.leave != nil && !s.Empty():
		s = buffer.At(b.leave(s))
	default:
		s = buffer.At(b.move(m, s.Cursor))
	}
	m.text.Select(s)
}

func (m *Model) left(p buffer.Pos) buffer.Pos      { return m.text.Left(p) }
func (m *Model) right(p buffer.Pos) buffer.Pos     { return m.text.Right(p) }
func (m *Model) wordLeft(p buffer.Pos) buffer.Pos  { return m.text.WordLeft(p) }
func (m *Model) wordRight(p buffer.Pos) buffer.Pos { return m.text.WordRight(p) }
func (m *Model) up(p buffer.Pos) buffer.Pos        { return m.byLines(p, -1) }
func (m *Model) down(p buffer.Pos) buffer.Pos      { return m.byLines(p, 1) }
func (m *Model) pageUp(p buffer.Pos) buffer.Pos    { return m.byPages(p, -1) }
func (m *Model) pageDown(p buffer.Pos) buffer.Pos  { return m.byPages(p, 1) }
func (m *Model) lineEnd(p buffer.Pos) buffer.Pos   { return m.text.LineEnd(p.Line) }
func (m *Model) textStart(buffer.Pos) buffer.Pos   { return buffer.Pos{} }
func (m *Model) textEnd(buffer.Pos) buffer.Pos     { return m.text.End() }

// lineStart goes to the start of the line's text, and from there to the very start.
func (m *Model) lineStart(p buffer.Pos) buffer.Pos {
	if indent := len(buffer.Indentation(m.text.Line(p.Line))); p.Byte != indent {
		return buffer.Pos{Line: p.Line, Byte: indent}
	}
	return buffer.Pos{Line: p.Line}
}

// byLines returns the place so many lines further down, in the sticky column.
func (m *Model) byLines(p buffer.Pos, lines int) buffer.Pos {
	if m.stickyColumn.at != p {
		m.stickyColumn.column = m.cursorColumn()
	}
	to := m.text.Clamp(buffer.Pos{Line: p.Line + lines})
	if to.Line == p.Line+lines {
		to.Byte = byteAt(m.text.Line(to.Line), m.stickyColumn.column)
	}
	m.stickyColumn.at = to
	return to
}

// byPages scrolls down by so many pages, and returns the place that is as far from p.
func (m *Model) byPages(p buffer.Pos, pages int) buffer.Pos {
	lines := pages * max(1, m.viewport.height-1)
	m.scrollTo(m.viewport.top + lines)
	return m.byLines(p, lines)
}

func (m *Model) selectAll() { m.text.Select(buffer.Selection{Cursor: m.text.End()}) }

// wheelStep is how many lines, or cells, a notch of the wheel scrolls.
const wheelStep = 3

// mouseState tracks a drag, and the clicks of a double or triple click.
type mouseState struct {
	drag   drag
	x, y   int // of the last click
	clicks int // made in that cell, one after another
}

// drag says what the mouse is dragging.
type drag int

const (
	noDrag drag = iota
	dragText
	dragScrollBar
)

func (m *Model) handleMouse(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.wheel(mouse)
	case tea.MouseClickMsg:
		inside := mouse.X >= 0 && mouse.X < m.viewport.width && mouse.Y >= 0 && mouse.Y < m.viewport.height
		if inside && mouse.Button == tea.MouseLeft {
			m.click(mouse)
		}
	case tea.MouseMotionMsg:
		if mouse.Button == tea.MouseLeft {
			m.dragTo(mouse)
		}
	case tea.MouseReleaseMsg:
		m.mouseState.drag = noDrag
	}
}

func (m *Model) wheel(mouse tea.Mouse) {
	m.mouseState.clicks = 0
	step := wheelStep
	if mouse.Button == tea.MouseWheelUp || mouse.Button == tea.MouseWheelLeft {
		step = -step
	}
	if mouse.Button == tea.MouseWheelLeft || mouse.Button == tea.MouseWheelRight || mouse.Mod.Contains(tea.ModShift) {
		m.viewport.left = max(0, min(m.viewport.left+step, m.widestInView()+1-m.textWidth()))
	} else {
		m.scrollTo(m.viewport.top + step)
	}
}

func (m *Model) widestInView() int {
	widest := 0
	for _, p := range m.rowsInView() {
		widest = max(widest, columnOf(m.textOf(p), p.to-p.from))
	}
	return widest
}

// click toggles a breakpoint in the gutter, grabs the scroll bar, or selects in the text.
func (m *Model) click(mouse tea.Mouse) {
	if m.prompt != nil {
		m.closePrompt()
	}
	clicks := 1
	if mouse.X == m.mouseState.x && mouse.Y == m.mouseState.y {
		clicks = m.mouseState.clicks%3 + 1
	}
	m.mouseState = mouseState{x: mouse.X, y: mouse.Y, clicks: clicks}
	switch {
	case mouse.X < m.gutterWidth():
		m.ToggleBreakpoint(m.rowAt(mouse.Y).line + 1)
	case mouse.X == m.viewport.width-1 && m.lastTop() > 0:
		m.mouseState.drag = dragScrollBar
		m.dragTo(mouse)
	default:
		// Text is selected only while editing, because outside the editor the key that copies it quits.
		m.text.Select(m.selectionByClick(mouse))
		m.focused = m.focused || clicks > 1 || !m.text.Selection().Empty()
		if m.focused {
			m.mouseState.drag = dragText
		}
	}
}

// selectionByClick is a cursor at the first click on a cell, its word at the second and its line at the third.
func (m *Model) selectionByClick(mouse tea.Mouse) buffer.Selection {
	p := m.positionAt(mouse)
	switch {
	case mouse.Mod.Contains(tea.ModShift):
		return buffer.Selection{Anchor: m.text.Selection().Anchor, Cursor: p}
	case m.mouseState.clicks == 2:
		return m.text.Word(p)
	case m.mouseState.clicks == 3:
		return buffer.Selection{Anchor: buffer.Pos{Line: p.Line}, Cursor: buffer.Pos{Line: p.Line + 1}}
	}
	return buffer.At(p)
}

func (m *Model) dragTo(mouse tea.Mouse) {
	w := m.viewport
	switch m.mouseState.drag {
	case dragScrollBar:
		m.scrollTo(m.lastTop() * mouse.Y / max(1, w.height-1))
	case dragText:
		m.mouseState.clicks = 0
		m.text.Select(buffer.Selection{Anchor: m.text.Selection().Anchor, Cursor: m.positionAt(mouse)})
		line := m.text.Cursor().Line
		m.scrollTo(min(max(w.top, m.topFor(line, w.height)), line)) // it scrolls only past the edge, so that the text holds still under the mouse
		m.scrollToColumn()
	case noDrag:
	}
}

// positionAt returns the place in the text that is nearest to the mouse.
func (m *Model) positionAt(mouse tea.Mouse) buffer.Pos {
	p := m.rowAt(mouse.Y)
	if p.line < 0 || p.line >= m.text.Len() {
		return m.text.Clamp(buffer.Pos{Line: p.line})
	}
	text := m.textOf(p)
	column := m.viewport.left + mouse.X - m.gutterWidth() - p.indent
	if !p.last { // its end is the start of the next row
		column = min(column, columnOf(text, len(text))-1)
	}
	return buffer.Pos{Line: p.line, Byte: p.from + byteAt(text, column)}
}
