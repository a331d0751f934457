// Package mazetab is the Maze tab: dwarves walking a maze, and the means to open, generate, study and edit one.
package mazetab

import (
	"cmp"
	"math/rand/v2"
	"path/filepath"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/recipe"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Options say what the tab starts with.
type Options struct {
	Maze     *maze.Maze      // nil for the built-in one
	Name     string          // where the maze is from
	Problem  error           // why the maze that was meant is not this one; told when the tab is first shown
	Entrants []dwarf.Entrant // nil for the usual four
	Step     time.Duration   // the length of a tick; 0 for the usual
	Gap      int             // the ticks between dwarves that are chosen in the tab
	Strict   bool
	Pad      bool        // for files that are opened in the tab
	Mice     mms.Options // for those that are started in the tab

	Script  *userfile.File // a dwarf's, to be debugged beside the maze; nil Entrants are then none
	BuiltIn string         // the built-in dwarf's script to open if there is no Script
}

// speeds are the lengths of a tick that + and - go through.
var speeds = []time.Duration{
	time.Second, 500 * time.Millisecond, 200 * time.Millisecond, 100 * time.Millisecond, 50 * time.Millisecond,
	20 * time.Millisecond, 10 * time.Millisecond, 2 * time.Millisecond, 200 * time.Microsecond,
}

// A mode is what the tab is busy with: watching, scripting, editing, generating or searching.
type mode interface {
	state() string
	// grid returns the maze that is on show.
	grid() maze.Grid
	// focus returns the square that has to stay in view, if there is one.
	focus() (maze.Point, bool)
	paint(*scene)
	// side draws the panes at the right of the maze.
	side(*sidebar) tab.View
	// leave is called when another mode takes its place.
	leave()
}

// A playable is a mode that goes step by step.
type playable interface {
	Play() tea.Cmd
	Playing() bool
	Faster() tea.Cmd
	Slower() tea.Cmd
	// live reports whether it has steps to come.
	live() bool
	halt()
	stepOnce() tea.Cmd
	hurry() tea.Cmd
}

// Model is the tab.
type Model struct {
	host    tab.Host
	options Options // as it was started
	shown   bool

	sheet    *sheet
	mode     mode
	watching *watching
	script   *scripting // nil until there is one
	parked   lineup     // who walks beside the script while that is put away, and without it while it is shown
	task     task

	random *rand.Rand    // for generated mazes
	recipe recipe.Recipe // of the last one

	size       tab.SizeMsg
	camera     camera
	sideHidden bool
	otherWalls bool // a lattice has thick walls, or another maze thin ones
}

// New returns the tab. Its dwarves start when it is first shown.
func New(host tab.Host, options Options, seed uint64) *Model {
	if options.Maze == nil {
		options.Maze, options.Name = builtIn(), builtInName
	}
	m := &Model{host: host, options: options, sheet: newSheet(host, options.Maze, options.Name), random: rand.New(rand.NewPCG(seed, 0))}
	settings := dwarf.Options{Seed: seed, Strict: options.Strict}
	m.watching = newWatching(host, options.Maze, newLineup(options.Entrants, options.Gap), settings, cmp.Or(options.Step, dwarf.DefaultStep))
	m.mode = m.watching
	if options.Script != nil || options.BuiltIn != "" {
		m.openFirstScript()
	}
	return m
}

// Title implements tab.Tab.
func (m *Model) Title() string { return tab.Maze }

// Capturing implements tab.Tab.
func (m *Model) Capturing() bool {
	return m.editing() || m.mode == m.script && m.script.ide.Script.Editing()
}

// Unsaved implements tab.Tab.
func (m *Model) Unsaved() *tab.Work {
	if m.script == nil || m.script.ide.Script.Unsaved() == nil {
		return m.sheet.Unsaved()
	}
	work := m.script.ide.Script.Unsaved()
	work.Next = m.sheet.Unsaved()
	return work
}

// Draft returns the user's own dwarves, for comparing.
func (m *Model) Draft() comparemsg.Dwarves {
	draft := comparemsg.Dwarves{Guests: m.watching.guests, Strict: m.watching.options.Strict, Pad: m.options.Pad}
	if m.script != nil {
		draft.Source = m.script.ide.Script.Source
	}
	return draft
}

// Close implements tab.Tab.
func (m *Model) Close() {
	m.mode.leave()
	m.watching.abandon()
}

// Status implements tab.Tab.
func (m *Model) Status() string {
	name := filepath.Base(m.sheet.origin) // the Maze pane has it in full
	if m.sheet.builtIn() {
		name = builtInName
	}
	if m.sheet.modified() {
		name += "*"
	}
	if m.task.Running() {
		return name + " · " + m.task.state()
	}
	return name + " · " + m.mode.state()
}

// Update implements tab.Tab.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		m.size = msg
	case tab.ShownMsg:
		if !m.shown {
			return m.begin()
		}
	case tab.OpenFileMsg:
		return m.openFile(msg.Path)
	case comparemsg.Watch:
		return m.sheet.Leave(func() tea.Cmd { return m.watch(msg) })
	case tea.MouseMsg:
		return m.point(msg)
	case tea.KeyPressMsg, tea.PasteMsg, tea.ClipboardMsg:
		if m.mode == m.script {
			return m.script.ide.Script.Update(msg)
		}
	}
	return nil
}

// begin starts the dwarves when the tab is first shown.
func (m *Model) begin() tea.Cmd {
	m.shown = true
	// At a small scale trails would blur the walls, and a mouse draws its own.
	m.watching.overlays.trails = m.scripting() || m.layout().scale.Roomy() && m.watching.mice() == 0
	if m.options.Problem != nil {
		m.host.Fail("Cannot open the maze", m.options.Problem)
	}
	m.tellNotes()
	return m.restart()
}

func (m *Model) enter(next mode) {
	m.mode.leave()
	m.mode = next
}

// restart sends the dwarves into the maze afresh.
func (m *Model) restart() tea.Cmd {
	m.enter(m.home())
	m.watching.maze = m.sheet.maze
	if m.scripting() {
		return m.script.restart()
	}
	return m.watching.restart()
}

// scripting reports whether the script has its place beside the maze, even if another mode is in front for now.
func (m *Model) scripting() bool { return m.watching.lead != nil }

// home returns the mode that the others go back to.
func (m *Model) home() mode {
	if m.scripting() {
		return m.script
	}
	return m.watching
}

// replaceMaze starts the dwarves on another maze.
func (m *Model) replaceMaze(with *maze.Maze, origin string) tea.Cmd {
	m.sheet, m.camera = newSheet(m.host, with, origin), camera{}
	m.tellNotes()
	return m.restart()
}

// regroup is restart after the dwarves have changed.
func (m *Model) regroup() tea.Cmd {
	m.watching.selectGuest()
	return m.restart()
}

// selectDwarf turns the camera and the overlays to a dwarf.
func (m *Model) selectDwarf(i int) {
	count := len(m.watching.walkers())
	m.watching.selected = (i + count) % count
	m.camera.follow()
}

// back stops long work, or else leaves an animation for the dwarves, or else ends their hurry.
func (m *Model) back() tea.Cmd {
	switch {
	case m.task.Running():
		m.task.Stop()
	case m.mode == m.watching:
		m.watching.halt()
	default:
		m.enter(m.home())
		if m.watching.live() && !m.scripting() {
			return m.watching.Play()
		}
	}
	return nil
}
