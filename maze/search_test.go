package maze_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
)

// distances is the textbook search, to judge the real one by.
func distances(m *maze.Maze) (all map[maze.Point]int, nearestFinish int) {
	all, nearestFinish = map[maze.Point]int{m.Start(): 0}, -1
	for queue := []maze.Point{m.Start()}; len(queue) > 0; queue = queue[1:] {
		if m.IsFinish(queue[0]) && nearestFinish < 0 {
			nearestFinish = all[queue[0]]
		}
		for _, d := range maze.Directions() {
			next := queue[0].Step(d)
			if _, seen := all[next]; m.Open(next) && !seen {
				all[next], queue = all[queue[0]]+1, append(queue, next)
			}
		}
	}
	return all, nearestFinish
}

func TestShortestPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Noise(t)
		want, length := distances(m)
		path, err := m.ShortestPath()
		if length < 0 {
			if !errors.Is(err, maze.ErrNoPath) {
				t.Fatalf("got %v, want no path", err)
			}
			return
		}
		steps, last := 0, m.Start()
		for last = range path.Points() {
			if !m.Open(last) || want[last] != steps {
				t.Fatalf("step %d is on %v in\n%v", steps, last, m)
			}
			steps++
		}
		if err != nil || len(path.Steps) != length || !m.IsFinish(last) {
			t.Fatalf("got %d steps to %v, %v; want %d", len(path.Steps), last, err, length)
		}
	})
}

func TestDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Noise(t)
		want, nearest := distances(m)
		if steps, finish, err := m.Distance(); (err != nil) != (nearest < 0) || err == nil && (steps != nearest || want[finish] != steps) {
			t.Fatalf("got %d steps to %v, %v; want %d", steps, finish, err, nearest)
		}
		for finish := range m.Finishes() {
			length, isReached := want[finish]
			steps, err := m.Bidirectional(finish, rapid.IntRange(1, 40).Draw(t, "round"))
			if errors.Is(err, maze.ErrNoPath) == isReached || isReached && steps != length {
				t.Fatalf("got %d steps to %v, %v; want %d in\n%v", steps, finish, err, length, m)
			}
		}
	})
}
