package mazetab

import (
	"image"

	tea "charm.land/bubbletea/v2"
)

var wheelSteps = map[tea.MouseButton]image.Point{
	tea.MouseWheelUp: {0, -3}, tea.MouseWheelDown: {0, 3}, tea.MouseWheelLeft: {-6, 0}, tea.MouseWheelRight: {6, 0},
}

// point hands the terminal's mouse to the script, unless that leaves it to the maze.
func (m *Model) point(msg tea.MouseMsg) tea.Cmd {
	if m.mode == m.script && m.camera.grip == nil {
		cmd, taken := m.script.point(msg)
		if taken {
			return cmd
		}
	}
	m.pointAtMaze(msg)
	return nil
}

// pointAtMaze handles the terminal's mouse: it pans and selects a dwarf's line, or in the editor it paints.
func (m *Model) pointAtMaze(msg tea.MouseMsg) {
	l, mouse := m.layout(), msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	cell := at.Sub(l.corner).Add(l.window.Min)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.pan(wheelSteps[mouse.Button])
	case tea.MouseClickMsg:
		m.camera.grip = nil
		switch {
		case mouse.Button != tea.MouseLeft:
		case cell.In(l.window):
			m.camera.grip = &at
			if m.editing() {
				m.pan(image.Point{}) // the maze must not move under the pointer
				m.sheet.editor.Press(l.scale.Square(cell))
			}
		case at.X >= m.size.Width-l.side:
			b := m.sidebar(m.host.Theme(), l)
			m.mode.side(b)
			if i, ok := b.sections[0].dwarves[at.Y-1]; ok {
				m.selectDwarf(i)
			}
		}
	case tea.MouseMotionMsg:
		switch {
		case m.camera.grip == nil:
		case !m.editing():
			m.pan(m.camera.grip.Sub(at))
			m.camera.grip = &at
		case cell.In(l.window):
			m.sheet.editor.Drag(l.scale.Square(cell))
		}
	default:
		m.camera.grip = nil
	}
}
