package dialog

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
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
	changed := p.field.update(msg)
	if changed {
		p.err = nil
	}
	return nil, false
}

func (p *prompt) View(look *theme.Theme, width, height int) tab.View {
	width = textWidth(wideWidth, width)
	var lines []string
	if p.help != "" {
		for _, line := range wrap(p.help, width) {
			lines = append(lines, look.Muted.Render(line))
		}
	}
	input, cursor := p.field.view(look, "", width, len(lines))
	lines = append(lines, input)
	lines = append(lines, errorLines(look, p.err, width, height-2-len(lines))...)
	return tab.View{Content: box(look, theme.Pane{Title: p.title}, lines, width), Cursor: cursor}
}

func (p *prompt) Hints() []tab.Action {
	return []tab.Action{acceptHint, keyHint("ctrl+u", "clear"), escapeHint}
}
