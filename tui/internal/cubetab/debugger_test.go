package cubetab

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

func TestDebugging(t *testing.T) {
	const toLoop = "ctrl+end up up up " // the cursor goes to !$0
	runKeyCases(t, demo, []keyCase{
		{name: "step into", keys: "n n", cube: "R", want: texts("▶ 7", "main › spin U 41", ":spinning-41")},
		{name: "a condition and its value", keys: "n n n", cube: "R", want: texts("▶ 8", "false")},
		{name: "the line after substitution", keys: "n n n n", cube: "R", want: texts("│ !U ")},
		{name: "on to the next move", keys: "N N", cube: "R U", want: texts("spinning-41", "2 moves")},
		{name: "step over", keys: "n f10", cube: "R U'", want: texts("▶ 4")},
		{name: "step out", keys: "n n n shift+f11", cube: "R U'", want: texts("▶ 4")},
		{name: "run", keys: "enter", cube: "R U'", want: texts("ended", "spinning-41", "U U U", "after"), wantNo: "▶"},
		{name: "a step stays at the end", keys: "enter n", cube: "R U'", want: texts("has ended")},
		{name: "back rewinds cube and output", keys: "n n n p p p", want: texts("▶ 2", "0 steps"), wantNo: "spinning-41"},
		{name: "back from the end", keys: "enter p p", cube: "R U'", want: texts("▶ 4")},
		{name: "back at the start", keys: "p", want: texts("start of the run")},
		{name: "a breakpoint", keys: toLoop + "t enter enter", cube: "R U", want: texts("●▶ 9", "at a breakpoint")},
		{name: "a breakpoint cleared", keys: toLoop + "t enter t enter", cube: "R U'", want: texts("ended")},
		{name: "all breakpoints cleared", keys: toLoop + `t ? "clear~all" enter enter`, cube: "R U'", wantNo: "●"},
		{name: "a condition", keys: toLoop + `?with~a~condition "B~ison~FR0" enter enter`, cube: "R U2", want: texts("◆▶ 9")},
		{name: "a bad condition", keys: `?with~a~condition "O~ison" enter`, want: texts("Stop at script.rub:2 if", "^")},
		{name: "run back to a breakpoint", keys: "enter " + toLoop + "t ?run~back", cube: "R U2", want: texts("●▶ 9")},
		{name: "run back to the start", keys: "enter ?run~back", want: texts("▶ 2")},
		{name: "run to the cursor", keys: toLoop + "f4", cube: "R", want: texts("▶ 9")},
		{name: "turn while paused", keys: "n n n U n", cube: "R U'", want: texts("▶11")},
		{name: "restart", keys: "d enter ctrl+r", cube: "D", want: texts("▶ 2", "Restarted")},
		{name: "restart after an edit", keys: `d enter i ctrl+end "#" ctrl+r`, cube: "D", want: texts("0 steps")},
		{name: "an edit during a run", keys: `d n n i ctrl+end "#" esc enter`, cube: "D R U'"},
		{name: "an edit that breaks the script for a while", keys: `d n n i end "Q" backspace esc`, cube: "D", want: texts("▶ 2")},
		{name: "an edit after a run", keys: `d enter i ctrl+end "#"`, cube: "D", want: texts("The script changed")},
		{name: "the cube before an edit is one undo away", keys: `d enter i ctrl+end "#" esc backspace`, cube: "D R U'"},
		{name: "an edit after a run and a turn", keys: `enter f i ctrl+end "#"`, cube: "R U' F"},
		{name: "another scheme during a run", keys: "n ?colour~scheme", cube: "R"},
		{name: "afresh", keys: "n n ?afresh", cube: "R", want: texts("▶ 2")},
		{name: "notes", keys: "n n n n ?notes", cube: "R", want: texts("LE4: false")},
		{name: "notes hidden again", keys: "?notes n n n n ?afresh ?notes", cube: "R", wantNo: "LE4: false"},
		{name: "a macro", keys: `?run~a~macro ctrl+u "spin~U'~7" enter`, cube: "U'", want: texts("spinning-7", "ended")},
		{name: "a macro restarted", keys: `?run~a~macro ctrl+u "_spin~U'~7" enter ctrl+r`, want: texts("▶ 7", "spin U' 7")},
		{name: "main after a macro", keys: `?run~a~macro ctrl+u "spin~U'" enter ?afresh`, cube: "U'", want: texts("▶ 2")},
		{name: "stepping through a macro", keys: toLoop + `? "through~a~macro" enter "~D~1" enter`, want: texts("▶ 7", "spin D 1")},
		{name: "an unknown macro", keys: `?run~a~macro ctrl+u "spun" enter`, want: texts("Run a macro", "spun")},
		{name: "no macro", keys: `?run~a~macro ctrl+u enter`, want: texts("type the name")},
		{name: "a run that fails", keys: `?run~a~macro ctrl+u "spin~D4" enter`, want: texts("The script failed", "never ends")},
		{name: "a script with errors", keys: `i end "Q" esc n`, want: texts("cannot run", "script.rub:2")},
		{name: "turning despite errors", keys: `i end "Q" esc r u p`, cube: "R", want: texts("has errors", "1 error"), wantNo: "▶"},
		{name: "function keys in the editor", keys: "i down f9 f5", cube: "R", want: texts("●▶ 3", "space play")},
	})
}

func TestBreakpointByClick(t *testing.T) {
	b := withScript(t, demo)
	b.ClickOn("4   :after").Press("enter").Want("●▶ 4")
}

func TestPlayStopsAtABreakpoint(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		openFile(t, demo).do("down down t space").WaitFor("at a breakpoint").Want("●▶ 4")
	})
}

func TestTestedStickersAreMarked(t *testing.T) {
	b := withScript(t, demo).do("n n n")
	if marked := b.model.pane.Scene().Marked; !slices.Contains(marked, cube.Left.Center()) {
		t.Errorf("FR0 ison LE4 marks %v", marked)
	}
}

// slow counts through far more states than the proof of an endless loop can wait for.
const slow = "MACRO main\n_a a\nENDMACRO\nMACRO a\n_b $0\n_b $0\nIF NOT 0\n_a $0a\nENDIF\nENDMACRO\n" +
	"MACRO b\n_c\n_c\n_c\n_c\nENDMACRO\nMACRO c\n!R U2 D' B D'\nWHILENOT FR4 ison FR0,FR1,FR2,FR3,FR5,FR6,FR7,FR8 & TO4 ison TO0,TO1,TO2,TO3,TO5,TO6,TO7,TO8\n!R U2 D' B D'\nENDWHILE\nENDMACRO\n"

func TestALongRunAnswersKeys(t *testing.T) {
	b := newBench(t, Rubik(cube.Rubikarna), Options{Script: &userfile.File{Text: slow}})
	b.Press("enter").Want("running, step").Press("esc").Want("paused")
	b.Press("enter").Want("running").Press("space").Want("paused")
	b.Press("enter").Want("running").Press("ctrl+end", "up", "up", "up", "t").WaitFor("at a breakpoint")
}

func TestSteppingFollowsACallIntoAUsedFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "lib.rub", "MACRO twist\n  !F\n  !$0\nENDMACRO\n")
	b := openFile(t, "USE lib\nMACRO main\n  _twist D\n  _twist U\nENDMACRO\n")
	b.do("n").Want("script.rub › lib.rub", "▶ 2   !F")
	b.do("down t shift+f11").wantCube("F").Want("at a breakpoint")
	b.do("shift+f11").Want("▶ 4   _twist U").WantNo("› lib.rub")
	b.do("enter").wantCube("F D F").Want("› lib.rub")
	b.do(`i "x"`).Want("read-only").Press("ctrl+t").WantNo("› lib.rub")
}

func TestAMacroRunsWithoutMain(t *testing.T) {
	b := withScript(t, "MACRO only\n  !$0\nENDMACRO\n")
	b.do(`?run~a~macro "~F2" enter`).wantCube("F2").Want("ended")
}

func TestOpeningACubeFromAComparison(t *testing.T) {
	b := withScript(t, demo)
	worst := comparemsg.Debug{Puzzle: cube.Puzzle{Scheme: cube.Western}, Cube: after(t, "F L")}
	b.do("n I").Send(worst)
	b.wantCube("F L").Want("script.rub · paused", "▶ 2")
	if draft := b.model.Draft(); draft.Source.Text != demo || draft.Puzzle.Scheme != cube.Western {
		t.Errorf("the draft is %+v", draft)
	}

	worst.Script = "beginner"
	worst.Cube = after(t, "B")
	b.do(`i "#"`).Send(worst).Want("Unsaved changes")
	b.wantCube("F L").do("d").wantCube("B").Want("beginner · paused")
	b.do("enter ctrl+r").wantCube("B")
}

func TestExitWhenDone(t *testing.T) {
	b := withScript(t, demo)
	b.Frame.ExitWhenDone = true
	b.Press("enter").Wait("quitting", func() bool { return b.Quit })
	if result, err := b.Frame.Outcome(); result != after(t, "R U'").String() || err != nil {
		t.Errorf("the outcome is %q, %v", result, err)
	}
}

func TestExitWhenDoneFailsForAScriptThatCannotRun(t *testing.T) {
	b := withScript(t, "MACRO main\n  !Q\nENDMACRO\n")
	b.Frame.ExitWhenDone = true
	b.Press("enter").Wait("quitting", func() bool { return b.Quit })
	if _, err := b.Frame.Outcome(); err == nil || !strings.Contains(err.Error(), `:2:4: "Q" is not a move`) {
		t.Errorf("the error is %v", err)
	}
}

// BenchmarkKeyInALongRun measures the longest that a key waits at full speed: for one slice and its frame.
func BenchmarkKeyInALongRun(b *testing.B) {
	s := newBench(b, Rubik(cube.Rubikarna), Options{Script: &userfile.File{Text: slow}})
	s.Colours(colorprofile.TrueColor).Resize(160, 45)
	enter, _ := tab.Key("enter")
	var next tea.Cmd
	for b.Loop() {
		if s.model.ide.Busy() {
			_, next = s.Frame.Update(next())
		} else {
			_, next = s.Do("esc ?afresh").Frame.Update(enter)
		}
		s.Frame.View()
	}
}
