package format_test

import (
	"encoding/xml"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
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
			m := rapid.OneOf(rapid.Custom(anyCells), rapid.Custom(mazetest.Noise)).Draw(t, "maze")
			if _, err := output.Check(m); err != nil {
				m, _ = generate.New(t.Context(), generate.Options{Width: m.Width() | 7, Height: m.Height() | 3, Contest: true}, rand.New(rand.NewPCG(1, 0)))
			}
			var path maze.Path
			if rapid.Bool().Draw(t, "solved") {
				path, _ = m.ShortestPath() // there need not be one
			}
			again, err := mazetest.Read(written(t, output.Endings[0], m, path), maze.Options{})
			if err != nil || again.Format() != output.Format || len(again.Notes()) > 0 {
				t.Fatalf("got %v, %v", again, err)
			}
			mazetest.WantSame(t, again, m)
		}))
	}
}

func TestAFirstRowThatLooksSpacedIsWrittenWithDots(t *testing.T) {
	const want = "#..#..#\n##S F##\n"
	if got := written(t, ".dat", mazetest.MustRead(t, want, maze.Options{}), maze.Path{}); got != want {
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
		m := mazetest.MustRead(t, test.maze, maze.Options{})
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
		notes, err := output.Check(mazetest.MustRead(t, test.maze, maze.Options{}))
		if err != nil {
			notes = append(notes, err.Error())
		}
		if got := strings.Join(notes, "\n"); !strings.Contains(got, test.want) {
			t.Errorf("%q as %s: got %q, want %q", test.maze, test.ending, got, test.want)
		}
	}
}

func TestSVG(t *testing.T) {
	m := mazetest.MustRead(t, cells, maze.Options{})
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

func TestWritingThenReadingIsTheIdentity(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazetest.Noise(t)
		var file strings.Builder
		if err := m.Write(&file); err != nil {
			t.Fatal(err)
		}
		again, err := mazetest.Read(file.String(), maze.Options{})
		if err != nil {
			t.Fatal(err)
		}
		mazetest.WantSame(t, again, m)
	})
}

func TestLargeFilesSurviveWritingAndReading(t *testing.T) {
	for _, size := range [][2]int{{63, 5001}, {65, 5001}, {1001, 401}, {150_001, 5}} {
		m, err := generate.New(t.Context(), generate.Options{Width: size[0], Height: size[1]}, rand.New(rand.NewPCG(1, 0)))
		if err != nil {
			t.Fatal(err)
		}
		text := m.String()
		if mazetest.MustRead(t, text, maze.Options{}).String() != text {
			t.Errorf("%v: another maze", size)
		}
		// A longer last row means that no row before it can be taken over as it is.
		wider := strings.ReplaceAll(text[:len(text)-1], "\n", " \n") + "#\n"
		if mazetest.MustRead(t, text[:len(text)-1]+"#", maze.Options{Pad: true}).String() != wider {
			t.Errorf("%v: another maze when padded", size)
		}
	}
}

func TestWriteRefusesStartOnFinish(t *testing.T) {
	if m := mazetest.MustRead(t, small, maze.Options{Finish: &maze.Point{X: 1}}); m.Write(io.Discard) == nil {
		t.Error("wrote a file that would have no F")
	}
}

// mms tries a file as a map first, in which the first column of every second line is the west wall. It gives that
// up if the lines are even in number, or if that wall is open.
func TestMMSCannotTakeNumForAMap(t *testing.T) {
	for columns := 3; columns <= 12; columns++ {
		for rows := 3; rows <= 12; rows++ {
			m, err := generate.New(t.Context(), generate.Options{Width: 2*columns + 1, Height: 2*rows + 1, Contest: true}, rand.New(rand.NewPCG(1, 0)))
			if err != nil {
				t.Fatal(err)
			}
			lines := slices.Collect(strings.Lines(written(t, ".num", m, maze.Path{})))
			if len(lines)%2 == 1 && lines[1][0] != ' ' {
				t.Errorf("%dx%d cells would pass for a map", columns, rows)
			}
		}
	}
}
