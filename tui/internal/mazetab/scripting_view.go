package mazetab

import (
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const welcome = "Space plays, n and p step, i edits"

// scriptPanes are where the panes that take the mouse were last drawn, in the tab.
type scriptPanes struct{ script, output image.Rectangle }

// widths returns the least and the most columns of the panes. At 80 columns a 41x41 maze stays whole.
func (s *scripting) widths(of int) (least, most int) {
	const narrowest, widest = 38, 100
	if s.wide {
		return of, of
	}
	least = max(min(of*2/5, widest*3/4), narrowest)
	return least, widest
}

// paint also marks the squares that the next line tests. While the script plays, those would only flicker.
func (s *scripting) paint(on *scene) {
	s.pupil.dwarves.paint(on)
	if s.pupil.session == nil || s.ide.Busy() {
		return
	}
	tested, colour := dwarfscript.Tested(s.pupil.session), on.look.Colour(testedShade)
	on.over = func(p maze.Point, tile *render.Tile) {
		switch {
		case !slices.Contains(tested, p):
		case on.grid.At(p) == maze.Wall && (on.scale.Roomy() || !on.look.Colourless()):
			*tile = on.standOut(colour)
		case on.lettered():
			*tile = render.Tile{Fill: colour, Text: "?", Ink: on.inkOn(colour), Patch: true}
		default:
			*tile = render.Tile{Fill: colour}
		}
	}
	for i, figure := range on.figures {
		if slices.Contains(tested, figure.At) {
			on.figures[i].Fill, on.figures[i].Reverse = colour, on.look.Colourless()
		}
	}
}

// side stacks the dwarves' lines, the script, the calls and the output.
func (s *scripting) side(b *sidebar) tab.View {
	width, height, left := b.layout.side, b.left, b.model.size.Width-b.layout.side
	others := s.pupil.dwarves
	var problem []string
	if err := others.run.problem; err != nil && len(others.entrants) > 0 {
		problem = paragraph(b.look.Error, err.Error(), b.width)
		problem = problem[:min(len(problem), height/5)]
	}
	b.add(others.roster().brief(b.look, b.width, frameRows+len(problem)+max(height/8, 1), problem...))
	dwarves := b.sections[0]
	calls, output := frameRows+max(height/12, 2), frameRows+max(height/12, 1)
	s.panes.script = image.Rect(left, dwarves.height(), left+width, height-calls-output)
	s.panes.output = image.Rect(left, height-output, left+width, height)

	s.ide.Script.SetSize(s.panes.script.Inset(1).Size())
	view := s.ide.ViewScript(b.look, s.panes.script.Size())
	if view.Cursor != nil {
		view.Cursor.Y += s.panes.script.Min.Y
	}
	view.Content = strings.Join([]string{
		dwarves.draw(b.look, width, dwarves.height()), view.Content,
		s.ide.ViewCalls(b.look, image.Pt(width, calls)), s.ide.ViewOutput(b.look, s.panes.output.Size(), welcome),
	}, "\n")
	return view
}

// point hands a mouse event to the script or the output, and reports whether it was theirs. A drag stays
// with the script wherever it goes.
func (s *scripting) point(msg tea.MouseMsg) (tea.Cmd, bool) {
	const wheelRows = 3
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	_, click := msg.(tea.MouseClickMsg)
	_, wheel := msg.(tea.MouseWheelMsg)
	switch {
	case wheel && at.In(s.panes.output):
		s.ide.Output.Scroll(map[tea.MouseButton]int{tea.MouseWheelUp: wheelRows, tea.MouseWheelDown: -wheelRows}[mouse.Button])
		return nil, true
	case at.In(s.panes.script) || !click && !wheel:
		return s.ide.Script.Update(tab.Relative(msg, s.panes.script.Inset(1).Min)), true
	}
	return nil, false
}
