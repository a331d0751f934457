package puppettab

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/cubetab"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// screen is the tab in a window.
type screen struct {
	*tuitest.Screen

	t     testing.TB
	model *cubetab.Model
}

func open(t testing.TB, options cubetab.Options) *screen {
	s := &screen{t: t}
	s.Screen = tuitest.New(t, func(host tab.Host) []tab.Tab {
		s.model = New(host, options)
		return []tab.Tab{s.model}
	})
	return s
}

func openOn(t testing.TB, c cube.Cube) *screen { return open(t, cubetab.Options{Cube: &c}) }

func after(t testing.TB, text string) cube.Cube {
	t.Helper()
	rules := grip.Puzzle()
	moves, err := cube.Parse(text, rules.Names)
	if err != nil {
		t.Fatal(err)
	}
	c, err := rules.Apply(cube.Solved(), moves)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func scrambled(seed uint64) cube.Cube { return grip.Random(rand.New(rand.NewPCG(seed, 0))) }

func (s *screen) wantCube(want cube.Cube) {
	s.t.Helper()
	if got := s.model.Cube(); got != want {
		s.t.Errorf("the puzzle is %v, want %v\n%s", got, want, s.Text())
	}
}

func needsTheQuickTable(t *testing.T) {
	if testing.Short() {
		t.Skip("the quick solver's table takes long to build under the race detector")
	}
}

func TestKeys(t *testing.T) {
	for _, test := range []struct {
		name, start, keys, end string
		want                   []string
	}{
		{name: "solved", want: []string{"In the cube shape", "Free: R R' D D' B B'"}},
		{name: "a turn", keys: "r", end: "R", want: []string{"1 turn from the cube shape"}},
		{name: "the block", keys: "u", want: []string{"U is blocked: it would split the red-blue-yellow block"}},
		{name: "a collision", start: "c0 D2 R2", keys: `: "D2" enter`, end: "c0 D2 R2", want: []string{"would collide", "D2' is free"}},
		{name: "undo", keys: "r d backspace", end: "R"},
		{name: "undo a scramble", keys: "g ?uniformly ctrl+u enter backspace backspace"},
		{name: "names", keys: `: "b0~j" enter`, end: "b0 j"},
		{name: "the essay's inverse", keys: `: "hi4" enter`, end: "h4'"},
		{name: "names without spaces", keys: `: "h4b2hi4~j~h4b3h4'" enter`, end: "h4 b2 h4' j h4 b3 h4'"},
		{name: "browse", keys: "A m", want: []string{"flips two edges", "15 turns, free from here", "Corners: kept. Edges: 2"}},
		{name: "browse a set-up", keys: "A c 0", want: []string{"R D' B' D B R'", "leaves the cube shape"}},
		{name: "apply", keys: "A h 4 enter", end: "h4"},
		{name: "a blocked algorithm", start: "c0", keys: "A j enter", end: "c0", want: []string{"blocked from here", "would collide"}},
		{name: "the other grip", keys: "?grip u", end: "x2 U", want: []string{"U'", "F'"}},
		{name: "an algorithm in the other grip", keys: "?grip A b 0 enter ?grip", end: "b0"},
		{name: "a name in the other grip", keys: `?grip : "b0~j'" enter ?grip`, end: "b0 j'"},
		{name: "blocked turns", start: "c0 D2 R2", end: "c0 D2 R2", want: []string{"Free: R' D'  Blocked: R D B B'"}},
		{name: "back to the grip", start: "R y z", keys: "?grip", end: "R", want: []string{"R D B turn"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := openOn(t, after(t, test.start))
			s.Do(test.keys).Want(test.want...)
			s.wantCube(after(t, test.end))
		})
	}
}

func TestScreens(t *testing.T) {
	s := openOn(t, scrambled(1))
	s.Golden("start").Press("v", "v").Golden("net").Press("v")
	s.Resize(160, 45).Golden("large").Resize(120, 35).Golden("medium").Resize(60, 20).Golden("least").Resize(80, 24)
	s.Do(`w "shape~solver" enter`).WaitFor("Solution by the shape solver").WaitFor("1/").Golden("following").Press("end", "n", "esc")
	s.Type("Ad0").Golden("algorithms").Press("esc")
	s.Type("Igwro").Golden("entry")
}

func TestBlameMarksTheCornersWhereTheyStand(t *testing.T) {
	c := after(t, "c0 D2 R2")
	_, err := grip.Puzzle().Apply(c, cube.Sequence{{Layer: cube.D, Quarters: 2}})
	refusal := explainRefusal(c, err)
	if want := "D2 is blocked: yellow-green-orange would hit blue-yellow-orange; D2' is free"; refusal.Brief != want {
		t.Errorf("got %q, want %q", refusal.Brief, want)
	}
	var colours []string
	for _, p := range refusal.Stickers {
		colours = append(colours, grip.Scheme()[c[p]].Name())
	}
	if slices.Sort(colours); !slices.Equal(colours, []string{"blue", "green", "orange", "orange", "yellow", "yellow"}) {
		t.Errorf("the marked stickers are %v", colours)
	}
}

func TestSolvers(t *testing.T) {
	needsTheQuickTable(t)
	for _, keys := range []string{"w enter", "?grip w enter", "w down enter", "?grip w down enter", `w "fewest" enter`} {
		t.Run(keys, func(t *testing.T) {
			s := open(t, cubetab.Options{Seed: 2, Tables: tables})
			if s.Do(keys).WaitFor("Hold ").Press("end", "n").Want("Solved.").Press("esc"); !s.model.Cube().IsSolved() {
				t.Errorf("the puzzle is not solved:\n%s", s.Text())
			}
		})
	}
}

var tables = tablestore.InMemory()

// troubledTables fails at first, and then cannot keep its table.
type troubledTables struct {
	tablestore.Loader
	failed bool
}

func (l *troubledTables) Load(ctx context.Context, table tablestore.Table, observer tablestore.Observer) ([]uint64, error) {
	if !l.failed {
		l.failed = true
		return nil, errors.New("out of luck")
	}
	observer.Note(errors.New("the table is not kept"))
	return l.Loader.Load(ctx, table, observer)
}

func TestTheTableShowsProgressAndTrouble(t *testing.T) {
	needsTheQuickTable(t)
	const fewest = `w "fewest" enter`
	s := open(t, cubetab.Options{Seed: 2, Tables: tuitest.HalfBuiltTables{}})
	s.Do(fewest).WaitFor("Building the table").Press("esc").WantNo("Building")
	s = open(t, cubetab.Options{Seed: 2, Tables: &troubledTables{Loader: tables}})
	s.Do(fewest).WaitFor("out of luck").Press("esc")
	s.Do(fewest).WaitFor("Hold ").Want("the table is not kept")
}

func TestScripts(t *testing.T) {
	s := open(t, cubetab.Options{Seed: 4})
	s.Press("enter").Wait("a solved puzzle", func() bool { return s.model.Cube().IsSolved() })

	s = open(t, cubetab.Options{Script: &userfile.File{Text: "MACRO main\n!c0\n!D2 R2\n!D2\nENDMACRO\n"}})
	s.Press("n")
	s.wantCube(after(t, "c0"))
	s.Press("enter").WaitFor("The script failed").Want(":4:", "collide").Press("esc")
	s.wantCube(after(t, "c0 D2 R2"))
}

func TestPastedState(t *testing.T) {
	s := openOn(t, cube.Solved())
	c := scrambled(5)
	s.Send(tea.PasteMsg{Content: c.Colors(grip.Scheme())})
	s.wantCube(c)
	s.Send(tea.PasteMsg{Content: cube.Solved().Turn(cube.Move{Layer: cube.U, Quarters: 1}).String()}).Want("block is broken")
	s.wantCube(c)
}

func TestAClickNamesThePiece(t *testing.T) {
	s := openOn(t, cube.Solved())
	s.Press("shift+right", "shift+right", "shift+right", "shift+right", "shift+right", "shift+right")
	s.Press("shift+down", "shift+down", "shift+down", "shift+down").Click(21, 10).Want("green-white-orange corner: the only full cube")
}

func TestRotationsReachBothGrips(t *testing.T) {
	for hold, want := range map[string]string{"": "x2", "x": "", "y'": "", "x2": "", "z y2": ""} {
		c := after(t, hold)
		rotations, _ := otherGrip(c)
		if got := c.Apply(rotations); got != after(t, want) {
			t.Errorf("the other grip from %q is %v", hold, got)
		}
	}
}

func BenchmarkNew(b *testing.B) {
	s := openOn(b, cube.Solved())
	for b.Loop() {
		New(s.Frame, cubetab.Options{})
	}
}

func BenchmarkTurn(b *testing.B) {
	s := openOn(b, cube.Solved())
	s.Colours(colorprofile.TrueColor).Resize(160, 45)
	for b.Loop() {
		s.Frame.Update(tea.KeyPressMsg{Code: 'r', Text: "r"})
		s.Frame.View()
	}
}

func BenchmarkPaint(b *testing.B) {
	s := openOn(b, cube.Solved())
	s.Colours(colorprofile.TrueColor).Resize(160, 45).Press("I")
	for i := 0; b.Loop(); i++ {
		s.Frame.Update([]tea.KeyPressMsg{{Code: 'g', Text: "g"}, {Code: tea.KeyBackspace}}[i%2])
		s.Frame.View()
	}
}

func TestASlipOnThePuppetIsMended(t *testing.T) {
	needsTheQuickTable(t)
	s := openOn(t, scrambled(5))
	s.Do("w down enter").WaitFor("Hold ").Press("n", "n", "n", "esc")
	behind := s.model.Cube() // the user has left the fourth move out
	s.Do("backspace w down enter").WaitFor("Hold ").Press("n", "n", "n", "n", "I")
	s.enter(behind)
	s.Press("enter")
	s.Want("It seems you left out").Press("end", "n", "esc")
	if !s.model.Cube().IsSolved() {
		t.Errorf("the puzzle is not solved:\n%s", s.Text())
	}
}
