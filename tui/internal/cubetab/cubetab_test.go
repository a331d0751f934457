package cubetab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// demo makes R U U U, and prints between them.
const demo = `MACRO main
  !R
  _spin U 41
  :after
ENDMACRO
MACRO spin
  :spinning-$1
  WHILENOT FR0 ison LE4
    !$0
  ENDWHILE
ENDMACRO
`

// bench is the tab on a screen.
type bench struct {
	*tuitest.Screen
	t     testing.TB
	model *Model
}

func newBench(t testing.TB, variant Variant, options Options) *bench {
	b := &bench{t: t}
	b.Screen = tuitest.New(t, func(host tab.Host) []tab.Tab {
		options.SchemeGiven = options.SchemeGiven || variant.Puzzle.Scheme == cube.Rubikarna
		b.model = New(host, variant, options)
		return []tab.Tab{b.model}
	})
	return b
}

// withScript opens script.rub in a working folder of its own, on a solved cube.
func withScript(t testing.TB, text string) *bench {
	t.Chdir(t.TempDir())
	return openFile(t, text)
}

func openFile(t testing.TB, text string) *bench {
	write(t, "script.rub", text)
	file, err := userfile.Read("script.rub", rublan.MaxScriptSize)
	if err != nil {
		t.Fatal(err)
	}
	return newBench(t, Rubik(cube.Rubikarna), Options{Script: &file, MaxSteps: rublan.DefaultMaxSteps})
}

func write(t testing.TB, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func after(t testing.TB, moves string) cube.Cube {
	t.Helper()
	sequence, err := cube.Parse(moves, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cube.Solved().Apply(sequence)
}

// do is Do for a chain that goes on with the bench's own methods.
func (b *bench) do(script string) *bench {
	b.t.Helper()
	b.Do(script)
	return b
}

// choose runs an action from the menu.
func (b *bench) choose(name string) *bench {
	b.t.Helper()
	b.Choose(name)
	return b
}

// wantCube fails unless the cube is a solved one after some moves.
func (b *bench) wantCube(moves string) *bench {
	b.t.Helper()
	if got := b.model.Cube(); got != after(b.t, moves) {
		b.t.Fatalf("the cube is %v, want that after %q, with the screen:\n%s", got, moves, b.Text())
	}
	return b
}

type keyCase struct {
	name, keys, cube string
	want             []string
	wantNo           string
}

func runKeyCases(t *testing.T, script string, cases []keyCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			b := withScript(t, script).do(c.keys).wantCube(c.cube)
			if b.Want(c.want...); c.wantNo != "" {
				b.WantNo(c.wantNo)
			}
		})
	}
}

func texts(all ...string) []string { return all }

func TestScreens(t *testing.T) {
	for _, c := range []struct {
		name          string
		width, height int
		keys          string
	}{
		{"start", 80, 24, ""},
		{"least", 60, 20, "n n n"},
		{"condition", 120, 35, "?notes n n n down t"},
		{"large", 160, 45, "?numbers enter"},
		{"solid", 80, 24, "r u v"},
		{"errors", 80, 24, `i end "~X" down end enter "_nothing"`},
		{"wide", 80, 24, "f2"},
		{"painting", 80, 24, `I "ggrrgwwyyobo"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := withScript(t, demo)
			b.Resize(c.width, c.height)
			b.do(c.keys).Golden(c.name)
		})
	}
}

func TestEveryPhaseFitsEverySize(t *testing.T) {
	b := withScript(t, demo)
	b.Colours(colorprofile.TrueColor)
	for _, keys := range []string{"n n n", "v", "v ?numbers", "f2", "I", "esc u w down enter"} {
		b.do(keys)
		for _, size := range [][2]int{{60, 20}, {61, 50}, {250, 20}, {100, 30}, {200, 55}, {300, 90}} {
			b.Resize(size[0], size[1])
			if text := b.Text(); strings.Count(text, "╭") != strings.Count(text, "╯") {
				t.Fatalf("a pane is cut off after %q at %v:\n%s", keys, size, text)
			}
		}
	}
}

func TestBeginnerTurnsTheCubeWithinTenSteps(t *testing.T) {
	for seed := range uint64(5) {
		b := newBench(t, Rubik(cube.Western), Options{Seed: seed})
		dealt := b.model.Cube()
		if b.do(strings.Repeat("n ", 10)); b.model.Cube() == dealt {
			t.Errorf("nothing has turned:\n%s", b.Text())
		}
	}
}

func TestANewcomerWatchesASolve(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t, Rubik(cube.Rubikarna), Options{Seed: 1})
		b.Want("beginner · paused", "▶").WantNo("· solved")
		b.Press("space").Elapse(401 * time.Millisecond)
		if turns := b.model.ide.Turns(); turns < 1 || turns > 4 {
			t.Errorf("the opening has come to %d turns:\n%s", turns, b.Text())
		}
		taken, _ := strconv.Atoi(regexp.MustCompile(`(\d+) steps`).FindStringSubmatch(b.Text())[1])
		steps := fmt.Sprint(taken+20, " steps")
		b.Elapse(time.Second).Want("playing 20/s", steps)
		b.Press("space").Elapse(time.Second).Want("paused", steps)
		b.Press("+", "=", "+", "-", "space").Want("playing 200/s").WaitFor("ended").Want("· solved")
	})
}

// blocked is a puzzle whose left face never turns, and whose right face does not turn anticlockwise from solved.
func blocked(solve guide.Solver) Variant {
	errStuck := errors.New("it is stuck")
	variant := Rubik(cube.Western)
	variant.Title = "Stiff"
	variant.Solvers = func(tablestore.Loader) []Solver {
		return []Solver{{How: "Its way", Name: "its own solver", Solve: solve}}
	}
	variant.Puzzle.Complete = func(c cube.Cube) (cube.Cube, error) { return c, nil } // so that its colours are fixed
	variant.Puzzle.Names = cube.Names{"sexy": {{Layer: cube.R, Quarters: 1}, {Layer: cube.U, Quarters: 1}}}
	variant.Puzzle.Rule = func(c *cube.Cube, m cube.Move) error {
		if m.Layer == cube.L || c.Turn(m) == cube.Solved().Turn(cube.Move{Layer: cube.R, Quarters: -1}) {
			return errStuck
		}
		return nil
	}
	variant.Pane.Explain = func(_ cube.Cube, err error) cubepane.Refusal {
		if errors.Is(err, errStuck) {
			return cubepane.Refusal{Stickers: []cube.Position{cube.Left.Center()}}
		}
		return cubepane.Refusal{}
	}
	variant.Pane.FactRows = 1
	variant.Pane.Facts = func(_ *theme.Theme, c cube.Cube) string { return "starts with " + c.String()[:3] }
	variant.Actions = func(m *Model) []tab.Action {
		return []tab.Action{{Keys: []string{"A"}, Name: "Apply it", Run: tab.Do(func() { m.Turn(variant.Puzzle.Names["sexy"]) })}}
	}
	return variant
}

func TestAnotherPuzzle(t *testing.T) {
	clockwise := guide.Whole(func(context.Context, cube.Cube) (cube.Sequence, error) { return cube.Parse("R R", nil) })
	b := newBench(t, blocked(clockwise), Options{Script: &userfile.File{Text: "MACRO main\n!L\nENDMACRO"}})
	marked := func() int { return len(b.model.pane.Scene().Marked) }

	if b.do("l").wantCube("").Want("Stiff", "it is stuck", "starts with UUU"); marked() != 1 {
		t.Error("a refused turn marks nothing")
	}
	if b.do("A").wantCube("R U").Want("starts with UUU"); marked() != 0 {
		t.Error("the marks outlast the next turn")
	}
	b.do(`?reset~the : "U~L" enter`).Want("move 2")
	b.do(`esc : "sexy" enter`).wantCube("R U")
	if b.do("enter").Want("The script failed", "it is stuck"); marked() != 1 {
		t.Error("a script's refused turn marks nothing")
	}
	b.do(`esc ?reset~the r r w "its~way" enter`).WaitFor("1/1").Want("R2'")
	b.do("n esc").wantCube("")
}

func TestSolvingShowsProgressAndStops(t *testing.T) {
	stopped := make(chan struct{})
	b := newBench(t, blocked(func(ctx context.Context, _ cube.Puzzle, _ cube.Cube, report func(guide.Progress)) ([]solution.Row, error) {
		report(guide.Progress{What: "Building tables", Share: 0.5})
		<-ctx.Done()
		close(stopped)
		return nil, ctx.Err()
	}), Options{Cube: new(after(t, "U"))})
	b.do(`w "its~way" enter`).WaitFor("Building tables…").Want(render.Bar{Max: 1, Width: 10}.Draw(1)).Press("esc").Want("paused")
	<-stopped
}

// BenchmarkKey measures a key in the editor: the edit, compiling, and drawing the screen.
func BenchmarkKey(b *testing.B) {
	var script strings.Builder
	script.WriteString("MACRO main\n")
	for range 1000 {
		script.WriteString("  IF cWFR4 ison cRI7 | W ison TO1\n    !R U R' U'\n  ELSE\n    :nothing to do\n  ENDIF\n")
	}
	s := withScript(b, script.String()+"ENDMACRO\n")
	s.Colours(colorprofile.TrueColor).Resize(160, 45).Press("i", "down", "down", "down", "end")
	for i := 0; b.Loop(); i++ {
		s.Frame.Update([]tea.KeyPressMsg{{Code: 'x', Text: "x"}, {Code: tea.KeyBackspace}}[i%2])
		s.Frame.View()
	}
}

// BenchmarkFrame measures drawing the screen.
func BenchmarkFrame(b *testing.B) {
	s := newBench(b, Rubik(cube.Rubikarna), Options{Seed: 1})
	s.Colours(colorprofile.TrueColor).Resize(160, 45).Press("enter", "p")
	for b.Loop() {
		s.Frame.View()
	}
}

func TestOpeningAScriptChoosesTheColorsAndEditingDoesNot(t *testing.T) {
	const asksForGreen = "MACRO main\nIF G ison FR4\nENDIF\nENDMACRO\n"
	b := newBench(t, Rubik(cube.Western), Options{Script: &userfile.File{Text: asksForGreen}})
	want := func(scheme cube.Scheme, when string) {
		t.Helper()
		if got := b.model.board.State().Scheme; got != scheme {
			t.Errorf("%s the scheme is %v, want %v", when, got, scheme)
		}
	}
	b.Want("Rubikarna's cube")
	want(cube.Rubikarna, "for a script that names green")
	b.Press("i").Type("USE western\n").Press("esc")
	want(cube.Rubikarna, "after an edit")
	b.model.ide.Script.Load(userfile.File{Text: "USE western\n" + asksForGreen})
	want(cube.Western, "with USE western")
	if err := b.model.takeState(cube.Solved().Colors(cube.Western)); err != nil {
		t.Fatal(err)
	}
	b.model.ide.Script.Load(userfile.File{Text: asksForGreen})
	want(cube.Western, "on a real cube")
}
