package learntab

import (
	"cmp"
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// painting is the mode in which the user's own cube is entered. It also keeps that cube, as the lessons leave it,
// and what is half painted, from one start to the next.
type painting struct {
	m       *Model
	painter *paint.Painter

	own      store.Entered // without a cube until one has been painted
	draft    store.Draft
	cubeArea image.Rectangle
}

func newPainting(m *Model) *painting {
	return &painting{m: m, painter: paint.New(paint.Rubik(), m.turning.takeOwn)}
}

// recall reads what was kept.
func (p *painting) recall() {
	kept, err := p.m.host.Memory().Painted(title)
	if err != nil {
		p.m.host.Notify(err.Error())
	}
	p.own = kept.Entered
	p.draft = kept.Draft
	if p.draft != (store.Draft{}) {
		p.painter.Resume(cube.Cube(p.draft.Cube), cube.Scheme(p.draft.Scheme))
	}
}

// follow keeps the user's cube as it now stands.
func (p *painting) follow(c cube.Cube, scheme cube.Scheme) {
	own := store.Entered{Cube: store.Stickers(c), Scheme: store.Scheme(scheme)}
	p.own = own
	p.m.host.Memory().ChangePainted(title, func(kept *store.Painted) { kept.Entered = own })
}

// keep keeps what is half painted. A blank painter has no draft.
func (p *painting) keep() {
	if draft := p.painter.Draft(); draft != p.draft {
		p.draft = draft
		p.m.host.Memory().ChangePainted(title, func(kept *store.Painted) { kept.Draft = draft })
	}
}

// offer begins to paint. If an unsolved cube is known, from a lesson or from the Cube tab, it offers that first.
func (p *painting) offer() {
	begin := func() { p.m.mode = p }
	var options []dialog.Option
	add := func(key, label string, known store.Entered) {
		c := cube.Cube(cmp.Or(known.Now, known.Cube))
		scheme := cube.Scheme(known.Scheme)
		if c.Validate(scheme) == nil && !c.IsSolved() {
			options = append(options, dialog.Option{Key: key, Label: label, Run: tab.Do(func() { p.m.turning.takeOwn(c, scheme) })})
		}
	}
	add("l", "It is as I left it in a lesson", p.own)
	if inCubeTab, err := p.m.host.Memory().Painted(tab.Cube); err == nil { // that tab tells of an error
		add("c", "It is as I left it in the Cube tab", inCubeTab.Entered)
	}
	if len(options) == 0 {
		begin()
		return
	}
	options = append(options, dialog.Option{Key: "p", Label: "Paint it as it is now", Run: tab.Do(begin)})
	p.m.host.Show(dialog.Choice("Your cube", "Have you turned your cube since?", options...))
}

func (p *painting) actions() []tab.Action {
	leave := tab.Action{Keys: []string{"esc"}, Name: "Stop painting for now", Hint: "leave", Ends: true, Run: tab.Do(func() { p.m.mode = p.m.turning })}
	return tab.Group("Painting", true, append(p.painter.Actions(), leave)...)
}

func (*painting) capturing() bool { return true }

func (p *painting) input(msg tea.Msg) tea.Cmd {
	if mouse, ok := msg.(tea.MouseMsg); ok {
		p.m.pane.Point(mouse, p.cubeArea)
	} else if err := p.painter.Input(msg); err != nil {
		p.m.host.Notify(err.Error())
	}
	return nil
}

func (p *painting) arrange() {
	p.m.pane.Show(p.painter)
	p.cubeArea = fitCube(p.m.pane, p.m.size)
}

func (p *painting) view(th *theme.Theme) tab.View {
	size := p.m.size.Sub(image.Pt(p.cubeArea.Dx(), 0))
	text := p.painter.View(th, textWidth(size.X), size.Y-borderRows)
	panel := textPane(th, theme.Pane{Title: "Enter your cube", Focused: true}, size, strings.Split(text, "\n"))
	return tab.View{Content: lipgloss.JoinHorizontal(lipgloss.Top, p.m.pane.View(th, "Your cube", p.painter.Status()), panel)}
}
