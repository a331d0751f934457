package practicetab

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

func TestAnEveningOfWholeSolves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		b := inFolder(t, folder)
		b.Want("Whole solve", "Hold white on top, green in front")
		if scramble := b.model.timer.problem.Scramble.String(); !strings.Contains(strings.Join(strings.Fields(b.Text()), " "), scramble) {
			t.Errorf("%s is not whole in\n%s", scramble, b.Text())
		}
		b.Press("space").Elapse(time.Second).WantNo("Hold").WantNo("Practice").WantNo("best").Press("q", "esc").Want("space start")
		b.wantFigures(0, "-")

		for _, seconds := range []int{20, 61, 15, 18, 16} {
			b.attempt(time.Duration(seconds) * time.Second)
		}
		b.WantNo("New best")
		b.attempt(2345*time.Millisecond).Want("New best single, ao5!", "ao5        16.33   16.33")
		b.Press("P").Want("4.34+").Press("!").Want("DNF").WantNo("New best").Press("!")
		b.Press("backspace").Want("deleted", "bring back").WantNo("New best")
		b.wantFigures(5, "15.00").Press("down", "down", "down", "P")
		b.wantFigures(5, "16.00")

		b = b.reopen(folder).wantFigures(5, "16.00")
		b.Press("backspace")
		b.wantFigures(6, "2.34").Press("enter").WaitFor("as cfop solves it").Want("Cross, ", "First two layers, ", "F2L ")
	})
}

func TestTodayStandsBesideAllTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := inFolder(t, "").attempt(10 * time.Second)
		b.Elapse(24 * time.Hour)
		b.attempt(20*time.Second).Want("solves         1       2", "best       20.00   10.00")
	})
}

func TestInspection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		b := inFolder(t, folder)
		b.Choose("inspection")
		b = b.reopen(folder)
		for inspected, want := range map[int]times.Penalty{14990: times.NoPenalty, 15010: times.PlusTwo, 17010: times.DidNotFinish} {
			b.Elapse(time.Second).Want("space inspect").Press("space").Want("Inspection").Elapse(time.Duration(inspected-500) * time.Millisecond)
			b.hold(keyboard{500 * time.Millisecond, time.Second, false}, 500*time.Millisecond).Elapse(9 * time.Second).Press("space")
			if got, _ := b.settle().model.timer.list.selection(); got.Penalty != want || got.Took != 9*time.Second {
				t.Errorf("after %d ms it is %v %v", inspected, got.Took, got.Penalty)
			}
		}
	})
}

// turn makes moves by their keys, a tenth of a second apart, for as long as the cube takes them as one attempt.
func (b *bench) turn(moves cube.Sequence) {
	count := len(b.model.history)
	for _, move := range moves {
		key := strings.ToLower(move.Layer.String())
		if move.Quarters < 0 {
			key = strings.ToUpper(key)
		}
		for range max(move.Quarters, -move.Quarters) {
			if len(b.model.history) == count {
				b.Elapse(100 * time.Millisecond).Press(key)
			}
		}
	}
}

func TestSolvingOnTheScreen(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		b := inFolder(t, "").attempt(30 * time.Second)
		way := b.model.timer.problem.Scramble.Inverse()
		b.Press("v", "y", "Y").Want("space start").Elapse(time.Minute)
		b.turn(way)
		b.Want("Times on screen")
		b.wantFigures(1, times.Result(10*(way.Counts().QTM-1)).String()).Choose("times of the real")
		b.wantFigures(1, "30.00")

		for _, choose := range []func(){
			func() { b.drillGoal("DF DB") },
			func() { b.drill("cfop", "cross", "the whole") },
			func() { b.drill("cfop", "f2l", "all") },
		} {
			choose()
			b.turn(b.model.timer.problem.Moves)
			if b.model.timer.running() || b.model.timer.list.all.Count != 1 {
				t.Fatalf("the goal of %s has not stopped the timer", b.model.subject.name())
			}
			b.settle().Press("r", "R", "f", "f", "f", "f").Want("esc drop").Press("esc")
		}
	})
}

func TestADrillOfCases(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		b := inFolder(t, folder).drill("cfop", "pll", "all")
		name := cases.Name(b.model.timer.Scene().Cube)
		b.WantNo(name)
		b.attempt(2345*time.Millisecond).Want("2.34  "+name, "21 cases").Press("enter").WaitFor("as cfop solves it").Want("pll, ", name)
		b.reopen(folder).wantFigures(1, "2.34").Want("cfop pll · 21 cases")
	})
}

func TestTheScreens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := withScript(t, twoCases).drill("my script", "look", "all")
		for _, seconds := range []int{61, 5, 3, 4, 7, 2} {
			b.attempt(time.Duration(seconds) * time.Second)
		}
		b.Press("up").Golden("timer").Resize(160, 45).Golden("timer-large").Resize(60, 20).Golden("timer-small")
	})
}

// A keyboard is how a system repeats a held key, and whether its terminal reports releases.
type keyboard struct {
	delay, rate time.Duration
	releases    bool
}

// hold holds Space down for a time.
func (b *bench) hold(k keyboard, duration time.Duration) *bench {
	b.Press("space")
	var held time.Duration
	for next := k.delay; next <= duration; next += k.rate {
		b.Elapse(next - held).Press("space")
		held = next
	}
	b.Elapse(duration - held)
	if k.releases {
		b.Send(tea.KeyReleaseMsg{Code: tea.KeySpace})
	}
	return b
}

func TestHoldingSpaceStartsTheTimerAtItsRelease(t *testing.T) {
	const ms = time.Millisecond
	for _, test := range []struct {
		keyboard keyboard
		held     time.Duration
		want     string
	}{
		{keyboard{500 * ms, 30 * ms, false}, 1100 * ms, "2.00"},
		{keyboard{500 * ms, 120 * ms, false}, 550 * ms, "2.05"}, // a single repeat
		{keyboard{700 * ms, 120 * ms, false}, 1060 * ms, "2.00"},
		{keyboard{700 * ms, 30 * ms, true}, 600 * ms, "2.00"},
		{keyboard{200 * ms, 120 * ms, true}, 550 * ms, "2.00"},
	} {
		synctest.Test(t, func(t *testing.T) {
			b := inFolder(t, "")
			b.hold(test.keyboard, test.held).Want("space stop").Elapse(2 * time.Second)
			b.hold(test.keyboard, test.held).wantFigures(1, test.want).Want("space start")
		})
	}
}

func TestReleasesAllowAnyHoldAndAnyTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := keyboard{2 * time.Second, time.Second, true}
		b := inFolder(t, "")
		b.hold(slow, 0).Elapse(400 * time.Millisecond)
		b.hold(slow, 0).wantFigures(1, "0.40").settle()
		b.Press("space").Elapse(time.Second).Want("Let go")
		b.Send(tea.KeyReleaseMsg{Code: tea.KeySpace}).WantNo("Let go").Elapse(300 * time.Millisecond)
		b.hold(slow, 5*time.Second).wantFigures(2, "0.30").Want("space start")
	})
}

func TestChoosingWhatToDrill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := withScript(t, twoCases).drill("my script", "A look", "the whole")
		b.attempt(3*time.Second).wantFigures(1, "3.00").Press("C")
		b.settle().Press("right", "space", "enter")
		b.attempt(time.Second).wantFigures(1, "1.00").Want("same, a pair", "R U")

		b.drill("beginner", "whole", "").attempt(time.Minute).Press("enter").WaitFor("as beginner solves it").Want("White cross").Press("esc")
		b.Press("a").Type("a goal\ncorss\n").Want("cross").Press("ctrl+u").Type("DF DB\n")
		b.settle().attempt(time.Second).Want("goal DF DB", "A shortest way").Press("enter").WaitFor("A shortest way, ").Press("esc")
		b.Choose("copy").Want("Sent to the clipboard")
	})
}

func TestAStageThatPrintsNoCase(t *testing.T) {
	b := withScript(t, "MACRO main\n_look\nENDMACRO\nMACRO look\nSHOW cFR4RI4\n!R U\nENDMACRO\n")
	b.drill("my script", "look", "some").Want("drilled whole", "Hold ")
}

func TestADrillFollowsTheColoursOfTheCube(t *testing.T) {
	b := withScript(t, "USE cfop\nMACRO pll.T\n!y R U R' U' R' F R2 U' R' U' R U R' F'\nENDMACRO\n")
	b.drill("my script", "pll", "the whole").Want("yellow on top, green in front", "start it with y")
	b.rules.Scheme = cube.Rubikarna
	b.Send(tab.ShownMsg{})
	if got := b.settle().model.timer.Scene().Scheme; got != cube.Rubikarna {
		t.Errorf("the colours are %v", got)
	}
}

func TestScriptsThatCannotBeDrilled(t *testing.T) {
	for script, want := range map[string]string{"!Q": "not a move", ":nothing": "turns nothing", "WHILENOT 0\n!R\nENDWHILE": "never ends"} {
		b := withScript(t, "MACRO main\n"+script+"\nENDMACRO\n")
		b.Press("a").Type("my script\n").WaitFor(want).Press("esc").Want("Whole solve", "space start")
	}
}

func TestALastDrillThatIsGoneGivesWayToAWholeSolve(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "settings.json"), `{"drill": {"method": "gone.rub", "stage": "look"}}`)
	inFolder(t, folder).Want("Whole solve", "The last drill cannot be opened: gone.rub")
}

func TestADrillGoesOnWithoutItsFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		path := filepath.Join(folder, "times.csv")
		write(t, path, "my own notes\n")
		b := inFolder(t, folder)
		b.Want("its first line is not").Press("space").Elapse(time.Second).Press("space")
		b.wantFigures(1, "1.00").WaitFor("new times wait")
		if text, _ := os.ReadFile(path); string(text) != "my own notes\n" {
			t.Errorf("the file now holds %q", text)
		}
	})
}

// withSavedScript has a script from a file in the Cube tab.
func withSavedScript(t *testing.T, folder, path, text string) *bench {
	write(t, path, text)
	return open(t, folder, rublan.Source{Name: path, Text: text})
}

func TestTimesBelongToTheStageThatWasDrilled(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		const script = "GOAL mine = DF\n" + twoCases
		folder := t.TempDir()
		anna := filepath.Join(folder, "anna", "main.rub")
		petr := filepath.Join(folder, "petr", "main.rub")
		for _, drill := range []struct {
			path string
			want int
		}{{anna, 1}, {petr, 1}, {anna, 2}} {
			b := withSavedScript(t, folder, drill.path, script).drill("my script", "look", "all")
			b.attempt(time.Second).wantFigures(drill.want, "1.00")
			b.drillGoal("mine").attempt(time.Second).wantFigures(drill.want, "1.00")
		}

		inFolder(t, folder).wantFigures(2, "1.00").drill("cfop", "pll", "all").attempt(time.Second).wantFigures(1, "1.00")
		withSavedScript(t, folder, anna, "USE cfop\n").drill("my script", "pll", "all").attempt(time.Second).wantFigures(2, "1.00")
		inFolder(t, folder).drill("cfop", "pll", "all").attempt(time.Second).wantFigures(3, "1.00")
	})
}

func TestTheFirstReleasesTimesCountAsTheyDid(t *testing.T) {
	skipIfShort(t)
	const released = `when,method,stage,case,scramble,seconds,penalty,version
2026-02-03T09:00:00.000+01:00,cfop,pll,T perm,F2 U,2.100,,1
2026-02-03T09:01:00.000+01:00,cfop,pll,T perm,F2 U,2.200,,1
2026-02-03T09:02:00.000+01:00,cfop,pll,T perm,F2 U,2.230,,1
2026-02-03T09:03:00.000+01:00,cfop,pll,T perm,F2 U,1.500,,1
2026-02-03T09:04:00.000+01:00,cfop,pll,T perm,F2 U,1.000,,1
2026-02-03T09:04:00.000+01:00,cfop,pll,T perm,F2 U,1.000,+2,1
2026-02-03T09:05:00.000+01:00,cfop-2look,cross,,F2 U,41.000,,1
2026-02-03T09:06:00.000+01:00,main.rub,look,"same, a pair",F2 U,5.000,,1
2026-02-03T09:07:00.000+01:00,goal,DF,,F2 U,6.000,,1
2026-02-03T09:08:00.000+01:00,roux,whole solve,,F2 U,19.000,,1
`
	folder := t.TempDir()
	write(t, filepath.Join(folder, "times.csv"), released)
	b := withSavedScript(t, folder, filepath.Join(folder, "anna", "main.rub"), twoCases)
	b.drill("cfop", "pll", "all").wantFigures(5, "1.50").Want("2.18")
	b.drill("cfop-2look", "cross", "the whole").wantFigures(1, "41.00")
	b.drill("my script", "look", "all").wantFigures(1, "5.00")
	b.drillGoal("DF").wantFigures(1, "6.00")
	b.drill("roux", "whole", "").wantFigures(1, "19.00")
}

func TestImportingAHistory(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	write(t, "cstimer.txt", `{"session1":[[[0,9876],"R U","",1760000000],[[2000,11000],"U","",1760000100]],"session2":[[[0,3000],"R","",1760000050]],
"properties":{"sessionData":"{\"2\":{\"name\":\"pocket\",\"opt\":{\"scrType\":\"222so\"}}}"}}`)
	b := inFolder(t, folder).drillGoal("DF")
	b.Press("o").Type("cstimer.txt\n").WaitFor("Added 2 solves").Want("pocket").Press("esc")
	b.settle().wantFigures(2, "9.87").Want("Whole solve", "13.00+")
	b.paste("No.;Time;Comment;Scramble;Date\n1;8.00;;R;N/A\n2;quick;;R;N/A").Want("Nothing was imported", ":3:").Press("esc")
	b.wantFigures(2, "9.87")
}

// BenchmarkOpen measures the time until the scramble and the figures of 100,000 solves are drawn.
func BenchmarkOpen(b *testing.B) {
	const count = 100_000
	var text strings.Builder
	text.WriteString(times.CSV(nil))
	for n := range count {
		when := time.Unix(1_700_000_000+60*int64(n), 0).UTC().Format(time.RFC3339)
		fmt.Fprintf(&text, "%s,any,whole solve,,R U2 F' D L2 B R' U F2 D' L B2 R2 U' F D2 L' B2 U R2,%d.%03d,,1\n", when, 10+n%7, n%1000)
	}
	folder := b.TempDir()
	write(b, filepath.Join(folder, times.FileName), text.String())
	for b.Loop() {
		inFolder(b, folder).wantFigures(count, "10.00")
	}
}
