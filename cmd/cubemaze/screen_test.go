//go:build unix

package main

import (
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func TestDwarvesReachTheFinishInATerminal(t *testing.T) {
	t.Parallel()
	c := startTerminal(t, t.TempDir(), "--tab", "maze", "--step", "1ms", "--spawn", "20ms")
	c.waitFor("built-in (no maze.dat found)").waitFor("All 4 dwarves reached F").send("q").wantExit(exitDone)
}

func TestExitWhenDonePrintsTheResult(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "Maze.DAT"), []byte("#####\n#S F#\n#####\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	c := startTerminal(t, folder, "--exit-when-done", "--step", "1ms", "--dwarves", "path")
	c.wantExit(exitDone).waitFor("path: 2 moves").waitFor("The dwarf reached F")
}

func TestATickSendsOnlyWhatChanged(t *testing.T) {
	for name, size := range map[string][2]int{"small": {80, 24}, "large": {200, 55}} {
		t.Run(name, func(t *testing.T) { countTicksBytes(t, size[0], size[1]) })
	}
}

func countTicksBytes(t *testing.T, width, height int) {
	t.Parallel()
	const ticks, limit = 20, 600
	c := startTerminal(t, t.TempDir(), "--tab", "maze", "--step", "1h", "--spawn", "2h", "--seed", "2").waitFor("walking")
	c.resize(width, height).send("?everyone", keyEnter).waitFor("trail of everyone")
	stepTo := func(moves int) {
		line := regexp.MustCompile(fmt.Sprintf(`left +\d+,\d+ +%d +walking`, moves))
		c.send("n").wait(line.String(), line.MatchString)
	}
	const warmUp = 7
	for moves := 1; moves <= warmUp; moves++ {
		stepTo(moves)
	}
	for moves := warmUp + 1; moves <= warmUp+ticks; moves++ {
		_, before := c.screen()
		stepTo(moves)
		if screen, after := c.screen(); after-before > limit || strings.Count(screen, "walking") != 4 {
			t.Fatalf("%d bytes in a tick, want at most %d with four dwarves walking:\n%s", after-before, limit, screen)
		}
	}
}

func TestSignalsRestoreTheTerminalAndRescueEdits(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		t.Run(sent.String(), func(t *testing.T) {
			t.Parallel()
			if signal.Ignored(sent) && sent == syscall.SIGHUP {
				t.Skip("under nohup the program goes on")
			}
			folder := t.TempDir()
			c := startTerminal(t, folder, "--tab", "maze").waitFor("walking").send("i", keyDown, " ").waitFor("* · editing")
			c.must(c.process.Process.Signal(sent))
			c.wantExit(diedOf(sent)).waitFor("the unsaved text of maze.dat is in")
			var rescued []string
			for _, kept := range []string{".local/state", "Library/Application Support"} {
				found, _ := filepath.Glob(filepath.Join(folder, kept, "cubemaze/unsaved/*/maze.dat"))
				rescued = append(rescued, found...)
			}
			if len(rescued) != 1 {
				t.Errorf("rescued %v", rescued)
			}
			startTerminal(t, folder).waitFor("Text that was unsaved").send("q").wantExit(exitDone)
		})
	}
}

func TestEditAndSaveAMazeInATerminal(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	c := startTerminal(t, folder, "--tab", "maze").waitFor("walking")
	c.send("i", keyDown, keyDown, keyRight, keyLeft, keyUp, "f", ctrl('s'), keyEnter).waitFor("Saved maze.dat")
	c.send(keyEscape).waitFor("Shortest 1 move").send(ctrl('c')).wantExit(exitDone)
	startTerminal(t, folder, "--exit-when-done", "--dwarves", "path").wantExit(exitDone).waitFor("path: 1 move")
}
