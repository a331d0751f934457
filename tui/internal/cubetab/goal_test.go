package cubetab

import (
	"slices"
	"testing"
	"testing/synctest"

	"github.com/cubemaze/cubemaze/cube"
)

const searcher = "GOAL front = DF\nMACRO main\n  SOLVE cross\n  SOLVE all\nENDMACRO\n"

func TestASearchIsOneStep(t *testing.T) {
	b := withScript(t, searcher).do("r u")
	if dimmed := b.model.pane.Scene().Dimmed; !slices.Contains(dimmed, cube.Up.At(0)) || slices.Contains(dimmed, cube.Down.At(1)) {
		t.Errorf("before SOLVE cross these are dimmed: %v", dimmed)
	}
	b.Press("n").Want("searching").WaitFor("▶ 4").Want("paused")
	b.Press("p").Want("▶ 3").Press("n").Want("▶ 4") // at once, for the answer is remembered
	b.Press("enter").WaitFor("ended")
	b.wantCube("")
}

func TestPlayingGoesOnAfterASearch(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		b := openFile(t, searcher).do("f d space")
		b.WaitFor("ended")
		b.wantCube("")
	})
}

func TestEscStopsASearch(t *testing.T) {
	b := withScript(t, "MACRO main\n  SOLVE all\nENDMACRO\n").do("?uniformly ctrl+u enter")
	random := b.model.Cube()
	b.Press("enter").Want("searching", "the shortest way").Press("n").Want("searching").Press("esc").Want("paused", "▶ 2")
	if b.model.Cube() != random {
		t.Error("a search that was stopped has changed the cube")
	}
}

func TestGoalsInTheEditor(t *testing.T) {
	runKeyCases(t, searcher, []keyCase{
		{name: "a built-in is completed", keys: `i end "~eol" tab`, want: texts("SOLVE cross eoline")},
		{name: "the script's own is", keys: `i end enter "EXPECT~SOLVED(fr)" left tab`, want: texts("SOLVED(front)")},
		{name: "none is", keys: `i end "~q" tab`, want: texts("No goal's name")},
		{name: "a breakpoint names one", keys: `?with~a~condition "SOLVED(front)" enter`, want: texts("◆")},
	})
}

func TestSolvingAsFarAsAGoal(t *testing.T) {
	b := withScript(t, searcher).do("f u r")
	b.do(`w "a~goal" enter`).Type("corss\n").Want("cross", "^").WantNo("the goal:")
	b.do(`ctrl+u "front" enter`).WaitFor("1/1").Want("Solution by the search", "front")
	b.do("end n esc").wantCube("F U R F'")
	b.do(`w "a~goal" enter "all~WITH~U" enter`).WaitFor("No solution").Want("impossible")
}

func TestABreakpointWhoseGoalIsGoneStillStops(t *testing.T) {
	b := withScript(t, "GOAL front = DF\nMACRO main\n  !R\n  !U\nENDMACRO\n")
	b.do(`down ?with~a~condition "SOLVED(front)" enter i ctrl+home ctrl+k esc enter`).WaitFor("at a breakpoint").Want("always stops")
}
