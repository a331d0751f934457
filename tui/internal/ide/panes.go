package ide

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// Panes says where a tab has put the IDE's panes. Each rectangle includes the pane's border.
type Panes struct{ Script, Calls, Output image.Rectangle }

// Stacked puts the script, the calls and the output below each other in a column. It leaves the top rows to the tab.
func Stacked(column image.Point, top int) Panes {
	const borderRows = 2
	outputTop := column.Y - borderRows - max(column.Y/12, 1)
	callsTop := outputTop - borderRows - max(column.Y/12, 2)
	return Panes{
		Script: image.Rect(0, top, column.X, callsTop),
		Calls:  image.Rect(0, callsTop, column.X, outputTop),
		Output: image.Rect(0, outputTop, column.X, column.Y),
	}
}

// Add returns the panes moved by an offset.
func (p Panes) Add(offset image.Point) Panes {
	return Panes{Script: p.Script.Add(offset), Calls: p.Calls.Add(offset), Output: p.Output.Add(offset)}
}

// ViewStacked draws panes that are [Stacked]. The content starts with the script's pane, and the cursor is counted
// from the top of the column, so the tab only has to put its own rows in front.
func (m *Model) ViewStacked(th *theme.Theme, panes Panes, welcome string) tab.View {
	m.Script.SetSize(panes.Script.Inset(1).Size())
	view := m.ViewScript(th, panes.Script.Size())
	if view.Cursor != nil {
		view.Cursor.Y += panes.Script.Min.Y
	}
	view.Content += "\n" + m.ViewCalls(th, panes.Calls.Size())
	view.Content += "\n" + m.ViewOutput(th, panes.Output.Size(), welcome)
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
		switch mouse.Button {
		case tea.MouseWheelUp:
			m.Output.Scroll(wheelRows)
		case tea.MouseWheelDown:
			m.Output.Scroll(-wheelRows)
		}
		return nil, true
	case at.In(panes.Script) || !isClick && !isWheel:
		return m.Script.Update(tab.Relative(msg, panes.Script.Inset(1).Min)), true
	}
	return nil, false
}
