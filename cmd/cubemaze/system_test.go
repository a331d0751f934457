//go:build unix

package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

func TestAnyValueOfNoColorCounts(t *testing.T) {
	t.Parallel()
	for value, coloured := range map[string]bool{"": true, "yes": false, "0": false} {
		c := startTerminalWith(t, []string{"NO_COLOR=" + value}, t.TempDir(), "cube", "show").wantExit(exitDone)
		if screen, _ := c.screen(); strings.Contains(screen, "R R R") == coloured {
			t.Errorf("NO_COLOR=%s shows\n%s", value, screen)
		}
	}
}

// The terminal's session has no shell, so the system ignores the request to stop.
func TestSuspendingWithoutAShellCarriesOn(t *testing.T) {
	t.Parallel()
	c := startTerminal(t, t.TempDir()).waitFor("Cube")
	c.send(ctrl('z')).waitFor("there is no shell to return to").send("q").wantExit(exitDone)
}

func TestCtrlKeysGoByTheBaseLayout(t *testing.T) {
	t.Parallel()
	const cyrillicCtrlC = "\x1b[1089::99;5u"
	c := startTerminal(t, t.TempDir()).waitFor("Cube").send(cyrillicCtrlC).wantExit(exitDone)
	if !c.wantsBaseKeys {
		t.Error("the terminal was not asked for the base layout's keys")
	}
}

func TestPatternsAreExpanded(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.txt", "b.txt", "[c].dat"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := expandPatterns([]string{"*.txt", "[c].d?t", "(R U)*3", "[R, U]", "-"})
	if want := []string{"a.txt", "b.txt", "[c].dat", "(R U)*3", "[R, U]", "-"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyTheScreenRemembers(t *testing.T) {
	t.Parallel()
	folder, plain := t.TempDir(), []string{"NO_COLOR=1"}
	const rubikarna, western = "Y Y Y     R R R     G G G", "O O O     G G G     R R R"
	start := func(args ...string) *terminal { return startTerminalWith(t, plain, folder, args...) }
	start("--scramble", "").waitFor(western).send("?colour scheme", keyEnter, "q").wantExit(exitDone)
	start("--state", cube.Solved().String()).waitFor(rubikarna).send("q").wantExit(exitDone)
	start("--state", cube.Solved().Colors(cube.Western)).waitFor(western).send("q").wantExit(exitDone)
	start("--scramble", "", "--scheme", "western").waitFor(western).send("q").wantExit(exitDone)
	start("cube", "show").wantExit(exitDone).waitFor(cube.Solved().Colors(cube.Western))
}
