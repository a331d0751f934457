package dwarf_test

import (
	"context"
	"errors"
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

const island = "#S#####\n#     #\n#     #\n#  F  #\n#     #\n#     #\n#######"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) *maze.Maze {
	return must(maze.Read("m", strings.NewReader(text), maze.Options{}))
}

func generated(opts generate.Options, seed uint64) *maze.Maze {
	return must(generate.New(context.Background(), opts, rand.New(rand.NewPCG(seed, 0))))
}

// walk runs one dwarf to its end, and returns every square that it stood on.
func walk(t rapid.TB, m *maze.Maze, name string, opts dwarf.Options) (dwarf.State, []maze.Point) {
	sim := must(dwarf.NewSimulation(m, must(dwarf.Lineup([]string{name}, 0)), opts))
	path := []maze.Point{m.Start()}
	err := sim.Run(context.Background(), func(moves []dwarf.Move) {
		path = append(path, moves[0].To)
		if len(path) > 100*m.Width()*m.Height() {
			t.Fatalf("%s never arrives in\n%v", name, m)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return sim.Snapshot().Dwarves[0], path
}

// treeAlgorithms make a maze of any size.
var treeAlgorithms = slices.DeleteFunc(generate.Algorithms(), func(name string) bool { return name == generate.Micromouse })

// solvableMaze draws a generated maze, with or without loops and holes, and with its ends anywhere.
func solvableMaze(t *rapid.T) *maze.Maze {
	seed := rapid.Uint64().Draw(t, "seed")
	d := generated(generate.Options{
		Width: 2*rapid.IntRange(2, 12).Draw(t, "columns") + 1, Height: 2*rapid.IntRange(2, 12).Draw(t, "rows") + 1,
		Algorithm: rapid.SampledFrom(treeAlgorithms).Draw(t, "algorithm"),
		Braid:     rapid.SampledFrom([]float64{0, 0.5}).Draw(t, "braid"),
	}, seed).Edit()
	random := rand.New(rand.NewPCG(seed, 1))
	for range rapid.SampledFrom([]int{0, 20, 1000}).Draw(t, "holes") {
		if p := (maze.Point{X: random.IntN(d.Width()), Y: random.IntN(d.Height())}); d.At(p) == maze.Wall {
			d.Set(p, maze.Floor)
		}
	}
	if rapid.Bool().Draw(t, "ends inside") {
		d.Set(maze.Point{X: d.Width() - 1, Y: d.Height() - 2}, maze.Floor)
		cells := random.Perm(d.Width() / 2 * (d.Height() / 2))
		for i, square := range []maze.Square{maze.Start, maze.Finish} {
			d.Set(maze.Point{X: cells[i]%(d.Width()/2)*2 + 1, Y: cells[i]/(d.Width()/2)*2 + 1}, square)
		}
	}
	return must(d.Maze())
}

func areNeighbours(a, b maze.Point) bool { return (a.X-b.X)*(a.X-b.X)+(a.Y-b.Y)*(a.Y-b.Y) == 1 }

func TestEachDwarfArrives(t *testing.T) {
	for _, name := range dwarf.Names() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			m := solvableMaze(t)
			end, path := walk(t, m, name, dwarf.Options{Seed: 1})
			if end.Status != dwarf.Arrived || end.Moves != len(path)-1 || slices.IndexFunc(path, m.IsFinish) != end.Moves {
				t.Fatalf("%+v in\n%v", end, m)
			}
			crossings := map[[2]maze.Point]int{}
			for i, p := range path[1:] {
				crossings[[2]maze.Point{path[i], p}]++
				switch {
				case name == "teleport" && slices.Contains(path[:i+1], p):
					t.Fatalf("twice on %v", p)
				case name != "teleport" && !areNeighbours(path[i], p):
					t.Fatalf("a jump from %v to %v", path[i], p)
				case name == "tremaux" && crossings[[2]maze.Point{path[i], p}] > 1:
					t.Fatalf("twice from %v to %v", path[i], p)
				}
			}
			if shortest := len(must(m.ShortestPath()).Steps); name == "path" && end.Moves != shortest {
				t.Fatalf("%d moves, want %d", end.Moves, shortest)
			}
		}))
	}
}

func TestFloodfillWalksTheShortestWayThatItKnowsOf(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := solvableMaze(t)
		known := m.Edit()
		for i := range m.Width() * m.Height() {
			if p := (maze.Point{X: i % m.Width(), Y: i / m.Width()}); !m.Open(p) {
				known.Set(p, maze.Floor)
			}
		}
		distanceFrom := func(p maze.Point) int {
			known.Set(p, maze.Start)
			return len(must(must(known.Maze()).ShortestPath()).Steps)
		}
		_, path := walk(t, m, "floodfill", dwarf.Options{})
		for i, p := range path[:max(len(path)-2, 0)] {
			for _, d := range maze.Directions() {
				if !m.Open(p.Step(d)) {
					known.Set(p.Step(d), maze.Wall)
				}
			}
			if distanceFrom(path[i+1]) != distanceFrom(p)-1 {
				t.Fatalf("the step from %v to %v is a detour in\n%v", p, path[i+1], m)
			}
		}
	})
}

func TestFollowers(t *testing.T) {
	const fork, room = "##S##\n#   #\n# #F#\n#####", "#####\n#   #\n# S #\n#   #\n###F#"
	for _, test := range []struct{ maze, name, want string }{
		{fork, "left", "[2,0 2,1 3,1 3,2]"},
		{fork, "right", "[2,0 2,1 1,1 1,2 1,1 2,1 3,1 3,2]"},
		{room, "left", "[2,2 2,1 3,1 3,2 3,3 3,4]"},
		{room, "right", "[2,2 2,1 1,1 1,2 1,3 2,3 3,3 3,4]"},
	} {
		if _, path := walk(t, parse(test.maze), test.name, dwarf.Options{Strict: true}); fmt.Sprint(path) != test.want {
			t.Errorf("%s walks %v, want %s", test.name, path, test.want)
		}
	}
}

func TestCircling(t *testing.T) {
	for _, name := range []string{"left", "right"} {
		if end, _ := walk(t, parse(island), name, dwarf.Options{}); end.Status != dwarf.Arrived || !strings.Contains(end.Note, "circling at 1,0") {
			t.Errorf("got %+v", end)
		}
		end, _ := walk(t, parse(island), name, dwarf.Options{Strict: true})
		if end.Status.String() != "circling" || end.Moves != 18 || !errors.Is(end.Err, dwarf.ErrCircling) {
			t.Errorf("strict: got %+v", end)
		}
	}
}

func TestOneSeedGivesOneRun(t *testing.T) {
	m := generated(generate.Options{Width: 31, Height: 31}, 1)
	for _, name := range []string{"teleport", "tremaux"} {
		_, first := walk(t, m, name, dwarf.Options{Seed: 1})
		_, again := walk(t, m, name, dwarf.Options{Seed: 1})
		_, other := walk(t, m, name, dwarf.Options{Seed: 2})
		if !slices.Equal(first, again) || slices.Equal(first, other) {
			t.Errorf("%s does not go by its seed", name)
		}
	}
}

func TestTheBuiltinMazeEndsWithinFortySeconds(t *testing.T) {
	entrants := must(dwarf.Lineup(dwarf.DefaultNames(), dwarf.DefaultGap))
	for seed := range uint64(50) {
		sim := must(dwarf.NewSimulation(must(maze.Builtin(maze.Options{})), entrants, dwarf.Options{Seed: seed}))
		if err := sim.Run(t.Context(), nil); err != nil || sim.Snapshot().LastMove > 400 {
			t.Errorf("got %+v, %v", sim.Snapshot(), err)
		}
	}
}

func TestLineupRefusesAStranger(t *testing.T) {
	if _, err := dwarf.Lineup([]string{"Left", "gimli"}, 0); err == nil || !strings.Contains(err.Error(), `"gimli": there are left,`) {
		t.Errorf("got %v", err)
	}
}

// The time for a move should not depend on the size, except for floodfill's.
func BenchmarkWalk(b *testing.B) {
	for _, name := range dwarf.Names() {
		for _, side := range []int{1265, 4001} {
			b.Run(fmt.Sprint(name, "/", side), func(b *testing.B) {
				m := generated(generate.Options{Width: side, Height: side}, 1)
				moves := 0
				for b.Loop() {
					sim := must(dwarf.NewSimulation(m, must(dwarf.Lineup([]string{name}, 0)), dwarf.Options{Seed: uint64(moves)}))
					if err := sim.Run(b.Context(), nil); err != nil {
						b.Fatal(err)
					}
					moves += sim.Snapshot().Dwarves[0].Moves
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(moves), "ns/move")
			})
		}
	}
}
