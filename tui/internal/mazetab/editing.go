package mazetab

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/edit"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

func (m *Model) editActions() []tab.Action {
	const stride = 10
	do := func(change func(*editor) error) func() tea.Cmd {
		return tab.Do(func() {
			m.camera.follow()
			if err := change(m.sheet.editor); err != nil {
				m.host.Notify(err.Error())
			}
		})
	}
	move := func(d maze.Direction, squares int) func() tea.Cmd {
		return do(func(e *editor) error {
			for range squares {
				e.MoveTo(e.Cursor().Step(d))
			}
			return nil
		})
	}
	actions := []tab.Action{
		{Keys: keys("esc"), Name: "Leave the editor and run the dwarves", Hint: "run", Run: m.stopEditing},
		{Keys: keys("space"), Name: "Build or remove a wall", Hint: "wall", Run: do((*editor).ToggleWall)},
		{Keys: keys("s"), Name: "Move S here", Hint: "start", Run: do((*editor).MoveStart)},
		{Keys: keys("f"), Name: "Move F here", Hint: "finish", Run: do((*editor).MoveFinish)},
		{Keys: keys("ctrl+z", "u"), Name: "Undo", Hint: "undo", Label: "u", Run: do((*editor).Undo)},
		{Keys: keys("F"), Name: "Add another F here", Hint: "add finish", Run: do((*editor).AddFinish)},
		{Keys: keys("ctrl+y", "U"), Name: "Redo", Hint: "redo", Label: "U", Run: do((*editor).Redo)},
	}
	for d, name := range directionNames {
		actions = append(actions, tab.Action{Keys: keys(name), Name: "Move " + name, Run: move(maze.Direction(d), 1)})
	}
	for d, name := range directionNames {
		actions = append(actions, tab.Action{Keys: keys("shift+" + name), Name: "Move ten squares " + name, Run: move(maze.Direction(d), stride)})
	}
	return actions
}

// editor is the mode of editing.
type editor struct{ *edit.Editor }

func (e *editor) state() string             { return "editing" }
func (e *editor) grid() maze.Grid           { return e.Grid() }
func (e *editor) focus() (maze.Point, bool) { return e.Cursor(), true }
func (e *editor) leave()                    {}

func (e *editor) paint(s *scene) {
	cursor := s.figure(e.Cursor(), s.look.SeriesColour(0), "")
	if s.lettered() {
		cursor.Text = [...]string{maze.Wall: "##", maze.Floor: "[]", maze.Start: "S", maze.Finish: "F"}[e.Grid().At(e.Cursor())]
	}
	cursor.Reverse = s.look.Colourless()
	s.figures = append(s.figures, cursor)
}

func (e *editor) side(b *sidebar) tab.View {
	square := [...]string{maze.Wall: "wall", maze.Floor: "floor", maze.Start: "start", maze.Finish: "finish"}[e.Grid().At(e.Cursor())]
	lines := []string{fact(b.look, "Cursor", fmt.Sprintf("%v (%s)", e.Cursor(), square)), ""}
	help := "Move with the arrows. Click or drag to build and remove walls, or drag S and F."
	b.add(section{title: "Editor", focused: true, lines: append(lines, paragraph(b.look.Muted, help, b.width)...)})
	b.add(b.mazeSection())
	b.offerKeys("Keys", b.model.editActions(), b.model.exploreActions())
	return b.draw()
}

func (m *Model) editing() bool { return m.mode == m.sheet.editor }

func (m *Model) startEditing() tea.Cmd {
	if m.sheet.editor == nil {
		m.sheet.editor = &editor{edit.New(m.sheet.maze)}
	}
	m.enter(m.sheet.editor)
	m.camera.follow()
	return nil
}

func (m *Model) stopEditing() tea.Cmd {
	m.sheet.maze = m.sheet.edited()
	m.camera.follow()
	return m.restart()
}
