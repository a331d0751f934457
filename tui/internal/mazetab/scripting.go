package mazetab

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/load"
)

// scripting is the mode in which a dwarf's script is written and debugged beside the maze.
type scripting struct {
	ide   *ide.Model
	pupil *pupil
	wide  bool // the script has the whole width
	panes scriptPanes
}

// newScripting returns the mode with a new script.
func (m *Model) newScripting() *scripting {
	p := &pupil{dwarves: m.watching}
	preamble, _, _ := strings.Cut(dwarfscript.Template, "MACRO main")
	s := &scripting{pupil: p, ide: ide.New(m.host, p, ide.Options{
		Options: script.Options{Preamble: preamble, Condition: "MARK ison AHEAD", BuiltIns: methods.Dwarves(), Divert: m.divert},
		Noun:    "maze", Again: "o opens another maze",
	})}
	p.script = s.ide.Script
	s.ide.Script.Load(userfile.File{Text: dwarfscript.Template})
	return s
}

// openFirstScript makes the tab start with the script of its options.
func (m *Model) openFirstScript() {
	for _, e := range m.options.Entrants {
		e.Spawn = 0
		m.parked.entrants = append(m.parked.entrants, e)
	}
	m.script = m.newScripting()
	if method, ok := methods.Find(m.options.BuiltIn); ok {
		m.script.ide.Script.LoadBuiltIn(method)
	}
	if m.options.Script != nil {
		m.script.ide.Script.Load(*m.options.Script)
	}
	m.showScript(true)
	m.mode = m.script
}

// showScript puts the script beside the maze, a new one if there is none, or puts it away. It keeps its text
// either way. A restart must follow.
func (m *Model) showScript(show bool) {
	if show == m.scripting() {
		return
	}
	if m.script == nil {
		m.script = m.newScripting()
	}
	w := m.watching
	w.abandon()
	w.lineup, m.parked, w.lead = m.parked, w.lineup, nil
	if show {
		w.lead, w.overlays.trails = m.script.pupil.walker, true
	}
	w.selectGuest()
	m.camera = camera{}
}

func (m *Model) toggleScript() tea.Cmd {
	m.showScript(!m.scripting())
	return m.restart()
}

// openScript opens a file or a built-in script beside the maze, and then calls then, which must restart.
func (m *Model) openScript(name string, then func() tea.Cmd) tea.Cmd {
	if m.script == nil {
		m.script = m.newScripting()
	}
	cmd, err := m.script.ide.Script.Open(name, func() {
		m.showScript(true)
		m.host.Start(then())
	})
	if err != nil {
		m.host.Fail("Not opened", err)
	}
	return cmd
}

// divert takes from the script's picker what is no dwarf's script.
func (m *Model) divert(path string) (tea.Cmd, bool) {
	isScript, err := load.IsScript(path)
	if err != nil || isScript && !isCubeScript(path) {
		return nil, false
	}
	return m.openFile(path), true
}

// restart pauses at the start of the script, in the maze of the other dwarves.
func (s *scripting) restart() tea.Cmd {
	cmd := s.pupil.dwarves.prepare()
	if !s.pupil.started {
		s.pupil.started = true
		cmd = tea.Batch(cmd, s.ide.Script.Start())
	}
	s.ide.Rewind()
	s.ide.MarkStart(true)
	return cmd
}

func (s *scripting) state() string             { return s.ide.Status() }
func (s *scripting) grid() maze.Grid           { return s.pupil.dwarves.maze }
func (s *scripting) focus() (maze.Point, bool) { return s.pupil.dwarves.focus() }

func (s *scripting) leave() {
	s.ide.Pause()
	s.ide.Script.StopEditing()
}

// actionsBefore returns the keys of the Cube tab's debugger, and then the maze's own. Where both want a
// key the debugger has it, and the maze's action stays in the menu.
func (s *scripting) actionsBefore(own []tab.Action) []tab.Action {
	editing, host := s.ide.Script.Editing(), s.pupil.dwarves.host
	first, rest := s.ide.Actions(true)
	wide := tab.Action{Keys: keys("f2"), Name: "Give the script the whole width, or take it back", Run: tab.Do(func() { s.wide = !s.wide })}
	actions := slices.Concat(first, tab.Group("View", !editing, s.ide.Output.Actions(host)...), tab.Group("View", true, wide), rest)
	var taken []string
	for _, action := range actions {
		if !action.Off {
			taken = append(taken, action.Keys...)
		}
	}
	for _, action := range own {
		action.Off = action.Off || editing
		action.Keys = slices.DeleteFunc(slices.Clone(action.Keys), func(key string) bool { return slices.Contains(taken, key) })
		if len(action.Keys) == 0 {
			action.Hint = ""
		}
		actions = append(actions, action)
	}
	return actions
}
