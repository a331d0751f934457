package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/frame"
	"github.com/cubemaze/cubemaze/tui/internal/kept"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// reopen starts a screen that keeps its files in a folder.
func reopen(t *testing.T, folder string, options Options) *tuitest.Screen {
	return tuitest.New(t, func(host tab.Host) []tab.Tab {
		root := host.(*frame.Frame)
		root.Recall(kept.In(folder))
		root.SetStill(true)
		return newTabs(host, options)
	})
}

func TestSettingsComeBackUnlessAnOptionWins(t *testing.T) {
	folder, solved := t.TempDir(), CubeOptions{State: new(cube.Solved())}
	const rubikarna, western = "Y Y Y   R R R   G G G", "O O O   G G G   R R R"
	reopen(t, folder, Options{Cube: solved}).Want(rubikarna).Press("k", "a").Frame.Close()
	s := reopen(t, folder, Options{Cube: solved}).Want(western)
	if !s.Frame.Theme().Letters {
		t.Error("the letters are forgotten")
	}
	reopen(t, folder, Options{Cube: solved, Scheme: cube.Rubikarna}).Want(rubikarna).Frame.Close()
	reopen(t, folder, Options{Cube: solved}).Want(western)
}

func TestSettingsOfALaterVersionAreToldOfAndLeftAlone(t *testing.T) {
	const later = `{"version": 2}`
	path := filepath.Join(t.TempDir(), "settings.json")
	if err := os.WriteFile(path, []byte(later), 0o600); err != nil {
		t.Fatal(err)
	}
	reopen(t, filepath.Dir(path), Options{}).Resize(300, 24).Want("a later version").Press("k").WaitFor("not kept for next time").Frame.Close()
	if now, _ := os.ReadFile(path); string(now) != later {
		t.Errorf("the file is now %s", now)
	}
}

func TestAFolderThatCannotBeWrittenCostsOneNotice(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := reopen(t, file, Options{}).WantNo("not kept").Press("a").WaitFor("not kept").Press("a")
	s.Wait("the second write", func() bool { return !s.Frame.Memory().Unwritten() }).WantNo("not kept")
}

// paintedCube returns the keys that paint a Western cube after some moves.
func paintedCube(text string) (letters string) {
	moves, _ := cube.Parse(text, nil)
	c := cube.Solved().Apply(moves)
	colors := strings.ToLower(c.Colors(cube.Western))
	for _, face := range []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left, cube.Up, cube.Down} {
		letters += colors[face.At(0):][:9]
	}
	return letters
}

func TestAHalfPaintedCubeComesBack(t *testing.T) {
	folder := t.TempDir()
	letters := paintedCube("R U F")
	reopen(t, folder, Options{}).Press("I").Type(letters[:20]).Frame.Close()
	s := reopen(t, folder, Options{}).Want("began to paint is kept: ctrl+p").Press("ctrl+p").Want("24/54")
	s.Type(letters[20:]).Press("enter").Want("Your cube is entered").Frame.Close()
	reopen(t, folder, Options{}).Want("that you painted is kept").Press("ctrl+p", "w").WaitFor("1/3")
}

func TestThePlaceInASolutionComesBack(t *testing.T) {
	folder := t.TempDir()
	letters := paintedCube("R U F D2 L' B")
	s := reopen(t, folder, Options{}).Press("I").Type(letters).Press("enter", "W").Type("beginner").Press("down", "enter")
	s.WaitFor("Solution by beginner").WaitFor(" 1/").Press("n", "n", "n", "n", "+").Want(" 5/")
	was := s.Text()
	s.Frame.Close()

	s = reopen(t, folder, Options{}).Press("ctrl+p").WaitFor(" 5/")
	if s.Text() != was {
		t.Errorf("it was\n%s\nand is\n%s", was, s.Text())
	}
	s.Press("space").Want("2/s").Press("space")

	// After turns of one's own, the cube is as they left it.
	s.Press("b", "d").Frame.Close()
	before, _ := s.Frame.Memory().Painted("Cube")
	s = reopen(t, folder, Options{}).Press("ctrl+p").WaitFor(" 1/")
	s.Wait("a new solution", func() bool { return !strings.Contains(s.Text(), "solving") }).Press("esc").Frame.Close()
	if after, _ := s.Frame.Memory().Painted("Cube"); after.Cube != before.Now {
		t.Errorf("the solution starts at %v, and the cube was %v", cube.Cube(after.Cube), cube.Cube(before.Now))
	}

	reopen(t, folder, Options{}).Press("ctrl+p").WaitFor(" 1/").Press("end").Frame.Close()
	reopen(t, folder, Options{}).WantNo("is kept")
}

func TestAnImpossibleKeptCubeIsNotUsed(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 1, "scheme": "western", "cube": "` + strings.Repeat("R", 54) + `"}`: "impossible cube",
		`{"version": 1, "draft": true}`: "no scheme",
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "painted-cube.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		reopen(t, folder, Options{}).Want("is not used", want).Press("ctrl+p").WantNo("that you painted").Press("I").Type("rgb").Frame.Close()
		if now, _ := os.ReadFile(path); string(now) != text {
			t.Errorf("%s is now %s", text, now)
		}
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
