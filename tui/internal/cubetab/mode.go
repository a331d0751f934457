package cubetab

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// A mode is one thing that the user can be doing in the tab. It owns its keys, its input and its view.
// Nothing outside it asks which mode the tab is in.
type mode interface {
	// actions returns every key of the mode, and may be called while another mode is in use.
	actions() []tab.Action
	// input takes the keys that no action ran, pastes, and the mouse events that no other pane took.
	input(tea.Msg) tea.Cmd
	// capturing reports whether the mode takes every key.
	capturing() bool
	// status is a few words for the tab bar.
	status() string
	// content returns what the cube's pane shows.
	content() cubepane.Content
	// arrangement says which panes the mode needs.
	arrangement() arrangement
	view(*theme.Theme) tab.View
	// keep is called after every message. It tells the keeper what must outlast the program.
	keep()
	// close stops the mode's work when it is left.
	close()
}

func (m *Model) modes() []mode {
	return []mode{m.scripting, m.painting, m.solving, m.following, m.findingSlip}
}

// enter closes the mode in use, and goes to another. A mode may be entered again, to start afresh.
func (m *Model) enter(next mode) {
	m.mode.close()
	m.switchTo(next)
}

// leave goes back to the script.
func (m *Model) leave() {
	if m.mode != mode(m.scripting) {
		m.enter(m.scripting)
	}
}

// switchTo goes to a mode without closing the one in use, which can so be returned to.
func (m *Model) switchTo(next mode) {
	m.mode = next
	m.pane.Show(next.content())
}

// leaveAction returns the action of Esc that goes back to the script.
func (m *Model) leaveAction(name, hint string) tab.Action {
	return tab.Action{Keys: []string{"esc"}, Name: name, Hint: hint, Ends: true, Run: tab.Do(m.leave)}
}

// panelMode is embedded in the modes that show a panel in the script's place. It has what they do by default.
type panelMode struct{ m *Model }

func (panelMode) input(tea.Msg) tea.Cmd    { return nil }
func (panelMode) capturing() bool          { return false }
func (panelMode) arrangement() arrangement { return besidePanel }
func (panelMode) keep()                    {}

// viewActions returns the keys that look at the cube.
func (p panelMode) viewActions() []tab.Action {
	return tab.Group(p.m.variant.Title, true, p.m.pane.ViewActions()...)
}

// viewPanel draws the tab with a panel, whose text is drawn by a function of its room.
func (p panelMode) viewPanel(th *theme.Theme, title, status string, text func(th *theme.Theme, width, height int) string) tab.View {
	panes := p.m.layout
	room := textSize(panes.script)
	panel := theme.Pane{Title: title, Focused: true, Width: panes.script.Dx(), Height: panes.script.Dy()}

	c := newCanvas(p.m.size.Y)
	c.put(panes.puzzle, p.m.pane.View(th, p.m.variant.Title, th.Strong.Render(status)))
	c.put(panes.script, th.Pane(panel, indent(text(th, room.X, room.Y))))
	return tab.View{Content: c.String()}
}
