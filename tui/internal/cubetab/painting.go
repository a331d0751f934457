package cubetab

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// painting is the mode in which a real puzzle is entered. What is half entered stays when the mode is left.
type painting struct {
	panelMode

	painter *paint.Painter
}

func newPainting(m *Model) *painting {
	p := &painting{panelMode: panelMode{m}}
	p.painter = paint.New(m.variant.Painting, p.accept)
	return p
}

func (p *painting) begin() { p.m.enter(p) }

// repaint begins with the stickers of the puzzle as it stands.
func (p *painting) repaint() {
	p.painter.Load(p.m.Cube(), p.m.board.State().Scheme)
	p.begin()
}

func (p *painting) accept(c cube.Cube, scheme cube.Scheme) {
	p.m.takePainted(c, scheme)
	p.m.scripting.justPainted = c
	p.m.host.Notify("Your cube is entered: w solves it")
}

// takePainted goes back to the script with a puzzle that has been painted in full, and keeps it and its colours.
func (m *Model) takePainted(c cube.Cube, scheme cube.Scheme) {
	m.leave()
	m.ide.Set(cubepane.State{Cube: c, Scheme: scheme, OwnColors: true}, "Painted by hand")
	m.keeper.keepPainted(c, scheme)
	if !m.puzzle.HasFixedColors() {
		m.rememberScheme(paint.InUsualGrip(scheme))
	}
}

func (p *painting) actions() []tab.Action {
	own := append(p.painter.Actions(), p.m.leaveAction("Stop painting for now", "leave"))
	return append(tab.Group("Painting", true, own...), p.viewActions()...)
}

func (p *painting) input(msg tea.Msg) tea.Cmd {
	if err := p.painter.Input(msg); err != nil {
		p.m.host.Notify(err.Error())
	}
	return nil
}

func (*painting) capturing() bool             { return true }
func (p *painting) status() string            { return p.painter.Status() }
func (p *painting) content() cubepane.Content { return p.painter }
func (p *painting) keep()                     { p.m.keeper.keepDraft(p.painter) }
func (p *painting) close()                    { p.keep() }

func (p *painting) view(th *theme.Theme) tab.View {
	return p.viewPanel(th, "Enter your cube", p.status(), p.painter.View)
}
