package mazerun

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/frame"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// TestMain lets the test binary stand in for a mouse's program.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "mouse" {
		actAsMouse()
		return
	}
	m.Run()
}

// actAsMouse marks a wall, walks a cell to the east, and falls silent.
func actAsMouse() {
	replies := bufio.NewScanner(os.Stdin)
	fmt.Println("setWall 0 0 n")
	for _, command := range []string{"turnRight", "moveForward"} {
		fmt.Println(command)
		replies.Scan()
	}
	replies.Scan()
}

// finish runs a command, and those that follow from it, as the update loop would.
func finish(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tab.CallMsg:
		finish(msg())
	case tea.BatchMsg:
		for _, each := range msg {
			finish(each)
		}
	}
}

// start returns a run at tick 0 in a corridor of three cells.
func start(t *testing.T, entrants []dwarf.Entrant) *Run {
	t.Helper()
	corridor, err := maze.Read("corridor", strings.NewReader("#######\n#S   F#\n#######\n"), maze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r := New(frame.New(t.Context()), corridor, dwarf.DefaultStep)
	t.Cleanup(r.Close)
	r.Entrants = entrants
	finish(r.Restart(corridor, dwarf.Options{}))
	return r
}

func TestSeekGoesBothWaysAndStopsAtTheEnd(t *testing.T) {
	entrants, err := dwarf.Lineup([]string{"path"}, 0)
	if err != nil {
		t.Fatal(err)
	}
	r := start(t, entrants)
	for _, test := range []struct{ tick, wantX int }{{3, 4}, {1, 2}, {100, 5}, {0, 1}} {
		finish(r.Seek(test.tick))
		if at := r.Dwarves()[0].At; at.X != test.wantX || r.Live() != (test.wantX < 5) {
			t.Errorf("at tick %d the dwarf is on %v, and the run is %s", test.tick, at, r.Status())
		}
	}
}

func TestAMouseIsShownWhereTheTapeHasIt(t *testing.T) {
	executable, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program := mms.ParseProgram(`"`+executable+`" mouse`, 0)
	entrants, err := mms.Enter([]mms.Program{program}, mms.Options{Limits: mms.Limits{Silence: time.Hour}})
	if err != nil {
		t.Fatal(err)
	}
	r := start(t, entrants)
	want := func(x int, place string, knowsWalls bool) {
		t.Helper()
		d := r.Dwarves()[0]
		details := strings.Join(d.mouseDetails(theme.New(theme.Mode{}), 80), "\n")
		if d.At.X != x || !strings.Contains(details, place) || d.KnowsWalls() != knowsWalls {
			t.Errorf("on %v with %q, and it knows walls: %t", d.At, details, d.KnowsWalls())
		}
	}
	r.recording.recorder.Tick() // as a batch does between two frames
	r.recording.recorder.Tick()
	want(1, "cell 0,0 facing N", false)
	finish(r.Step())
	finish(r.Step())
	want(3, "cell 1,0 facing E", true)
	r.WatchedMouse().Reset()
	want(3, "reset asked", true)
}
