package cubetab

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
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
		tab.Action{Keys: []string{"I"}, Name: "My cube looks different", Hint: "differs", Run: tab.Do(m.findingSlip.begin)},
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
