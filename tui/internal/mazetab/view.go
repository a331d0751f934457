package mazetab

import (
	"strings"

	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// View implements tab.Tab: the maze without a frame, and the panes at its right.
func (m *Model) View(look *theme.Theme) tab.View {
	l := m.layout()
	s := newScene(look, l.scale, m.mode)
	picture := strings.Split(render.Maze(l.window, l.scale, s.tile, s.figures...), "\n")
	side, room := tab.View{Content: strings.Repeat("\n", m.size.Height-1)}, m.size.Width-l.side
	if l.side > 0 {
		side = m.mode.side(m.sidebar(look, l))
	}
	if side.Cursor != nil {
		side.Cursor.X += room
	}
	var b strings.Builder
	for y, panes := range strings.Split(side.Content, "\n") {
		if row := y - l.corner.Y; row >= 0 && row < len(picture) {
			b.WriteString(strings.Repeat(" ", l.corner.X) + picture[row] + strings.Repeat(" ", room-l.corner.X-l.window.Dx()))
		} else {
			b.WriteString(strings.Repeat(" ", room))
		}
		b.WriteString(panes + "\n")
	}
	return tab.View{Content: b.String(), Cursor: side.Cursor}
}
