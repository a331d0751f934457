package format_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
)

// generated returns a small maze with a gap at the top left and one at the bottom right.
func generated(t testing.TB, seed uint64) *maze.Maze {
	t.Helper()
	random, algorithms := rand.New(rand.NewPCG(seed, 0)), []string{"backtracker", "prim", "wilson", "division"}
	opts := generate.Options{Width: 9 + 2*random.IntN(8), Height: 9 + 2*random.IntN(5), Algorithm: algorithms[seed%4], Braid: float64(seed % 3 / 2)}
	m, err := generate.New(t.Context(), opts, random)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func wantNote(t *testing.T, m *maze.Maze, words string) {
	t.Helper()
	if notes := strings.Join(m.Notes(), "\n"); !strings.Contains(notes, words) || words == "" && notes != "" {
		t.Errorf("the notes are %q, want %q", notes, words)
	}
}

// drawRows draws each row some number of times, with what square gives for each of its squares.
func drawRows(m *maze.Maze, times func(y int) int, square func(x, y int, isWall bool) string) string {
	var text strings.Builder
	for y := range m.Height() {
		row := ""
		for x := range m.Width() {
			row += square(x, y, !m.Open(maze.Point{X: x, Y: y}))
		}
		text.WriteString(strings.Repeat(row+"\n", times(y)))
	}
	return text.String()
}

func once(int) int { return 1 }

func either(isWall bool, wall, floor string) string {
	if isWall {
		return wall
	}
	return floor
}

func asGrid(wall, floor string) func(*maze.Maze) string {
	return func(m *maze.Maze) string {
		return drawRows(m, once, func(_, _ int, isWall bool) string { return either(isWall, wall, floor) })
	}
}

func asLattice(post, level, upright string, lines int) func(*maze.Maze) string {
	blank := strings.Repeat(" ", len([]rune(level)))
	return func(m *maze.Maze) string {
		return drawRows(m, func(y int) int { return 1 + y%2*(lines-1) }, func(x, y int, isWall bool) string {
			return either(isWall, [2][2]string{{post, level}, {upright, blank}}[y%2][x%2], either(x%2 == 0, " ", blank))
		})
	}
}

func asBoxLines(width, lines int) func(*maze.Maze) string {
	return func(m *maze.Maze) string {
		return drawRows(m, func(y int) int { return 1 + y%2*(lines-1) }, func(x, y int, isWall bool) string {
			if x%2 == 1 {
				return strings.Repeat(either(isWall, "─", " "), width)
			}
			arms := 0
			for _, d := range maze.Directions() {
				if p := (maze.Point{X: x, Y: y}).Step(d); isWall && m.Contains(p) && !m.Open(p) {
					arms |= 1 << d
				}
			}
			return string([]rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")[arms])
		})
	}
}

func asUnderscores(post, floor string) func(*maze.Maze) string {
	return func(m *maze.Maze) string {
		return drawRows(m, func(y int) int { return 1 - y%2 }, func(x, y int, isWall bool) string {
			if x%2 == 1 {
				return either(isWall, floor, strings.Repeat(" ", len(floor)))
			}
			return either(y > 0 && !m.Open(maze.Point{X: x, Y: y - 1}), "|", post)
		})
	}
}

func TestEveryDrawingOfAMazeIsThatMaze(t *testing.T) {
	for _, test := range []struct {
		name, format string
		draw         func(*maze.Maze) string
	}{
		{"#", "block text", asGrid("#", " ")},
		{"X", "block text", asGrid("X", ".")},
		{"noughts", "block text", asGrid("0", " ")},
		{"stars", "block text", asGrid("*", " ")},
		{"shades", "block text", asGrid("▓", " ")},
		{"digits", "block text", asGrid("1", "0")},
		{"spaced", "spaced grid", asGrid("# ", ". ")},
		{"spaced spaces", "spaced grid", asGrid("# ", "  ")},
		{"spaced digits", "spaced grid", asGrid("1 ", "0 ")},
		{"two spaces", "spaced grid", asGrid("#  ", "   ")},
		{"MATLAB's display", "spaced grid", asGrid("     1", "     0")},
		{"dashes for floor", "block text", asGrid("%", "-")},
		{"spaced dashes for floor", "spaced grid", asGrid("X ", "- ")},
		{"commas", "spaced grid", asGrid("1, ", "0, ")},
		{"decimals", "grid of decimals", asGrid("1.000000000000000000e+00 ", "0.000000000000000000e+00 ")},
		{"short decimals", "grid of decimals", asGrid("1.,", "0.,")},
		{"a spreadsheet", "spaced grid", asGrid("#;", ";")},
		{"tabs", "spaced grid", asGrid("#\t", ".\t")},
		{"quotes", "spaced grid", asGrid(`"#",`, `" ",`)},
		{"+---+", "micromouse text", asLattice("+", "---", "|", 1)},
		{"+--+", "lattice", asLattice("+", "--", "|", 1)},
		{"o----o", "lattice", asLattice("o", "----", "|", 1)},
		{"tall cells", "lattice", asLattice("+", "-----", "|", 2)},
		{"tall narrow cells", "lattice", asLattice("+", "---", "|", 2)},
		{"all #", "mms map", asLattice("#", "###", "#", 1)},
		{"no posts", "mms map", asLattice(" ", "---", "|", 1)},
		{"blank posts", "lattice", asLattice(" ", "-", "|", 1)},
		{"blank posts and tall cells", "lattice", asLattice(" ", "-----", "|", 2)},
		{"dashes for posts", "mms map", asLattice("-", "--", "|", 1)},
		{"box lines", "box lines", asBoxLines(3, 1)},
		{"narrow box lines", "box lines", asBoxLines(1, 1)},
		{"tall box lines", "box lines", asBoxLines(5, 2)},
		{"box lines without cell rows", "box lines", asBoxLines(1, 0)},
		{"box lines without cells", "box lines", asBoxLines(0, 0)},
		{"underscores", "underscores", asUnderscores(" ", "_")},
		{"joined underscores", "underscores", asUnderscores("_", "_")},
		{"wide underscores", "underscores", asUnderscores(".", "__")},
	} {
		t.Run(test.name, func(t *testing.T) {
			for seed := range uint64(40) {
				m := generated(t, seed)
				text := test.draw(m)
				trimmed := strings.Split(text, "\n")
				for i, row := range trimmed {
					trimmed[i] = strings.TrimRight(row, " ")
				}
				for _, text := range []string{text, strings.Join(trimmed, "\n")} {
					got, err := mazetest.Read(text, maze.Options{})
					if err != nil || string(got.Format()) != test.format || got.String() != m.String() {
						t.Fatalf("%s gives %v\n%v", text, err, got)
					}
					wantNote(t, got, "two gaps")
				}
			}
		})
	}
}

func TestReadSaysWhatItAssumed(t *testing.T) {
	const narrow, wide = "+--+--+\n|     |\n+--+--+", "#########\n#S  #   #\n#   #   #\n#      F#\n#########\n"
	at := func(x, y int) *maze.Point { return &maze.Point{X: x, Y: y} }
	for _, test := range []struct {
		name, text, want, note string
		opts                   maze.Options
	}{
		{name: "a clean file", text: small, want: small},
		{name: "a title", text: "My maze\n" + small, want: small, note: `line 1, "My maze", was left out as a title`},
		{name: "a title as wide as the maze", text: "Maze #3\n#S   F#", want: "#S   F#\n", note: "left out as a title"},
		{name: "comments", text: small + "\n// by me\n// today", want: small, note: "2 lines from line 6"},
		{name: "a comment as wide as the maze", text: "# maze1\n#S   F#", want: "#S   F#\n", note: "left out as a title"},
		{name: "the end of a DOS file", text: small + "\x1a", want: small},
		{name: "an open room", text: "S    \n     \n    F", want: "S    \n     \n    F\n"},
		{name: "a slip in a spaced grid", text: "# # # #\n# SF  #", opts: maze.Options{Format: "block text"}, want: "#.#.#.#\n# SF  #\n"},
		{name: "pluses among X", text: "XS+ FX\nX    X", want: "#S# F#\n#    #\n", note: "'+' at 1:3, were taken for walls"},
		{name: "a way in stars among X", text: "XS*FX\nXXXXX", want: "#S F#\n#####\n", note: "drawn way"},
		{name: "more dashes than walls", text: "S---\n-X-F", want: "S   \n # F\n", note: "- was taken for floor"},
		{name: "noughts are no header", text: "0 000\n0   0\n000 0", want: "#S###\n#   #\n###F#\n", note: "0 was taken for wall"},
		{name: "rows and columns", text: "4 5\n" + small, want: small, note: "header on line 1"},
		{name: "one number", text: "4\n" + small, want: small, note: "header on line 1"},
		{name: "a number a line", text: "5\n4\n" + small, want: small, note: "header on line 1"},
		{name: "a size in cells", text: "2x2\n" + lattice, want: cells, note: "header on line 1"},
		{name: "a size above digits", text: "3 3\n101\n100\n111", want: "#S#\n# F\n###\n", note: "1 was taken for wall"},
		{name: "ends in a header and in the maze", text: "5 4\n1 0\n4 2\n" + small, want: small, note: "other numbers were left out"},
		{name: "a list of lists", text: "maze = [\n  [1, 0, 1],\n  [1, 0, 1]\n]", want: "#S#\n#F#\n", note: "two gaps"},
		{name: "Python's csv on Windows", text: "1,0,1\r\r\n1,0,1\r\r\n", want: "#S#\n#F#\n", note: "empty lines between"},
		{name: "an array", text: "[[1 0 1]\n [1 0 1]]", want: "#S#\n#F#\n", note: "two gaps"},
		{name: "digits six wide", text: "1 0 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 0 1", want: "#S####\n#    #\n####F#\n", note: "two gaps"},
		{name: "num of only 0 and 1", text: "0 0 1 0 1 1\n1 0 1 1 1 0", want: "#####\n#S F#\n#####\n"},
		{name: "X with marks against it", text: "XsXX\nX.eX\nXXXX", want: "#S##\n# F#\n####\n", note: "X was taken for wall"},
		{name: "Pac-Man", text: "%%%%%%\n%P G.%\n%%%%%%", want: "######\n#S  F#\n######\n", note: "ghosts"},
		{name: "a way in stars", text: "#S**F#", want: "#S  F#\n", note: "drawn way"},
		{name: "narrow doors", text: "+---+\n| S |\n+- -+\n| G |\n+---+", want: "###\n#S#\n# #\n#F#\n###\n"},
		{name: "marks in the border", text: "+ S +---+\n|       E\n+---+---+", want: "#S###\n#   F\n#####\n"},
		{name: "a mark over an underscore", text: " _ _\n|S  |\n|_ F|", want: "#####\n#S  #\n# # #\n#  F#\n#####\n", note: "hides whether"},
		{name: "box lines as blocks", text: "┌────┐\n│S │F│\n│    │\n└────┘", want: "######\n#S #F#\n#    #\n######\n"},
		{name: "a closed lattice", text: "+--+--+--+\n|        |\n+--+--+--+", want: "#######\n#S F  #\n#######\n", note: "the centre was assumed"},
		{name: "wide corridors with marks", text: wide, want: wide},
		{name: "a wide gap", text: "#  ##\n#   #\n##  #", want: "#S ##\n#   #\n##FF#\n", note: "two gaps"},
		{name: "the start in the second gap", text: "# #\n# #", opts: maze.Options{Start: at(1, 1)}, want: "#F#\n#S#\n", note: "two gaps"},
		{name: "one end in cells", text: narrow, opts: maze.Options{Finish: at(3, 1)}, want: "#####\n#S F#\n#####\n", note: "bottom-left"},
		{name: "both ends in cells", text: narrow, opts: maze.Options{Start: at(1, 1), Finish: at(3, 1)}, want: "#####\n#S F#\n#####\n"},
		{name: "ends in characters", text: narrow, opts: maze.Options{Format: "block text", Start: at(1, 1), Finish: at(5, 1)}, want: "#######\n#S   F#\n#######\n"},
		{name: "ends in squares", text: ". . .\n# # .", opts: maze.Options{Start: at(0, 0), Finish: at(2, 1)}, want: "S  \n##F\n"},
		{name: "wide corridors as cells", text: wide, opts: maze.Options{Format: "mms map"}, want: "#####\n#S# #\n# # #\n#  F#\n#####\n"},
		{name: "a door in a wall of dashes", text: " -----\n|S    |\n|--- -|\n|F    |\n -----", opts: maze.Options{Pad: true}, want: " ##### \n#S    #\n#### ##\n#F    #\n ##### \n"},
		{name: "digits in an open field", text: "S 0 0\n0 1 0\n0 0 F", want: "S  \n # \n  F\n", note: "1 was taken for wall"},
	} {
		t.Run(test.name, func(t *testing.T) {
			m := mazetest.MustRead(t, test.text, test.opts)
			if m.String() != test.want {
				t.Errorf("as %s, got\n%vwant\n%s", m.Format(), m, test.want)
			}
			wantNote(t, m, test.note)
		})
	}
}

func TestNoPathNamesWhatWasAssumed(t *testing.T) {
	for text, want := range map[string]string{
		"o---o---o---o\n|   |       |\no---o---o---o": "the centre was assumed: give --finish",
		"1 0 1 1 1 1\n0 0 1 1 1 1\n2 0 1 1 1 1":       "the centre was assumed: give --finish",
	} {
		_, err := mazetest.MustRead(t, text, maze.Options{}).ShortestPath()
		if !errors.Is(err, maze.ErrNoPath) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnErrorSaysWhatTheFileWasTakenFor(t *testing.T) {
	_, err := mazetest.Read("1 1 1\n1 0 1\n1 1 1", maze.Options{})
	fault, ok := errors.AsType[*maze.Error](err)
	if want := []string{"read as spaced grid", "1 was taken for wall, and 0 for floor; --format zero-walls swaps them"}; !ok || !slices.Equal(fault.Details(), want) {
		t.Errorf("got %#v", err)
	}
}

// closed returns a maze without gaps, with its ends in its first and its last cell.
func closed(t testing.TB, seed uint64) *maze.Maze {
	t.Helper()
	m := generated(t, seed)
	d := m.Edit()
	d.Set(m.Start(), maze.Wall)
	for p := range m.Finishes() {
		d.Set(p, maze.Wall)
	}
	d.Set(maze.Point{X: 1, Y: 1}, maze.Start)
	d.Set(maze.Point{X: m.Width() - 2, Y: m.Height() - 2}, maze.Finish)
	m, err := d.Maze()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func endsOf(m *maze.Maze) maze.Options {
	return maze.Options{Start: new(m.Start()), Finish: &slices.Collect(m.Finishes())[0]}
}

func TestBlankPostsDoNotLeak(t *testing.T) {
	for seed := range uint64(200) {
		m, width, lines := closed(t, seed), 1+int(seed%5), 1+int(seed/5%2)
		level, upright := [3]string{"-", "─", "="}[seed%3], [3]string{"|", "│", "|"}[seed%3]
		hasBorder, floor := seed%7 == 0 && level == "-", either(seed%11 == 0 && level == "-", ".", " ")
		text := drawRows(m, func(y int) int { return 1 + y%2*(lines-1) }, func(x, y int, isWall bool) string {
			switch {
			case x%2 == 1 && y%2 == 1:
				return floor + strings.Repeat(" ", width-1)
			case x%2 == 1:
				return strings.Repeat(either(isWall, level, " "), width)
			case y%2 == 1:
				return either(isWall, upright, " ")
			}
			return either(hasBorder && (x == 0 || y == 0 || x == m.Width()-1 || y == m.Height()-1), "+", " ")
		})
		rows := strings.Split(text, "\n")
		for y, mark := range map[int]string{1: upright + "S", len(rows) - 3: "F" + upright} {
			if row := []rune(rows[y]); y == 1 {
				rows[y] = mark + string(row[2:])
			} else {
				rows[y] = string(row[:len(row)-2]) + mark
			}
		}
		for text, opts := range map[string]maze.Options{text: endsOf(m), strings.Join(rows, "\n"): {}} {
			if got, err := mazetest.Read(text, opts); err != nil || got.String() != m.String() {
				t.Fatalf("%s gives %v\n%v", text, err, got)
			}
		}
	}
}

func TestGivenEndsChangeNoWall(t *testing.T) {
	for name, draw := range map[maze.Format]func(*maze.Maze) string{
		"lattice":     asLattice("+", "--", "|", 1),
		"mms map":     asLattice("#", "###", "#", 1),
		"spaced grid": asGrid("# ", ". "),
		"PNG":         func(m *maze.Maze) string { return encode(t, style{1, 2, 0, black, white}.draw(m)) },
	} {
		m := generated(t, 1)
		for x := 1; x < m.Width(); x += 2 {
			got := mazetest.MustRead(t, draw(m), maze.Options{Start: &maze.Point{X: x, Y: 1}, Finish: &maze.Point{X: 1, Y: 3}})
			if got.Format() != name || asGrid("#", " ")(got) != asGrid("#", " ")(m) {
				t.Errorf("%s from %d,1 is read as %s:\n%v", name, x, got.Format(), got)
			}
		}
	}
}

func TestAFileThatTwoFormatsFitIsRefused(t *testing.T) {
	for text, want := range map[string]map[maze.Format]string{
		"#S--F#\n#    #":      {"block text": "#S##F#\n#    #\n", "drawn way": "#S  F#\n#    #\n"},
		"0 1 0\n0 1 0\n0 1 0": {"spaced grid": "S#F\n #F\n #F\n", "zero walls": "#S#\n# #\n#F#\n"},
		"00000\n0S1F0\n00000": {"block text": ".....\n.S#F.\n.....\n", "zero walls": "#####\n#S F#\n#####\n"},
		" ### ### \n# S # F #\n         \n#       #\n ### ### ": {
			"mms map":    "#####\n#S#F#\n# # #\n#   #\n#####\n",
			"block text": " ### ### \n# S # F #\n         \n#       #\n ### ### \n",
		},
	} {
		_, err := mazetest.Read(text, maze.Options{})
		fault, ok := errors.AsType[*maze.Error](err)
		if !ok || len(fault.Readings) != len(want) {
			t.Errorf("%q: got %v", text, err)
			continue
		}
		for _, reading := range fault.Readings {
			m := mazetest.MustRead(t, text, maze.Options{Format: reading.Format})
			if m.String() != want[reading.Format] || m.Format() != reading.Format || !strings.Contains(err.Error(), reading.Format.Flag()) {
				t.Errorf("%q, refused with %q, is as %s:\n%v", text, err, reading.Format, m)
			}
		}
	}
}
