//go:build unix

package main

import (
	"regexp"
	"testing"
	"time"
)

func TestADrillsTimeIsFoundAtTheNextStart(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	openDrill := func() *terminal {
		c := startTerminal(t, home).waitFor("beginner · paused").send("Acfop", keyEnter).waitFor("which stage")
		return c.send("pll", keyEnter).waitFor("which cases").send("all", keyEnter).waitFor("21 cases").waitFor("space start")
	}
	c := openDrill().send(" ").waitFor("space stop")
	time.Sleep(300 * time.Millisecond) // or the second Space is a repeat of the first
	screen, _ := c.send(" ").waitFor("1 attempt").waitFor(" perm").waitFor("space next").screen()
	best, name := regexp.MustCompile(`best \d+\.\d\d`).FindString(screen), regexp.MustCompile(`\w+ perm`).FindString(screen)
	c.send("q").wantExit(exitDone)

	openDrill().waitFor("21 cases · "+best).send("l").waitFor(name).waitFor("1 attempt").send(keyEscape, "q").wantExit(exitDone)
}
