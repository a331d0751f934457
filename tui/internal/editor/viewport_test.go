package editor

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const longComment = "  # Brings the edge that has both colours to the front, without moving the cross."

func TestAWrappedLineIsShownWhole(t *testing.T) {
	for width := 28; width < 90; width++ {
		m := newEditor(longComment)
		m.SetSize(width, 12)
		if got, want := strings.Join(strings.Fields(ansi.Strip(m.View(dark))), ""), "1"+strings.ReplaceAll(longComment, " ", ""); got != want {
			t.Errorf("%d columns show %s", width, got)
		}
	}
}

func TestTheMouseAndTheCursorAgreeOnWrappedLines(t *testing.T) {
	m := newEditor(strings.Repeat(longComment+"\n!R\n", 20))
	m.SetSize(38, 11)
	for line := 1; line <= 40; line++ {
		for _, column := range []int{1, 2, 31, 32, 60, 999} {
			m.MoveTo(Position{line, column})
			want := m.text.Cursor()
			cursor := m.Cursor()
			if cursor == nil {
				t.Fatalf("%v is out of view", want)
			}
			if got := m.positionAt(tea.Mouse{X: cursor.X, Y: cursor.Y}); got != want {
				t.Fatalf("%v is drawn at %v, where the mouse finds %v", want, cursor.Position, got)
			}
		}
	}
}

func TestAClickBesideAnyRowOfALineSetsItsBreakpoint(t *testing.T) {
	m := newEditor(longComment + "\n" + longComment + "\n!R")
	m.SetSize(38, 11)
	for _, y := range []int{1, 6} {
		m.handleMouse(tea.MouseClickMsg{Y: y, Button: tea.MouseLeft})
	}
	if got := fmt.Sprint(m.Breakpoints()); got != "map[1: 3:]" {
		t.Errorf("got %s", got)
	}
}
