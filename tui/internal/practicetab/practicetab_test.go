package practicetab

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// twoCases is a method whose one stage is quick to survey.
const twoCases = "MACRO main\n:A look\n_look\nENDMACRO\nMACRO look\nIF FR0 ison FR2\n:same, a pair\n!R U\nELSE\n:different\n!F U\nENDIF\nENDMACRO\n"

// A bench is the tab on a screen, with what the Cube tab would give it.
type bench struct {
	*tuitest.Screen

	t     testing.TB
	model *Model
	rules cube.Puzzle
}

// open starts the tab with its kept files in a folder, and with a script as the Cube tab's.
func open(t testing.TB, folder string, script rublan.Source) *bench {
	b := &bench{t: t, rules: cube.Puzzle{Scheme: cube.Western}}
	b.Screen = tuitest.New(t, func(host tab.Host) []tab.Tab {
		kept, _ := store.Load(store.In(folder))
		host.Memory().Store = kept.Store
		host.Memory().Settings = kept.Settings
		b.model = New(host, 1, func() comparemsg.Draft { return comparemsg.Draft{Puzzle: b.rules, Source: script} })
		return []tab.Tab{b.model}
	})
	return b.settle()
}

func inFolder(t testing.TB, folder string) *bench {
	return open(t, folder, rublan.Source{Name: "script.rub", Text: twoCases})
}

func withScript(t *testing.T, text string) *bench {
	return open(t, "", rublan.Source{Name: "script.rub", Text: text})
}

// settle waits until the next scramble is dealt and all else is loaded.
func (b *bench) settle() *bench {
	b.t.Helper()
	m := b.model
	b.Wait("the tab's jobs", func() bool { return m.ready() && !m.reading.Running() && !m.timer.dealing.Running() })
	return b
}

// reopen is the next start.
func (b *bench) reopen(folder string) *bench {
	if err := b.Frame.Memory().Flush(); err != nil {
		b.t.Fatal(err)
	}
	return inFolder(b.t, folder)
}

// drill chooses the row of each menu that starts with a text.
func (b *bench) drill(method, stage, cases string) *bench {
	b.t.Helper()
	b.Press("a").Type(method + "\n").WaitFor("which stage").Type(stage + "\n")
	if cases != "" {
		b.WaitFor("which cases").Type(cases + "\n")
	}
	return b.settle()
}

func (b *bench) drillGoal(text string) *bench {
	b.Press("a").Type("a goal\n" + text + "\n")
	return b.settle()
}

// attempt times the scramble that is shown.
func (b *bench) attempt(took time.Duration) *bench {
	b.t.Helper()
	b.WaitFor("space start").Elapse(time.Second).Press("space")
	time.Sleep(took) // on the fake clock, and without a frame for each tenth
	b.Press("space").Elapse(time.Second)
	return b.settle()
}

// wantFigures checks the number of attempts and the best of all time.
func (b *bench) wantFigures(count int, best string) *bench {
	b.t.Helper()
	if got := b.model.timer.list.all; got.Count != count || got.Best.OrDash() != best {
		b.t.Errorf("the figures are %+v, want %d attempts and a best of %s", got, count, best)
	}
	return b
}

func (b *bench) paste(text string) *bench {
	b.Send(tea.PasteMsg{Content: text})
	return b.settle()
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("finding a whole method's cases is slow under the race detector")
	}
}
