package editor

import "github.com/cubemaze/cubemaze/tui/internal/editor/buffer"

// motion says where a key takes the cursor from p.
type motion func(m *Model, p buffer.Pos) buffer.Pos

// aim is the column that moving up and down keeps to. It outlasts short lines on the way, and holds
// for as long as the cursor stays where the last such move left it.
type aim struct {
	column int
	at     buffer.Pos
}

// move makes a binding's motion, and with extend drags the selection along.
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

func (m *Model) byLines(p buffer.Pos, lines int) buffer.Pos {
	if m.aim.at != p {
		m.aim.column = m.cursorColumn()
	}
	to := m.text.Clamp(buffer.Pos{Line: p.Line + lines})
	if to.Line == p.Line+lines {
		to.Byte = byteAt(m.text.Line(to.Line), m.aim.column)
	}
	m.aim.at = to
	return to
}

func (m *Model) byPages(p buffer.Pos, pages int) buffer.Pos {
	lines := pages * max(1, m.window.height-1)
	m.scrollTo(m.window.top + lines)
	return m.byLines(p, lines)
}

func (m *Model) selectAll() { m.text.Select(buffer.Selection{Cursor: m.text.End()}) }
