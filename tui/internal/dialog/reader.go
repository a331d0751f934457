package dialog

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// A Passage is a part of a text that is found, and marked, as a whole.
type Passage struct {
	Text     string // what a search looks through
	Attached bool   // no blank line stands above it
	Draw     func(look *theme.Theme, width int) []string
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
	scrolled := r.scroll.move(msg, len(r.lines)-r.scroll.rows+1)
	if scrolled {
		return nil, false
	}
	changed := r.field.update(msg)
	if changed {
		r.lines, r.marked, r.scroll.selected = nil, -1, 0
	}
	return nil, false
}

func (r *reader) layOut(look *theme.Theme) {
	const gutter, linesAbove = "  ", 2
	words := strings.Fields(strings.ToLower(r.field.text()))
	r.lines = nil
	for i, passage := range r.passages {
		if !hasWords(strings.ToLower(passage.Text), words) {
			continue
		}
		if r.lines != nil && !passage.Attached {
			r.lines = append(r.lines, "")
		}
		margin := gutter
		if i == r.marked {
			margin, r.scroll.selected = look.Accent.Render("▌ "), max(len(r.lines)-linesAbove, 0)
		}
		for _, line := range passage.Draw(look, r.width-len(gutter)) {
			r.lines = append(r.lines, margin+line)
		}
	}
	if r.lines == nil {
		r.lines = []string{look.Muted.Render(gutter + "nothing matches")}
	}
}

func (r *reader) View(look *theme.Theme, width, height int) tab.View {
	width = textWidth(readingWidth, width)
	if r.lines == nil || width != r.width {
		r.width = width
		r.layOut(look)
	}
	input, cursor := r.field.view(look, "type to search", width, 0)
	lines := make([]string, max(height-2, menuHeadLines+1))
	lines[0], lines[1] = input, look.Border.Render(strings.Repeat("─", width))
	from, to, note := r.scroll.page(len(lines)-menuHeadLines, len(r.lines))
	copy(lines[menuHeadLines:], r.lines[from:to])
	return tab.View{Content: box(look, theme.Pane{Title: r.title, Note: note}, lines, width), Cursor: cursor}
}

func (r *reader) Hints() []tab.Action {
	return []tab.Action{{Label: "↑↓", Hint: "scroll"}, keyHint("pgdown", "page"), keyHint("esc", "close")}
}
