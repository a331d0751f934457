// Package mazetab is the Maze tab: dwarves walking a maze, and the means to open, generate, search and edit one.
//
// The tab is always in one mode, which owns its actions, its input and its view:
//
//   - watching plays the dwarves of a [mazerun.Run];
//   - scripting steps a dwarf's script in a [dwarfide.Model];
//   - editing changes the maze by hand;
//   - generating and searching play a recorded algorithm, forwards and back.
//
// The first two are homes: the other modes go back to whichever of them was in front last. The [Model] holds what
// the modes share, which is the open maze and the pane that shows it. To add a mode, implement the interface mode
// in a file of its own, and give an action that enters it to the modes that it is reached from.
package mazetab

import (
	"errors"
	"image"
	"math/rand/v2"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/mazeform"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// Options say what the tab starts with.
type Options struct {
	Maze     *maze.Maze      // nil for the built-in one
	Name     string          // where the maze is from
	Problem  error           // why Maze has no way, or is not the one that was meant; told when the tab is first shown
	Entrants []dwarf.Entrant // nil for the usual four
	Step     time.Duration   // the length of a tick; 0 for the usual
	Gap      int             // the ticks between dwarves that are chosen in the tab
	Strict   bool
	Pad      bool        // for files that are opened in the tab
	Mice     mms.Options // for those that are started in the tab

	Script  *userfile.File // a dwarf's, to be debugged beside the maze; nil Entrants are then none
	BuiltIn string         // the built-in dwarf's script to open if there is no Script
}

// A mode is what the tab is busy with.
type mode interface {
	// status says in a few words what the mode is doing.
	status() string
	actions() []tab.Action
	// capturing reports whether the mode takes every key.
	capturing() bool
	// update takes the keys that no action ran, pasted text, and the mouse.
	update(tea.Msg) tea.Cmd
	// arrange lays out the maze's pane. It is called before actions, update and view.
	arrange(*theme.Theme)
	view(*theme.Theme) tab.View
	// film returns how to make a picture of what the mode shows.
	film() filming
	// leave is called when another mode takes this one's place.
	leave()
}

// A home is a mode in which dwarves walk. It lasts, paused, while another mode is in front.
type home interface {
	mode
	// dwarves returns who walks.
	dwarves() *mazerun.Run
	// gap returns the ticks between the built-in dwarves that the user chooses.
	gap() int
	// restart sends the dwarves into the open maze afresh.
	restart() tea.Cmd
	// resume goes on after another mode has been in front.
	resume() tea.Cmd
	// close ends the run, when the other home takes over or the tab closes.
	close()
	// switchAction returns the action that goes to the other home.
	switchAction() tab.Action
}

// Model is the tab. It implements tab.Tab.
type Model struct {
	host    tab.Host
	options Options // as it was started
	shown   bool    // it has been in front

	mode      mode
	home      home
	watching  *watching
	scripting *scripting // nil until there is a script

	file       *mazeFile
	task       task
	runOptions dwarf.Options
	guests     []dwarf.Entrant // every dwarf that was ever named and is not built in

	random *rand.Rand      // for the seeds of generated mazes
	recipe mazeform.Recipe // of the last generated maze

	size       image.Point
	pane       mazepane.Pane
	layout     layout
	sideHidden bool
}

// New returns the tab. Its dwarves start when it is first shown.
func New(host tab.Host, options Options, seed uint64) *Model {
	if options.Maze == nil {
		options.Maze, options.Name = builtInMaze(), builtInName
	}
	m := &Model{
		host:       host,
		options:    options,
		file:       newMazeFile(host, options.Maze, options.Name),
		runOptions: dwarf.Options{Seed: seed, Strict: options.Strict},
		guests:     filter(options.Entrants, isGuest),
		random:     rand.New(rand.NewPCG(seed, 0)),
	}
	m.watching = newWatching(m)
	m.home = m.watching
	if options.Script != nil || options.BuiltIn != "" {
		m.loadFirstScript()
	}
	m.mode = m.home
	return m
}

// Title implements tab.Tab.
func (m *Model) Title() string { return tab.Maze }

// Status implements tab.Tab.
func (m *Model) Status() string {
	if m.task.Running() {
		return m.file.shortName() + " · " + m.task.status()
	}
	return m.file.shortName() + " · " + m.mode.status()
}

// Actions implements tab.Tab.
func (m *Model) Actions() []tab.Action {
	m.mode.arrange(m.host.Theme())
	return m.mode.actions()
}

// Capturing implements tab.Tab.
func (m *Model) Capturing() bool { return m.mode.capturing() }

// Update implements tab.Tab.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		m.size = image.Pt(msg.Width, msg.Height)
	case tab.ShownMsg:
		if !m.shown {
			return m.begin()
		}
	case tab.OpenFileMsg:
		return m.openFile(msg.Path)
	case comparemsg.Watch:
		return m.file.Leave(func() tea.Cmd { return m.watch(msg) })
	case tea.MouseMsg, tea.KeyPressMsg, tea.PasteMsg, tea.ClipboardMsg:
		m.mode.arrange(m.host.Theme())
		return m.mode.update(msg)
	}
	return nil
}

// View implements tab.Tab.
func (m *Model) View(th *theme.Theme) tab.View {
	m.mode.arrange(th)
	return m.mode.view(th)
}

// Unsaved implements tab.Tab.
func (m *Model) Unsaved() *tab.Work {
	if m.scripting != nil {
		if work := m.scripting.IDE.Script.Unsaved(); work != nil {
			work.Next = m.file.Unsaved()
			return work
		}
	}
	return m.file.Unsaved()
}

// Close implements tab.Tab.
func (m *Model) Close() {
	m.mode.leave()
	m.home.close()
}

// Draft returns the user's own dwarves, for comparing.
func (m *Model) Draft() comparemsg.Dwarves {
	draft := comparemsg.Dwarves{Guests: m.guests, Strict: m.runOptions.Strict, Pad: m.options.Pad}
	if m.scripting != nil {
		draft.Source = m.scripting.IDE.Script.Source
	}
	return draft
}

// begin starts the dwarves when the tab is first shown.
func (m *Model) begin() tea.Cmd {
	m.shown = true
	m.mode.arrange(m.host.Theme())
	// At a small scale trails would blur the walls, and a mouse draws its own.
	if run := m.home.dwarves(); m.pane.Scale().Roomy() && !run.HasMice() {
		run.Overlays.Floor = mazerun.Trail
	}
	switch problem := m.options.Problem; {
	case errors.Is(problem, maze.ErrNoPath):
		m.offerEditor(problem.Error(), m.startEditing)
	case problem != nil:
		m.host.Fail("Cannot open the maze", problem)
	}
	m.tellNotes()
	return m.restart()
}

func (m *Model) enter(next mode) {
	m.mode.leave()
	m.mode = next
}

// goHome leaves an animation for the dwarves, where they were, unless the maze has been edited since.
func (m *Model) goHome() tea.Cmd {
	if m.home.dwarves().Maze() != m.file.maze {
		return m.restart()
	}
	m.enter(m.home)
	return m.home.resume()
}

// restart goes home, and sends the dwarves into the maze afresh.
func (m *Model) restart() tea.Cmd {
	m.enter(m.home)
	return m.home.restart()
}

// setHome chooses between watching and scripting. Each keeps its own dwarves, and the overlays carry over.
// A restart must follow.
func (m *Model) setHome(next home) {
	if next == m.home {
		return
	}
	m.home.close()
	next.dwarves().Overlays = m.home.dwarves().Overlays
	next.dwarves().SelectOwn()
	m.home = next
	m.pane.Reset()
}

// replaceMaze starts the dwarves in another maze.
func (m *Model) replaceMaze(with *maze.Maze, origin string) tea.Cmd {
	m.file = newMazeFile(m.host, with, origin)
	m.pane.Reset()
	m.tellNotes()
	return m.restart()
}

// tellNotes shows what the maze's reader had to say. The Maze section keeps it in view, where there is room.
func (m *Model) tellNotes() {
	if notes := m.file.maze.Notes(); len(notes) > 0 {
		m.host.Notify(strings.Join(notes, " "))
	}
}

// watch shows a dwarf in a maze that a comparison has singled out.
func (m *Model) watch(msg comparemsg.Watch) tea.Cmd {
	adopt := func() tea.Cmd { return m.replaceMaze(msg.Maze, msg.Name) }
	m.task.Stop()
	switch {
	case msg.Entrants != nil:
		m.setHome(m.watching)
		m.watching.run.Entrants = msg.Entrants
		m.watching.run.Selected = msg.Selected
		m.runOptions = msg.Options
	case msg.Script != "":
		return m.openScript(msg.Script, adopt)
	default:
		m.showScript()
	}
	return adopt()
}
