package cubetab

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// twoCases is a method whose one stage is quick to survey.
const twoCases = "MACRO main\n:A look\n_look\nENDMACRO\nMACRO look\nIF FR0 ison FR2\n:same, a pair\n!R U\nELSE\n:different\n!F U\nENDIF\nENDMACRO\n"

func withMemory(t *testing.T, folder string) *bench {
	b := &bench{t: t}
	b.Screen = tuitest.New(t, func(host tab.Host) []tab.Tab {
		host.Memory().Store = store.In(folder)
		b.model = New(host, Rubik(cube.Western), Options{Seed: 1})
		return []tab.Tab{b.model}
	})
	return b
}

// drill chooses the row of each menu that starts with a text, and waits for the scramble.
func (b *bench) drill(method, stage, cases string) *bench {
	b.Choose("drill a stage").Type(method + "\n").WaitFor("which stage").Type(stage + "\n")
	if cases != "" {
		b.WaitFor("which cases").Type(cases + "\n")
	}
	b.WaitFor("Hold ")
	return b
}

// attempt times the scramble that is shown.
func (b *bench) attempt(took time.Duration) *bench {
	b.WaitFor("space start").Elapse(time.Second).Press("space").Elapse(took).Press("space").Elapse(time.Second)
	return b
}

func TestADrill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		b := withMemory(t, folder)
		before := b.model.Cube()
		b.drill("cfop", "pll", "all").Golden("drill-scramble")
		name := cases.Name(b.model.drilling.trainer.Scene().Cube)
		b.WantNo(name).Press("space").Elapse(time.Second).Press("esc").Want("space start").WantNo("attempt")

		b.attempt(2345*time.Millisecond).Want(name, "1 attempt", "best      2.34")
		b.Press("P").Want("+2", "best      4.34").Press("!").Want("DNF", "best       DNF").Press("!").Want("best      2.34")
		for _, seconds := range []int{61, 5, 3, 4} {
			b.Press("space")
			b.attempt(time.Duration(seconds) * time.Second)
		}
		b.Want("5 attempts", "ao5       4.00", "1:01.00").Golden("drill-result")

		b.Choose("list the cases").Want("Slowest first", "1:01.00").Press("enter").WaitFor("space start").Want("1 case · best 1:01.00")
		b.Press("esc").WantNo("Drill:")
		if b.model.Cube() != before {
			t.Error("the drill has changed the tab's cube")
		}
		withMemory(t, folder).drill("cfop", "pll", "all").Want("21 cases · best 2.34")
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
			b := withScript(t, twoCases).drill("this", "look", "all")
			b.hold(test.keyboard, test.held).Want("space stop").Elapse(2 * time.Second)
			b.hold(test.keyboard, test.held).Want("1 attempt", "best      "+test.want, "space next")
		})
	}
}

func TestReleasesAllowAnyHoldAndAnyTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := keyboard{2 * time.Second, time.Second, true}
		b := withScript(t, twoCases).drill("this", "look", "all")
		b.hold(slow, 0).Elapse(400 * time.Millisecond)
		b.hold(slow, 0).Want("best      0.40")
		b.hold(slow, 0).WaitFor("space start").Press("space").Elapse(time.Second).Want("Let go")
		b.Send(tea.KeyReleaseMsg{Code: tea.KeySpace}).WantNo("Let go").Elapse(300 * time.Millisecond)
		b.hold(slow, 5*time.Second).Want("2 attempts", "best      0.30")
		b.Press("esc")
		if b.Frame.View().KeyboardEnhancements.ReportEventTypes {
			t.Error("releases are still requested after the drill")
		}
	})
}

func TestChoosingWhatToDrill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := withScript(t, twoCases).drill("this", "A look", "the whole")
		b.attempt(3 * time.Second).Want("1 attempt")
		b.Choose("select the cases").Type("some\n").Press("enter").Want("tick a case").Press("down", "space", "enter").WaitFor("space start").Want("1 case")
		b.attempt(time.Second).Want("same, a pair", "R U", "1 attempt")

		b.drill("beginner", "whole", "").attempt(time.Minute).Want("The method's moves", "turns in all")
		b.Choose("drill a stage").Type("a goal\n").Press("ctrl+u").Type("corss\n").Want("cross").Press("ctrl+u").Type("DF DB\n")
		b.attempt(time.Second).Want("Drill: goal DF DB", "A shortest way")
		b.Choose("copy the scramble").Want("Sent to the clipboard")
	})
}

func TestAStageThatPrintsNoCase(t *testing.T) {
	b := withScript(t, "MACRO main\n_look\nENDMACRO\nMACRO look\nSHOW cFR4RI4\n!R U\nENDMACRO\n")
	b.drill("this", "look", "some").WaitFor("drilled whole")
}

func TestADrillForARealCube(t *testing.T) {
	b := withScript(t, "USE cfop\nMACRO pll.Ua\n!R2 U' R' U' R U R U R U' R\nENDMACRO\n")
	b.Choose("colour scheme")
	b.drill("this", "pll", "all").Want("yellow on top, green in", "start it with y2")
}

func TestScriptsThatCannotBeDrilled(t *testing.T) {
	for script, want := range map[string]string{"!Q": "not a move", ":nothing": "turns nothing", "WHILENOT 0\n!R\nENDWHILE": "never ends"} {
		b := withScript(t, "MACRO main\n"+script+"\nENDMACRO\n")
		b.Do("?drill enter").WaitFor(want).Press("esc").Want("another drill").Press("esc").WantNo("Drill")
	}
}

func TestADrillGoesOnWithoutItsFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		path := filepath.Join(folder, "times.csv")
		write(t, path, "my own notes\n")
		b := withMemory(t, folder)
		b.Choose("drill a stage").Type("a goal\n\n").WaitFor("its first line is not").WaitFor("Hold ").Press("space").Elapse(time.Second).Press("space")
		b.Want("1 attempt").WaitFor("new times wait")
		if text, _ := os.ReadFile(path); string(text) != "my own notes\n" {
			t.Errorf("the file now holds %q", text)
		}
	})
}

// withSavedScript opens a script from a file, in a screen that keeps its times in a folder.
func withSavedScript(t *testing.T, folder, path, text string) *bench {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, path, text)
	b := withMemory(t, folder)
	b.Send(tab.OpenFileMsg{Path: path}).WaitFor(filepath.Base(path))
	return b
}

func TestTimesBelongToTheStageThatWasDrilled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const script = "GOAL mine = DF\n" + twoCases
		folder := t.TempDir()
		anna := filepath.Join(folder, "anna", "main.rub")
		petr := filepath.Join(folder, "petr", "main.rub")
		for _, drill := range []struct {
			path, want string
		}{{anna, "1 attempt"}, {petr, "1 attempt"}, {anna, "2 attempts"}} {
			b := withSavedScript(t, folder, drill.path, script).drill("this", "look", "all")
			b.attempt(time.Second).Want(drill.want)
			b.Choose("drill a stage").Type("a goal\n").Press("ctrl+u").Type("mine\n")
			b.attempt(time.Second).Want(drill.want)
		}

		withMemory(t, folder).drill("cfop", "pll", "all").attempt(time.Second).Want("1 attempt")
		withSavedScript(t, folder, anna, "USE cfop\n").drill("this", "pll", "all").attempt(time.Second).Want("2 attempts")
		withMemory(t, folder).drill("cfop", "pll", "all").attempt(time.Second).Want("3 attempts")
	})
}

func TestTheFirstReleasesTimesCountAsTheyDid(t *testing.T) {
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
`
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		write(t, filepath.Join(folder, "times.csv"), released)
		b := withSavedScript(t, folder, filepath.Join(folder, "anna", "main.rub"), twoCases)
		b.Resize(120, 45)
		b.drill("cfop", "pll", "all").WaitFor("5 attempts").Want("best       1.50", "ao5        2.18")
		b.drill("cfop-2look", "cross", "the whole").WaitFor("best      41.00").Want("1 attempt")
		b.drill("this", "look", "all").WaitFor("best       5.00").Want("1 attempt")
		b.Choose("drill a stage").Type("a goal\n").Press("ctrl+u").Type("DF\n").WaitFor("best       6.00").Want("1 attempt")
	})
}
