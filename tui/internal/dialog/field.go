package dialog

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// field is a line of input.
type field struct {
	input   textinput.Model
	offered bool // the text is not the user's yet, so typing replaces it; a space or any other key keeps it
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
		f.takeOver(msg.Text)
	case tea.PasteMsg:
		f.takeOver(msg.Content)
	}
	f.input, _ = f.input.Update(msg) // with the terminal's own cursor there is no command
	return f.text() != before
}

func (f *field) takeOver(typed string) {
	if f.offered && typed != "" && typed[0] != ' ' {
		f.set("")
	}
	f.offered = false
}

// view draws the field as line y of a dialog's text, scrolled so that the cursor shows.
func (f *field) view(look *theme.Theme, placeholder string, width, y int) (string, *tea.Cursor) {
	const prompt, promptWidth = "› ", 2
	runes, room := []rune(safe.Line(f.text())), width-promptWidth
	at := min(f.input.Position(), len(runes))
	before := theme.ShortenStart(string(runes[max(at-2*room, 0):at]), room-1)
	text := theme.Shorten(before+string(runes[at:min(len(runes), at+2*room)]), room)
	if text == "" {
		text = look.Muted.Render(theme.Shorten(placeholder, room))
	} else if f.offered {
		text = look.Selected.Render(text)
	}
	return look.Key.Render(prompt) + text, tea.NewCursor(margin+promptWidth+ansi.StringWidth(before), 1+y)
}
