// Package editor is a text editor for Rublan that also serves as the debugger's view of the script.
//
// With the focus it takes every key. Without, it follows the marker of a running script, and takes only the
// mouse and the keys that move or find. It draws no border, and knows no file and no program: its owner gives
// it the diagnostics, the marker and the names to complete.
//
// Package buffer holds the text, the selection and the undo history. A key is looked up in the tables of
// keys.go, which name a motion (cursor.go) or a command (edit.go, clipboard.go, complete.go, prompt.go).
// To draw, viewport.go scrolls and wraps the lines in view into segments, highlight.go colours them, glyph.go
// lays their characters out in cells, and view.go adds the gutter and the notes.
//
// Lines and columns count from 1 in what the package exports, and from 0 inside.
package editor

import (
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

// maxJumps is how many jumps Back can retrace.
const maxJumps = 100

// Position is a place in the text. The column counts runes.
type Position struct{ Line, Column int }

// Model is the editor of one text.
type Model struct {
	text         *buffer.Buffer
	viewport     viewport
	annotations  annotations
	prompt       *prompt // nil unless one is open
	search       search
	mouseState   mouseState
	completion   completion
	names        Names
	clipboard    *clipboard
	jumps        []Position // where jumps started, the latest last
	stickyColumn stickyColumn
	focused      bool
	readOnly     bool
}

// New returns a blurred editor of text, whose lines end in \n.
func New(text string) *Model {
	return &Model{text: buffer.New(text), clipboard: new(clipboard)}
}

// Text returns the whole text.
func (m *Model) Text() string { return m.text.Text() }

// Version changes with every edit, undo and redo.
func (m *Model) Version() int { return m.text.Version() }

// Replace puts text in place of the whole text, as one undo step. The cursor and the breakpoints stay
// with their lines.
func (m *Model) Replace(text string) {
	m.prompt = nil // its match may be gone
	m.text.Replace(text)
	m.scrollToCursor()
}

// Dirty reports whether the text differs from the one last saved.
func (m *Model) Dirty() bool { return m.text.Dirty() }

// MarkSaved makes the text as it stands the clean one.
func (m *Model) MarkSaved() { m.text.MarkSaved() }

// SetReadOnly makes the editor refuse, or take again, the keys that change the text.
func (m *Model) SetReadOnly(readOnly bool) { m.readOnly = readOnly }

// Focus gives the editor every key.
func (m *Model) Focus() {
	m.focused = true
	m.bringCursorIntoView()
}

// Blur leaves the editor only the mouse and the keys that move or find.
func (m *Model) Blur() {
	m.focused = false
	m.prompt = nil
	m.search.shown = false
	m.annotations.notice = ""
	m.text.Select(buffer.At(m.text.Cursor()))
	m.scrollToColumn()
}

// Focused reports whether the editor takes every key.
func (m *Model) Focused() bool { return m.focused }

// Escape closes the prompt, or else drops the selection and the matches. It reports whether there was
// anything to back out of.
func (m *Model) Escape() bool {
	switch {
	case m.prompt != nil:
		m.closePrompt()
	case m.search.shown || !m.text.Selection().Empty():
		m.text.Select(buffer.At(m.text.Cursor()))
	default:
		return false
	}
	m.search.shown = false
	return true
}

// Update takes keys, pasted text and the mouse, whose coordinates count from the view's top left.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.mouseState = mouseState{}
		m.annotations.notice = ""
		if m.prompt != nil {
			return m.pressInPrompt(msg)
		}
		return m.press(msg, lineBindings, textBindings)
	case tea.PasteMsg:
		m.paste(msg.Content)
	case tea.ClipboardMsg:
		m.receiveClipboard(msg.Content)
	case tea.MouseMsg:
		m.handleMouse(msg)
	}
	return nil
}

// Position returns where the cursor is.
func (m *Model) Position() Position { return m.position(m.text.Cursor()) }

func (m *Model) position(p buffer.Pos) Position {
	return Position{p.Line + 1, utf8.RuneCountInString(m.text.Line(p.Line)[:p.Byte]) + 1}
}

// MoveTo puts the cursor at the nearest place to p, and scrolls there. Column 0 stands for the start
// of the line's text.
func (m *Model) MoveTo(p Position) {
	m.text.Select(buffer.At(m.locate(p)))
	m.scrollToCursor()
}

// locate returns the place in the buffer that is nearest to a position.
func (m *Model) locate(p Position) buffer.Pos {
	n := min(max(p.Line, 1), m.text.Len()) - 1
	line := m.text.Line(n)
	if p.Column < 1 {
		return buffer.Pos{Line: n, Byte: len(buffer.Indentation(line))}
	}
	for i := range line {
		p.Column--
		if p.Column == 0 {
			return buffer.Pos{Line: n, Byte: i}
		}
	}
	return m.text.LineEnd(n)
}

// Jump is MoveTo that remembers where the cursor was, for [Model.Back].
func (m *Model) Jump(p Position) {
	m.pushJump(m.Position())
	m.MoveTo(p)
}

func (m *Model) pushJump(p Position) {
	m.jumps = append(m.jumps[max(0, len(m.jumps)+1-maxJumps):], p)
}

// Back returns to where the last jump started, and reports whether there was one.
func (m *Model) Back() bool {
	last := len(m.jumps) - 1
	if last < 0 {
		return false
	}
	m.MoveTo(m.jumps[last])
	m.jumps = m.jumps[:last]
	return true
}

// Line returns the text of the cursor's line.
func (m *Model) Line() string { return m.text.Line(m.text.Cursor().Line) }

// Word returns the name that the cursor's line calls or uses, or else the word under the cursor.
// As in Rublan, a word is any run of characters without a space.
func (m *Model) Word() string {
	p := m.text.Cursor()
	line := m.text.Line(p.Line)
	switch words := strings.Fields(line); {
	case len(words) > 0 && strings.HasPrefix(words[0], "_"):
		return words[0][1:]
	case len(words) > 1 && strings.EqualFold(words[0], "USE"):
		return words[1]
	}
	start := len(strings.TrimRightFunc(line[:p.Byte], isNotSpace))
	return line[start:wordEnd(line, p.Byte)]
}

// wordEnd returns the byte at which the word that goes on at from ends.
func wordEnd(line string, from int) int {
	return len(line) - len(strings.TrimLeftFunc(line[from:], isNotSpace))
}

func isNotSpace(r rune) bool { return !unicode.IsSpace(r) }
