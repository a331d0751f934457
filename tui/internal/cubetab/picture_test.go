package cubetab

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

// inColour opens the demo on a screen that has the solid over the corner of the net.
func inColour(t *testing.T) *bench {
	b := withScript(t, demo)
	b.Colours(colorprofile.ANSI256).Choose("letters").Resize(120, 35)
	return b
}

// solid returns the cells of that screen that hold the solid and nothing else.
func solid(b *bench) string {
	var rows []string
	for _, row := range strings.Split(b.Text(), "\n")[2:18] {
		rows = append(rows, string([]rune(row)[31:65]))
	}
	return strings.Join(rows, "\n")
}

func TestEveryTurnIsSeenTurning(t *testing.T) {
	for name, test := range map[string]struct{ before, keys string }{
		"by key": {"", "r"}, "typed": {"", `: "R2" enter`}, "by the script": {"", "n"}, "a step back": {"n", "p"},
		"there and back": {"", `: "R~R'" enter`},
		"undone":         {"u", "backspace"}, "shuffled": {"", "g"}, "in a script with errors": {`i "IF" esc`, "r"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				b := inColour(t).do(test.before).choose("turning motion")
				b.do(test.keys)
				_, net, _ := strings.Cut(b.Text(), "left")
				var seen []string
				for range 40 {
					seen = append(seen, solid(b))
					b.Elapse(25 * time.Millisecond)
				}
				if frames := len(slices.Compact(seen)); frames < 6 {
					t.Errorf("%d frames", frames)
				}
				if !strings.HasSuffix(b.Text(), net) {
					t.Errorf("the net waited for the solid:\n%s", net)
				}
				if rested := solid(b); solid(b.choose("turning motion")) != rested {
					t.Errorf("it came to rest on\n%s", rested)
				}
			})
		})
	}
}

func TestADragLooksRoundAndAKeySetsTheViewBack(t *testing.T) {
	b := inColour(t)
	usual := solid(b)
	at := func(x int) tea.Mouse { return tea.Mouse{X: x + 24, Y: 11, Button: tea.MouseLeft} }
	b.Send(tea.MouseClickMsg(at(22))).Send(tea.MouseMotionMsg(at(30))).Send(tea.MouseMotionMsg(at(48))).Send(tea.MouseReleaseMsg(at(48)))
	if dragged := solid(b); !strings.Contains(dragged, "Y") || b.model.ide.Script.Editing() {
		t.Errorf("the left face has not come into sight:\n%s", dragged)
	}
	b.wantCube("").WantNo(" is red")
	if solid(b.do("?set~the~view")) != usual || solid(b.do("shift+up")) == usual || solid(b.do("shift+down")) != usual {
		t.Errorf("the keys lead to\n%s", solid(b))
	}
	b.Click(42, 9).Want("FR1 is red")
}
