package tui

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// faulty panics when it is drawn or given a string, and otherwise in a command.
type faulty struct{ tea.Model }

func (faulty) View() tea.View { panic("in View") }

func (f faulty) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if text, ok := msg.(string); ok {
		panic(text)
	}
	fail := func() tea.Msg { panic("in a command") }
	return f, tea.Batch(fail, fail)
}

func TestGuardTurnsAPanicIntoAnError(t *testing.T) {
	for want, provoke := range map[string]func(*guard){
		"in View":   func(g *guard) { g.View() },
		"in Update": func(g *guard) { g.Update("in Update") },
		"in a command": func(g *guard) {
			_, cmd := g.Update(nil)
			cmd().(tea.BatchMsg)[1]()
		},
	} {
		ctx, abort := context.WithCancelCause(t.Context())
		provoke(&guard{model: faulty{}, abort: abort})
		if err := context.Cause(ctx); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("a panic %s gave %v", want, err)
		}
	}
}

func TestADetachedModelIsLeftAlone(t *testing.T) {
	g := &guard{model: faulty{}, abort: func(cause error) { t.Error(cause) }}
	g.detach()
	g.Update("a message")
	g.View()
}

// wantRescue rescues a text, and reads it from where the error says it is.
func wantRescue(t *testing.T, text string) (path string) {
	t.Helper()
	err := rescue(rescueFolder("kept"), []*tab.Work{{Name: "folder/mine.rub", Text: func() string { return text }}})
	_, path, _ = strings.Cut(err.Error(), " is in ")
	if got, readErr := os.ReadFile(path); string(got) != text {
		t.Fatalf("%v, but that holds %q (%v)", err, got, readErr)
	}
	return path
}

func TestRescuedTextIsKeptApartAndToldOfOnce(t *testing.T) {
	keepToAFolder(t)
	first := wantRescue(t, "precious")
	if news := rescueNotice(rescueFolder("kept")); !strings.HasSuffix(news, filepath.Dir(first)) {
		t.Errorf("the news of %s is %q", first, news)
	}
	if news := rescueNotice(rescueFolder("kept")); news != "" {
		t.Errorf("told again: %s", news)
	}
	if wantRescue(t, "other") == first {
		t.Error("the second rescue overwrote the first")
	}
}

func TestRescueDoesWithoutItsFolder(t *testing.T) {
	keepToAFolder(t)
	if err := os.WriteFile("kept", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	wantRescue(t, "precious")
}

func TestRunRefusesAnUnknownTab(t *testing.T) {
	keepToAFolder(t)
	if _, err := Run(t.Context(), Options{Tab: "sphere"}); err == nil || !strings.Contains(err.Error(), "maze") {
		t.Errorf("got %v", err)
	}
}
