//go:build unix

package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestEditsAreRescuedWhileAnEditorHasTheTerminal(t *testing.T) {
	folder := t.TempDir()
	writeIn(t, folder, "scripts/default.txt", "MACRO main\nENDMACRO\n", 0o644)
	writeIn(t, folder, "bin/nano", "#!/bin/sh\necho in the editor\nread _\n", 0o755)
	t.Setenv("PATH", filepath.Join(folder, "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))

	c := startTerminal(t, folder, "--tab", "maze").waitFor("walking")
	c.send("i", keyDown, " ", keyEscape, "1", ctrl('e')).waitFor("in the editor")
	c.must(c.process.Process.Signal(syscall.SIGTERM))
	c.wantExit(diedOf(syscall.SIGTERM))
	startTerminal(t, folder).waitFor("Text that was unsaved").send("q").wantExit(exitDone)
}
