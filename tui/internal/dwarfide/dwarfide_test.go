package dwarfide

import (
	"image"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// lesson is the least tab that holds a Model: a line of text above it, and a script that is saved as it is typed.
type lesson struct {
	*Model
	maze *maze.Maze
	size image.Point
}

var belowText = image.Pt(0, 1)

func (l *lesson) Title() string      { return "Lesson" }
func (l *lesson) Status() string     { return l.IDE.Status() }
func (l *lesson) Capturing() bool    { return l.IDE.Script.Editing() }
func (l *lesson) Unsaved() *tab.Work { return l.IDE.Script.Unsaved() }

func (l *lesson) Actions() []tab.Action { return l.Model.Actions() }

func (l *lesson) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		l.size = image.Pt(msg.Width, msg.Height).Sub(belowText)
	case tab.ShownMsg:
		return l.Restart(l.maze, dwarf.Options{})
	default:
		return l.Model.Update(tab.Relative(msg, belowText))
	}
	return nil
}

func (l *lesson) View(th *theme.Theme) tab.View {
	l.Arrange(th, l.size)
	view := l.Model.View(th)
	view.Content = "Walk to F.\n" + view.Content
	if view.Cursor != nil {
		view.Cursor.Y += belowText.Y
	}
	return view
}

const startText = "USE dwarf\nMACRO main\n  !step\nENDMACRO\n"

func openLesson(t *testing.T, path string) (*tuitest.Screen, *lesson) {
	t.Helper()
	corridor, err := maze.Read("corridor", strings.NewReader("#F#\n# #\n#S#\n###\n"), maze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	l := &lesson{maze: corridor}
	return tuitest.New(t, func(host tab.Host) []tab.Tab {
		l.Model = New(host, new(mazepane.Pane), corridor, Options{Again: "Enter runs it again"})
		if err := l.IDE.Script.OpenAutosaved(path, startText); err != nil {
			t.Fatal(err)
		}
		return []tab.Tab{l}
	}), l
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestAScriptIsSavedAsItIsTyped(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		const (
			path     = "course/walk.rub"
			twoSteps = "USE dwarf\nMACRO main\n  !step\n  !step\nENDMACRO\n"
		)
		s, l := openLesson(t, path)
		wantFile(t, path, startText)
		s.Want("Walk to F.", "MACRO main").Press("o").WantNo("Open a script")
		s.Press("i", "ctrl+d").WantNo("*").Elapse(time.Second).WantNo("Saved")
		wantFile(t, path, twoSteps)
		s.Press("esc", "enter").WaitFor("arrived")

		s.Press("i", "ctrl+end").Type("# done")
		if l.Unsaved() != nil {
			t.Error("quitting would ask about work that closing saves")
		}
		s.Frame.Close()
		wantFile(t, path, twoSteps+"# done")
		again, _ := openLesson(t, path)
		again.Want("# done")
	})
}

func TestAutosavingOverwritesNoOtherProgramsChange(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		const theirs = startText + "# theirs\n"
		s, l := openLesson(t, "walk.rub")
		s.Press("i", "ctrl+end").Type("# mine")
		if err := os.WriteFile("walk.rub", []byte(theirs), 0o644); err != nil {
			t.Fatal(err)
		}
		s.Elapse(time.Second).Want("walk.rub *", "# mine")
		wantFile(t, "walk.rub", theirs)
		if l.Unsaved() == nil {
			t.Error("quitting would lose the edit")
		}
		if err := l.IDE.Script.OpenAutosaved("next.rub", startText); err == nil {
			t.Error("another script took its place")
		}
		s.Press("ctrl+s", "o").WantNo("*")
		wantFile(t, "walk.rub", startText+"# mine")
	})
}

func TestTheMouseReachesTheScriptWhereverItIsPut(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		s, l := openLesson(t, "walk.rub")
		s.ClickOn("▶")
		if _, ok := l.IDE.Script.Breakpoints()[rublan.Place{File: "walk.rub", Line: 3}]; !ok {
			t.Errorf("the click set no breakpoint on line 3:\n%s", s.Text())
		}
	})
}
