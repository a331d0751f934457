package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/tui/internal/frame"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// reopen starts a screen that keeps its files in a folder.
func reopen(t *testing.T, folder string, options Options) *tuitest.Screen {
	return tuitest.New(t, func(host tab.Host) []tab.Tab {
		root := host.(*frame.Frame)
		root.LoadMemory(store.In(folder))
		root.SetStill(true)
		return newTabs(host, options)
	})
}

func TestSettingsComeBackUnlessAnOptionWins(t *testing.T) {
	folder := t.TempDir()
	solved := CubeOptions{State: new(cube.Solved())}
	const rubikarna, western = "Y Y Y     R R R     G G G", "O O O     G G G     R R R"
	reopen(t, folder, Options{Cube: solved}).Want(western).Choose("colour scheme").Choose("letters").Frame.Close()
	s := reopen(t, folder, Options{Cube: solved}).Want(rubikarna)
	if !s.Frame.Theme().Letters {
		t.Error("the letters are forgotten")
	}
	reopen(t, folder, Options{Cube: solved, Scheme: cube.Western}).Want(western).Frame.Close()
	reopen(t, folder, Options{Cube: solved}).Want(rubikarna)
}

func TestSettingsOfALaterVersionAreToldOfAndLeftAlone(t *testing.T) {
	const later = `{"version": 2}`
	path := filepath.Join(t.TempDir(), "settings.json")
	if err := os.WriteFile(path, []byte(later), 0o600); err != nil {
		t.Fatal(err)
	}
	reopen(t, filepath.Dir(path), Options{}).Resize(300, 24).Want("a later version").Choose("colour scheme").WaitFor("not kept for next time").Frame.Close()
	if now, _ := os.ReadFile(path); string(now) != later {
		t.Errorf("the file is now %s", now)
	}
}

func TestOneFailureToKeepDoesNotHideAnother(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"settings.json", "times.csv"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("my own notes\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := reopen(t, folder, Options{}).Resize(300, 24).Choose("letters").WaitFor("not kept")
	s.Frame.Memory().AddTime(times.Attempt{Subject: &times.Subject{}})
	s.Resize(300, 24).WaitFor("new times wait")
}

func TestAFolderThatCannotBeWrittenCostsOneNotice(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := reopen(t, file, Options{}).WantNo("not kept").Choose("letters").WaitFor("not kept").Choose("letters")
	s.Wait("the second write", func() bool { return !s.Frame.Memory().Dirty() }).WantNo("not kept")
}

// paintedCube returns the keys that paint a Western cube after some moves.
func paintedCube(text string) string {
	moves, _ := cube.Parse(text, nil)
	return stickersOf(cube.Solved().Apply(moves), cube.Western)
}

// stickersOf returns the keys that paint a cube.
func stickersOf(c cube.Cube, scheme cube.Scheme) (letters string) {
	colors := strings.ToLower(c.Colors(scheme))
	for _, face := range []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left, cube.Up, cube.Down} {
		letters += colors[face.At(0):][:9]
	}
	return letters
}

func TestAHalfPaintedCubeComesBack(t *testing.T) {
	folder := t.TempDir()
	letters := paintedCube("R U F")
	reopen(t, folder, Options{}).Press("I").Type(letters[:20]).Frame.Close()
	s := reopen(t, folder, Options{}).Want("began to paint is kept: I goes on").Press("I").Want("24/54")
	s.Type(letters[20:]).Press("enter").Want("Your cube is entered").Frame.Close()
	reopen(t, folder, Options{}).Want("that you painted is kept").Do("ctrl+p w down enter").WaitFor("1/3")
}

func TestCtrlCBacksOutOfPaintingAndKeepsTheDraft(t *testing.T) {
	s := reopen(t, t.TempDir(), Options{}).Press("I").Type("rr").Want("8/54")
	s.Press("ctrl+c").WantNo("8/54").Want("q quit").Press("I").Want("8/54")
}

func TestThePlaceInASolutionComesBack(t *testing.T) {
	folder := t.TempDir()
	letters := paintedCube("R U F D2 L' B")
	s := reopen(t, folder, Options{}).Press("I").Type(letters).Do("enter w enter")
	s.WaitFor("Solution by beginner").WaitFor(" 1/").Press("n", "n", "n", "n", "+").Want(" 5/")
	was := s.Text()
	s.Frame.Close()

	s = reopen(t, folder, Options{}).Press("ctrl+p").WaitFor(" 5/")
	if s.Text() != was {
		t.Errorf("it was\n%s\nand is\n%s", was, s.Text())
	}
	s.Press("space").Want("2/s").Press("space")

	for _, keys := range [][]string{{"b", "d"}, {"backspace", "w"}} { // turns of one's own, and the way on from them
		s.Press(keys...).Wait("a solution", func() bool { return !strings.Contains(s.Text(), "solving") })
		was = s.Text()
		s.Press("home").Frame.Close()
		if s = reopen(t, folder, Options{}).Press("ctrl+p"); s.Text() != was {
			t.Errorf("after %v it was\n%s\nand is\n%s", keys, was, s.Text())
		}
	}

	s.Press("w", "end").Frame.Close()
	reopen(t, folder, Options{}).Want("is kept").Press("ctrl+p", "end", "n").Want("Solved.").Frame.Close()
	reopen(t, folder, Options{}).WantNo("is kept")
}

func TestAMendedSlipComesBack(t *testing.T) {
	folder := t.TempDir()
	s := reopen(t, folder, Options{}).Press("I").Type(paintedCube("R U F D")).Do("enter w down enter").WaitFor("1/4")
	s.Press("n", "n", "I").Type(paintedCube("R U F2")[:18]).Press("enter").Want("It seems", "mend the slip")
	was := s.Press("n", "p").Text()
	s.Frame.Close()
	if s = reopen(t, folder, Options{}).Press("ctrl+p"); s.Text() != was {
		t.Errorf("it was\n%s\nand is\n%s", was, s.Text())
	}
}

func TestADraftAndTheKeptCubeAreBothKept(t *testing.T) {
	folder := t.TempDir()
	reopen(t, folder, Options{}).Press("I").Type(paintedCube("R U F")).Press("enter", "I", "r", "o", "esc").Frame.Close()
	s := reopen(t, folder, Options{}).Want("I has your draft").Do("ctrl+p w down enter").WaitFor("1/3")
	s.Press("esc", "I").Want("R O[·]", "8/54")
}

func TestTheFirstReleasesPaintedFilesOpen(t *testing.T) {
	state := func(text string) string {
		moves, _ := cube.Parse(text, nil)
		return cube.Solved().Apply(moves).String()
	}
	for keys, want := range map[string]string{
		`"draft": true, "cube": "????U????????R????RR??F????????D????????L????????B????"`:                      "8/54",
		`"cube": "` + state("R U F") + `", "solver": "the solver", "done": 1, "now": "` + state("R U") + `"`:   "2/3",
		`"cube": "` + state("R U F") + `", "solver": "the solver", "done": 1, "now": "` + state("R U D") + `"`: "1/3",
	} {
		folder := t.TempDir()
		text := `{"version": 1, "scheme": "western", ` + keys + "}"
		if err := os.WriteFile(filepath.Join(folder, "painted-cube.json"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		reopen(t, folder, Options{}).Want("is kept").Press("ctrl+p").WaitFor(want)
	}
}

func TestAPaintedCubesColoursAreRemembered(t *testing.T) {
	japanese := cube.Scheme{cube.Up: cube.White, cube.Right: cube.Orange, cube.Front: cube.Green, cube.Down: cube.Blue, cube.Left: cube.Red, cube.Back: cube.Yellow}
	for _, scheme := range []cube.Scheme{cube.Western, cube.Rubikarna, japanese} {
		for _, grip := range []string{"", "y", "x", "x2 y", "x' y2", "z", "z' y'"} {
			rotations, _ := cube.Parse(grip, nil)
			s := reopen(t, t.TempDir(), Options{}).Press("I").Type(stickersOf(cube.Solved().Apply(rotations), scheme)).Press("enter")
			if got := cube.Scheme(s.Frame.Memory().Settings.Scheme); got != scheme {
				t.Errorf("%v, painted after %q, is remembered as %v", scheme, grip, got)
			}
		}
	}
}

func TestAnImpossibleKeptCubeStaysUntilAnotherIsPainted(t *testing.T) {
	folder := t.TempDir()
	impossible := strings.Repeat("R", 54)
	path := filepath.Join(folder, "painted-cube.json")
	if err := os.WriteFile(path, []byte(`{"version": 1, "scheme": "western", "cube": "`+impossible+`"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	reopen(t, folder, Options{}).Want("is not used", "impossible cube").Press("ctrl+p").WantNo("that you painted").Press("I").Type("rgb").Frame.Close()
	if now, _ := os.ReadFile(path); !strings.Contains(string(now), impossible) {
		t.Errorf("the file is now %s", now)
	}
	reopen(t, folder, Options{}).Do("I ?clear~all").Type(paintedCube("R U F")).Press("enter").Frame.Close()
	reopen(t, folder, Options{}).Do("ctrl+p w down enter").WaitFor("1/3")
}

func TestAnUnreadableKeptCubeIsLeftAlone(t *testing.T) {
	const text = `{"version": 1, "draft": true}`
	path := filepath.Join(t.TempDir(), "painted-cube.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	s := reopen(t, filepath.Dir(path), Options{}).Resize(300, 24).Want("is not used", "no scheme")
	s.Press("ctrl+p").WantNo("that you painted").Press("I").Type("rgb").WaitFor("not kept for next time").Frame.Close()
	if now, _ := os.ReadFile(path); string(now) != text {
		t.Errorf("the file is now %s", now)
	}
}

func TestAPaintedPuppetCubeComesBack(t *testing.T) {
	folder := t.TempDir()
	s := reopen(t, folder, Options{}).Press("4", "I").Type("rgb")
	was := s.Text()
	s.Frame.Close()
	s = reopen(t, folder, Options{}).WantNo("is kept").Press("4").Want("is kept").Press("ctrl+p")
	if s.Text() != was {
		t.Errorf("it was\n%s\nand is\n%s", was, s.Text())
	}
}
