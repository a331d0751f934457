package search_test

import (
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
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
	"github.com/cubemaze/cubemaze/maze/search"
)

func Example() {
	const room = `###########
#         #
#     #   #
#  S  #   #
#     #   #
#     #  F#
###########
`
	m, err := maze.Read("room", strings.NewReader(room), maze.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, method := range search.Methods() {
		result := search.Run(m, method)
		fmt.Println(method.Name, len(result.Way.Steps), result.Expanded)
	}
	// Output:
	// bfs 12 41
	// dfs 30 33
	// greedy 16 22
	// astar 12 25
}

func nearestFinish(m *maze.Maze, p maze.Point) int {
	nearest := math.MaxInt
	for finish := range m.Finishes() {
		nearest = min(nearest, p.Manhattan(finish))
	}
	return nearest
}

// A waiting is a square in the frontier of the plain search below.
type waiting struct {
	at                 maze.Point
	distance, estimate int
}

// TestEachStepKeepsTheRule follows a replay with a frontier that is a plain list, oldest first.
func TestEachStepKeepsTheRule(t *testing.T) {
	candidates := map[string]func(frontier []waiting) []waiting{
		"bfs":    func(frontier []waiting) []waiting { return frontier[:1] },
		"dfs":    func(frontier []waiting) []waiting { return frontier[len(frontier)-1:] },
		"greedy": func(frontier []waiting) []waiting { return least(frontier, func(w waiting) int { return w.estimate }) },
		"astar": func(frontier []waiting) []waiting {
			return least(least(frontier, func(w waiting) int { return w.distance + w.estimate }), func(w waiting) int { return w.estimate })
		},
	}
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Noise(t)
		for _, method := range search.Methods() {
			r := search.Record(m, method)
			frontier := []waiting{{at: m.Start()}}
			visited := map[maze.Point]bool{}
			for !r.Done() {
				r.Seek(r.Step() + 1)
				here := r.InHand()
				if !slices.ContainsFunc(candidates[method.Name](frontier), func(w waiting) bool { return w.at == here && w.distance == r.Distance(here) }) {
					t.Fatalf("%s takes %v at step %d in\n%v", method.Name, here, r.Step(), m)
				}
				visited[here] = true
				frontier = slices.DeleteFunc(frontier, func(w waiting) bool { return w.at == here })
				for _, d := range maze.Directions() {
					if next := here.Step(d); m.Open(next) && !visited[next] && !m.IsFinish(here) {
						frontier = append(frontier, waiting{next, r.Distance(here) + 1, nearestFinish(m, next)})
					}
				}
			}
			if r.Found != m.IsFinish(r.InHand()) || !r.Found && len(frontier) > 0 {
				t.Fatalf("%s ends on %v in\n%v", method.Name, r.InHand(), m)
			}
		}
	})
}

func least(frontier []waiting, key func(waiting) int) []waiting {
	lowest := key(slices.MinFunc(frontier, func(a, b waiting) int { return key(a) - key(b) }))
	return slices.DeleteFunc(slices.Clone(frontier), func(w waiting) bool { return key(w) > lowest })
}

func TestWays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Noise(t)
		shortest, _, err := m.Distance()
		for _, method := range search.Methods() {
			result := search.Run(m, method)
			if result.Found != (err == nil) {
				t.Fatalf("%s: found is %v, but the error is %v", method.Name, result.Found, err)
			}
			if !result.Found {
				continue
			}
			for p := range result.Way.Points() {
				if !m.Open(p) {
					t.Fatalf("%s walks through the wall at %v", method.Name, p)
				}
			}
			way := result.Way
			if way.Start != m.Start() || way.End() != result.Finish || !m.IsFinish(way.End()) || method.ByDistance && len(way.Steps) != shortest {
				t.Fatalf("%s takes %d steps to %v, and the shortest way has %d", method.Name, len(way.Steps), way.End(), shortest)
			}
		}
	})
}

func TestAReplayStepsBothWays(t *testing.T) {
	states := func(r *search.Replay) (all []search.State, counts [3]int) {
		for i := range r.Maze().Width() * r.Maze().Height() {
			state := r.State(maze.Point{X: i % r.Maze().Width(), Y: i / r.Maze().Width()})
			all = append(all, state)
			counts[state]++
		}
		return all, counts
	}
	rapid.Check(t, func(t *rapid.T) {
		r := search.Record(mazetest.Noise(t), rapid.SampledFrom(search.Methods()).Draw(t, "method"))
		step := rapid.IntRange(0, r.Expanded).Draw(t, "step")
		r.Seek(step)
		forwards, _ := states(r)
		r.Seek(math.MaxInt)
		r.Seek(step)
		back, counts := states(r)
		if !slices.Equal(forwards, back) || counts[search.Visited] != step || counts[search.Frontier] != r.FrontierSize() {
			t.Fatalf("at step %d the states number %v, and the frontier %d", step, counts, r.FrontierSize())
		}
	})
}

func BenchmarkRun(b *testing.B) {
	m, err := generate.New(b.Context(), generate.Options{Width: 4001, Height: 4001}, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		b.Fatal(err)
	}
	for _, method := range search.Methods() {
		b.Run(method.Name, func(b *testing.B) {
			for b.Loop() {
				search.Run(m, method)
			}
		})
	}
}
