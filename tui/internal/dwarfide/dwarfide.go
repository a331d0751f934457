// Package dwarfide is a dwarf's script, written and stepped beside its maze.
//
// It joins three parts: package ide has the editor and the debugger, mazepane shows the maze, and mazerun has any
// other dwarves, which take a tick for each move of the script's. A tab holds a [Model] by passing on its size,
// its actions and its input. Positions are counted from the model's own top left corner.
package dwarfide

import (
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf"
	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Options suit a Model to its tab.
type Options struct {
	// Again says how to get another run once the script has ended, as in "o opens a maze".
	Again string
	// Margin is how much larger the window is than the model, for the caption that asks for a larger one.
	Margin image.Point
	// Compile, if it is set, says how scripts are compiled.
	Compile func() rublan.Options
	// Divert, if it is set, takes a picked file that is no dwarf's script, and reports whether it did.
	Divert func(path string) (tea.Cmd, bool)
}

// Model is a script and its dwarf in a maze.
type Model struct {
	// IDE has the script. It starts as the template of a dwarf's script.
	IDE *ide.Model
	// Run has the entrants that walk beside the script's dwarf, which is its lead. There are none at first.
	Run *mazerun.Run

	host    tab.Host
	pane    *mazepane.Pane
	margin  image.Point
	dwarf   *scriptDwarf
	started bool      // the script's files are being watched
	wide    bool      // the script has the whole width
	panes   ide.Panes // as they were last drawn, counted from the corner of the side
}

// New returns a model that shows its maze in a pane, which the tab may also use for other things. The script
// cannot be stepped before [Model.Restart].
func New(host tab.Host, pane *mazepane.Pane, in *maze.Maze, options Options) *Model {
	m := &Model{host: host, pane: pane, margin: options.Margin, Run: mazerun.New(host, in, dwarf.DefaultStep)}
	m.dwarf = &scriptDwarf{host: host, run: m.Run}
	preamble, _, _ := strings.Cut(dwarfscript.Template, "MACRO main")
	m.IDE = ide.New(host, m.dwarf, ide.Options{
		Options: script.Options{Preamble: preamble, Condition: "MARK ison AHEAD", BuiltIns: methods.OfKind(methods.Dwarf), Divert: options.Divert, Compile: options.Compile},
		Noun:    "maze",
		Again:   options.Again,
	})
	m.dwarf.script = m.IDE.Script
	m.Run.Lead = m.dwarf.shown
	m.Run.Overlays.Floor = mazerun.Trail
	m.IDE.Script.Load(userfile.File{Text: dwarfscript.Template})
	return m
}

// Restart pauses at the start of the script, with every dwarf on the S of a maze. The options are for the entrants.
func (m *Model) Restart(in *maze.Maze, options dwarf.Options) tea.Cmd {
	cmd := m.Run.Restart(in, options)
	if !m.started {
		m.started = true
		cmd = tea.Batch(cmd, m.IDE.Script.Start())
	}
	m.dwarf.leading = true
	m.IDE.Rewind()
	m.IDE.MarkStart(true)
	return cmd
}

// Wide reports whether the user has given the script the whole width.
func (m *Model) Wide() bool { return m.wide }

// Pause stops the script and leaves the editor, as is needed before the tab shows something else.
func (m *Model) Pause() {
	m.IDE.Pause()
	m.IDE.Script.StopEditing()
}

// Close ends the entrants' run, and saves a script that is saved as it is typed. The model can be restarted.
func (m *Model) Close() {
	m.dwarf.leading = false
	m.Run.Close()
	m.IDE.Script.Flush()
}

// Actions returns the keys of the debugger and the editor, and then the tab's own. Where both want a key, the
// debugger has it, and the tab's action stays in the menu. The tab's actions are off while the user is typing.
func (m *Model) Actions(own ...tab.Action) []tab.Action {
	editing := m.IDE.Script.Editing()
	first, rest := m.IDE.Actions(true)
	widen := tab.Action{
		Keys: []string{"f2"}, Name: "Give the script the whole width, or take it back", Rare: true,
		Run: tab.Do(func() { m.wide = !m.wide }),
	}
	actions := slices.Concat(first, rest, tab.Group("View", !editing, m.IDE.Output.Actions(m.host)...), tab.Group("View", true, widen))
	for _, action := range tab.Yielding(own, actions) {
		action.Off = action.Off || editing
		actions = append(actions, action)
	}
	return actions
}

// Update takes the keys that no action ran, pasted text, and the mouse.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	mouse, isMouse := msg.(tea.MouseMsg)
	if !isMouse {
		return m.IDE.Script.Update(msg)
	}
	if !m.pane.Dragging() {
		cmd, taken := m.IDE.HandleMouse(mouse, m.panes.Add(m.pane.Side().Min))
		if taken {
			return cmd
		}
	}
	m.Run.HandleMouse(m.pane, mouse)
	return nil
}
