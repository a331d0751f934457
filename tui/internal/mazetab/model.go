// Package mazetab is the Maze tab: dwarves walking a maze, and the means to open, generate, study and edit one.
package mazetab

import (
	"cmp"
	"math/rand/v2"
	"path/filepath"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/player"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/userfile"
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
	Pad      bool // for files that are opened in the tab
}

// speeds are the lengths of a tick that + and - go through.
var speeds = []time.Duration{
	time.Second, 500 * time.Millisecond, 200 * time.Millisecond, 100 * time.Millisecond, 50 * time.Millisecond,
	20 * time.Millisecond, 10 * time.Millisecond, 2 * time.Millisecond, 200 * time.Microsecond,
}

// A mode is what the tab is busy with: watching, editing, generating or searching.
type mode interface {
	state() string
	// grid returns the maze that is on show.
	grid() maze.Grid
	// focus returns the square that has to stay in view, if there is one.
	focus() (maze.Point, bool)
	paint(*scene)
	fill(*sidebar)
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
	task     task

	random *rand.Rand // for generated mazes
	recipe recipe     // of the last one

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
	w := &watching{
		host: host, maze: options.Maze, run: &run{}, lineup: newLineup(options.Entrants, options.Gap),
		options: dwarf.Options{Seed: seed, Strict: options.Strict}, overlays: overlays{knowledge: true},
	}
	w.selectGuest()
	w.Player = player.New(host.Context(), cmp.Or(options.Step, dwarf.DefaultStep), speeds, w.tick)
	if options.Step == 0 {
		w.Recall(host.Memory(), "maze")
	} else {
		w.Remember(host.Memory(), "maze")
	}
	return &Model{
		host: host, options: options, sheet: newSheet(host, options.Maze, options.Name), mode: w, watching: w,
		random: rand.New(rand.NewPCG(seed, 0)),
	}
}

// Title implements tab.Tab.
func (m *Model) Title() string { return tab.Maze }

// Capturing implements tab.Tab.
func (m *Model) Capturing() bool { return m.editing() }

// Unsaved implements tab.Tab.
func (m *Model) Unsaved() *tab.Work { return m.sheet.Unsaved() }

// Close implements tab.Tab.
func (m *Model) Close() {
	m.mode.leave()
	m.watching.run.close()
}

// Status implements tab.Tab.
func (m *Model) Status() string {
	name := filepath.Base(m.sheet.origin) // the Maze pane has it in full
	if m.sheet.origin == userfile.BuiltinMaze {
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
			m.shown = true
			// At a small scale trails would blur the walls, and a mouse draws its own.
			m.watching.overlays.trails = m.layout().scale.Roomy() && m.watching.mice() == 0
			if m.options.Problem != nil {
				m.host.Fail("Cannot open the maze", m.options.Problem)
			}
			return m.restart()
		}
	case tab.OpenFileMsg:
		return m.sheet.Leave(func() tea.Cmd { return m.open(msg.Path, maze.Options{Pad: m.options.Pad}) })
	case tea.MouseMsg:
		m.pointer(msg)
	}
	return nil
}

func (m *Model) enter(next mode) {
	m.mode.leave()
	m.mode = next
}

// restart sends the dwarves into the maze afresh.
func (m *Model) restart() tea.Cmd {
	m.enter(m.watching)
	m.watching.maze = m.sheet.maze
	return m.watching.restart()
}

// replaceMaze starts the dwarves on another maze.
func (m *Model) replaceMaze(with *maze.Maze, origin string) tea.Cmd {
	m.sheet, m.camera = newSheet(m.host, with, origin), camera{}
	return m.restart()
}

// regroup is restart after the dwarves have changed.
func (m *Model) regroup() tea.Cmd {
	m.watching.selectGuest()
	return m.restart()
}

// selectDwarf turns the camera and the overlays to a dwarf.
func (m *Model) selectDwarf(i int) {
	count := len(m.watching.entrants)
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
		m.enter(m.watching)
		if m.watching.live() {
			return m.watching.Play()
		}
	}
	return nil
}
