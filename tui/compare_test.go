package tui

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

func TestTheWorstCubeOfAComparisonReplaysInTheCubeTab(t *testing.T) {
	s := newScreen(t).Resize(160, 45).Press("3").Choose("number of").Type("20\n")
	s.ClickOn("roux").Choose("tick only").Press("space").WaitFor("· done").Want("Worst cube")
	s.Press("enter").WaitFor("A cube from the comparison").Want("roux", "▶")
	s.Press("enter").WaitFor("roux · ended").Want("Solved")
}

func TestTheWorstPuppetCubeOfAComparisonReplaysInThePuppetTab(t *testing.T) {
	s := newScreen(t).Resize(160, 45).Press("4", "3").Choose("number of").Type("2\n")
	s.Choose("tick only").Press("space").WaitFor("· done").Want("Worst cube")
	s.Press("enter").WaitFor("A cube from the comparison").Want("from the cube shape", "▶")
	s.Press("enter").WaitFor("puppet · ended").Want("Solved", "In the cube shape")
}

func TestAPuppetCubeThatFailsADraftOpensInThePuppetTab(t *testing.T) {
	options := Options{Seed: 1, Puppet: CubeOptions{Script: &userfile.File{Text: "MACRO main\n!U\nENDMACRO\n"}}}
	s := tuitest.New(t, func(host tab.Host) []tab.Tab { return newTabs(host, options) })
	s.Resize(160, 45).Press("4", "3").Choose("number of").Type("2\n").ClickOn("untitled").Choose("tick only").Press("space").WaitFor("· done")
	s.Press("enter").WaitFor("A cube from the comparison").Want("from the cube shape", "!U")
	s.Press("enter").WaitFor("The script failed").Want("split")
}

func TestTheWorstMazeOfARaceReplaysInTheMazeTab(t *testing.T) {
	s := newScreen(t).Resize(160, 45).Press("2", "3").Choose("number of").Type("20\n").ClickOn("tremaux").Press("space").WaitFor("· done")
	moves := regexp.MustCompile(`takes ([\d,]+) moves`).FindStringSubmatch(s.Text())[1]
	s.Press("enter").Want("›", "seed 1, maze").Press("enter").WaitFor("All 6 dwarves reached F")
	if line := regexp.MustCompile(`›.* tremaux .* (\d+) +arrived`).FindStringSubmatch(s.Text()); line == nil || line[1] != strings.ReplaceAll(moves, ",", "") {
		t.Errorf("the race had %s moves:\n%s", moves, s.Text())
	}
}

func TestAMazeThatFailsADraftOpensBesideIt(t *testing.T) {
	s := newScreen(t).Resize(160, 45).Press("2", "S", "i").Type("# mine\n").Press("esc", "3").Choose("number of").Type("5\n")
	s.ClickOn("untitled").Choose("tick only").Press("space").WaitFor("· done").Want("never arrives")
	s.Press("enter").Want("maze 1 · untitled.rub", "# mine").Press("enter").WaitFor("steps into the wall")
}
