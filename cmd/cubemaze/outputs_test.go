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
