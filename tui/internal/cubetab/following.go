package cubetab

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// following is the mode in which a solution is gone through. The board waits at the solution's start, and is given
// the moves that were made when the mode is left.
type following struct {
	panelMode

	guide  *guide.Guide
	title  string
	solver Solver // goes on from wherever the user has turned to
	isKept bool   // it is a solution of the painted puzzle, so the user's place in it is kept
}

func newFollowing(m *Model) *following {
	empty := guide.New(m.host, m.puzzle, cube.Solved(), solution.Solution{}, nil) // it lists the keys
	return &following{panelMode: panelMode{m}, guide: empty}
}

// begin follows a solver's solution, which must start from the cube on the board.
func (f *following) begin(g *guide.Guide, solver Solver) {
	f.open(g, solver, solver.title())
	f.isKept = f.m.keeper.holds(f.m.Cube())
}

// open follows any moves that start from the cube on the board.
func (f *following) open(g *guide.Guide, solver Solver, title string) {
	f.m.leave()
	*f = following{panelMode: f.panelMode, guide: g, title: title, solver: solver}
	f.m.enter(f)
}

func (f *following) actions() []tab.Action {
	m := f.m
	own := append(f.guide.Actions(),
		tab.Action{Keys: []string{"I"}, Name: "My cube looks different", Hint: "differs", Run: tab.Do(m.comparing.begin)},
		m.leaveAction("Leave the solution", "leave"),
		tab.Action{Name: "Copy the solution", Run: func() tea.Cmd { return dialog.Copy(m.host, f.guide.Solution().Moves().String()) }},
	)
	return slices.Concat(
		tab.Group("Solution", true, own...),
		tab.Group(m.variant.Title, true, append(m.pane.TurnActions(), m.typeMovesAction(f.takeMoves))...),
		f.viewActions(),
	)
}

func (f *following) input(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		f.m.paste(msg.Content, f.takeMoves)
	case tea.MouseMsg:
		if lines, ok := wheelOver(msg, f.m.layout.script); ok {
			f.guide.Scroll(lines)
		}
	}
	return nil
}

// takeMoves makes typed or pasted moves as the user's own.
func (f *following) takeMoves(text string, _ bool) error {
	moves, note, err := f.m.readMoves(text, f.guide.Scene().Cube)
	if err != nil {
		return err
	}
	err = f.m.pane.TryTurn(moves)
	f.sayNote(note)
	return err
}

// sayNote shows how a text was read, if there is anything to say.
func (f *following) sayNote(note string) {
	if note != "" {
		f.guide.Say("Note: " + note + ".")
	}
}

func (f *following) status() string            { return f.guide.Status() }
func (f *following) content() cubepane.Content { return f.guide }

func (f *following) view(th *theme.Theme) tab.View {
	return f.viewPanel(th, safe.Line(f.title), f.status(), f.guide.View)
}

func (f *following) keep() {
	if f.isKept {
		f.m.keeper.keepPlace(f.m.Cube(), f.solver.Name, f.guide)
	}
}

func (f *following) close() {
	if err := f.m.ide.Turn(f.guide.Close()); err != nil {
		f.m.host.Fail("The solution was refused", err)
	}
}

// comparing is the mode, within following, in which the user paints what their puzzle really looks like.
// A slip is then mended, and any other puzzle is solved afresh.
type comparing struct {
	panelMode

	painter *paint.Painter
	// unfinished is the guide whose expected cube is painted over, until there is a verdict. So what was painted
	// outlasts a look back at the solution.
	unfinished *guide.Guide
	expected   cube.Cube
}

func newComparing(m *Model) *comparing {
	c := &comparing{panelMode: panelMode{m}}
	c.painter = paint.Over(m.variant.Painting, cube.Solved(), m.puzzle.Scheme, c.explain, c.solveAfresh) // it lists the keys
	return c
}

func (c *comparing) begin() {
	g := c.m.following.guide
	g.Pause()
	if scene := g.Scene(); c.unfinished != g || c.expected != scene.Cube || !c.painter.Touched() {
		c.painter = paint.Over(c.m.variant.Painting, scene.Cube, scene.Scheme, c.explain, c.solveAfresh)
		c.unfinished = g
		c.expected = scene.Cube
	}
	c.m.switchTo(c)
}

// explain is the painter's [paint.Explainer]. Once the guide is sure of the slips, the solution goes on.
func (c *comparing) explain(seen cube.Cube, faces int) (doubt string, candidates []cube.Cube) {
	doubt, candidates = c.m.following.guide.Explain(seen, faces)
	if doubt == "" {
		c.unfinished = nil
		c.backToSolution()
	}
	return doubt, candidates
}

func (c *comparing) solveAfresh(painted cube.Cube, scheme cube.Scheme) {
	c.m.takePainted(painted, scheme)
	c.m.host.Start(c.m.solving.solve(c.m.following.solver))
}

func (c *comparing) backToSolution() { c.m.switchTo(c.m.following) }

func (c *comparing) actions() []tab.Action {
	back := tab.Action{Keys: []string{"esc"}, Name: "Back to the solution", Hint: "leave", Ends: true, Run: tab.Do(c.backToSolution)}
	return append(tab.Group("Painting", true, append(c.painter.Actions(), back)...), c.viewActions()...)
}

func (c *comparing) input(msg tea.Msg) tea.Cmd {
	if err := c.painter.Input(msg); err != nil {
		c.m.host.Notify(err.Error())
	}
	return nil
}

func (*comparing) capturing() bool             { return true }
func (c *comparing) status() string            { return c.painter.Status() }
func (c *comparing) content() cubepane.Content { return c.painter }
func (c *comparing) close()                    { c.m.following.close() }

func (c *comparing) view(th *theme.Theme) tab.View {
	return c.viewPanel(th, "My cube looks different", c.status(), c.painter.View)
}
