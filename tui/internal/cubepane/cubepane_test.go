package cubepane_test

import (
	"image"
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// bareTab is the least that holds a pane: a cube to turn, with undo.
type bareTab struct {
	host  tab.Host
	board *cubepane.Board
	pane  *cubepane.Pane
	area  image.Rectangle
}

func (*bareTab) Title() string      { return "Bare" }
func (*bareTab) Status() string     { return "" }
func (*bareTab) Capturing() bool    { return false }
func (*bareTab) Unsaved() *tab.Work { return nil }
func (*bareTab) Close()             {}
func (b *bareTab) Animate() tea.Cmd { return b.pane.Animate() }

func (b *bareTab) Actions() []tab.Action {
	return slices.Concat(b.pane.TurnActions(), b.pane.ViewActions(), cubepane.UndoActions(b.host, b.board))
}

func (b *bareTab) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		b.area = image.Rectangle{Max: b.pane.Fit(image.Pt(msg.Width/2, msg.Height))}
	case tea.MouseMsg:
		b.pane.Point(msg, b.area)
	}
	return nil
}

func (b *bareTab) View(th *theme.Theme) tab.View {
	return tab.View{Content: b.pane.View(th, "Bare", "")}
}

func open(t *testing.T) (*tuitest.Screen, *bareTab) {
	rules := cube.Puzzle{Scheme: cube.Western}
	b := &bareTab{board: cubepane.NewBoard(rules)}
	return tuitest.New(t, func(host tab.Host) []tab.Tab {
		b.host = host
		b.pane = cubepane.New(host, rules, cubepane.Options{})
		b.pane.Show(b.board)
		return []tab.Tab{b}
	}), b
}

func (b *bareTab) wantCube(t *testing.T, text string) {
	t.Helper()
	moves, err := cube.Parse(text, nil)
	if got := b.board.Cube(); err != nil || got != cube.Solved().Apply(moves) {
		t.Fatalf("the cube is %v, want that after %q (%v)", got, text, err)
	}
}

func TestKeysAndArrowsTurnABoard(t *testing.T) {
	s, b := open(t)
	s.Do("r U f backspace backspace ?redo")
	b.wantCube(t, "R U'")
	s.ClickOn("↷")
	b.wantCube(t, "R U' z")
	s.Choose("redo").Want("nothing to redo")
}

func TestReadOnlyContentIsNotTurned(t *testing.T) {
	s, b := open(t)
	b.pane.Show(cubepane.ReadOnly(b.board))
	s.Press("r").ClickOn("↷").ClickOn("W W W").Want("TO0 is white")
	b.wantCube(t, "")
}

func TestWhatIsFollowedIsOneStepOfUndo(t *testing.T) {
	s, b := open(t)
	s.Press("r")
	for range 2 {
		b.board.Follow(b.board.Cube().Turn(cube.Move{Layer: cube.U, Quarters: 1}), nil)
	}
	s.Press("backspace")
	b.wantCube(t, "R")
	s.Choose("redo")
	b.wantCube(t, "R U2")
}

func TestUndoReachesAThousandChangesBack(t *testing.T) {
	board := cubepane.NewBoard(cube.Puzzle{})
	for range 1500 {
		if err := board.Turn(cube.Sequence{{Layer: cube.R, Quarters: 1}}); err != nil {
			t.Fatal(err)
		}
	}
	undone := 0
	for board.Undo() {
		undone++
	}
	if undone != 1000 {
		t.Errorf("%d changes were undone", undone)
	}
}
