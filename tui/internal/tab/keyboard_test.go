package tab_test

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

func TestASpaceKeepsTheTimeOfItsArrival(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, out, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		defer in.Close()
		defer out.Close()
		keyboard := tab.NewKeyboard(in)
		begin := time.Now()
		arrive := func(chunks ...string) {
			for _, chunk := range chunks {
				_, _ = out.WriteString(chunk)
				_, _ = keyboard.Read(make([]byte, 64))
				time.Sleep(time.Second)
			}
		}
		want := func(input tea.Msg, seconds time.Duration) {
			t.Helper()
			if got := keyboard.Arrival(input).Sub(begin); got != seconds {
				t.Errorf("%v arrived after %v, want %v", input, got, seconds)
			}
		}
		space := tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}
		arrive(" ", "x", " ")
		want(space, 0)
		want(tea.KeyPressMsg{Code: 'x'}, 3*time.Second)
		want(space, 2*time.Second)
		arrive("\x1b[200~R", " ", "U\x1b[201~")
		want(tea.PasteMsg{Content: "R U"}, 6*time.Second)
		arrive("a b")
		want(space, 7*time.Second)
		arrive("\x1b[32;1:2u", " \x1b[32;1:3u")
		want(space, 7*time.Second)
		want(space, 8*time.Second)
		want(tea.KeyReleaseMsg{Code: tea.KeySpace}, 8*time.Second)
	})
}

// Every event of a held key must belong to its first press, and the press that ends a solve must be a new one.
func TestAHeldSpaceIsOneStroke(t *testing.T) {
	const ms = time.Millisecond
	space := tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}
	for _, releases := range []bool{false, true} {
		for delay := 200 * ms; delay <= 700*ms; delay += 10 * ms {
			for rate := 25 * ms; rate <= 120*ms; rate += 5 * ms {
				var bar tab.SpaceBar
				now := time.Unix(0, 0)
				for held := time.Duration(0); held <= 1500*ms; held += 20 * ms {
					if key := bar.Track(space, now); key.Repeat || !key.Pressed.Equal(now) {
						t.Fatalf("delay %v, rate %v: a press after a solve is %+v", delay, rate, key)
					}
					for next := delay; next <= held; next += rate {
						if key := bar.Track(space, now.Add(next)); !key.Repeat || !key.Pressed.Equal(now) {
							t.Fatalf("delay %v, rate %v: the repeat at %v is %+v", delay, rate, next, key)
						}
					}
					if releases && !bar.Track(tea.KeyReleaseMsg(space), now.Add(held)).Pressed.Equal(now) {
						t.Fatalf("delay %v, rate %v: the release at %v belongs to another press", delay, rate, held)
					}
					now = now.Add(held + 800*ms)
				}
			}
		}
	}
}

func TestAnotherKeyEndsTheRepeat(t *testing.T) {
	var bar tab.SpaceBar
	space := tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}
	now := time.Unix(0, 0)
	bar.Track(space, now)
	bar.Track(tea.MouseMotionMsg{}, now)
	if !bar.Track(space, now).Repeat {
		t.Error("the mouse has ended the repeat")
	}
	bar.Track(tea.KeyPressMsg{Code: 't'}, now)
	if bar.Track(space, now).Repeat {
		t.Error("a press after another key is a repeat")
	}
}
