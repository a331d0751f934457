package generate_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

// treeAlgorithms make a perfect maze of any size.
var treeAlgorithms = slices.DeleteFunc(generate.Algorithms(), func(name string) bool { return name == generate.Micromouse })

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func newMaze(t rapid.TB, opts generate.Options, seed uint64) *maze.Maze {
	t.Helper()
	m, err := generate.New(context.Background(), opts, seeded(seed))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// A census counts what can be reached from the start.
type census struct{ squares, cells, links, deadEnds int }

func survey(m *maze.Maze) (c census) {
	seen := maze.NewSet(m.Width(), m.Height())
	seen.Add(m.Start())
	for queue := []maze.Point{m.Start()}; len(queue) > 0; queue = queue[1:] {
		p, exits := queue[0], 0
		for _, d := range maze.Directions() {
			if next := p.Step(d); m.Open(next) {
				exits++
				if !seen.Has(next) {
					seen.Add(next)
					queue = append(queue, next)
				}
			}
		}
		c.squares, c.cells, c.links = c.squares+1, c.cells+p.X%2*(p.Y%2), c.links+exits
		if exits == 1 && m.At(p) == maze.Floor {
			c.deadEnds++
		}
	}
	c.links /= 2
	return c
}

func TestEachAlgorithmMakesASpanningTree(t *testing.T) {
	for _, name := range treeAlgorithms {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			columns, rows := rapid.IntRange(1, 25).Draw(t, "columns"), rapid.IntRange(1, 25).Draw(t, "rows")
			m := newMaze(t, generate.Options{Width: 2*columns + 1, Height: 2*rows + 1, Algorithm: name}, rapid.Uint64().Draw(t, "seed"))
			if c := survey(m); c.cells != columns*rows || c.links != c.squares-1 || c.squares != 2*c.cells+1 {
				t.Fatalf("%+v in\n%v", c, m)
			}
		}))
	}
}

func TestLongThinMazes(t *testing.T) {
	for _, name := range treeAlgorithms {
		for _, size := range [][2]int{{5, 40_001}, {40_001, 3}} {
			m := newMaze(t, generate.Options{Width: size[0], Height: size[1], Algorithm: name}, 1)
			if c := survey(m); c.cells != size[0]/2*(size[1]/2) || c.links != c.squares-1 {
				t.Errorf("%s %v: %+v", name, size, c)
			}
		}
	}
}

func TestDeadEndsAreTypical(t *testing.T) {
	for name, want := range map[string]float64{"backtracker": 0.10, "prim": 0.35, "kruskal": 0.30, "wilson": 0.29, "eller": 0.29, "division": 0.27} {
		c := survey(newMaze(t, generate.Options{Width: 201, Height: 201, Algorithm: name}, 1))
		if got := float64(c.deadEnds) / float64(c.cells); math.Abs(got-want) > 0.02 {
			t.Errorf("%s: %.3f of the cells are dead ends, want about %.2f", name, got, want)
		}
	}
}

func TestWilsonIsUniform(t *testing.T) {
	const trees, each = 15, 400 // a grid of 3x2 cells has 15 spanning trees
	counts := map[string]int{}
	for seed := range uint64(trees * each) {
		counts[newMaze(t, generate.Options{Width: 7, Height: 5, Algorithm: "wilson"}, seed).String()]++
	}
	for m, n := range counts {
		if len(counts) != trees || n < each*0.8 || n > each*1.2 {
			t.Errorf("one of %d mazes came %d times, want about %d:\n%s", len(counts), n, each, m)
		}
	}
}

func TestBraid(t *testing.T) {
	var deadEnds []int
	for _, share := range []float64{0, 0.5, 1} {
		deadEnds = append(deadEnds, survey(newMaze(t, generate.Options{Width: 61, Height: 61, Algorithm: "prim", Braid: share}, 1)).deadEnds)
	}
	if deadEnds[1] < deadEnds[0]/3 || deadEnds[1] > deadEnds[0]*2/3 || deadEnds[2] != 0 {
		t.Errorf("dead ends with no, half and full braiding: %v", deadEnds)
	}
}

func TestContest(t *testing.T) {
	for size, finishes := range map[[2]int]int{{33, 33}: 4, {7, 7}: 1, {9, 7}: 2, {3, 7}: 1} {
		m := newMaze(t, generate.Options{Width: size[0], Height: size[1], Contest: true}, 1)
		goals := slices.Collect(m.Finishes())
		if m.Start() != (maze.Point{X: 1, Y: size[1] - 2}) || len(goals) != finishes || m.Open(maze.Point{X: 1}) {
			t.Errorf("got\n%v", m)
		}
		if finishes > 1 && !m.Open(goals[0].Step(maze.Right)) {
			t.Errorf("the centre is no room:\n%v", m)
		}
	}
}

func TestStepsEndInTheSameMazeAndCanBeStopped(t *testing.T) {
	for _, name := range treeAlgorithms {
		opts := generate.Options{Width: 9, Height: 9, Algorithm: name, Braid: 0.5, Contest: true}
		for limit, stopped := 1, true; stopped; limit++ {
			draft, steps, err := generate.Steps(opts, seeded(1))
			if err != nil {
				t.Fatal(err)
			}
			taken := 0
			for p := range steps {
				taken++
				if taken == limit || !draft.Contains(p) {
					break
				}
			}
			stopped = taken == limit
			if !stopped {
				if got, err := draft.Maze(); err != nil || got.String() != newMaze(t, opts, 1).String() {
					t.Errorf("%s: the steps end in\n%v%v", name, got, err)
				}
			}
		}
	}
}

func TestNewRefuses(t *testing.T) {
	for want, opts := range map[string]generate.Options{
		"must be odd":                           {Width: 4, Height: 5},
		"at least 3":                            {Width: 1, Height: 5},
		"a contest maze":                        {Width: 5, Height: 5, Contest: true},
		"no algorithm":                          {Width: 5, Height: 5, Algorithm: "best"},
		"the braid is NaN":                      {Width: 5, Height: 5, Braid: math.NaN()},
		"2^26 (67,108,864) squares for kruskal": {Width: 8193, Height: 8193, Algorithm: "kruskal"},
		"past the limit":                        {Width: 16385, Height: 16385},
	} {
		if _, err := generate.New(t.Context(), opts, seeded(1)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %s", opts, err, want)
		}
	}
}

func TestNewStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generate.New(ctx, generate.Options{Width: 501, Height: 501}, seeded(1)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// progressLog records the share that is done, each time.
type progressLog []float64

func (p *progressLog) Set(done, total int) { *p = append(*p, float64(done)/float64(total)) }

func TestNewTellsItsProgress(t *testing.T) {
	var shares progressLog
	newMaze(t, generate.Options{Width: 301, Height: 301, Progress: &shares}, 1)
	if len(shares) < 2 || !slices.IsSorted(shares) || math.Abs(shares[len(shares)-1]-1) > 0.1 {
		t.Errorf("got %v", shares)
	}
}

func Example() {
	opts := generate.Options{Width: 21, Height: 11, Algorithm: "wilson"}
	m, err := generate.New(context.Background(), opts, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Start(), slices.Collect(m.Finishes()))
	// Output: 1,0 [20,9]
}

func BenchmarkNew(b *testing.B) {
	for _, name := range treeAlgorithms {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				newMaze(b, generate.Options{Width: 4001, Height: 4001, Algorithm: name}, 1)
			}
		})
	}
}
