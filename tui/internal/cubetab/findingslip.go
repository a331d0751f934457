package cubetab

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// findingSlip is the mode, within following, in which the user paints what their puzzle really looks like.
// A slip is then mended, and any other puzzle is solved afresh.
type findingSlip struct {
	panelMode

	painter *paint.Painter
	// unfinished is the guide whose expected cube is painted over, until there is a verdict. So what was painted
	// outlasts a look back at the solution.
	unfinished *guide.Guide
	expected   cube.Cube
}

func newFindingSlip(m *Model) *findingSlip {
	f := &findingSlip{panelMode: panelMode{m}}
	f.painter = paint.Over(m.variant.Painting, cube.Solved(), m.puzzle.Scheme, f.explain, f.solveAfresh) // it lists the keys
	return f
}

func (f *findingSlip) begin() {
	g := f.m.following.guide
	g.Pause()
	if scene := g.Scene(); f.unfinished != g || f.expected != scene.Cube || !f.painter.Touched() {
		f.painter = paint.Over(f.m.variant.Painting, scene.Cube, scene.Scheme, f.explain, f.solveAfresh)
		f.unfinished = g
		f.expected = scene.Cube
	}
	f.m.switchTo(f)
}

// explain is the painter's [paint.Explainer]. Once the guide is sure of the slips, the solution goes on.
func (f *findingSlip) explain(seen cube.Cube, faces int) (doubt string, candidates []cube.Cube) {
	doubt, candidates = f.m.following.guide.Explain(seen, faces)
	if doubt == "" {
		f.unfinished = nil
		f.backToSolution()
	}
	return doubt, candidates
}

func (f *findingSlip) solveAfresh(painted cube.Cube, scheme cube.Scheme) {
	f.m.takePainted(painted, scheme)
	f.m.host.Start(f.m.solving.solve(f.m.following.solver))
}

func (f *findingSlip) backToSolution() { f.m.switchTo(f.m.following) }

func (f *findingSlip) actions() []tab.Action {
	back := tab.Action{Keys: []string{"esc"}, Name: "Back to the solution", Hint: "leave", Ends: true, Run: tab.Do(f.backToSolution)}
	return append(tab.Group("Painting", true, append(f.painter.Actions(), back)...), f.viewActions()...)
}

func (f *findingSlip) input(msg tea.Msg) tea.Cmd {
	if err := f.painter.Input(msg); err != nil {
		f.m.host.Notify(err.Error())
	}
	return nil
}

func (*findingSlip) capturing() bool             { return true }
func (f *findingSlip) status() string            { return f.painter.Status() }
func (f *findingSlip) content() cubepane.Content { return f.painter }
func (f *findingSlip) close()                    { f.m.following.close() }

func (f *findingSlip) view(th *theme.Theme) tab.View {
	return f.viewPanel(th, "My cube looks different", f.status(), f.painter.View)
}
