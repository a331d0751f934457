package replay

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

func record(t testing.TB, size int) (*maze.Maze, *Recorder, *Tape) {
	m, err := generate.New(t.Context(), generate.Options{Width: size, Height: size, Braid: 0.3}, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	entrants, _ := dwarf.Lineup(dwarf.Names(), 3)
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
	fmt.Fprint(&b, *tape.Frame())
	for _, board := range tape.boards {
		fmt.Fprint(&b, board.KnowsWalls())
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
		m, recorder, tape := record(t, 7)
		seen := map[int]string{}
		for _, by := range rapid.SliceOfN(rapid.IntRange(-4, 6), 1, 20).Draw(r, "moves") {
			want := max(tape.Frame().Tick+by, 0)
			for range -by {
				tape.Back()
			}
			for range by {
				if !recorder.simulation.Done() {
					recorder.Tick()
				}
			}
			tape.Collect()
			tape.Forward(max(by, 0))
			tick, got := tape.Frame().Tick, picture(m, tape)
			if before, ok := seen[tick]; ok && before != got || tick != want && !tape.Frame().Done {
				r.Fatalf("tick %d, want %d:\n%s\nwas\n%s", tick, want, got, before)
			}
			seen[tick] = got
		}
	})
}

func TestTheOldestTicksAreForgotten(t *testing.T) {
	_, recorder, tape := record(t, 201)
	tape.memory = 100_000
	for range 1000 {
		recorder.Tick()
	}
	tape.Collect()
	tape.Forward(1000)
	back := 0
	for tape.Back() {
		back++
	}
	if tape.weight > tape.memory || back < 50 || back > 200 || tape.Ahead() != back || tape.Frame().Tick != 1000-back {
		t.Errorf("%d bytes, %d steps back, to tick %d", tape.weight, back, tape.Frame().Tick)
	}
}

func TestAVisitPastTheCountIsNotTakenBack(t *testing.T) {
	m, _, _ := record(t, 7)
	board, visit := newBoard(m), change{visit: true}
	for i := range 300 {
		if counted := board.apply(&visit, 1); counted != (i < 255) {
			t.Fatalf("visit %d: counted is %v", i+1, counted)
		}
	}
}

func BenchmarkStepBack(b *testing.B) {
	_, recorder, tape := record(b, 4001)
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

func BenchmarkTick(b *testing.B) {
	_, recorder, tape := record(b, 1001)
	for i := 1; b.Loop(); i++ {
		recorder.Tick()
		if i%5000 == 0 {
			tape.Collect()
			tape.Forward(i)
		}
	}
}
