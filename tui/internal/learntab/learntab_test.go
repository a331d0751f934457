package learntab

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/frame"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// start returns a screen with only this tab, which keeps its files in a folder. It opens the named course, if any.
func start(t *testing.T, kept, name string) *tuitest.Screen {
	t.Helper()
	options := Options{Seed: 1}
	if name != "" {
		options.Course = openCourse(t, name)
	}
	return tuitest.New(t, func(host tab.Host) []tab.Tab {
		host.(*frame.Frame).LoadMemory(store.In(kept))
		return []tab.Tab{New(host, options)}
	})
}

func openCourse(t *testing.T, name string) *course.Course {
	t.Helper()
	c, err := course.Open(name, dwarfscript.Judge{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// write replaces the script by a paste.
func write(s *tuitest.Screen, text string) *tuitest.Screen {
	return s.Press("i", "ctrl+a").Send(tea.PasteMsg{Content: text}).Press("esc")
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, pattern, want string) {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) != 1 {
		t.Fatalf("%s matches %q", pattern, paths)
	}
	if got, err := os.ReadFile(paths[0]); string(got) != want {
		t.Errorf("%s has %q, want %q (%v)", pattern, got, want, err)
	}
}

const (
	threeSteps = "USE dwarf\nMACRO main\n!step3\nENDMACRO\n"
	firstFile  = "courses/dwarf/01-step.rub"
)

func TestScreens(t *testing.T) {
	s := start(t, t.TempDir(), "").Golden("courses")
	s.Press("enter").Golden("dwarf")
	s.Press("c").WaitFor("Not yet").Golden("failed")
	s.Resize(160, 45).Golden("failed-wide").Resize(80, 24)
	s.Press("esc").Want("One step at a time").Press("esc", "down", "enter", "r").Golden("slip")
	s.Press("backspace", "h", "h").Golden("hint")
	s.Resize(60, 20).Golden("hint-least")
}

func TestAFailureIsReadyToStepAndAPassLeadsOn(t *testing.T) {
	kept := t.TempDir()
	s := start(t, kept, "dwarf")
	s.Do("esc right down down down down enter").Want("5. Until the wall", "maze 1 of 3")
	write(s, "USE dwarf\nMACRO main\n!step9\nENDMACRO\n").Press("c").WaitFor("Not yet").Want("In maze ", "line 3", "▶ 3").WantNo(".dat")
	s.Press("n").Want("The script failed", "Line 3:").WantNo(kept)
	write(s, "USE chalk\n").Press("c").WaitFor("this lesson cannot use")
	write(s, openCourse(t, "dwarf").Lessons[4].Answer.Text).Press("c").WaitFor("Well done").Want("all 3 mazes", "Your script: 8 lines", "The answer:  8 lines")
	s.Press("enter").Want("6. A loop in a loop")
	s.Frame.Close()
	start(t, kept, "").Want("1 of 17 passed", "enter opens lesson 6").Press("enter").Want("6. A loop in a loop")
}

func TestTheFirstLessonIsPassedByTheKeysThatItNames(t *testing.T) {
	s := start(t, t.TempDir(), "dwarf").Press("i").Type("\n!step\n!step").Press("esc")
	s.Press("enter").WaitFor("The dwarf has reached F").Press("c").WaitFor("Well done")
}

func TestARunOnACubeSaysWhetherItReachedTheGoal(t *testing.T) {
	s := start(t, t.TempDir(), "method")
	s.Press("enter").WaitFor("Not yet").Want("still wrong")
	write(s, "MACRO main\n!x2\nENDMACRO\n").Press("ctrl+r", "enter").WaitFor("This cube has come out right")
}

func TestTheListTakesClicks(t *testing.T) {
	start(t, "", "").ClickOn("Solve your cube").ClickOn("The fish").Want("16. The fish", "Cube 1 of")
}

func TestHintsComeOneAtATimeAndThenTheAnswer(t *testing.T) {
	s := start(t, "", "dwarf")
	s.Press("?").WantNo("Read the answer").Press("esc")
	s.Press("h").Want("Hint 1 of 2").Press("h").Want("Hint 2 of 2").Press("h", "y").Want("The answer", "!step")
}

// lessonsToDo returns those of a course or, for the race detector's sake in a short run, its first few.
func lessonsToDo(t *testing.T, name string) []*course.Lesson {
	lessons := openCourse(t, name).Lessons
	if testing.Short() {
		return lessons[:5]
	}
	return lessons
}

func TestEveryLessonWithAScriptFitsAndPassesWithItsAnswer(t *testing.T) {
	for _, name := range []string{"dwarf", "method"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, t.TempDir(), name)
			for _, l := range lessonsToDo(t, name) {
				s.Want(l.Title).WantNo("reads on").WantNo("needs a window")
				for range l.Hints {
					s.Press("h").WantNo("reads on")
				}
				write(s, l.Answer.Text).Press("c").WaitFor("Well done").Press("enter")
			}
			if !testing.Short() {
				s.Want("You have passed every lesson")
			}
		})
	}
}

var pressHint = regexp.MustCompile(`(Hold Shift, and p|P)ress (\w)( twice)?\.`)

// followHints does a round by the keys that the screen tells.
func followHints(t *testing.T, s *tuitest.Screen) {
	t.Helper()
	for range 1000 {
		text := s.Text()
		_, hint, hinted := strings.Cut(text, "─ Hint ─")
		match := pressHint.FindStringSubmatch(hint)
		switch {
		case strings.Contains(text, "Well done"):
			return
		case !hinted || match == nil:
			s.Press("h")
		case match[1] != "P":
			s.Press(strings.ToUpper(match[2]))
		default:
			s.Press(match[2])
		}
	}
	t.Fatalf("the hints do not end:\n%s", s.Text())
}

func TestTheCubeCourseFitsAndIsDoneByItsHints(t *testing.T) {
	s := start(t, "", "cube")
	for _, l := range lessonsToDo(t, "cube") {
		for round := range l.Rounds {
			s.Want(l.Title, fmt.Sprintf("Cube %d of %d", round+1, l.Rounds), "Aim").WantNo("reads on")
			followHints(t, s)
			s.Press("enter")
		}
	}
	if !testing.Short() {
		s.Want("21 of 21 passed", "20  A whole cube")
	}
}

func TestALessonIsDoneOnOnesOwnCubeWhichIsKept(t *testing.T) {
	moves, _ := cube.Parse("R U2 F' L D B2 R' U F D2", nil)
	colors := cube.Solved().Apply(moves).Colors(cube.Western)
	face := func(f cube.Face) string { return strings.ToLower(colors[9*f:][:9]) }
	kept := t.TempDir()
	s := start(t, kept, "cube").Do("esc right" + strings.Repeat(" down", 7) + " enter I").Type(face(cube.Front) + face(cube.Right))
	s.Frame.Close()

	s = start(t, kept, "cube").Want("The white cross").Press("I").Want("22/54")
	s.Type(face(cube.Back)+face(cube.Left)+face(cube.Up)+face(cube.Down)).Press("enter").Want("Your cube", "Hold yellow on top")
	s.Press("r", "backspace").Want("On your cube, turn R'")
	followHints(t, s)
	s.Want("Passed").Frame.Close()

	s = start(t, kept, "cube").Want("A white corner").Press("I", "enter").Want("Your cube", "Make each turn")
	followHints(t, s)
}

func TestWorkIsFoundAgainAndNeverOverwritten(t *testing.T) {
	kept := t.TempDir()
	path := filepath.Join(kept, firstFile)
	s := write(start(t, kept, "dwarf"), threeSteps)
	if work := s.Frame.Unsaved(); len(work) > 0 { // as a signal asks, before the delay has passed
		t.Errorf("%s is unsaved", work[0].Name)
	}
	wantFile(t, path, threeSteps)
	s.Do("?next~lesson esc right up up enter").Want("1. One step", "!step3")
	start(t, kept, "dwarf").Want("!step3")
	s.Choose("start the lesson again").WantNo("!step3")
	wantFile(t, filepath.Join(kept, "courses/dwarf/before-*/01-step.rub"), threeSteps)
}

func TestTwoProgramsKeepEachOthersWork(t *testing.T) {
	kept := t.TempDir()
	first := start(t, kept, "dwarf")
	second := start(t, kept, "dwarf")
	write(first, threeSteps).Press("c").WaitFor("Well done").Frame.Close()
	write(second, "# mine\n").Choose("next lesson").Want("has changes that are not saved").Press("esc").Want("# mine")
	if work := second.Frame.Unsaved(); len(work) != 1 || work[0].Text() != "# mine\n" {
		t.Errorf("the second program would not rescue its text: %v", work)
	}
	second.Frame.Close()
	wantFile(t, filepath.Join(kept, firstFile), threeSteps)
	start(t, kept, "").Want("1 of 17 passed")
}

func TestWhatCannotBeKeptIsUnsavedWork(t *testing.T) {
	for name, obstacle := range map[string]string{"no folder can be made": "courses", "the script is no text": firstFile} {
		t.Run(name, func(t *testing.T) {
			kept := t.TempDir()
			writeFile(t, filepath.Join(kept, obstacle), "\x00\x01")
			s := start(t, kept, "dwarf").Want("is not saved as you type")
			write(s, threeSteps).Want("01-step.rub *").Press("c").WaitFor("Well done").Press("enter").Want("Unsaved changes")
			s.Press("esc", "q").Want("unsaved changes in 01-step.rub")
			wantFile(t, filepath.Join(kept, obstacle), "\x00\x01")
		})
	}
}

func TestCoursesOfOneNameKeepTheirWorkApart(t *testing.T) {
	kept := t.TempDir()
	var folders []string
	for range 2 {
		folder := filepath.Join(t.TempDir(), "dwarf")
		writeFile(t, filepath.Join(folder, "01-step/lesson.md"), "# Mine \x1b[2J\n"+strings.Repeat("A long \x1b]0;x\a text.\n\n", 20)+"Its end.")
		writeFile(t, filepath.Join(folder, "01-step/answer.rub"), threeSteps)
		writeFile(t, filepath.Join(folder, "01-step/a.dat"), "###\n#F#\n#S#\n###\n")
		folders = append(folders, folder)
	}
	for i, name := range append(folders, "dwarf") {
		write(start(t, kept, name).WantNo("# work"), fmt.Sprintf("# work %d", i)).Frame.Close()
	}
	for i, name := range append(folders, "dwarf") {
		start(t, kept, name).Want(fmt.Sprintf("# work %d", i))
	}
	start(t, kept, folders[0]).Want("reads on").Do(strings.Repeat("pgdown ", 9)).Want("Its end.")
}

func TestHandingInAsksBeforeItReplaces(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "anna")
	path := filepath.Join(folder, "*.rub")
	s := start(t, t.TempDir(), "dwarf")
	s.Choose("hand in").Type(folder + "\n").Want("not written a script").Press("esc")
	write(s, threeSteps).Choose("next lesson").Choose("hand in").Type(folder + "\n").Want("Copied 1 script")
	wantFile(t, path, threeSteps)
	writeFile(t, filepath.Join(folder, "01-step.rub"), "# Another's")
	s.Choose("hand in").Type(folder + "\n").Want("Replace them").Press("enter")
	wantFile(t, path, "# Another's")
	s.Choose("hand in").Type(folder + "\n").Press("y")
	wantFile(t, path, threeSteps)
}
