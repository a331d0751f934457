package comparetab

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// The tests' puzzle is a cube scrambled by repeating R U, so that a loop solves it and the golden
// screens do not change when a built-in method does.
var (
	scramble = cube.Sequence{{Layer: cube.R, Quarters: 1}, {Layer: cube.U, Quarters: 1}}
	toy      = cube.Puzzle{Scheme: cube.Western, Deal: func(rng *rand.Rand) cube.Cube {
		c := cube.Solved()
		for range bits.OnesCount32(rng.Uint32()) {
			c = c.Apply(scramble)
		}
		return c
	}}
)

func unwind(_ context.Context, c cube.Cube) (moves cube.Sequence, _ error) {
	for ; !c.IsSolved(); c = c.Apply(scramble.Inverse()) {
		moves = append(moves, scramble.Inverse()...)
	}
	return moves, nil
}

const onwards = `MACRO main
  _warmUp
  _repeat
ENDMACRO
MACRO warmUp
  !R U R U R U R U R U R U R U R U R U R U R U R U
ENDMACRO
MACRO repeat
  WHILENOT TO4 ison TO0,TO1,TO2,TO3,TO5,TO6,TO7,TO8 & RI4 ison RI0,RI1,RI2,RI3,RI5,RI6,RI7,RI8
    !R U
  ENDWHILE
ENDMACRO
`

// flawed gives up on the cubes whose edges are already in place.
var flawed = strings.Replace(onwards, "  _warmUp\n  _repeat\n", "  IF NOT TO4 ison TO1,TO3,TO5,TO7\n    _repeat\n  ENDIF\n", 1)

// fakeCubeTab stands in for the Cube tab.
type fakeCubeTab struct {
	source  rublan.Source
	request comparemsg.Debug
}

func (*fakeCubeTab) Title() string              { return tab.Cube }
func (*fakeCubeTab) Status() string             { return "" }
func (*fakeCubeTab) Actions() []tab.Action      { return nil }
func (*fakeCubeTab) Capturing() bool            { return false }
func (*fakeCubeTab) View(*theme.Theme) tab.View { return tab.View{Content: "the Cube tab"} }
func (*fakeCubeTab) Unsaved() *tab.Work         { return nil }
func (*fakeCubeTab) Close()                     {}

func (w *fakeCubeTab) Update(msg tea.Msg) tea.Cmd {
	if request, ok := msg.(comparemsg.Debug); ok {
		w.request = request
	}
	return nil
}

// open shows the tab in a folder of scripts, with flawed.rub in the Cube tab.
func open(t *testing.T, adjust func(*methodsDiscipline)) (*tuitest.Screen, *fakeCubeTab) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"onwards.rub": onwards, "flawed.rub": flawed, "broken.rub": "MACRO main\n  !Q\nENDMACRO\n"} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	cubeTab := &fakeCubeTab{source: rublan.Source{Name: "flawed.rub", Text: flawed}}
	draft := func() comparemsg.Draft { return comparemsg.Draft{Puzzle: toy, Source: cubeTab.source} }
	puzzle := &methodsDiscipline{name: "Toy", cubes: 200, tab: tab.Cube, ask: draft, solve: unwind}
	other := &methodsDiscipline{name: "Other toy", cubes: 7, tab: tab.Cube, ask: draft, solve: unwind}
	if adjust != nil {
		adjust(puzzle)
	}
	s := tuitest.New(t, func(host tab.Host) []tab.Tab { return []tab.Tab{cubeTab, New(host, 1, puzzle, other)} })
	return s.Press("2"), cubeTab
}

func TestScreens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := open(t, nil)
		s.Type("oonwards\n").Golden("ready")
		s.Press("space").WaitFor("· done").Golden("done")
		s.Press("up").Golden("failures")
		s.Resize(160, 45).Golden("wide")
		s.Resize(60, 20).Press("down", "v").Golden("smallest")
	})
}

func TestEverySizeFits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := open(t, nil)
		s.Type("oonwards\n").Press("enter").WaitFor("· done").Colours(colorprofile.ANSI256)
		for width := 60; width < 200; width += 13 {
			for height := 20; height < 60; height += 7 {
				lines := strings.Split(s.Resize(width, height).Press([]string{"up", "down"}[height%2]).Text(), "\n")
				if !strings.HasPrefix(lines[height-2], "╰") || !strings.HasSuffix(lines[height-2], "╯") {
					t.Fatalf("the panes do not fill %dx%d:\n%s", width, height, s.Text())
				}
			}
		}
	})
}

func TestEnterOpensTheCubeInTheDebugger(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, cubeTab := open(t, nil)
		s.Type("oonwards\n").Press("space").WaitFor("· done").Resize(200, 50)

		s.Want("Worst cube").Press("enter").Want("the Cube tab")
		worst := cubeTab.request
		s.Press("2").Want(worst.Cube.String())
		if worst.Script != "onwards.rub" || worst.Puzzle.Scheme != toy.Scheme {
			t.Errorf("the worst cube opens %+v", worst)
		}

		s.Press("up", "left").Want("Worst cube").Press("right").Want("Cause 1/1: ", "unsolved").Press("enter", "2")
		failure := cubeTab.request
		s.Choose("copy").Want("Sent to the clipboard: " + failure.Cube.String())
		if failure.Script != "" || failure.Cube == worst.Cube {
			t.Errorf("a failure of the edited script opens %+v", failure)
		}
	})
}

func TestPauseAndStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		permits := make(chan struct{}, 200)
		permit := func(cubes int) {
			for range cubes {
				permits <- struct{}{}
			}
		}
		s, _ := open(t, func(p *methodsDiscipline) {
			p.solve = func(ctx context.Context, c cube.Cube) (cube.Sequence, error) {
				select {
				case <-permits:
					return unwind(ctx, c)
				case <-ctx.Done():
					return nil, ctx.Err()
				}
			}
		})
		s.Press("space").Elapse(time.Second).Want("running", "Waiting for the first cube")
		permit(50)
		s.Press("1").Elapse(time.Second).Press("2").Want("50 of 200 cubes ━━━╌", "mean")
		permit(1)
		s.Press("space").Elapse(time.Second).Want("paused", "51 of 200")
		s.Press("space")
		permit(9)
		s.WaitFor("60 of 200").Press("esc").Elapse(time.Second).Want("stopped", "60 of 200").WantNo("╌")
		permit(200)
		s.Press("space").WaitFor("· done").Want("  200 cubes")
	})
}

func TestChoosing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := open(t, nil)
		s.Want("2 methods on 200 random cubes").Press("x").Want("1 method on")
		s.ClickOn("[x]").Press("space").Want("No method is ticked")
		s.Choose("tick only").Want("1 method on").Choose("tick only").Want("2 methods on")
		s.Choose("number of").Type("2000\n").Want("2,000 random").Choose("number of").Want("› 2,000").Type("1\n").Want("on 1 random cube ")
		s.Choose("number of").Type("many\n").Want("give a whole number").Press("ctrl+u").Type("1,5 0\n").Want("150 random")
		s.Type("obroken\n").Want("broken.rub cannot run", "broken.rub:2:").Press("delete").WantNo("broken")
		s.Type("oonwards\n").Type("oonwards\n").Want("3 methods").Press("delete", "delete").Want("2 methods")
		s.Type("obeginner\n").Want("3 methods").Press("x")
		s.Choose("switch to").Want("Other toy", "7 random cubes").Choose("switch to")

		first := s.ClickOn("Press Space").WaitFor("· done").Want("beginner does not take part").Text()
		if s.Press("space").WaitFor("· done").Text() != first {
			t.Error("the same cubes gave other results")
		}
		if s.Press("g").WaitFor("· done").Text() == first {
			t.Error("other cubes gave the same results")
		}
		s.Press("x").Want("no results yet").Choose("number of").Type("1500\n").Want("The next run takes 1,500 random cubes")
	})
}

func TestTheEditedScript(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, cubeTab := open(t, nil)
		edit := func(name, text string) *tuitest.Screen {
			cubeTab.source = rublan.Source{Name: name, Text: text}
			return s.Press("1", "2")
		}
		s.Press("down")
		edit("flawed.rub", "MACRO main\n  !Q\nENDMACRO\n").Press("space").WaitFor("· done").Want("flawed.rub cannot run", "flawed.rub:2:", "mean")
		edit("flawed.rub", "MACRO main\nENDMACRO\n").Press("space").WaitFor("· done").Want("solves none", "Cause 1/1: 200 cubes")
		edit("flawed.rub", onwards).Press("space").WaitFor("· done").WantNo("failed").WantNo("edited since")
		edit("flawed.rub", flawed).Want("edited since").Press("space").WaitFor("· done").Want("warning", "warmUp")

		beginner, _ := methods.Find("beginner")
		edit(beginner.Name, beginner.Text).Want("[ ] ✎ beginner", "[x] flawed.rub")
	})
}

func TestBuiltInMethodsSolveRandomCubes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := open(t, func(p *methodsDiscipline) {
			p.builtIns = methods.For(cube.Rubik)
			p.cubes = 20
			p.ask = func() comparemsg.Draft { return comparemsg.Draft{Puzzle: cube.Puzzle{Scheme: cube.Western}} }
		})
		s.Want("[x] beginner").Choose("tick only").Press("space").WaitFor("· done").Want("Stages", "median").WantNo("failed")
	})
}

func TestOnesOwnScriptIsInViewInASmallWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := open(t, func(p *methodsDiscipline) { p.builtIns = methods.For(cube.Rubik) })
		s.Want("›[x] beginner", "[x] solver", "[x] ✎ flawed.rub").Type("oonwards\n").Want("›[x] onwards.rub", "[x] ✎ flawed.rub")
	})
}

func TestMethodsThatSearchAreToldFromTheOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, cubeTab := open(t, func(p *methodsDiscipline) { p.cubes = 2 })
		s.Type("oonwards\n").WantNo("hand")
		cubeTab.source = rublan.Source{Name: "mine.rub", Text: "MACRO main\n  SOLVE DF\nENDMACRO\n"}
		s.Press("1", "2", "space").WaitFor("· done").Want("✎ mine.rub    search", "onwards.rub   hand", "solver        search")
	})
}

func TestAnAlgorithmThatFailsItsCaseIsWarnedOf(t *testing.T) {
	source := rublan.Source{Name: "mine.rub", Text: "USE cfop\nMACRO pll.T\n  !R U R' U'\nENDMACRO\n"}
	_, warnings, err := row{origin: draftScript}.compile(source, cube.Puzzle{})
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Reason, "does not solve its case") {
		t.Errorf("the warnings are %v, and the error is %v", warnings, err)
	}
}
