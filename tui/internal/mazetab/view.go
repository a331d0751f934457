package mazetab

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// View implements tab.Tab: the maze without a frame, and the panes at its right.
func (m *Model) View(look *theme.Theme) tab.View {
	l := m.layout()
	picture := strings.Split(render.Maze(l.window, l.scale, newScene(look, l.scale, m.mode).tile), "\n")
	room := m.size.Width - l.side
	var b strings.Builder
	for y, panes := range strings.Split(m.side(look, l), "\n") {
		if row := y - l.corner.Y; row >= 0 && row < len(picture) {
			b.WriteString(strings.Repeat(" ", l.corner.X) + picture[row] + strings.Repeat(" ", room-l.corner.X-l.window.Dx()))
		} else {
			b.WriteString(strings.Repeat(" ", room))
		}
		b.WriteString(panes + "\n")
	}
	return tab.View{Content: b.String()}
}

// A section is one of the panes at the side.
type section struct {
	title, note string
	lines       []string
}

// frameRows are the rows that the frame of a pane takes.
const frameRows = 2

func (s section) height() int { return len(s.lines) + frameRows }

// A sidebar is the panes at the side, from the top, as a mode fills it.
type sidebar struct {
	look        *theme.Theme
	model       *Model
	layout      layout
	width, left int // the columns inside a pane, and the rows that are still free
	sections    []section
}

func (b *sidebar) add(s section) { b.sections, b.left = append(b.sections, s), b.left-s.height() }

// offer adds a pane that is only a help, if it fits whole.
func (b *sidebar) offer(s section) {
	if len(s.lines) > 0 && s.height() <= b.left {
		b.add(s)
	}
}

// side stacks the panes. The last one takes the room that is left.
func (m *Model) side(look *theme.Theme, l layout) string {
	b := &sidebar{look: look, model: m, layout: l, width: l.side - 4, left: m.size.Height}
	m.mode.fill(b)
	var panes []string
	for i, left := 0, m.size.Height; left > 0; i++ {
		s := b.sections[i]
		height := s.height()
		if i == len(b.sections)-1 || left-height <= frameRows {
			height = left
		}
		pane := theme.Pane{Title: s.title, Note: s.note, Width: l.side, Height: height, Focused: m.Capturing() && i == 0}
		panes, left = append(panes, look.Pane(pane, " "+strings.Join(s.lines, "\n "))), left-height
	}
	return strings.Join(panes, "\n")
}

func paragraph(style lipgloss.Style, text string, width int) []string {
	lines := strings.Split(ansi.Wrap(userfile.Safe(text), width, ""), "\n")
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}
