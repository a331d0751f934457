package cubetab

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

func wantFile(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestEditing(t *testing.T) {
	runKeyCases(t, demo, []keyCase{
		{name: "the editor takes every key", keys: `i end "~#~udq?"`, want: texts("!R # udq?", "script.rub *")},
		{name: "an edit runs at once", keys: `i end "2" esc n`, cube: "R2"},
		{name: "undo makes it clean", keys: `i "#" ctrl+z`, wantNo: "*"},
		{name: "a warning", keys: `i ctrl+end "stray"`, want: texts("1 warning", "paused")},
		{name: "the definition", keys: "down f12", want: texts("› 6 MACRO spin")},
		{name: "the definition despite errors", keys: `i end "Q" down f12 esc`, want: texts("› 6 MACRO spin")},
		{name: "and back", keys: "down f12 ctrl+t", want: texts("› 3")},
		{name: "no definition", keys: "f12", want: texts("no macro or used script")},
		{name: "the list of macros", keys: `? "go~to~a~macro" enter "spin" enter`, want: texts("› 6")},
		{name: "finding without first editing", keys: `ctrl+f "after" esc esc esc f4`, cube: "R U'", want: texts("▶ 4")},
		{name: "formatted already", keys: "ctrl+l", want: texts("formatted already")},
		{name: "a built-in", keys: `o "beginner" enter`, want: texts("beginner · paused")},
		{name: "opening asks", keys: `i "#" ctrl+o "beginner" enter`, want: texts("Unsaved changes")},
		{name: "quitting asks", keys: `i "#" esc q`, want: texts("unsaved changes in script.rub")},
		{name: "a new script", keys: `? "new~script" enter "!F" esc n`, cube: "F", want: texts("untitled.rub *")},
		{name: "reloading drops changes", keys: `i end "2" esc ? "reload" enter n`, cube: "R", wantNo: "*"},
	})
}

func TestFormatAndSave(t *testing.T) {
	b := withScript(t, "MACRO main\r\n!R\r\nENDMACRO\r\n")
	b.do("n ctrl+l ctrl+s").Want("Saved script.rub").WantNo("*")
	wantFile(t, "script.rub", "MACRO main\r\n  !R\r\nENDMACRO\r\n")
}

func TestSavingKeepsThePausedRun(t *testing.T) {
	withScript(t, demo).do("n n ctrl+s").Want("▶ 7")
}

func TestSavingABuiltInMakesACopy(t *testing.T) {
	t.Chdir(t.TempDir())
	b := newBench(t, Rubik(cube.Rubikarna), Options{})
	b.do("ctrl+s enter").Want("beginner.rub · paused", "▶")
	wantFile(t, "beginner.rub", b.model.Draft().Source.Text)
}

func TestOpening(t *testing.T) {
	b := withScript(t, demo)
	write(t, "other.txt", "MACRO main\n!D\nENDMACRO\n")
	write(t, "maze.dat", "#####\n#S F#\n#####\n")
	write(t, "empty.txt", "")
	write(t, "binary.rub", "\x00\x01\x02")

	b.Send(tab.OpenFileMsg{Path: "binary.rub"}).Want("Not opened").Press("esc").Want("script.rub · paused")
	b.do(`o "maze.dat" enter`).Want("no Maze tab", "script.rub · paused")
	b.do(`o "empty.txt" enter`).Want("empty.txt · has errors")
	b.do(`o "other.txt" enter enter`).wantCube("D")
}

func TestGoingToAUsedScript(t *testing.T) {
	b := withScript(t, "USE beginner\nMACRO main\n  _cross\nENDMACRO\n")
	b.do("f12").Want("› beginner", "MACRO cross")
	b.do("ctrl+t ctrl+home f12").Want("› beginner", "# The beginner's method")
}

func TestChangesOnDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		const script = "USE lib\nMACRO main\n  _go\nENDMACRO\n"
		write(t, "lib.rub", "MACRO go\n!F\nENDMACRO\n")
		b := openFile(t, script)
		b.do("n").Elapse(2 * time.Second).Want("1 step")

		write(t, "lib.rub", "MACRO go\n!F2\nENDMACRO\n")
		b.WaitFor("Reloaded lib.rub")
		b.do("enter").wantCube("F2")

		write(t, "script.rub", script+"# theirs\n")
		b.WaitFor("Reloaded script.rub").Press("ctrl+t").Want("# theirs").WantNo("*")

		b.do(`i ctrl+end "#~mine"`)
		write(t, "script.rub", script+"# theirs again\n")
		b.WaitFor("changed on disk").Want("# mine").Press("ctrl+s").Want("Changed on disk").Press("o")
		wantFile(t, "script.rub", script+"# theirs\n# mine")
	})
}

func TestUsersTextStaysText(t *testing.T) {
	b := withScript(t, "MACRO main\n_a\x1b[2J \x1b]0;x\a\nENDMACRO\nMACRO a\x1b[2J\n:$0\n:$0\nENDMACRO\n")
	if view := b.do("?notes n n").Frame.View().Content; strings.Contains(view, "\x1b[2J") || strings.Contains(view, "\a") {
		t.Errorf("the screen holds the script's control codes: %q", view)
	}
}

func TestALargeScriptIsCompiledAsideAndNoOldProgramRuns(t *testing.T) {
	b := withScript(t, demo+strings.Repeat("# a line of comment\n", 20_000))
	b.Want("checking").WaitFor("▶    2")
	b.do(`i end "Q"`).Want("checking").WantNo("▶").WaitFor("1 error")
	b.do(`backspace "2" f11`).wantCube("").WaitFor("1 step")
	b.wantCube("R2").do(`?reset~the i end backspace f5 esc`).WaitFor("paused")
	b.wantCube("").do(`i end "'" esc ?run~a~macro ctrl+u "spin~U~7" enter`).WaitFor("spinning-7")
	b.do(`r i "#" backspace ctrl+r`).WaitFor("spin U 7")
	b.wantCube("").do(`i ctrl+end "_sp" tab`).Want("_spin")
}

func TestARunStartsOnTheFilesAsTheyAreNow(t *testing.T) {
	t.Chdir(t.TempDir())
	b := openFile(t, "USE lib\nMACRO main\n  _go\nENDMACRO\n")
	b.Want("has errors")
	for _, move := range []string{"F", "D"} {
		write(t, "lib.rub", "MACRO go\n!"+move+"\nENDMACRO\n")
		b.do("?reset~the enter").wantCube(move)
	}
	write(t, "script.rub", "MACRO main\n!L\nENDMACRO\n")
	b.do("?reset~the enter").wantCube("L")
}

func TestFilesThatComeAndGo(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		const script = "USE lib\nMACRO main\n  _go\nENDMACRO\n"
		b := openFile(t, script)
		b.Elapse(time.Second).Want("has errors")
		write(t, "lib.rub", "MACRO go\nENDMACRO\n")
		b.WaitFor("paused")
		remove := func(name string) {
			if err := os.Remove(name); err != nil {
				t.Fatal(err)
			}
		}
		remove("lib.rub")
		b.WaitFor("has errors")
		remove("script.rub")
		b.WaitFor("gone from the disk").Press("q").Want("unsaved changes").Press("esc", "ctrl+s").WantNo("*")
		wantFile(t, "script.rub", script)
	})
}

func TestCompletionKnowsTheMacrosOfUsedScripts(t *testing.T) {
	b := withScript(t, "USE beginner\nMACRO main\n  \nENDMACRO\nMACRO cross\nENDMACRO\n")
	b.do(`i ctrl+home down down end "_cro" tab`).Want("_cross ", "next: crossEdge").Press("tab").Want("_crossEdge")
}

func TestADoubleClickEntersTheEditor(t *testing.T) {
	b := withScript(t, demo)
	b.ClickOn("after").ClickOn("after").Press("ctrl+c", "ctrl+end", "ctrl+v").Want("12 after")
}

func TestGoingToAnErrorInAUsedFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "lib.rub", "MACRO go\n  !Q\nENDMACRO\n")
	openFile(t, "USE lib\nMACRO main\n  _go\nENDMACRO\n").do("f8").Want("› lib.rub", "✗ 2   !Q")
}

func TestSavingPastTheLimitAsksFirst(t *testing.T) {
	const script = "MACRO main\r\nENDMACRO\r\n"
	line := "#" + strings.Repeat("x", 1022) + "\n" // a kibibyte, but for the CR that the file adds
	b := withScript(t, script).do("i ctrl+end")
	b.Send(tea.PasteMsg{Content: strings.Repeat(line, rublan.MaxScriptSize/len(line)-1)})
	b.do("ctrl+s").Want("larger than 8.0 MiB").Press("enter").WantNo("Saved")
	wantFile(t, "script.rub", script)
	b.do("ctrl+s y").Want("Saved script.rub")
}
