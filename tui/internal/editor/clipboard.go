package editor

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

// clip is what was last copied. It is kept here as well as sent to the terminal, because most
// terminals let a program write their clipboard but not read it.
type clip struct {
	text      string
	wholeLine bool // copied with nothing selected, so pasted as a line of its own
	awaited   bool // the terminal was asked for its clipboard
}

// ShareClipboard lets what is copied in either editor be pasted in the other.
func (m *Model) ShareClipboard(with *Model) { m.clip = with.clip }

// copySelection copies the selection, or else the cursor's line.
func (m *Model) copySelection() tea.Cmd {
	if s := m.text.Selection(); s.Empty() {
		*m.clip = clip{text: m.text.Line(s.Cursor.Line) + "\n", wholeLine: true}
	} else {
		*m.clip = clip{text: m.text.Slice(s.Range())}
	}
	return tea.SetClipboard(m.clip.text)
}

func (m *Model) cutSelection() tea.Cmd {
	cmd := m.copySelection()
	if m.clip.wholeLine {
		m.deleteLines()
	} else {
		m.insert(buffer.Alone, "")
	}
	return cmd
}

// pasteCopied pastes what was copied here, or else asks the terminal for its clipboard.
func (m *Model) pasteCopied() tea.Cmd {
	s := m.text.Selection()
	switch {
	case m.clip.text == "":
		m.clip.awaited = true
		return tea.ReadClipboard
	case m.clip.wholeLine && s.Empty() && m.prompt == nil:
		start := buffer.Pos{Line: s.Cursor.Line}
		m.text.EditAndSelect(buffer.Alone, start, start, m.clip.text, m.selectionMovedBy(1))
	default:
		m.paste(m.clip.text)
	}
	return nil
}

func (m *Model) receiveClipboard(text string) {
	if m.clip.awaited {
		m.clip.awaited = false
		m.paste(userfile.PlainLineEnds(text))
	}
}

// paste inserts text as it is, with no automatic indent, but for NUL, with which a saved file would not open as text.
func (m *Model) paste(text string) {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, string(utf8.RuneError)), "\x00", "")
	switch {
	case !m.focused || text == "":
	case m.prompt != nil:
		firstLine, _, _ := strings.Cut(text, "\n")
		m.prompt.field.paste(firstLine)
		m.followPrompt()
	case m.mayEdit():
		m.insert(buffer.Alone, text)
		m.reveal()
	}
}
