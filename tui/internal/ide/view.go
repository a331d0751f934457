package ide

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// The views are whole panes, and their sizes include the border.

// ViewScript draws the script, whose own size must be that of the pane's body.
func (m *Model) ViewScript(look *theme.Theme, size image.Point) tab.View {
	view, problems := m.Script.View(look), countProblems(look, m.Script.Diagnostics())
	title := theme.ShortenStart(m.Script.Title(), size.X-lipgloss.Width(problems)-lipgloss.Width("╭─  ─  ─╮ "))
	view.Content = look.Pane(theme.Pane{Title: title, Note: problems, Width: size.X, Height: size.Y, Focused: m.Script.Editing()}, view.Content)
	if view.Cursor != nil {
		view.Cursor.X++
		view.Cursor.Y++
	}
	return view
}

// ViewCalls draws the calls, or why there can be none.
func (m *Model) ViewCalls(look *theme.Theme, size image.Point) string {
	pane, room := theme.Pane{Title: "Calls"}, textSize(size)
	var text string
	switch {
	case m.Script.Checking():
		text = look.Muted.Render("Checking the script…")
	case m.search.Running():
		text = lipgloss.Wrap(look.Muted.Render("Searching for the shortest way. Esc stops it."), room.X, "")
	case m.session == nil:
		pane.Title, pane.Note = "Errors", "f8 goes there"
		text = viewErrors(look, m.Script.Diagnostics(), m.Script.Name(), room)
	default:
		pane.Note, text = english.Plural(int(m.session.Steps()), "step", ""), m.viewCalls(look, room)
	}
	return textPane(look, pane, size, text)
}

// ViewOutput draws the output, or a welcome until something has happened.
func (m *Model) ViewOutput(look *theme.Theme, size image.Point, welcome string) string {
	text := m.Output.View(look, textSize(size))
	if text == "" && !m.Script.Editing() {
		text = lipgloss.Wrap(look.Muted.Render(welcome), textSize(size).X, "")
	}
	return textPane(look, theme.Pane{Title: "Output", Note: m.Output.Note()}, size, text)
}

// textSize returns the room in a pane for text that keeps a column clear of each border.
func textSize(pane image.Point) image.Point { return image.Pt(max(pane.X-4, 0), max(pane.Y-2, 0)) }

func textPane(look *theme.Theme, pane theme.Pane, size image.Point, text string) string {
	pane.Width, pane.Height = size.X, size.Y
	return look.Pane(pane, " "+strings.ReplaceAll(text, "\n", "\n "))
}
