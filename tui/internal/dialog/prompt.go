package dialog

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Prompt asks for a line of text, with a line of help above it. It offers value, which typing replaces. If
// submit returns an error, it is shown in place and the text can be corrected.
func Prompt(title, help, value string, submit func(text string) (tea.Cmd, error)) tab.Dialog {
	return &prompt{title: title, help: help, field: newField(value), submit: submit}
}

type prompt struct {
	title, help string
	field       field
	submit      func(string) (tea.Cmd, error)
	err         error
}

func (p *prompt) Update(msg tea.Msg) (cmd tea.Cmd, done bool) {
	if keyName(msg) == "enter" {
		cmd, p.err = p.submit(p.field.text())
		return cmd, p.err == nil
	}
	if changed := p.field.update(msg); changed {
		p.err = nil
	}
	return nil, false
}

func (p *prompt) View(th *theme.Theme, width, height int) tab.View {
	width = textWidth(wideWidth, width)
	var lines []string
	if p.help != "" {
		for _, line := range wrap(p.help, width) {
			lines = append(lines, th.Muted.Render(line))
		}
	}
	input, cursor := p.field.view(th, "", width, len(lines))
	lines = append(lines, input)
	lines = append(lines, errorLines(th, p.err, width, height-2-len(lines))...)
	return tab.View{Content: box(th, theme.Pane{Title: p.title}, lines, width), Cursor: cursor}
}

func (p *prompt) Hints() []tab.Action {
	return []tab.Action{acceptHint, keyHint("ctrl+u", "clear"), escapeHint}
}

// A field is a line of text input, as in a prompt or above a menu.
type field struct {
	input   textinput.Model
	offered bool // the text is a suggestion, so typing replaces it; a space or a key without text keeps it
}

func newField(value string) field {
	input := textinput.New()
	input.Prompt = ""
	input.SetVirtualCursor(false)
	input.KeyMap.Paste.SetEnabled(false) // the terminal pastes; this would start a clipboard program
	input.Focus()
	f := field{input: input, offered: value != ""}
	f.set(value)
	return f
}

func (f *field) text() string { return f.input.Value() }

func (f *field) set(text string) {
	f.input.SetValue(text)
	f.input.CursorEnd()
}

// update edits the text and reports whether it changed.
func (f *field) update(msg tea.Msg) bool {
	before := f.text()
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		f.endOffer(msg.Text)
	case tea.PasteMsg:
		f.endOffer(msg.Content)
	}
	f.input, _ = f.input.Update(msg) // with the terminal's own cursor there is no command
	return f.text() != before
}

// endOffer makes the text the user's own, and clears it first if they type something else.
func (f *field) endOffer(typed string) {
	if f.offered && typed != "" && typed[0] != ' ' {
		f.set("")
	}
	f.offered = false
}

// view draws the field as line y of a dialog's text, scrolled so that the cursor shows.
func (f *field) view(th *theme.Theme, placeholder string, width, y int) (string, *tea.Cursor) {
	const (
		prompt      = "› "
		promptWidth = 2
	)
	runes := []rune(safe.Line(f.text()))
	room := width - promptWidth
	at := min(f.input.Position(), len(runes))
	// Only the runes near the cursor are measured, since a paste may be very long.
	before := theme.ShortenStart(string(runes[max(at-2*room, 0):at]), room-1)
	text := theme.Shorten(before+string(runes[at:min(len(runes), at+2*room)]), room)
	if text == "" {
		text = th.Muted.Render(theme.Shorten(placeholder, room))
	} else if f.offered {
		text = th.Selected.Render(text)
	}
	return th.Key.Render(prompt) + text, tea.NewCursor(margin+promptWidth+ansi.StringWidth(before), 1+y)
}
