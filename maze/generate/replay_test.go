package generate_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

func squaresOf(g maze.Grid) string {
	var squares []byte
	for i := range g.Width() * g.Height() {
		squares = append(squares, "# SF"[g.At(maze.Point{X: i % g.Width(), Y: i / g.Width()})])
	}
	return string(squares)
}

func TestAReplayStepsBothWaysToTheSameMaze(t *testing.T) {
	for _, algorithm := range generate.Algorithms() {
		for _, contest := range []bool{false, true} {
			opts := generate.Options{Width: 15, Height: 11, Algorithm: algorithm, Braid: 0.3, Contest: contest}
			want, err := generate.New(t.Context(), opts, rand.New(rand.NewPCG(5, 0)))
			if err != nil {
				t.Fatal(err)
			}
			r, err := generate.Record(opts, rand.New(rand.NewPCG(5, 0)))
			if err != nil {
				t.Fatal(err)
			}
			var seen []string
			for step := range r.Steps() + 1 {
				r.Seek(step)
				seen = append(seen, squaresOf(r.Grid()))
			}
			if seen[r.Steps()] != squaresOf(want) || r.Maze().String() != want.String() || r.Rule() == "" {
				t.Errorf("%+v ends as\n%v", opts, r.Maze())
			}
			for step := r.Steps(); step >= 0; step-- {
				if r.Seek(step); squaresOf(r.Grid()) != seen[step] {
					t.Fatalf("%+v differs on the way back, at step %d", opts, step)
				}
			}
		}
	}
}

func TestPartsAreWhatIsJoined(t *testing.T) {
	r, err := generate.Record(generate.Options{Width: 15, Height: 11, Algorithm: "kruskal"}, rand.New(rand.NewPCG(5, 0)))
	if err != nil {
		t.Fatal(err)
	}
	for step := r.Steps(); step >= 0; step-- {
		r.Seek(step)
		parts := map[int]bool{}
		squares, links := 0, 0
		for i := range 15 * 11 {
			p := maze.Point{X: i % 15, Y: i / 15}
			if r.Grid().At(p) == maze.Wall {
				continue
			}
			squares++
			parts[r.Part(p)] = true
			for _, next := range []maze.Point{p.Step(maze.Right), p.Step(maze.Down)} {
				if r.Grid().At(next) == maze.Wall {
					continue
				}
				links++
				if r.Part(next) != r.Part(p) {
					t.Fatalf("at step %d, %v and %v are in two parts", step, p, next)
				}
			}
		}
		if len(parts) != squares-links { // as in any forest
			t.Fatalf("at step %d there are %d parts, want %d", step, len(parts), squares-links)
		}
	}
}
