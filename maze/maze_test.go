package maze_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

// anyMaze draws a grid of noise, which need not have a path.
func anyMaze(t *rapid.T) *maze.Maze {
	width, height := rapid.IntRange(2, 140).Draw(t, "width"), rapid.IntRange(1, 30).Draw(t, "height")
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	walls := random.IntN(5)
	d, _ := maze.NewDraft(width, height)
	for i := range width * height {
		if random.IntN(10) >= walls {
			d.Set(maze.Point{X: i % width, Y: i / width}, maze.Floor)
		}
	}
	places := random.Perm(width * height)
	for n, i := range places[:min(len(places), rapid.IntRange(2, 20).Draw(t, "marks"))] {
		if p := (maze.Point{X: i % width, Y: i / width}); n == 0 {
			d.Set(p, maze.Start)
		} else {
			d.Set(p, maze.Finish)
		}
	}
	m, err := d.Maze()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func wantSameMaze(t rapid.TB, got, want *maze.Maze) {
	t.Helper()
	if got.Width() != want.Width() || got.Height() != want.Height() {
		t.Fatalf("got\n%vwant\n%v", got, want)
	}
	for y := range want.Height() {
		for x := range want.Width() {
			if p := (maze.Point{X: x, Y: y}); got.At(p) != want.At(p) {
				t.Fatalf("at %v: got\n%vwant\n%v", p, got, want)
			}
		}
	}
}

func TestWritingThenReadingIsTheIdentity(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMaze(t)
		var file strings.Builder
		if err := m.Write(&file); err != nil {
			t.Fatal(err)
		}
		again, err := read(file.String(), maze.Options{})
		if err != nil {
			t.Fatal(err)
		}
		wantSameMaze(t, again, m)
	})
}

func TestLargeFilesSurviveWritingAndReading(t *testing.T) {
	for _, size := range [][2]int{{63, 5001}, {65, 5001}, {1001, 401}, {150_001, 5}} {
		m, err := generate.New(t.Context(), generate.Options{Width: size[0], Height: size[1]}, rand.New(rand.NewPCG(1, 0)))
		if err != nil {
			t.Fatal(err)
		}
		text := m.String()
		if mustRead(t, text, maze.Options{}).String() != text {
			t.Errorf("%v: another maze", size)
		}
		// A longer last row means that no row before it can be taken over as it is.
		wider := strings.ReplaceAll(text[:len(text)-1], "\n", " \n") + "#\n"
		if mustRead(t, text[:len(text)-1]+"#", maze.Options{Pad: true}).String() != wider {
			t.Errorf("%v: another maze when padded", size)
		}
	}
}

func TestWriteRefusesStartOnFinish(t *testing.T) {
	if m := mustRead(t, small, maze.Options{Finish: &maze.Point{X: 1}}); m.Write(io.Discard) == nil {
		t.Error("wrote a file that would have no F")
	}
}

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

func TestSearchSpreadsByDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMaze(t)
		want, _ := distances(m)
		search := maze.NewSearch(m)
		for search.Step() {
			for p := range search.Frontier() {
				if want[p] != search.Distance() {
					t.Fatalf("%v is %d away, but in ring %d", p, want[p], search.Distance())
				}
			}
		}
		for p, distance := range want {
			if search.Reached(p) != (distance <= search.Distance()) {
				t.Fatalf("%v is %d away, and Reached is wrong after %d steps", p, distance, search.Distance())
			}
		}
	})
}

func TestShortestPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMaze(t)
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
		m := anyMaze(t)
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

func TestDraft(t *testing.T) {
	m := mustRead(t, "S F\n", maze.Options{})
	d := m.Edit()
	for _, step := range []struct {
		x      int
		square maze.Square
		want   string
	}{
		{1, maze.Wall, "S#F\n"},
		{9, maze.Start, "S#F\n"},
		{1, maze.Finish, "SFF\n"},
		{2, maze.Start, ".FS\n"},
		{1, maze.Floor, "the maze has no finish (F)"},
		{2, maze.Finish, "the maze has no start (S)"},
	} {
		d.Set(maze.Point{X: step.x}, step.square)
		if got, err := d.Maze(); err != nil && err.Error() != step.want || err == nil && got.String() != step.want {
			t.Errorf("got %v, %v; want %q", got, err, step.want)
		}
	}
	if m.String() != "S F\n" {
		t.Errorf("editing changed the maze to %q", m)
	}
}

func TestCheckSize(t *testing.T) {
	for size, fits := range map[[2]int]bool{
		{1 << 14, 1 << 14}: true, {maze.MaxSquares, 1}: true,
		{1 << 14, 1<<14 + 1}: false, {1 << 30, 1 << 30}: false, {0, 5}: false, {5, -1}: false, {16, 1 << 24}: true, {1, 1<<24 + 1}: false,
	} {
		if err := maze.CheckSize(size[0], size[1]); (err == nil) != fits {
			t.Errorf("%v: got %v", size, err)
		}
	}
}

func TestSet(t *testing.T) {
	s, corner, outside := maze.NewSet(3, 2), maze.Point{X: 0, Y: 1}, maze.Point{X: 3}
	s.Add(outside)
	if s.Has(outside) || s.Has(corner) {
		t.Error("a point outside the grid got in")
	}
	s.Add(corner)
	if !s.Has(corner) {
		t.Error("a point is missing")
	}
}

func TestParsePoint(t *testing.T) {
	if p, err := maze.ParsePoint("3, 14"); p.String() != "3,14" || err != nil {
		t.Errorf("got %v, %v", p, err)
	}
	for _, text := range []string{"", "3", "3,", "-1,2", "1,2,3", "x,y"} {
		if _, err := maze.ParsePoint(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestBuiltinFitsASmallTerminal(t *testing.T) {
	m, err := maze.Builtin(maze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := m.ShortestPath(); err != nil || m.Width() > 23 || m.Height() > 20 {
		t.Errorf("%dx%d, %v", m.Width(), m.Height(), err)
	}
}
