package maze_test

import (
	"encoding/xml"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

func written(t rapid.TB, ending string, m *maze.Maze, path maze.Path) string {
	t.Helper()
	var file strings.Builder
	output, _ := maze.OutputFor(ending)
	if err := output.Write(&file, m, path); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// anyCells draws a maze of cells, and now and then changes a square of it.
func anyCells(t *rapid.T) *maze.Maze {
	side := rapid.IntRange(3, 9)
	opts := generate.Options{Width: 2*side.Draw(t, "columns") + 1, Height: 2*side.Draw(t, "rows") + 1, Contest: rapid.Bool().Draw(t, "contest")}
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	m, _ := generate.New(t.Context(), opts, random)
	d := m.Edit()
	for range random.IntN(3) {
		d.Set(maze.Point{X: random.IntN(opts.Width), Y: random.IntN(opts.Height)}, maze.Square(random.IntN(4)))
	}
	if changed, err := d.Maze(); err == nil {
		return changed
	}
	return m
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	for _, output := range maze.Outputs() {
		if output.Format == "" {
			continue
		}
		t.Run(output.Name, rapid.MakeCheck(func(t *rapid.T) {
			m := rapid.OneOf(rapid.Custom(anyCells), rapid.Custom(anyMaze)).Draw(t, "maze")
			if _, err := output.Check(m); err != nil {
				m, _ = generate.New(t.Context(), generate.Options{Width: m.Width() | 7, Height: m.Height() | 3, Contest: true}, rand.New(rand.NewPCG(1, 0)))
			}
			var path maze.Path
			if rapid.Bool().Draw(t, "solved") {
				path, _ = m.ShortestPath() // there need not be one
			}
			again, err := read(written(t, output.Endings[0], m, path), maze.Options{})
			if err != nil || again.Format() != output.Format || len(again.Notes()) > 0 {
				t.Fatalf("got %v, %v", again, err)
			}
			wantSameMaze(t, again, m)
		}))
	}
}

func TestAFirstRowThatLooksSpacedIsWrittenWithDots(t *testing.T) {
	const want = "#..#..#\n##S F##\n"
	if got := written(t, ".dat", mustRead(t, want, maze.Options{}), maze.Path{}); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestOutputs(t *testing.T) {
	const row = "#######\n#S F  #\n#######\n"
	for _, test := range []struct{ ending, maze, want string }{
		{".dat", small, "#S###\n#...#\n# #.F\n#####\n"},
		{".TXT", cells, lattice},
		{".num", row, " 0 0 1 0 1 1\n 1 0 1 0 1 0\n 2 0 1 1 1 0\n"},
	} {
		m := mustRead(t, test.maze, maze.Options{})
		path, _ := m.ShortestPath()
		if got := written(t, test.ending, m, path); got != test.want {
			t.Errorf("got\n%swant\n%s", got, test.want)
		}
	}
}

func TestCheckSaysWhatAFormatMakesOfAMaze(t *testing.T) {
	for _, test := range []struct{ ending, maze, want string }{
		{".num", small, "cannot hold this maze: it needs cells between thin walls, but the size 5x4 is not odd"},
		{".txt", "#####\n#S#F#\n# # #\n### #\n#####", "cannot hold this maze: it needs cells between thin walls, but the cell at 1,3 is a wall"},
		{".txt", "#####\n#S  #\n#   #\n#  F#\n#####", "the post at 2,2 is missing"},
		{".txt", "#####\n#SF #\n#####", "the one at 2,1 is between two"},
		{".txt", "#######\n#S F  #\n# # # #", "would look cut off"},
		{".num", cells, "the finish is not just the centre"},
		{".txt", cells, "the finish is not just the centre, which is the goal in mms"},
		{".txt", "#######\n#  F S#\n#######", "S is at 5,1, but in mms"},
		{".txt", "#######\n#S F  .\n#######", "the outer wall is open at 6,1, and mms opens only closed mazes"},
		{".txt", "#######\nS  F  #\n#######", "mms takes such a mark for a wall"},
	} {
		output, _ := maze.OutputFor(test.ending)
		notes, err := output.Check(mustRead(t, test.maze, maze.Options{}))
		if err != nil {
			notes = append(notes, err.Error())
		}
		if got := strings.Join(notes, "\n"); !strings.Contains(got, test.want) {
			t.Errorf("%q as %s: got %q, want %q", test.maze, test.ending, got, test.want)
		}
	}
}

func TestSVG(t *testing.T) {
	m := mustRead(t, cells, maze.Options{})
	path, _ := m.ShortestPath()
	var page struct {
		Width string `xml:"width,attr"`
		Paths []struct {
			D string `xml:"d,attr"`
		} `xml:"path"`
		Labels []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(written(t, ".svg", m, path)), &page); err != nil {
		t.Fatal(err)
	}
	const way, walls = "M1 3v-2h2", "M0 0h4M0 0v4M4 0v4 M2 2h2 M0 4h4"
	if page.Width != "70mm" || page.Paths[0].D != way || strings.Join(strings.Fields(page.Paths[1].D), " ") != walls || len(page.Labels) != 2 {
		t.Errorf("got %+v", page)
	}
}
