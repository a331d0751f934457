//go:build unix

package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestATerminalIsAskedBeforeAFileIsReplaced(t *testing.T) {
	t.Parallel()
	const drawn = "a maze drawn by hand"
	for answer, status := range map[string]int{"y\r": exitDone, "n\r": exitFailed, "\r": exitFailed, ctrl('d'): exitFailed, ctrl('c'): diedOf(syscall.SIGINT)} {
		folder := t.TempDir()
		writeIn(t, folder, "maze.dat", drawn, 0o644)
		startTerminal(t, folder, "maze", "gen", "-o", "maze.dat").waitFor("Replace it? [y/N]").send(answer).wantExit(status)
		content, err := os.ReadFile(filepath.Join(folder, "maze.dat"))
		if kept := string(content) == drawn; err != nil || kept == (status == exitDone) {
			t.Errorf("after %q the file has %q (%v)", answer, content, err)
		}
	}
}

func TestATimersListIsNamedInEitherTab(t *testing.T) {
	t.Parallel()
	for _, tab := range []string{"cube", "maze"} {
		folder := t.TempDir()
		writeIn(t, folder, "times.txt", "1. 12.34 R U F2 D L' B U2 R\n2. 9.87 F2 D' L U B' R2 D F\n", 0o644)
		c := startTerminal(t, folder, "--tab", tab).waitFor("Cube")
		c.send("o").waitFor("times.txt").send("times.txt", keyEnter).waitFor("seems to be a timer's list")
		c.send(keyEscape, "q").wantExit(exitDone)
	}
}
