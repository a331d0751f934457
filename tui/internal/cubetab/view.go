package cubetab

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// arrange brings the layout up to date with the window, and with what the user is at.
func (m *Model) arrange() {
	p := plan{size: m.size, wide: m.wide, assisted: m.assistant.phase != idle}
	if m.assistant.brush() == nil { // there are no facts about half a puzzle
		p.facts = m.puzzle.FactRows
	}
	if p == m.layout.plan || m.size == (image.Point{}) {
		return
	}
	m.layout = p.arrange(m.pictures)
	if !p.assisted {
		m.ide.Script.SetSize(body(m.layout.script).Size())
	}
}

// View implements tab.Tab.
func (m *Model) View(look *theme.Theme) tab.View {
	c, panes := &canvas{look: look, rows: make([]string, m.size.Y)}, m.layout
	a, welcome := m.assistant, m.puzzle.Welcome
	if a.phase != idle {
		welcome = ""
	}
	if !panes.puzzle.Empty() {
		m.drawPuzzle(c, panes.puzzle)
	}
	c.put(panes.output, m.ide.ViewOutput(look, panes.output.Size(), welcome))
	if a.phase != idle {
		title, text := a.view(look, textSize(panes.script))
		c.pane(panes.script, theme.Pane{Title: title, Focused: true}, indent(text))
		return tab.View{Content: strings.Join(c.rows, "\n")}
	}
	script := m.ide.ViewScript(look, panes.script.Size())
	c.put(panes.calls, m.ide.ViewCalls(look, panes.calls.Size()))
	c.put(panes.script, script.Content)
	if script.Cursor != nil {
		script.Cursor.X += panes.script.Min.X
		script.Cursor.Y += panes.script.Min.Y
	}
	return tab.View{Content: strings.Join(c.rows, "\n"), Cursor: script.Cursor}
}

// scene returns what the pictures show now.
func (m *Model) scene(look *theme.Theme) render.Scene {
	var scene render.Scene
	if shown, _ := m.assistant.panel(); shown != nil {
		scene = shown.Scene()
	} else {
		scene = m.board.scene(m.ide.Busy())
	}
	if b := m.board; b.refusal.Stickers != nil && b.refusedOn == scene.Cube && scene.Cursor == nil {
		scene.Marked = b.refusal.Stickers
	}
	scene.Palette = render.PaletteOf(look.Profile)
	if m.numbers {
		scene.Labels = render.Numbers
	} else if look.Letters {
		scene.Labels = render.Letters
	}
	return scene
}

func (m *Model) drawPuzzle(c *canvas, area image.Rectangle) {
	look := c.look
	scene := m.scene(look)
	content := m.pictures.View(scene)
	if m.layout.facts > 0 {
		content += "\n" + indent(m.puzzle.Facts(look, scene.Cube))
	}
	room := area.Dx() - lipgloss.Width("╭─ "+m.puzzle.Title+"  ─╮  ") - 1
	c.pane(area, theme.Pane{Title: m.puzzle.Title, Note: theme.Shorten(m.progress(look), room)}, content)
}

// progress counts the run's moves and names its stage, or tells how far the assistant is.
func (m *Model) progress(look *theme.Theme) string {
	if m.assistant.phase != idle {
		return look.Strong.Render(m.assistant.status())
	}
	var parts []string
	b := m.board
	if b.turns() > 0 {
		parts = append(parts, look.Muted.Render(english.Plural(b.turns(), "move", "")))
	}
	if b.cube.IsSolved() {
		parts = append(parts, look.Good.Render("solved"))
	} else if b.session != nil && b.session.Stage() != "" {
		parts = append(parts, look.Muted.Render(safe.Line(b.session.Stage())))
	}
	return strings.Join(parts, look.Muted.Render(" · "))
}
