package mazetab

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/dwarfide"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/load"
)

// scripting is the home in which a dwarf's script is written and stepped beside the maze.
type scripting struct {
	*dwarfide.Model
	tab *Model
}

// needScript returns the scripting mode. The first call makes it, with a new script.
func (m *Model) needScript() *scripting {
	if m.scripting == nil {
		options := dwarfide.Options{Again: "o opens a maze", Margin: image.Pt(0, frameRows), Divert: m.divert}
		m.scripting = &scripting{Model: dwarfide.New(m.host, &m.pane, m.file.maze, options), tab: m}
	}
	return m.scripting
}

// showScript puts the script beside the maze. A restart must follow.
func (m *Model) showScript() {
	s := m.needScript()
	m.setHome(s)
	s.Run.Overlays.Floor = mazerun.Trail
}

// loadFirstScript makes the tab start with the script of its options. The entrants all start beside it at once.
func (m *Model) loadFirstScript() {
	s := m.needScript()
	for _, entrant := range m.options.Entrants {
		entrant.Spawn = 0
		s.Run.Entrants = append(s.Run.Entrants, entrant)
	}
	if method, ok := methods.Find(m.options.BuiltIn); ok {
		s.IDE.Script.LoadBuiltIn(method)
	}
	if m.options.Script != nil {
		s.IDE.Script.Load(*m.options.Script)
	}
	m.showScript()
}

// openScript opens a file or a built-in script beside the maze, and then calls restart.
func (m *Model) openScript(name string, restart func() tea.Cmd) tea.Cmd {
	cmd, err := m.needScript().IDE.Script.Open(name, func() {
		m.showScript()
		m.host.Start(restart())
	})
	if err != nil {
		m.host.Fail("Not opened", err)
	}
	return cmd
}

func (s *scripting) status() string                { return s.IDE.Status() }
func (s *scripting) capturing() bool               { return s.IDE.Script.Editing() }
func (s *scripting) update(msg tea.Msg) tea.Cmd    { return s.Update(msg) }
func (s *scripting) arrange(th *theme.Theme)       { s.Arrange(th, s.tab.size) }
func (s *scripting) view(th *theme.Theme) tab.View { return s.View(th) }
func (s *scripting) leave()                        { s.Pause() }
func (s *scripting) dwarves() *mazerun.Run         { return s.Run }
func (s *scripting) gap() int                      { return 0 }
func (s *scripting) restart() tea.Cmd              { return s.Restart(s.tab.file.maze, s.tab.runOptions) }
func (s *scripting) resume() tea.Cmd               { return nil }
func (s *scripting) close()                        { s.Close() }

func (s *scripting) film() filming {
	own := load.CompileDwarf(s.Run.Lead().Name, s.IDE.Script.Source())
	return s.tab.filmDwarves(append(slices.Clone(s.Run.Entrants), own.Entrant), s.Run.Lead().Moves)
}

// switchAction puts the script away. It keeps its text for when it comes back.
func (s *scripting) switchAction() tab.Action {
	return tab.Action{Keys: keys("S"), Name: "Put the dwarf's script away", Hint: "script", Ends: true, Run: func() tea.Cmd {
		s.tab.setHome(s.tab.watching)
		return s.tab.restart()
	}}
}

// actions leaves the plain arrows to the script.
func (s *scripting) actions() []tab.Action {
	pane := &s.tab.pane
	return s.Actions(slices.Concat(
		[]tab.Action{s.tab.escapeAction(nil)},
		s.tab.homeActions(),
		tab.Group("View", true, pane.WallsAction()),
		tab.Group("View", true, pane.PanActions()...),
	)...)
}
