package mazetab

import (
	"fmt"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/edit"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// editing is the mode in which the user builds and removes walls. The edits and their undo belong to the file, so
// they outlast the mode.
type editing struct {
	*edit.Editor
	tab      *Model
	file     *mazeFile
	dragging bool      // the mouse button went down on the maze
	searches *searches // of the maze as it stands, at their ends; nil if none is shown
}

const editorHelp = "The arrows move. Space or a click builds or removes a wall. s and f put S and F here, or drag them."

func (m *Model) startEditing() tea.Cmd {
	if m.file.editor == nil {
		m.file.editor = edit.New(m.file.maze)
	}
	e := &editing{Editor: m.file.editor, tab: m, file: m.file}
	if s, ok := m.mode.(*searching); ok && isSmall(e.Grid()) {
		e.showSearch(s.searchChoice)
	}
	m.enter(e)
	m.pane.Follow()
	m.mode.arrange(m.host.Theme())
	if !m.layout.tellsNews() {
		m.host.Notify(editorHelp)
	}
	return nil
}

func (e *editing) showSearch(choice searchChoice) tea.Cmd {
	e.searches = recordSearches(e.Maze(), choice)
	e.searches.seek(e.searches.steps())
	return nil
}

// searchAgain brings the search that is shown up to date with a change.
func (e *editing) searchAgain() {
	if e.searches != nil {
		e.showSearch(e.searches.searchChoice)
	}
}

// done goes back to the search if one is shown, and else to the dwarves.
func (e *editing) done() tea.Cmd {
	if e.searches == nil {
		return e.tab.restart()
	}
	s := e.tab.enterSearching(e.searches)
	return s.animation.goTo(s.steps())
}

func (e *editing) film() filming {
	if e.searches == nil {
		return e.tab.home.film()
	}
	return filmSearches(e.searches, e.searches.steps())
}

func (e *editing) status() string  { return "editing" }
func (e *editing) capturing() bool { return true }

// leave makes the edited maze the one that the dwarves walk.
func (e *editing) leave() {
	e.file.maze = e.Maze()
	e.tab.pane.Follow()
}

func (e *editing) actions() []tab.Action {
	return slices.Concat([]tab.Action{e.tab.escapeAction(nil)}, e.editActions(), e.otherActions())
}

// editActions returns the editor's own keys. They are off while another maze is being read, which would replace
// any new edits without a question.
func (e *editing) editActions() []tab.Action {
	const stride = 10
	actions := []tab.Action{
		{Keys: keys("esc"), Name: "Leave the editor", Words: "run the dwarves", Hint: "done", Ends: true, Run: e.done},
		{Keys: keys("space"), Name: "Build or remove a wall", Run: e.change(e.ToggleWall)},
		{Keys: keys("s"), Name: "Move S here", Words: "start", Run: e.change(e.MoveStart)},
		{Keys: keys("f"), Name: "Move F here", Words: "finish", Run: e.change(e.MoveFinish)},
		{Keys: keys("F"), Name: "Add another F here", Words: "finish", Run: e.change(e.AddFinish)},
		{Keys: keys("ctrl+z", "backspace"), Name: "Undo", Hint: "undo", Run: e.change(e.Undo)},
		{Keys: keys("ctrl+y"), Name: "Redo", Hint: "redo", Run: e.change(e.Redo)},
	}
	for _, d := range maze.Directions() {
		key := mazepane.ArrowKey(d)
		actions = append(actions, tab.Action{Keys: keys(key), Name: "Move " + key, Run: e.move(d, 1)})
	}
	for _, d := range maze.Directions() {
		key := mazepane.ArrowKey(d)
		actions = append(actions, tab.Action{Keys: keys("shift+" + key), Name: "Move ten squares " + key, Rare: true, Run: e.move(d, stride)})
	}
	return tab.Group("Editor", e.tab.idle(), actions...)
}

func (e *editing) otherActions() []tab.Action {
	zoom := tab.Group("View", true, e.tab.pane.ZoomActions()...)
	solve := tab.Group("Editor", e.tab.idle() && isSmall(e.Grid()), e.tab.solveAction(e.showSearch))
	return slices.Concat(solve, e.tab.saveActions(), zoom, []tab.Action{e.tab.sidebarAction()})
}

// change returns what brings the cursor into view and makes a change there, or tells why that is refused.
func (e *editing) change(apply func() error) func() tea.Cmd {
	return tab.Do(func() {
		e.dragging = false
		e.tab.pane.Follow()
		if err := apply(); err != nil {
			e.tab.host.Notify(err.Error())
		}
		e.searchAgain()
	})
}

func (e *editing) move(d maze.Direction, squares int) func() tea.Cmd {
	return tab.Do(func() {
		e.dragging = false
		e.tab.pane.Follow()
		for range squares {
			e.MoveTo(e.Cursor().Step(d))
		}
	})
}

// update paints with the mouse, and pans with its wheel.
func (e *editing) update(msg tea.Msg) tea.Cmd {
	event, isMouse := msg.(tea.MouseMsg)
	if !isMouse || !e.tab.idle() {
		return nil
	}
	pane := &e.tab.pane
	mouse := event.Mouse()
	square, onMaze := pane.SquareAt(image.Pt(mouse.X, mouse.Y))
	switch event.(type) {
	case tea.MouseWheelMsg:
		pane.HandleMouse(event)
	case tea.MouseClickMsg:
		e.dragging = onMaze && mouse.Button == tea.MouseLeft
		if e.dragging && pane.Scale() == render.HalfBlocks { // a click cannot tell the halves of a row apart
			e.dragging = false
			e.MoveTo(square)
			pane.Follow()
			pane.ZoomIn()
		}
		if e.dragging {
			pane.Hold() // the maze must not move under the pointer
			e.Press(square)
			e.searchAgain()
		}
	case tea.MouseMotionMsg:
		if e.dragging && onMaze {
			e.Drag(square)
			e.searchAgain()
		}
	case tea.MouseReleaseMsg:
		e.dragging = false
	}
	return nil
}

func (e *editing) arrange(th *theme.Theme) {
	e.tab.arrangeWithSidebar(th, mazepane.Subject{Grid: e.Grid(), Focus: new(e.Cursor()), Style: mazepane.Board, Paint: e.paint})
}

var (
	cursorTexts = [...]string{maze.Wall: "##", maze.Floor: "[]", maze.Start: "S", maze.Finish: "F"}
	squareNames = [...]string{maze.Wall: "wall", maze.Floor: "floor", maze.Start: "start", maze.Finish: "finish"}
)

func (e *editing) paint(s *mazepane.Scene) {
	if e.searches != nil {
		paintSearch(s, e.searches.chosen())
	}
	cursor := s.NewFigure(e.Cursor(), s.Theme.SeriesColour(0), "")
	if s.Lettered() {
		cursor.Text = cursorTexts[e.Grid().At(e.Cursor())]
	}
	cursor.Reverse = s.Theme.Colourless()
	s.Figures = append(s.Figures, cursor)
}

func (e *editing) view(th *theme.Theme) tab.View {
	return e.tab.viewWithSidebar(th, func(bar *sidebar.Sidebar) {
		place := fmt.Sprintf("%v (%s)", e.Cursor(), squareNames[e.Grid().At(e.Cursor())])
		lines := append([]string{sidebar.Fact(th, "Cursor", place)}, e.wayFacts(th, bar.Width)...)
		lines = append(lines, "")
		lines = append(lines, theme.Paragraph(th.Muted, editorHelp, bar.Width)...)
		bar.Add(sidebar.Section{Title: "Editor", Focused: true, Lines: lines})
		bar.NextColumn()
		if e.searches != nil {
			bar.Offer(e.searches.table(th, bar.Width))
		}
		bar.Offer(e.tab.mazeSection(bar, nil))
	})
}

// wayFacts tells whether the maze has a way as it stands, unless it is too large to be searched at every frame.
func (e *editing) wayFacts(th *theme.Theme, width int) []string {
	if !isSmall(e.Grid()) {
		return nil
	}
	if e.searches != nil {
		chosen := e.searches.chosen()
		return []string{sidebar.Fact(th, "Search", chosen.Method().Title), searchCounts(th, chosen, width)}
	}
	moves, _, err := e.Maze().Distance()
	if err != nil {
		return []string{sidebar.Fact(th, "Shortest", th.Error.Render("no way from S to F"))}
	}
	return []string{sidebar.Fact(th, "Shortest", english.Plural(moves, "move", ""))}
}
