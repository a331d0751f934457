package mazetab

import (
	"bufio"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

const corridor = "#######\n#S   F#\n#######\n"

// TestMain lets the test binary stand in for a mouse's program.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "mouse" {
		actAsMouse()
		return
	}
	m.Run()
}

// actAsMouse marks the maze, walks a cell, waits there for a reset, walks to the finish, and falls silent.
func actAsMouse() {
	replies := bufio.NewScanner(os.Stdin)
	ask := func(command string) string {
		fmt.Println(command)
		if !replies.Scan() {
			os.Exit(0)
		}
		return replies.Text()
	}
	fmt.Fprintln(os.Stderr, "hello \x1b[2J")
	fmt.Println("setWall 0 0 n\nsetColor 0 0 g\nsetText 1 0 123")
	ask("turnRight")
	ask("moveForward")
	for ask("wasReset") != "true" {
		time.Sleep(5 * time.Millisecond)
	}
	ask("ackReset")
	ask("turnRight")
	ask("moveForward 2")
	replies.Scan()
}

// startMouse opens the corridor with the test's mouse in it.
func startMouse(t *testing.T, step time.Duration) (*tuitest.Screen, *Model) {
	executable, err := os.Executable()
	must(t, err)
	options := parse(t, corridor)
	options.Entrants, err = mms.Enter([]mms.Program{{Name: "mouse", Command: `"` + executable + `" mouse`}}, mms.Options{Limits: mms.Limits{Silence: time.Hour}})
	must(t, err)
	options.Step = step
	return start(t, options)
}

func TestMouse(t *testing.T) {
	s, _ := startMouse(t, time.Millisecond)
	s.WaitFor("cell 1,0 facing E").WaitFor("hello ␛[2J").Want("▒▒▒▒▒").Choose("mouse log").Want("Log of mouse").Press("esc")
	s.Choose("reset the mouse").WaitFor("runs 4").WaitFor("arrived").Want("123", "Score", "best", "effective")

	// The program is silent now, and a batch waits for it. Restarting has to end both.
	s.Press("p").Want("cell 2,0", "without arriving", "123").WantNo("runs 4")
	for range 5 {
		s.Press("p")
	}
	s.Want("cell 1,0 facing E").Press("p", "p").Want("cell 0,0 facing N").WantNo("123").WantNo("▒")
	s.Press("enter").WaitFor("runs 4")
	s.Press("ctrl+r").WantNo("arrived").WaitFor("cell 1,0 facing E")
}

func TestTwoMice(t *testing.T) {
	options := parse(t, corridor)
	mice, err := mms.Enter([]mms.Program{{Name: "mouse", Command: "no-such-program"}, {Name: "mouse2", Command: "nor-this-one"}}, mms.Options{})
	must(t, err)
	options.Entrants, _ = dwarf.Lineup([]string{"left", "right"}, 0)
	options.Entrants = append(options.Entrants, mice...)
	s, _ := start(t, options)
	s.Want("Score of mouse ", "›M").Press("down").Want("Score of mouse2").Press("down").Want("Score of mouse ", "›L")
}

func TestMiceAloneEndWithTheirScores(t *testing.T) {
	options := parse(t, corridor)
	var err error
	options.Entrants, err = mms.Enter([]mms.Program{{Name: "ann", Command: "no-such-program"}, {Name: "bob", Command: "nor-this-one"}}, mms.Options{})
	must(t, err)
	s, _ := start(t, options)
	s.WaitFor("Scores").Want("ann did not arrive", "bob did not arrive", "2000").WantNo("Log of")
}

func TestAskingForAMouse(t *testing.T) {
	s, _ := start(t, parse(t, room))
	s.Type("?run a mouse\nprogram\n").Want("closed lattice")
	s, _ = start(t, parse(t, corridor))
	s.Choose("run a mouse").Type("no-such-program\n").WaitFor("The dwarf did not reach F").Want("failed")
}
