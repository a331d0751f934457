package maze_test

import (
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
)

func TestDraft(t *testing.T) {
	m := mazetest.MustRead(t, "S F\n", maze.Options{})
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

func TestParseFormat(t *testing.T) {
	for _, format := range maze.Formats() {
		for _, name := range []string{string(format), format.Flag(), strings.ToUpper(format.Flag())} {
			if got, err := maze.ParseFormat(name); got != format || err != nil {
				t.Errorf("%q gives %q, %v", name, got, err)
			}
		}
	}
	if _, err := maze.ParseFormat("blocks"); err == nil || !strings.Contains(err.Error(), "block-text") {
		t.Errorf("got %v, want the names", err)
	}
}
