package editor

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

// clipboard is what was last copied. It is kept here as well as sent to the terminal, because most
// terminals let a program write their clipboard but not read it.
type clipboard struct {
	text      string
	wholeLine bool // copied with nothing selected, so pasted as a line of its own
	awaited   bool // the terminal was asked for its clipboard
}

// ShareClipboard lets what is copied in either editor be pasted in the other.
func (m *Model) ShareClipboard(with *Model) { m.clipboard = with.clipboard }

// copySelection copies the selection, or else the cursor's line.
func (m *Model) copySelection() tea.Cmd {
	if s := m.text.Selection(); s.Empty() {
		*m.clipboard = clipboard{text: m.text.Line(s.Cursor.Line) + "\n", wholeLine: true}
	} else {
		*m.clipboard = clipboard{text: m.text.Slice(s.Range())}
	}
	return tea.SetClipboard(m.clipboard.text)
}

func (m *Model) cutSelection() tea.Cmd {
	cmd := m.copySelection()
	if m.clipboard.wholeLine {
		m.deleteLines()
	} else {
		m.insert(buffer.Separate, "")
	}
	return cmd
}

// pasteCopied pastes what was copied here, or else asks the terminal for its clipboard.
func (m *Model) pasteCopied() tea.Cmd {
	s := m.text.Selection()
	switch {
	case m.clipboard.text == "":
		m.clipboard.awaited = true
		return tea.ReadClipboard
	case m.clipboard.wholeLine && s.Empty() && m.prompt == nil:
		start := buffer.Pos{Line: s.Cursor.Line}
		m.text.EditAndSelect(buffer.Separate, start, start, m.clipboard.text, m.selectionMovedBy(1))
	default:
		m.paste(m.clipboard.text)
	}
	return nil
}

func (m *Model) receiveClipboard(text string) {
	if m.clipboard.awaited {
		m.clipboard.awaited = false
		m.paste(userfile.PlainLineEnds(text))
	}
}

// paste inserts text without automatic indentation. It drops NUL, since a file with one would not open as text.
func (m *Model) paste(text string) {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, string(utf8.RuneError)), "\x00", "")
	switch {
	case !m.focused || text == "":
	case m.prompt != nil:
		firstLine, _, _ := strings.Cut(text, "\n")
		m.prompt.field.paste(firstLine)
		m.previewAnswer()
	case m.readOnly:
		m.refuseEdit()
	default:
		m.insert(buffer.Separate, text)
		m.scrollToCursor()
	}
}
