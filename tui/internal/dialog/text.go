package dialog

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file has the dialogs that show text.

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

func (m *message) View(th *theme.Theme, width, height int) tab.View {
	width = textWidth(2*usualWidth, width)
	if width != m.width {
		m.width = width
		m.lines = wrap(m.text, width)
	}
	width = min(ansi.StringWidth(m.title)+usualWidth/4, width)
	for _, line := range m.lines {
		width = max(width, ansi.StringWidth(line))
	}
	from, to, note := m.scroll.page(height-2, len(m.lines))
	return tab.View{Content: box(th, theme.Pane{Title: m.title, Note: note, Alarming: m.alarming}, m.lines[from:to], width)}
}

func (m *message) Hints() []tab.Action {
	return []tab.Action{keyHint("esc", "close"), {Label: "↑↓", Hint: "scroll", Off: m.scroll.rows >= len(m.lines)}}
}

// Copy sends text to the clipboard through the terminal, which also works over SSH. A terminal may ignore
// that without saying so, so the whole text is shown too.
func Copy(host tab.Host, text string) tea.Cmd {
	const (
		sent          = "Sent to the clipboard"
		helpLineWidth = 78
	)
	if line := sent + ": " + text; len(line) <= helpLineWidth {
		host.Notify(line)
	} else {
		host.Show(Message(sent, text+"\n\nIf your terminal did not take it, select it here, holding Shift."))
	}
	return tea.SetClipboard(text)
}

// A Passage is a part of a text that is found, and marked, as a whole.
type Passage struct {
	Text     string // what a search looks through
	Attached bool   // no blank line stands above it
	Draw     func(th *theme.Theme, width int) []string
}

// Reader shows a long text, at the passage with an index, or at its start for -1. Typing leaves only the
// passages that have those words.
func Reader(title string, passages []Passage, index int) tab.Dialog {
	return &reader{title: title, passages: passages, marked: index, field: newField("")}
}

type reader struct {
	title    string
	passages []Passage
	marked   int
	field    field

	lines  []string // of the passages that match, in width; nil when they are to be laid out
	width  int
	scroll scroller // its selection is the first line shown
}

func (r *reader) Update(msg tea.Msg) (cmd tea.Cmd, done bool) {
	if scrolled := r.scroll.move(msg, len(r.lines)-r.scroll.rows+1); scrolled {
		return nil, false
	}
	if changed := r.field.update(msg); changed {
		r.lines = nil
		r.marked = -1
		r.scroll.selected = 0
	}
	return nil, false
}

func (r *reader) layOut(th *theme.Theme) {
	const (
		gutter     = "  "
		linesAbove = 2 // the marked passage
	)
	words := strings.Fields(strings.ToLower(r.field.text()))
	r.lines = nil
	for i, passage := range r.passages {
		if !hasWords(strings.ToLower(passage.Text), words) {
			continue
		}
		if r.lines != nil && !passage.Attached {
			r.lines = append(r.lines, "")
		}
		prefix := gutter
		if i == r.marked {
			prefix = th.Accent.Render("▌ ")
			r.scroll.selected = max(len(r.lines)-linesAbove, 0)
		}
		for _, line := range passage.Draw(th, r.width-len(gutter)) {
			r.lines = append(r.lines, prefix+line)
		}
	}
	if r.lines == nil {
		r.lines = []string{th.Muted.Render(gutter + "nothing matches")}
	}
}

func (r *reader) View(th *theme.Theme, width, height int) tab.View {
	width = textWidth(readingWidth, width)
	if r.lines == nil || width != r.width {
		r.width = width
		r.layOut(th)
	}
	input, cursor := r.field.view(th, "type to search", width, 0)
	lines := make([]string, max(height-2, menuHeadLines+1))
	lines[0] = input
	lines[1] = th.Border.Render(strings.Repeat("─", width))
	from, to, note := r.scroll.page(len(lines)-menuHeadLines, len(r.lines))
	copy(lines[menuHeadLines:], r.lines[from:to])
	return tab.View{Content: box(th, theme.Pane{Title: r.title, Note: note}, lines, width), Cursor: cursor}
}

func (r *reader) Hints() []tab.Action {
	return []tab.Action{{Label: "↑↓", Hint: "scroll"}, keyHint("pgdown", "page"), keyHint("esc", "close")}
}
