package mazetab

import (
	"os"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const chalking = `USE dwarf
MACRO main
  WHILENOT FINISH ison HERE
    !mark left
    WHILENOT FLOOR ison AHEAD
      !right
    ENDWHILE
    !step
  ENDWHILE
ENDMACRO
`

func withScript(t *testing.T, beside ...string) Options {
	options := parse(t, room)
	file, err := userfile.Read("hand.rub", rublan.MaxScriptSize)
	must(t, err)
	options.Script = &file
	if beside != nil {
		options.Entrants, _ = dwarf.Lineup(beside, dwarf.DefaultGap)
	}
	return options
}

func TestScripts(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"hand.rub": chalking, "cube.rub": "MACRO main\n!R\nENDMACRO\n", "room.dat": room} {
		must(t, os.WriteFile(name, []byte(text), 0o644))
	}
	inBubble(t, "stepping forwards and back", func(t *testing.T) {
		s, _ := start(t, withScript(t))
		first := s.Golden("script").Text()
		s.Type("nnnnnnnnnnn").Golden("script-testing").Resize(160, 45).Golden("script-wide").Resize(80, 24).Choose("run back")
		if s.Text() != first {
			t.Errorf("back at the start:\n%s", s.Text())
		}
		s.Press("enter").WaitFor("ended").Want("8,3   10  arrived").Press("p").Want("7,3    9  walking")
		s.Press("ctrl+r").Want("1,0    0  walking").Press("f2").WantNo("█")
	})
	inBubble(t, "others keep in step", func(t *testing.T) {
		s, m := start(t, withScript(t, "right"))
		wantTick := func(want int) {
			t.Helper()
			s.Elapse(time.Second)
			if got := m.home.dwarves().Tick(); got != want {
				t.Fatalf("they are at tick %d, want %d:\n%s", got, want, s.Text())
			}
		}
		s.Resize(120, 35).Type("nnnnnnnnnnnnn")
		wantTick(1)
		s.Press("enter").WaitFor("ended").WaitFor("18  arrived").Press("p")
		wantTick(9)
		s.Choose("choose the dwarves").Press("down", "space", "enter").WantNo("R▲")
	})
	inBubble(t, "a new script walks into a wall, and is kept when it is put away", func(t *testing.T) {
		s, _ := start(t, parse(t, room))
		s.Press("S").Want("MACRO main", "untitled").Press("enter").WaitFor("steps into the wall").Press("esc")
		s.Press("i").Type("# mine\n").Press("esc", "S").WantNo("MACRO").WaitFor("teleport").Press("S").Want("# mine")
		s.Type("?edit the maze\n").Press("down", "space", "esc").Want("# mine").Press("q").Want("untitled.rub and test.dat")
	})
	inBubble(t, "one key opens mazes and scripts", func(t *testing.T) {
		s, _ := start(t, Options{})
		s.Type("ohand.rub\n").Want("!mark left").Type("oroom\n").WaitFor("room.dat · hand.rub").Type("ocube\n").Want("no Cube tab")
		s.Press("S").Type("opledge\n").Want("pledge · paused").Press("enter").WaitFor("arrived")
	})
	inBubble(t, "what is set beside a script holds for the Compare tab too", func(t *testing.T) {
		options := withScript(t)
		options.Maze = parse(t, corridor).Maze
		s, m := start(t, options)
		s.Choose("run a mouse").Type("mine=no-such-program\n?strict\n")
		if draft := m.Draft(); len(draft.Guests) != 1 || draft.Guests[0].Name != "mine" || !draft.Strict {
			t.Errorf("got %+v", draft)
		}
		s.Press("S").Want("teleport").WantNo("mine").Choose("choose the dwarves").Want("mine")
	})
	inBubble(t, "a script that is opened over the editor walks the edited maze", func(t *testing.T) {
		s, m := start(t, parse(t, room))
		s.Press("i", "down", "down", "down", "f")
		m.host.Start(m.Update(tab.OpenFileMsg{Path: "hand.rub"}))
		s.Want("!mark left")
		if !m.scripting.Run.Maze().IsFinish(maze.Point{X: 1, Y: 3}) {
			t.Errorf("it walks\n%s", m.scripting.Run.Maze())
		}
	})
	inBubble(t, "the mouse sets a breakpoint", func(t *testing.T) {
		s, m := start(t, withScript(t))
		s.Click(m.pane.Side().Min.X+1, 12).Press("enter").WaitFor("at a breakpoint")
		s.Send(tea.MouseWheelMsg{X: 79, Y: 21, Button: tea.MouseWheelUp}).Press("w", "enter").Want("searching").Press("esc").Want("●")
	})
}
