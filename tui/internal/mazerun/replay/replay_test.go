package replay

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

func record(t testing.TB, size int, names ...string) (*maze.Maze, *Recorder, *Tape) {
	m, err := generate.New(t.Context(), generate.Options{Width: size, Height: size, Braid: 0.3}, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	entrants, _ := dwarf.Lineup(names, 3)
	simulation, err := dwarf.NewSimulation(m, entrants, dwarf.Options{})
	if err != nil {
		t.Fatal(err)
	}
	recorder := NewRecorder(simulation)
	return m, recorder, NewTape(m, recorder)
}

// picture spells out all that a tape shows.
func picture(m *maze.Maze, tape *Tape) string {
	var b strings.Builder
	for _, board := range tape.boards {
		fmt.Fprint(&b, board.Figure, board.KnowsWalls())
		for i := range m.Width() * m.Height() {
			p := maze.Point{X: i % m.Width(), Y: i / m.Width()}
			if board.Visits(p) > 0 || board.Mark(p) != (dwarf.Mark{}) {
				fmt.Fprint(&b, p, board.Visits(p), board.Mark(p))
			}
		}
	}
	return b.String()
}

func TestATickLooksTheSameHoweverItIsReached(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		m, recorder, tape := record(t, 7, dwarf.Names()...)
		seen := map[int]string{}
		truth := map[int][]dwarf.State{0: recorder.simulation.Snapshot().Dwarves}
		for _, by := range rapid.SliceOfN(rapid.IntRange(-4, 6), 1, 20).Draw(r, "moves") {
			want := max(tape.Tick()+by, 0)
			for range -by {
				tape.Back()
			}
			for range by {
				if !recorder.simulation.Done() {
					recorder.Tick()
					snapshot := recorder.simulation.Snapshot()
					truth[snapshot.Tick] = snapshot.Dwarves
				}
			}
			tape.Collect()
			tape.Forward(max(by, 0))
			tick := tape.Tick()
			got := picture(m, tape)
			if before, ok := seen[tick]; ok && before != got || tick != want && !tape.Done() {
				r.Fatalf("tick %d, want %d:\n%s\nwas\n%s", tick, want, got, before)
			}
			if !slices.Equal(tape.States(), truth[tick]) {
				r.Fatalf("tick %d shows %v, and was %v", tick, tape.States(), truth[tick])
			}
			seen[tick] = got
		}
	})
}

func TestTheOldestTicksAreForgotten(t *testing.T) {
	_, recorder, tape := record(t, 201, dwarf.Names()...)
	tape.budget = 100_000
	for range 1000 {
		recorder.Tick()
	}
	tape.Collect()
	tape.Forward(1000)
	back := 0
	for tape.Back() {
		back++
	}
	if tape.size > tape.budget || back < 50 || back > 500 || tape.Ahead() != back || tape.Tick() != 1000-back {
		t.Errorf("%d bytes, %d steps back, to tick %d", tape.size, back, tape.Tick())
	}
}

func TestAllOfFloodfillInAContestsSizeIsKept(t *testing.T) {
	_, recorder, tape := record(t, 33, "floodfill")
	for !tape.Done() {
		recorder.Tick()
		tape.Collect()
		tape.Forward(1)
	}
	for tape.Back() {
	}
	if tape.Tick() != 0 {
		t.Errorf("it goes back only to tick %d", tape.Tick())
	}
}

func TestAVisitPastTheCountIsNotTakenBack(t *testing.T) {
	m, _, _ := record(t, 7, dwarf.Names()...)
	board := newBoard(m)
	moves := make([]change, 300)
	for i := range moves {
		board.apply(&moves[i], 1)
	}
	for i := range slices.Backward(moves) {
		board.apply(&moves[i], -1)
		if visits := board.Visits(maze.Point{}); visits != min(i, maxVisits) {
			t.Fatalf("%d visits after %d moves", visits, i)
		}
	}
}

func BenchmarkStepBack(b *testing.B) {
	_, recorder, tape := record(b, 4001, dwarf.Names()...)
	for range 100 {
		recorder.Tick()
	}
	tape.Collect()
	tape.Forward(100)
	for b.Loop() {
		tape.Back()
		tape.Forward(1)
	}
}
