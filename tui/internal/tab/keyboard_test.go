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
		keyboard, begin := tab.NewKeyboard(in), time.Now()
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
	})
}
