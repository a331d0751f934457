package ide

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// This file draws and places the panes. Every size includes the border.

const borderRows = 2

// ViewScript draws the script, whose own size must be that of the pane's body.
func (m *Model) ViewScript(th *theme.Theme, size image.Point) tab.View {
	view := m.Script.View(th)
	note := countProblems(th, m.Script.Diagnostics())
	if note == "" && !m.Script.Editing() {
		note = th.Key.Render("i") + th.Muted.Render(" edit")
	}
	title := theme.ShortenStart(m.Script.Title(), size.X-lipgloss.Width(note)-lipgloss.Width("╭─  ─  ─╮ "))
	view.Content = th.Pane(theme.Pane{Title: title, Note: note, Width: size.X, Height: size.Y, Focused: m.Script.Editing()}, view.Content)
	if view.Cursor != nil {
		view.Cursor.X++
		view.Cursor.Y++
	}
	return view
}

// ViewCalls draws the calls, or why there can be none.
func (m *Model) ViewCalls(th *theme.Theme, size image.Point) string {
	pane := theme.Pane{Title: "Calls"}
	room := textSize(size)
	var text string
	switch {
	case m.Script.Checking():
		text = th.Muted.Render("Checking the script…")
	case m.search.Running():
		text = lipgloss.Wrap(th.Muted.Render("Searching for the shortest way. Esc stops it."), room.X, "")
	case m.session == nil:
		pane.Title = "Errors"
		pane.Note = "f8 goes there"
		text = viewErrors(th, m.Script.Diagnostics(), m.Script.Name(), room)
	default:
		pane.Note = english.Plural(int(m.session.Steps()), "step", "")
		text = m.viewCalls(th, room)
	}
	return textPane(th, pane, size, text)
}

// ViewOutput draws the output, or a welcome until something has happened.
func (m *Model) ViewOutput(th *theme.Theme, size image.Point, welcome string) string {
	text := m.Output.View(th, textSize(size))
	if text == "" && !m.Script.Editing() {
		text = lipgloss.Wrap(th.Muted.Render(welcome), textSize(size).X, "")
	}
	return textPane(th, theme.Pane{Title: "Output", Note: m.Output.Note()}, size, text)
}

// CallsHeight returns the height of a pane that has room for what the calls show now, up to a limit.
func (m *Model) CallsHeight(limit int) int {
	const endRows = 2 // of what is said in place of the calls
	switch {
	case m.session == nil:
		return limit
	case m.session.Done() || m.search.Running():
		return min(borderRows+endRows, limit)
	}
	return min(borderRows+len(m.session.InnerCalls(limit))+1, limit)
}

// OutputHeight returns the height of a pane that has room for the output, or else for a welcome, up to a limit.
func (m *Model) OutputHeight(width, limit int, welcome string) int {
	room := textSize(image.Pt(width, limit))
	rows := m.Output.Height(room.X, room.Y)
	if rows == 0 {
		rows = min(lipgloss.Height(lipgloss.Wrap(welcome, room.X, "")), room.Y)
	}
	return borderRows + rows
}

// textSize returns the room in a pane for text that keeps a column clear of each border.
func textSize(pane image.Point) image.Point { return image.Pt(max(pane.X-4, 0), max(pane.Y-2, 0)) }

func textPane(th *theme.Theme, pane theme.Pane, size image.Point, text string) string {
	pane.Width, pane.Height = size.X, size.Y
	return th.Pane(pane, " "+strings.ReplaceAll(text, "\n", "\n "))
}

// Panes says where a tab has put the IDE's panes. Each rectangle includes the pane's border.
type Panes struct{ Script, Calls, Output image.Rectangle }

// LowRows is the height below which all three panes would leave a column too little for the script.
const LowRows = 20

// Stacked puts the script, the calls and the output below each other in a column. The last two take the rows that
// their content needs. It leaves the top rows to the tab.
func (m *Model) Stacked(column image.Point, top int, welcome string) Panes {
	if column.Y < LowRows {
		return m.stackedLow(column, top)
	}
	limit := column.Y/12 + borderRows + 1
	callsHeight := m.CallsHeight(limit)
	if m.UnderWay() { // it would jump at each call and return if it shrank too
		callsHeight = max(callsHeight, min(m.callsHeight, limit))
	}
	m.callsHeight = callsHeight
	outputTop := column.Y - m.OutputHeight(column.X, limit, welcome)
	callsTop := outputTop - callsHeight
	return Panes{
		Script: image.Rect(0, top, column.X, callsTop),
		Calls:  image.Rect(0, callsTop, column.X, outputTop),
		Output: image.Rect(0, outputTop, column.X, column.Y),
	}
}

// stackedLow gives the script all that it can. One more pane comes while it has something to tell: errors, the calls
// that a paused run is in, or else output.
func (m *Model) stackedLow(column image.Point, top int) Panes {
	const rows = borderRows + 2
	below := image.Rect(0, column.Y-rows, column.X, column.Y)
	panes := Panes{Script: image.Rect(0, top, column.X, below.Min.Y)}
	switch {
	case m.session == nil, m.search.Running(), m.UnderWay() && !m.Busy() && len(m.session.InnerCalls(2)) > 1:
		panes.Calls = below
	case m.hasStepped() && !m.Script.Editing():
		panes.Output = below
	default:
		panes.Script.Max.Y = column.Y
	}
	return panes
}

// Add returns the panes moved by an offset.
func (p Panes) Add(offset image.Point) Panes {
	return Panes{Script: p.Script.Add(offset), Calls: p.Calls.Add(offset), Output: p.Output.Add(offset)}
}

// ViewStacked draws panes that are [Model.Stacked]. The content starts with the script's pane, and the cursor is counted
// from the top of the column, so the tab only has to put its own rows in front.
func (m *Model) ViewStacked(th *theme.Theme, panes Panes, welcome string) tab.View {
	m.Script.SetSize(panes.Script.Inset(1).Size())
	view := m.ViewScript(th, panes.Script.Size())
	if view.Cursor != nil {
		view.Cursor.Y += panes.Script.Min.Y
	}
	if !panes.Calls.Empty() {
		view.Content += "\n" + m.ViewCalls(th, panes.Calls.Size())
	}
	if !panes.Output.Empty() {
		view.Content += "\n" + m.ViewOutput(th, panes.Output.Size(), welcome)
	}
	return view
}

// HandleMouse gives a mouse event to the pane under it, and reports whether one took it. Motion and release always
// go to the script, so that a selection can be dragged past its edge.
func (m *Model) HandleMouse(msg tea.MouseMsg, panes Panes) (cmd tea.Cmd, taken bool) {
	const wheelRows = 3
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	_, isClick := msg.(tea.MouseClickMsg)
	_, isWheel := msg.(tea.MouseWheelMsg)
	switch {
	case isWheel && at.In(panes.Output):
		m.Output.Scroll(-wheelRows * tab.Wheel(msg))
		return nil, true
	case at.In(panes.Script) || !isClick && !isWheel:
		return m.Script.Update(tab.Relative(msg, panes.Script.Inset(1).Min)), true
	}
	return nil, false
}
