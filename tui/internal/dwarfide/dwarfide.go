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
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// Options suit a Model to its tab.
type Options struct {
	// Again says how to get another run once the script has ended, as in "o opens another maze".
	Again string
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
	dwarf   *scriptDwarf
	started bool      // the script's files are being watched
	wide    bool      // the script has the whole width
	panes   ide.Panes // as they were last drawn, counted from the corner of the side
}

// New returns a model that shows its maze in a pane, which the tab may also use for other things. The script
// cannot be stepped before [Model.Restart].
func New(host tab.Host, pane *mazepane.Pane, in *maze.Maze, options Options) *Model {
	m := &Model{host: host, pane: pane, Run: mazerun.New(host, in, dwarf.DefaultStep)}
	m.dwarf = &scriptDwarf{host: host, run: m.Run}
	preamble, _, _ := strings.Cut(dwarfscript.Template, "MACRO main")
	m.IDE = ide.New(host, m.dwarf, ide.Options{
		Options: script.Options{Preamble: preamble, Condition: "MARK ison AHEAD", BuiltIns: methods.Dwarves(), Divert: options.Divert},
		Noun:    "maze",
		Again:   options.Again,
	})
	m.dwarf.script = m.IDE.Script
	m.Run.Lead = m.dwarf.shown
	m.Run.Overlays.Trails = true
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
		Keys: []string{"f2"}, Name: "Give the script the whole width, or take it back",
		Run: tab.Do(func() { m.wide = !m.wide }),
	}
	actions := slices.Concat(first, tab.Group("View", !editing, m.IDE.Output.Actions(m.host)...), tab.Group("View", true, widen), rest)
	taken := map[string]bool{}
	for _, action := range actions {
		for _, key := range action.Keys {
			taken[key] = taken[key] || !action.Off
		}
	}
	for _, action := range own {
		action.Off = action.Off || editing
		action.Keys = slices.DeleteFunc(slices.Clone(action.Keys), func(key string) bool { return taken[key] })
		if len(action.Keys) == 0 {
			action.Hint = ""
		}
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

// Arrange shares a size between the maze and the script. Call it before View, Actions and Update.
func (m *Model) Arrange(th *theme.Theme, size image.Point) {
	const (
		narrowest = 38 // leaves a 41x41 maze whole in 80 columns
		roomy     = 75 // the maze gives up no more than this
		widest    = 100
	)
	subject := m.Run.Subject()
	paintDwarves := subject.Paint
	subject.Paint = func(s *mazepane.Scene) {
		paintDwarves(s)
		m.paintTested(s)
	}
	if m.wide {
		m.pane.ArrangeBeside(th, subject, size, size.X, size.X)
		return
	}
	m.pane.ArrangeBeside(th, subject, size, max(min(size.X*2/5, roomy), narrowest), widest)
}

// View draws the maze, and at its right the dwarves' lines, the script, the calls and the output.
func (m *Model) View(th *theme.Theme) tab.View {
	const welcome = "Space plays, n and p step, i edits"
	size := m.pane.Side().Size()
	roster := m.roster(th, size)
	m.panes = ide.Stacked(size, roster.Height())
	side := m.IDE.ViewStacked(th, m.panes, welcome)
	side.Content = roster.View(th, image.Pt(size.X, roster.Height())) + "\n" + side.Content
	return m.pane.ViewBeside(th, side)
}

// roster returns a few of the dwarves' lines for a column of the given size, under why the entrants cannot start.
func (m *Model) roster(th *theme.Theme, column image.Point) sidebar.Section {
	width := sidebar.TextWidth(column.X)
	var problem []string
	if err := m.Run.Err(); err != nil && len(m.Run.Entrants) > 0 {
		problem = sidebar.Paragraph(th.Error, err.Error(), width)
		problem = problem[:min(len(problem), column.Y/5)]
	}
	return m.Run.BriefRoster(th, width, sidebar.BorderRows+len(problem)+max(column.Y/8, 1), problem...)
}

var testedShade = theme.Shade{Dark: 220, Light: 214, Basic: 11}

// paintTested marks the squares that the script's next line tests. While the script plays they would only flicker.
func (m *Model) paintTested(s *mazepane.Scene) {
	if m.dwarf.session == nil || m.IDE.Busy() {
		return
	}
	tested := dwarfscript.Tested(m.dwarf.session)
	colour := s.Theme.Colour(testedShade)
	s.PaintOver(func(p maze.Point, tile *render.Tile) {
		switch {
		case !slices.Contains(tested, p):
		case s.Grid.At(p) == maze.Wall && (s.Scale.Roomy() || !s.Theme.Colourless()):
			*tile = s.MarkedWall(colour)
		case s.Lettered():
			*tile = render.Tile{Fill: colour, Text: "?", Ink: s.InkOn(colour), Patch: true}
		default:
			*tile = render.Tile{Fill: colour}
		}
	})
	for i := range s.Figures {
		if figure := &s.Figures[i]; slices.Contains(tested, figure.At) {
			figure.Fill = colour
			figure.Reverse = s.Theme.Colourless()
		}
	}
}
