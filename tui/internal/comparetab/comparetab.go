// Package comparetab is the Compare tab: it gives the same cubes to several methods, or the same mazes to
// several dwarves, and charts the moves that they take while they are at it.
//
// A contest is the list of those who compete in one [Discipline], with their results. Its run works off the
// update loop and hands over outcomes; everything on the screen is drawn from the latest of them.
package comparetab

import (
	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Model is the tab.
type Model struct {
	host          tab.Host
	contests      []*contest
	shown         int // which contest
	width, height int
}

// New returns the tab for one or more disciplines. The seed fixes the cubes and the mazes.
func New(host tab.Host, seed uint64, disciplines ...Discipline) *Model {
	m := &Model{host: host}
	for _, d := range disciplines {
		m.contests = append(m.contests, &contest{Discipline: d, seed: seed})
	}
	return m
}

// contest returns the one that is shown. It is listed only now, when the other tabs are there to be asked.
func (m *Model) contest() *contest {
	c := m.contests[m.shown]
	if len(c.list) == 0 {
		c.catchUp()
	}
	return c
}

// Title names the tab.
func (m *Model) Title() string { return "Compare" }

// Status tells how far the run is.
func (m *Model) Status() string {
	c := m.contest()
	name := c.terms().name
	if source := c.terms().source; source != "" {
		name += " · " + source
	}
	if c.run == nil {
		return name + " · ready"
	}
	return name + " · " + string(c.run.state)
}

// Capturing is always false: the tab takes text only in dialogs.
func (m *Model) Capturing() bool { return false }

// Unsaved is always nil: results can be had again.
func (m *Model) Unsaved() *tab.Work { return nil }

// Close stops every run.
func (m *Model) Close() {
	for _, c := range m.contests {
		c.stop()
	}
}

// Update follows the window, the mouse and the other tabs.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tab.ShownMsg:
		m.contest().catchUp()
	case tea.MouseWheelMsg:
		m.contest().moveSelection(map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button])
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			return m.click(msg.X, msg.Y)
		}
	}
	return nil
}

func number(n int) string { return humanize.Comma(int64(n)) }
