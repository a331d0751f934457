//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writeIn(t *testing.T, folder, name, text string, mode os.FileMode) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAUsersDayInATerminal(t *testing.T) {
	t.Parallel()
	const backspace = "\x7f"
	folder := t.TempDir()
	c := startTerminal(t, folder).waitFor("beginner · paused")
	c.send("?new script", keyEnter).waitFor("untitled.rub")

	c.send("!R", keyEnter, ":half way", keyEnter, "!U Q").waitFor("1 error").waitFor("✗")
	c.send(backspace, "F").waitFor("untitled.rub · paused")

	c.send(keyEscape, "?reset the", keyEnter, "t", keyEnter).waitFor("at a breakpoint").waitFor("●▶ 6").waitFor("│ half way")
	c.send("pp").waitFor("0 steps").waitFor("solved")
	c.wait("the output to be rewound", func(screen string) bool { return !strings.Contains(screen, "│ half way") })

	c.send("q").waitFor("unsaved changes").send(keyEscape)
	c.send(ctrl('s')).waitFor("Save as").send(ctrl('u'), "day.rub", keyEnter).waitFor("Saved day.rub")
	c.send("q").wantExit(exitDone)

	const want = "USE western\n\nMACRO main\n  !R\n  :half way\n  !U F\nENDMACRO\n"
	if text, err := os.ReadFile(filepath.Join(folder, "day.rub")); string(text) != want {
		t.Errorf("the file holds %q (%v), want %q", text, err, want)
	}
	c = startTerminal(t, folder, "day.rub", "--scramble", "F' U' R'").waitFor("day.rub · paused")
	c.send(keyEnter).waitFor("3 moves · solved").send("q").wantExit(exitDone)
}

func TestTheScriptGoesToTheUsersEditorAndBack(t *testing.T) {
	folder := t.TempDir()
	writeIn(t, folder, "scripts/default.txt", "MACRO main\nENDMACRO\n", 0o644)
	// The terminal passes on only PATH, so this is found as the usual editor.
	writeIn(t, folder, "bin/nano", "#!/bin/sh\necho \"# edited at $1\" >>\"$2\"\n", 0o755)
	t.Setenv("PATH", filepath.Join(folder, "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))

	c := startTerminal(t, folder).waitFor("─ scripts/default.txt ─").waitFor("paused")
	c.send("i", "# mine", keyEnter, ctrl('e')).waitFor("# edited at +3").waitFor("# mine")
	c.send(keyEscape, "q").wantExit(exitDone)
}

func TestABuiltInScriptRunsToItsEndAndExits(t *testing.T) {
	t.Parallel()
	c := startTerminal(t, t.TempDir(), "beginner", "--exit-when-done", "--scheme", "western").waitFor("beginner · paused")
	c.send(keyEnter).wantExit(exitDone).waitFor("UUUUUUUUU")
}

func TestAnUnreadableDefaultScriptIsToldOnTheScreen(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	writeIn(t, folder, "scripts/default.txt", "\x7fELF\x02\x01\x01\x00\x00\x00", 0o644)
	c := startTerminal(t, folder).waitFor("Cannot open the script").waitFor("default.txt:1:").waitFor("beginner · paused")
	c.send(keyEscape, "q").wantExit(exitDone)
}
