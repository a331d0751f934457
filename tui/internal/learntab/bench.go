package learntab

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puzzle"
	"github.com/cubemaze/cubemaze/dwarf"
	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/cubeide"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/dwarfide"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// again is what to do once a script has ended.
const again = "c checks it"

// A bench is the editor and the debugger beside a maze or a cube.
type bench interface {
	debugger() *ide.Model
	// show pauses at the start of the script, on one of a lesson's mazes or cubes.
	show(course.Trial) tea.Cmd
	// wide reports whether the user has given the script the whole window.
	wide() bool
	actions() []tab.Action
	input(tea.Msg) tea.Cmd
	arrange(th *theme.Theme, size image.Point)
	view(*theme.Theme) tab.View
}

// mazeBench is the bench of a dwarf.
type mazeBench struct {
	model *dwarfide.Model
	pane  mazepane.Pane
}

func newMazeBench(host tab.Host, first course.Trial, options func() rublan.Options) *mazeBench {
	const rowsAbove = 10 // the frame's and the text's, about
	b := &mazeBench{}
	b.model = dwarfide.New(host, &b.pane, first.(*dwarfscript.Trial).Maze, dwarfide.Options{Again: again, Margin: image.Pt(0, rowsAbove), Compile: options})
	return b
}

func (b *mazeBench) show(trial course.Trial) tea.Cmd {
	b.pane.Reset()
	return b.model.Restart(trial.(*dwarfscript.Trial).Maze, dwarf.Options{})
}

func (b *mazeBench) actions() []tab.Action {
	return b.model.Actions(tab.Group("View", true, tab.Rare(b.pane.PanActions()...)...)...)
}

func (b *mazeBench) debugger() *ide.Model                      { return b.model.IDE }
func (b *mazeBench) wide() bool                                { return b.model.Wide() }
func (b *mazeBench) input(msg tea.Msg) tea.Cmd                 { return b.model.Update(msg) }
func (b *mazeBench) arrange(th *theme.Theme, size image.Point) { b.model.Arrange(th, size) }
func (b *mazeBench) view(th *theme.Theme) tab.View             { return b.model.View(th) }

// cubeBench is the bench of a script for the cube.
type cubeBench struct {
	host    tab.Host
	model   *cubeide.Model
	board   *cubepane.Board
	pane    *cubepane.Pane
	started bool // the script's files are being watched
	isWide  bool

	cubeArea image.Rectangle
	panes    ide.Panes // counted from the right of the cube
}

func newCubeBench(host tab.Host, pane *cubepane.Pane, options func() rublan.Options) *cubeBench {
	b := &cubeBench{host: host, pane: pane, board: cubepane.NewBoard(puzzle.Rubik(cube.Western))}
	b.model = cubeide.New(host, b.board, pane, ide.Options{Options: script.Options{Compile: options}, Again: again, MaxSteps: rublan.DefaultMaxSteps})
	return b
}

func (b *cubeBench) show(trial course.Trial) tea.Cmd {
	b.model.Begin(trial.(*course.CubeTrial).Cube)
	b.model.MarkStart(true)
	if b.started {
		return nil
	}
	b.started = true
	return b.model.Script.Start()
}

func (b *cubeBench) debugger() *ide.Model { return b.model.Model }
func (b *cubeBench) wide() bool           { return b.isWide }

func (b *cubeBench) actions() []tab.Action {
	free := !b.model.Script.Editing()
	first, rest := b.model.Actions(true)
	widen := tab.Action{Keys: []string{"f2"}, Name: "Give the script the whole width, or take it back", Rare: true, Run: tab.Do(func() { b.isWide = !b.isWide })}
	cubeActions := slices.Concat(b.pane.TurnActions(), b.pane.ViewActions(), cubepane.UndoActions(b.host, b.model))
	return slices.Concat(first, rest, tab.Group("Cube", free, cubeActions...), tab.Group("Script", free, b.model.Output.Actions(b.host)...), tab.Group("Script", true, widen))
}

func (b *cubeBench) input(msg tea.Msg) tea.Cmd {
	mouse, isMouse := msg.(tea.MouseMsg)
	if !isMouse {
		return b.model.Script.Update(msg)
	}
	if b.pane.Point(mouse, b.cubeArea) {
		return nil
	}
	cmd, _ := b.model.HandleMouse(mouse, b.panes.Add(image.Pt(b.cubeArea.Dx(), 0)))
	return cmd
}

func (b *cubeBench) arrange(_ *theme.Theme, size image.Point) {
	if program := b.model.Script.Program(); program != nil { // the colours are those that the judge gives the script
		b.board.Recolor(program.Puzzle().Scheme)
	}
	b.pane.Show(b.model)
	b.cubeArea = fitCube(b.pane, size)
	if b.isWide {
		b.cubeArea = image.Rectangle{}
	}
	b.panes = b.model.Stacked(size.Sub(image.Pt(b.cubeArea.Dx(), 0)), 0, "")
}

// fitCube gives the cube's pane a little over half of a room, at its left.
func fitCube(pane *cubepane.Pane, room image.Point) image.Rectangle {
	return image.Rectangle{Max: pane.Fit(image.Pt(room.X*11/20, room.Y))}
}

func (b *cubeBench) view(th *theme.Theme) tab.View {
	view := b.model.ViewStacked(th, b.panes, "")
	if b.cubeArea.Empty() {
		return view
	}
	view.Content = lipgloss.JoinHorizontal(lipgloss.Top, b.pane.View(th, "Cube", b.model.Stage()), view.Content)
	if view.Cursor != nil {
		view.Cursor.X += b.cubeArea.Dx()
	}
	return view
}
