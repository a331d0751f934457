//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/cubemaze/cubemaze/cube/times"
)

// spaceReleased is how kitty's keyboard protocol reports that Space is let go.
const spaceReleased = "\x1b[32;1:3u"

func TestADrillsTimeIsFoundAtTheNextStart(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	c := startTerminal(t, home, "--tab", "practice").waitFor("space start").send("acfop", keyEnter).waitFor("which stage")
	c.send("pll", keyEnter).waitFor("which cases").send("all", keyEnter).waitFor("21 cases").waitFor("space start")
	screen, _ := c.send(" ").waitFor("space stop").send(spaceReleased, " ").waitFor(" perm").waitFor("best ao12").screen()
	row := regexp.MustCompile(`\d+\.\d\d  \w+ perm`).FindString(screen)
	c.send("q").wantExit(exitDone)
	if row == "" {
		t.Fatalf("no time is listed:\n%s", screen)
	}
	startTerminal(t, home).waitFor("Practice").send("6").waitFor("21 cases").waitFor(row).send("q").wantExit(exitDone)
}

// A heldKey is how a system repeats Space, and how long the user holds it.
type heldKey struct {
	delay, rate, held time.Duration
	releases          bool
}

// hold holds Space down, and returns when it sent the last event.
func (c *terminal) hold(key heldKey) (last time.Time) {
	pressed := time.Now()
	sendAt := func(offset time.Duration, event string) {
		time.Sleep(time.Until(pressed.Add(offset)))
		last = time.Now()
		c.send(event)
	}
	sendAt(0, " ")
	for next := key.delay; next <= key.held; next += key.rate {
		sendAt(next, " ")
	}
	if key.releases {
		sendAt(key.held, spaceReleased)
	}
	return last
}

// timeASolve starts and stops a drill's timer with a held key, and compares its time with the one that has passed.
func timeASolve(t *testing.T, key heldKey) error {
	const solve, tolerance = 1200 * time.Millisecond, 150 * time.Millisecond // a hold or a repeat delay is longer
	c := startTerminal(t, t.TempDir(), "--tab", "practice").waitFor("space start")
	started := c.hold(key)
	time.Sleep(solve)
	took := time.Since(started)
	c.hold(key)
	c.send("\x1bOP").waitFor("Practice actions") // F1, so every Space has been handled
	screen, _ := c.send(keyEscape).waitFor(" help").screen()
	c.send(keyEscape, "q").wantExit(exitDone)

	best := regexp.MustCompile(`best +(\d+\.\d\d)`).FindStringSubmatch(screen)
	if best == nil {
		return fmt.Errorf("there is no time:\n%s", screen)
	}
	seconds, _ := strconv.ParseFloat(best[1], 64)
	if (time.Duration(seconds*float64(time.Second)) - took).Abs() > tolerance {
		return fmt.Errorf("a solve of %v is timed as %s", took, best[1])
	}
	return nil
}

// Package tab sweeps all delays and rates on a fake clock. These are the corners, through a real terminal.
func TestAHeldSpaceGivesNoFalseTime(t *testing.T) {
	t.Parallel()
	const ms = time.Millisecond
	var cases sync.WaitGroup // they mostly sleep, so all run at once, whatever -parallel says
	for _, key := range []heldKey{
		{200 * ms, 25 * ms, 600 * ms, false},
		{200 * ms, 120 * ms, 600 * ms, false},
		{500 * ms, 120 * ms, 550 * ms, false},
		{700 * ms, 25 * ms, 900 * ms, false},
		{700 * ms, 120 * ms, 1000 * ms, false},
		{700 * ms, 25 * ms, 500 * ms, true},
		{200 * ms, 120 * ms, 550 * ms, true},
	} {
		cases.Go(func() {
			t.Run(fmt.Sprint(key.delay, key.rate, key.held, key.releases), func(t *testing.T) {
				// A busy machine may deliver a key late. A fault in the timer shows in every try.
				const tries = 5
				for range tries {
					err := timeASolve(t, key)
					if err == nil {
						return
					}
					t.Log(err)
				}
				t.Fail()
			})
		})
	}
	cases.Wait()
}

func TestTimesThatTheirFileRefusesAreRescued(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	writeIn(t, home, "cubemaze/times.csv", "my own notes\n", 0o600)
	c := startTerminalWith(t, []string{"XDG_STATE_HOME=" + home}, home, "--tab", "practice")
	c.waitFor("Hold ").send(" ", spaceReleased, " ").waitFor("Enter shows a solution").send("q").wantExit(exitFailed)
	rescued, _ := filepath.Glob(filepath.Join(home, "cubemaze/unsaved/*/times.csv"))
	if len(rescued) != 1 {
		t.Fatalf("rescued %v", rescued)
	}
	if got, err := times.File(rescued[0]).Read(func(times.Subject) bool { return true }); len(got) != 1 || err != nil {
		t.Errorf("it holds %v, %v", got, err)
	}
}
