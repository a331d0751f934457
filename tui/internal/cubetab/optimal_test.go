package cubetab

import (
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

func TestTheFewestTurnsAreProved(t *testing.T) {
	if testing.Short() {
		t.Skip("building even the small table is slow under the race detector")
	}
	moves, _ := cube.Parse("R U F' L2 D B R' U2 F D'", nil)
	b := newBench(t, Rubik(cube.Western), Options{Cube: new(cube.Solved().Apply(moves)), Tables: tablestore.InMemory()})
	b.Press("w").Type("fewest\n").WaitFor("10 turns, proved the fewest").Want("1/10")
}

func TestASolutionCanBeTakenBeforeItIsProved(t *testing.T) {
	start := cube.Random(rand.New(rand.NewPCG(1, 2)))
	b := newBench(t, Rubik(cube.Western), Options{Cube: &start, Tables: tuitest.HalfBuiltTables{}})
	b.Press("w").Type("fewest\n").WaitFor("Building the table").Want("Best so far", "enter take it")
	b.Press("enter").Want("not proved the fewest").Press("end", "n").Want("Solved.").Press("esc")
	if !b.model.Cube().IsSolved() {
		t.Errorf("the solution ends on %v", b.model.Cube())
	}
}
