package dialog

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Message shows text, which scrolls if it is long.
func Message(title, text string) tab.Dialog { return &message{title: title, text: text} }

// Failure is a Message that explains an error.
func Failure(title string, err error) tab.Dialog {
	return &message{title: title, text: safe.Explain(err), alarming: true}
}

// Log is a Message that starts at its end.
func Log(title, text string) tab.Dialog {
	return &message{title: title, text: text, scroll: scroller{selected: len(text)}}
}

type message struct {
	title, text string
	alarming    bool
	lines       []string // the text wrapped to width
	width       int
	scroll      scroller // its selection is the first line shown
}

func (m *message) Update(msg tea.Msg) (cmd tea.Cmd, done bool) {
	m.scroll.move(msg, len(m.lines)-m.scroll.rows+1)
	key := keyName(msg)
	return nil, key == "enter" || key == "space" || key == "q"
}

func (m *message) View(look *theme.Theme, width, height int) tab.View {
	width = textWidth(2*usualWidth, width)
	if width != m.width {
		m.width, m.lines = width, wrap(m.text, width)
	}
	width = min(ansi.StringWidth(m.title)+usualWidth/4, width)
	for _, line := range m.lines {
		width = max(width, ansi.StringWidth(line))
	}
	from, to, note := m.scroll.page(height-2, len(m.lines))
	return tab.View{Content: box(look, theme.Pane{Title: m.title, Note: note, Alarming: m.alarming}, m.lines[from:to], width)}
}

func (m *message) Hints() []tab.Action {
	return []tab.Action{keyHint("esc", "close"), {Label: "↑↓", Hint: "scroll", Off: m.scroll.rows >= len(m.lines)}}
}
