package mazetab

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

const room = `#S#######
#       #
# ### # #
#   #   F
#########
`

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t testing.TB, text string) Options {
	m, err := maze.Read("test.dat", strings.NewReader(text), maze.Options{})
	must(t, err)
	return Options{Maze: m, Name: "test.dat"}
}

func generated(t testing.TB, side int) Options { return generatedOf(t, side, side) }

func generatedOf(t testing.TB, width, height int) Options {
	m, err := generate.New(t.Context(), generate.Options{Width: width, Height: height}, rand.New(rand.NewPCG(1, 1)))
	must(t, err)
	return Options{Maze: m, Name: "generated"}
}

func start(t testing.TB, options Options) (*tuitest.Screen, *Model) {
	var m *Model
	s := tuitest.New(t, func(host tab.Host) []tab.Tab {
		m = New(host, options, 1)
		return []tab.Tab{m}
	})
	return s.Wait("the run", func() bool { return m.home.dwarves().Ready() || m.home.dwarves().Err() != nil }), m
}

// inBubble runs a test on a clock of its own.
func inBubble(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

const halfTick = dwarf.DefaultStep / 2

func TestRun(t *testing.T) {
	inBubble(t, "dwarves appear five seconds apart", func(t *testing.T) {
		s, _ := start(t, generated(t, 41))
		s.Want("waiting  5s", "waiting 15s").Elapse(7*time.Second + halfTick).Golden("half-blocks")
		s.Resize(160, 45).Press("v", "v", "v", "n").Golden("thin-walls")
		s.Press("v", "space").Resize(60, 20).Golden("smallest")
		s.Resize(80, 24).Press("enter").WaitFor("All 4 dwarves reached F").Elapse(time.Minute).Golden("done")
		s.Press("ctrl+r").WaitFor("waiting 15s")
	})
	inBubble(t, "pause, step and speed", func(t *testing.T) {
		s, m := start(t, generated(t, 41))
		wantTick := func(want int) {
			t.Helper()
			if got := m.home.dwarves().Tick(); got != want {
				t.Fatalf("at tick %d, want %d", got, want)
			}
		}
		s.Elapse(time.Second + halfTick).Press("space").Elapse(time.Minute).Want("paused")
		wantTick(10)
		s.Press("n", "n", "n").Elapse(time.Minute)
		wantTick(13)
		s.Press("+", "space").Elapse(time.Second + halfTick/2).Want("20/s")
		wantTick(33)
	})
	inBubble(t, "the pace is neither stored nor recalled", func(t *testing.T) {
		s := tuitest.New(t, func(host tab.Host) []tab.Tab {
			host.Memory().Settings.SetSpeed("maze", time.Second) // as the first release wrote it
			return []tab.Tab{New(host, generated(t, 41), 1)}
		})
		s.WaitFor("playing 10/s").Want("waiting  5s").Press("+").Want("20/s")
		if got := time.Duration(s.Frame.Memory().Settings.Speeds["maze"]); got != time.Second {
			t.Errorf("+ stored %v", got)
		}
	})
	inBubble(t, "a crowd shows its number", func(t *testing.T) {
		options := parse(t, room)
		options.Entrants, _ = dwarf.Lineup([]string{"path", "path", "path"}, 0)
		s, _ := start(t, options)
		s.Want("█    3  ").Press("enter").WaitFor("All 3 dwarves reached F").Press("v").Want("1     1").Choose("everyone").Want("3     3", "3F", "Visits")
	})
	inBubble(t, "a strict follower stops", func(t *testing.T) {
		options := parse(t, "#S#####\n#     #\n#     #\n#  F  #\n#     #\n#######\n")
		options.Strict = true
		s, _ := start(t, options)
		s.Press("enter").WaitFor("2 of 4 dwarves reached F").Want("circling")
		s.Choose("strict").Press("enter").WaitFor("All 4 dwarves reached F")
	})
	inBubble(t, "notes make way for the dwarves' lines", func(t *testing.T) {
		options := parse(t, "#S#####\n#     #\n#     #\n#  F  #\n#     #\n#######\n")
		options.Entrants, _ = dwarf.Lineup(append(slices.Repeat([]string{"left"}, 12), "floodfill"), 0)
		s, _ := start(t, options)
		s.Press("enter").WaitFor("All 13 dwarves reached F").Want("floodfill")
	})
	inBubble(t, "one key goes round the overlays", func(t *testing.T) {
		s, _ := start(t, parse(t, room))
		s.Want("trail of left").Press("v").Want("visits of left").Press("v").Want("the shortest way")
		s.Press("v").Want("no trail").Press("v", "down").Want("trail of right")
	})
	inBubble(t, "N waits for the selected dwarf", func(t *testing.T) {
		s, m := start(t, generated(t, 41))
		for _, step := range []struct {
			keys string
			tick int
		}{{"N", 1}, {"down N", dwarf.DefaultGap + 1}, {"N", dwarf.DefaultGap + 2}} {
			s.Press(strings.Fields(step.keys)...).Elapse(time.Second)
			if got := m.watching.run.Tick(); got != step.tick {
				t.Fatalf("after %s at tick %d, want %d", step.keys, got, step.tick)
			}
		}
	})
	inBubble(t, "choosing dwarves", func(t *testing.T) {
		s, _ := start(t, parse(t, room))
		s.Choose("choose the dwarves").Press("space", "down", "space", "down", "space", "down", "space", "enter").Want("at least one")
		s.ClickOn("floodfill").Press("enter", "enter").WaitFor("The dwarf reached F").Want("floodfill")
	})
	inBubble(t, "the menu does not run what has ceased to apply", func(t *testing.T) {
		s, _ := start(t, parse(t, room))
		s.Type("?step").Elapse(time.Minute).Press("enter").Want("cannot be done any more")
	})
	inBubble(t, "a problem is told once", func(t *testing.T) {
		s, _ := start(t, Options{Problem: errors.New("maze.dat: no S")})
		s.Want("maze.dat: no S").Press("esc").Want("built-in")
	})
}

func TestSteppingBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		options := generated(t, 21)
		options.Entrants, _ = dwarf.Lineup([]string{"floodfill", "tremaux", "teleport"}, 2)
		s, _ := start(t, options)
		picture := func() string {
			_, below, _ := strings.Cut(s.Elapse(time.Second).Text(), "\n")
			return below
		}
		s.Resize(120, 35).Press("space", "p").Want("This is the start of the run").Choose("everyone")
		pictures := []string{picture()}
		for range 12 {
			s.Press("n")
			pictures = append(pictures, picture())
		}
		for tick, want := range slices.Backward(pictures[:12]) {
			s.Press("p")
			if got := picture(); got != want {
				t.Fatalf("back at tick %d:\n%s\nwant\n%s", tick, got, want)
			}
		}
		s.Want("12 ticks back").Press("enter").WaitFor("All 3").Press("p").WantNo("All 3").Press("n").Want("All 3")
	})
}

func TestTheSelectedDwarf(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		options := generated(t, 15)
		options.Entrants, _ = dwarf.Lineup([]string{"left", "tremaux", "floodfill"}, 0)
		s, _ := start(t, options)
		s.Elapse(2*time.Second + halfTick).Press("space").Golden("hand")
		s.Press("down").Golden("chalk").ClickOn("floodfill").Golden("distances")
		s.Type("?dwarf knows\n").WantNo("▒").Choose("hide the panes").WantNo("Dwarves").Type("?thin or thick\n").Want("██████████████████████████████")
	})
}

func TestTheMazeFillsItsPane(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, options := range []Options{{}, generated(t, 41), parse(t, "####\n#S #\n#  #\n# F#\n####\n")} {
			s, m := start(t, options)
			for _, size := range []image.Point{{80, 24}, {120, 35}, {160, 45}, {200, 55}} {
				s.Colours(colorprofile.ANSI256).Resize(size.X, size.Y)
				if whole := m.pane.Scale().Size(m.file.maze); m.pane.Cropped() || whole.Y < min(m.size.Y*3/4, 20) {
					t.Errorf("at %v the maze takes %v:\n%s", size, whole, s.Text())
				}
			}
		}
	})
}

func TestTheRoomShowsWhyAStarWins(t *testing.T) {
	inBubble(t, "80x24", func(t *testing.T) {
		s, _ := start(t, parse(t, corridor))
		s.Press("w").Want("open the room.").Press("esc").Type("oroom\n").Press("w", "enter", "enter")
		s.Want("Breadth-first 451 visited; way 30", "Greedy 92 visited; way 42 +12", "A* 133 visited; way 30")
	})
}

func TestThePanesGiveWayToTheWholeMaze(t *testing.T) {
	for _, test := range []struct {
		width, height int
		layout        layout
		shows         string
	}{
		{41, 41, beside, "follows the right-hand wall"},
		{61, 21, below, "follows the right-hand wall"},
		{61, 31, strip, "follows the right-hand wall"},
		{61, 43, slimColumn, "right-hand wall"},
		{75, 35, slimRows, "waiting  follows the right-hand wall"},
		{79, 41, slimRows, "P  waiting"},
		{79, 43, alone, "playing"},
	} {
		inBubble(t, fmt.Sprintf("%dx%d", test.width, test.height), func(t *testing.T) {
			s, m := start(t, generatedOf(t, test.width, test.height))
			s.Want(test.shows).WantNo("needs a window")
			if m.layout != test.layout || m.pane.Cropped() {
				t.Errorf("layout %d, want %d and the whole maze:\n%s", m.layout, test.layout, s.Text())
			}
			s.Press("enter").WaitFor("All 4 dwarves reached F").Want("shortest")
			if s.Press("i").Want("The arrows move"); m.pane.Cropped() {
				t.Errorf("the editor crops the maze:\n%s", s.Text())
			}
		})
	}
}

func TestTheWindowThatIsAskedForIsEnough(t *testing.T) {
	for script, need := range map[string]image.Point{"": {101, 33}, "left-hand": {135, 33}} {
		inBubble(t, script, func(t *testing.T) {
			options := generatedOf(t, 101, 61)
			options.BuiltIn = script
			s, m := start(t, options)
			asked := fmt.Sprintf("%dx%d", need.X, need.Y)
			s.Want("needs a window", asked).Resize(need.X, need.Y-1).Want(asked).Resize(need.X, need.Y).WantNo("needs a window")
			if m.pane.Cropped() {
				t.Errorf("it is cropped:\n%s", s.Text())
			}
		})
	}
}

func TestCirclingIsToldInEveryLayout(t *testing.T) {
	for _, size := range []image.Point{{7, 7}, {51, 7}, {51, 31}, {79, 43}} {
		inBubble(t, size.String(), func(t *testing.T) {
			wall := strings.Repeat("#", size.X) + "\n"
			row := func(left string) string { return fmt.Sprintf("#%-*s#\n", size.X-2, left) }
			options := parse(t, wall+row("S")+row("")+row("  F")+strings.Repeat(row(""), size.Y-5)+wall)
			options.Entrants, _ = dwarf.Lineup([]string{"left"}, 0)
			s, _ := start(t, options)
			lap := time.Duration(2*(size.X+size.Y)-10) * dwarf.DefaultStep
			s.WantNo("circle").Elapse(lap + halfTick).Want("left went in a circle")
		})
	}
}

func TestAMazeWithoutAWayIsOfferedForEditing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		options := parse(t, "#####\n#S#F#\n#####\n")
		_, options.Problem = options.Maze.ShortestPath()
		s, _ := start(t, options)
		s.Want("no path from S", "Edit the maze").Press("esc").Want("Press i to edit", "i edit")
		s.Press("i").Want("no way from S to F").Press("right", "space").Want("2 moves").Press("esc", "enter").WaitFor("All 4")
	})
}

func TestAnimations(t *testing.T) {
	inBubble(t, "generating", func(t *testing.T) {
		s, m := start(t, parse(t, room))
		s.Type("gprim\n").Press("ctrl+u").Type("20x9\n").Want("will not do").Press("ctrl+u").Type("big\n").Want("not a size")
		s.Press("ctrl+u").Type("21x9 50%\n").Elapse(time.Second + time.Millisecond).Golden("carving")
		s.Press("esc").Want("test.dat").Choose("generate another").Press("n").Want("carving, paused").Press("enter").WaitFor("prim 21x9 50%")
		s.Press("g", "enter", "ctrl+u").Type("401\n").Want("generating ").WaitFor("backtracker 401x401")
		s.Choose("generate another").Press("esc")
		before := m.file.maze
		s.Elapse(time.Second)
		if m.file.maze != before {
			t.Error("a stopped task replaced the maze")
		}
	})
	inBubble(t, "a seed makes its maze again", func(t *testing.T) {
		s, m := start(t, generated(t, 11))
		s.Type("?from a seed\nx\n").Want("a whole number").Press("ctrl+u").Type("42\n\n").WaitFor("Seed     42")
		want, err := generate.New(t.Context(), generate.Options{Width: 11, Height: 11}, rand.New(rand.NewPCG(42, 0)))
		must(t, err)
		if got := m.file.Text(); got != want.String() {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	})
}

func TestWindowPansAndFollows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, m := start(t, generated(t, 201))
		followed := func() (at maze.Point, inView bool) {
			at = m.watching.run.Dwarves()[2].At
			_, inView = m.pane.CellOf(at)
			return at, inView
		}
		s.Press("space").Want("from 0,0").Press("shift+right", "shift+down").Want("from 14,14", "nobody")
		s.Send(tea.MouseWheelMsg{Button: tea.MouseWheelDown}).Want("from 14,20")
		s.Send(tea.MouseClickMsg{X: 20, Y: 10, Button: tea.MouseLeft}).Send(tea.MouseMotionMsg{X: 10, Y: 11}).Want("from 24,18")
		s.Choose("follow again").Want("from 0,0").Press("down", "down", "z", "+", "+", "+", "space")
		for range 100 {
			s.Elapse(50 * time.Millisecond)
			if at, inView := followed(); !inView {
				t.Fatalf("the followed dwarf at %v is out of view:\n%s", at, s.Text())
			}
		}
		s.Press("enter").WaitFor("All 4")
		if at, inView := followed(); !inView {
			t.Errorf("after full speed the dwarf at %v is out of view:\n%s", at, s.Text())
		}
	})
}

func TestFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"good.dat": room, "bad.dat": "#S#\n#?F\n###\n", "closed.dat": "S#F\n", "ragged.dat": "#####\n#S F\n#####\n", "a.rub": ""} {
		must(t, os.WriteFile(name, []byte(content), 0o644))
	}
	inBubble(t, "opening", func(t *testing.T) {
		s, _ := start(t, Options{})
		s.Type("obad\n").WaitFor("bad.dat:2:2:").Press("esc").Want("built-in")
		s.Type("oa.rub\n").Want("no Cube tab")
		s.Type("ogood\n").WaitFor("9x5").Type("oclosed\n").WaitFor("no path").Press("enter").Want("editing")
		s.Press("esc").WaitFor("no path from S").Press("i", "right", "space", "esc", "enter").WaitFor("All 4")
		s.Type("o\n").Want("not saved").Press("d").Want("built-in")
	})
	inBubble(t, "two readings", func(t *testing.T) {
		must(t, os.WriteFile("digits.txt", []byte("00000\n0S1F0\n00000\n"), 0o644))
		s, _ := start(t, Options{})
		s.Type("odigits\n").WaitFor("two ways").Want("As block text: 1 is wall", "As zero walls: 0 is wall").Press("2").WaitFor("5x3").Want("zero walls")
	})
	inBubble(t, "a timer's export", func(t *testing.T) {
		must(t, os.WriteFile("solves.txt", []byte(`{"session1":[]}`), 0o644))
		s, _ := start(t, Options{})
		s.Type("osolves\n").Want("this seems to be a timer's export")
	})
	inBubble(t, "short rows", func(t *testing.T) {
		s, _ := start(t, Options{})
		s.Type("oragged\n").WaitFor("ragged.dat:2:5:").Want("Fill the short rows").Press("y").WaitFor("5x3")
	})
	inBubble(t, "S on F is not saved as a maze without F", func(t *testing.T) {
		s, _ := start(t, parse(t, "0 0 1 1 1 1"))
		s.Press("ctrl+s", "i").WantNo("Save as").WantNo("editing")
	})
	inBubble(t, "editing and saving", func(t *testing.T) {
		s, m := start(t, parse(t, room))
		s.Press("i", "space").Want("the start is here").Press("down", "right", "space", "down", "down", "s", "shift+right", "up", "f")
		s.Golden("editor").Press("ctrl+s", "enter").Want("Saved test.dat").WantNo("*")
		saved, err := os.ReadFile("test.dat")
		if want := "# #######\n# #     #\n# ### # F\n# S #    \n#########\n"; err != nil || string(saved) != want {
			t.Errorf("saved\n%s(%v), want\n%s", saved, err, want)
		}
		s.Press("ctrl+z", "ctrl+z", "ctrl+z", "backspace").Want("nothing to undo").Press("esc", "q").Want("unsaved changes in test.dat")
		if m.file.Text() != room {
			t.Errorf("undoing left\n%s", m.file.Text())
		}
	})
	inBubble(t, "a file with a title is not offered for overwriting", func(t *testing.T) {
		must(t, os.WriteFile("titled.dat", []byte("My first maze\n\n"+room), 0o644))
		s, _ := start(t, Options{})
		s.Type("otitled\n").WaitFor("9x5").Press("ctrl+s", "enter").Want("Saved", "titled-edited.dat")
		s.Type("ogood\n").WaitFor("good.dat").Press("ctrl+s", "enter").Want("good.dat exists already")
	})
	inBubble(t, "nothing is edited while another maze is read", func(t *testing.T) {
		s, m := start(t, Options{})
		s.Press("i").Want("editing")
		m.host.Start(m.Update(tab.OpenFileMsg{Path: "good.dat"}))
		s.Press("down", "space").WantNo("*").WaitFor("9x5")
	})
	inBubble(t, "saving in other formats", func(t *testing.T) {
		s, _ := start(t, parse(t, "#######\n#     #\n# # # #\n# #F  #\n# # # #\n#S#   #\n#######\n"))
		s.WantNo("Read as").Press("ctrl+s", "ctrl+u").Type("out.png\n").Want(".png is the ending of another").Press("ctrl+u").Type("out.pdf\n").Want(".pdf is the ending of another").Press("esc")
		for _, output := range maze.Outputs()[1:] {
			s.Type("?the maze as\n").ClickOn(output.About).Press("enter").WaitFor("Saved test" + output.Endings[0])
		}
		s.Type("?the maze as\nnum\n\n").Want("exists already").Press("esc")
		s.Type("?the maze as\npng\n").Press("ctrl+u").Type("good.dat\n").Want(".dat is the ending of another").Press("esc")
		s.Type("?the maze as\npng\n").Press("ctrl+u").Type("new.svg\n").Want(".svg is the ending of another").Press("esc")
		s.Type("?the maze as\npng\n").Press("ctrl+u").Type("test.png\n").Want("exists already").Press("esc")
		s.Type("otest.txt\n").WaitFor("Read as  micromouse").Type("otest.png\n").WaitFor("Read as  PNG")
		s.Type("ogood\n").WaitFor("9x5").Type("?the maze as\nsvg\n").Want("first show that with v")
	})
	inBubble(t, "painting with the mouse", func(t *testing.T) {
		s, m := start(t, parse(t, room))
		s.Press("i")
		at := func(x, y int) tea.Mouse {
			cell, _ := m.pane.CellOf(maze.Point{X: x, Y: y})
			return tea.Mouse{X: cell.X, Y: 1 + cell.Y, Button: tea.MouseLeft}
		}
		s.Send(tea.MouseClickMsg(at(3, 1))).Send(tea.MouseMotionMsg(at(6, 1))).Send(tea.MouseReleaseMsg(at(6, 1)))
		s.Send(tea.MouseClickMsg(at(8, 3))).Send(tea.MouseMotionMsg(at(4, 3))).Send(tea.MouseMotionMsg(at(2, 3)))
		if want := "#S#######\n#  #### #\n# ### # #\n# F #    \n#########\n"; m.file.Text() != want {
			t.Errorf("painted\n%s, want\n%s", m.file.Text(), want)
		}
		s.Press("ctrl+z", "ctrl+z")
		if m.file.Text() != room {
			t.Errorf("two undos left\n%s", m.file.Text())
		}
	})
}

func BenchmarkPan(b *testing.B) {
	for _, size := range []int{201, 4001} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			s, _ := start(b, generated(b, size))
			s.Colours(colorprofile.ANSI256).Resize(160, 45).Press("space")
			right, _ := tab.Key("shift+right")
			for b.Loop() {
				s.Frame.Update(right)
				s.Frame.View()
			}
		})
	}
}

func BenchmarkFullSpeed(b *testing.B) {
	s, m := start(b, generated(b, 2001))
	s.Colours(colorprofile.ANSI256).Resize(160, 45)
	for b.Loop() {
		s.Press("ctrl+r", "enter").Wait("the end", func() bool { return !m.watching.run.Live() })
	}
}
