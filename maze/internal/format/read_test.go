package format_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
)

const (
	small   = "#S###\n#   #\n# # F\n#####\n"
	lattice = "o---o---o\n|     G |\no   o---o\n| S     |\no---o---o\n"
	cells   = "#####\n#  F#\n# ###\n#S  #\n#####\n" // what lattice is read as
	num     = "0 0 0 0 1 1\n1 0 0 1 1 0\n2 0 0 1 1 1\n0 1 1 0 0 1\n1 1 1 0 0 0\n2 1 1 1 0 0\n"
	header  = "type octile\nheight 2\nwidth 4\nmap\n"
	arena   = header + ".G@O\nTS.W\n"
)

var arenaEnds = maze.Options{Start: &maze.Point{}, Finish: &maze.Point{X: 2, Y: 1}}

func TestRead(t *testing.T) {
	pad := maze.Options{Pad: true}
	long := strings.Repeat("# ", 40_000)
	tests := []struct {
		name, text, want string
		opts             maze.Options
	}{
		{name: "plain", text: small, want: small},
		{name: "dots and lower case", text: "#s###\n#...#\n#.#.f\n#####", want: small},
		{name: "full blocks and E", text: "█S███\n█   █\n█ █ E\n█████", want: small},
		{name: "lines and G", text: "+S--+\n|   |\n| | G\n+---+", want: small},
		{name: "one box", text: "+---+\n|S F|\n+---+", want: "#####\n#S F#\n#####\n"},
		{name: "lines without posts", text: "+---+---+\n|S  |  F|\n|       |\n+---+---+", want: "#########\n#S  #  F#\n#       #\n#########\n"},
		{name: "lines with walls at every second post", text: "+-+-+-+-+\n|S  |  F|\n+ +-+ + +\n|       |\n+-+-+-+-+", want: "#########\n#S  #  F#\n# ### # #\n#       #\n#########\n"},
		{name: "A to B", text: "#A###\n#   #\n# # B\n#####", want: small},
		{name: "marks side by side are no title", text: "SF#\n#FF", want: "SF#\n#FF\n"},
		{name: "floor at the end of a row", text: "S# \n  F", want: "S# \n  F\n"},
		{name: "a row of floor", text: "S#\n  \n#F", want: "S#\n  \n#F\n"},
		{name: "dots are no margin", text: "....\n.SF.\n....", want: "....\n.SF.\n....\n"},
		{name: "long rows", text: "S" + long + "#\n#" + long + "F", want: "S" + long + "#\n#" + long + "F\n"},
		{name: "padded", text: "S###\n\n#\t\n##F", opts: pad, want: "S###\n    \n#   \n##F \n"},
		{name: "ends given", text: "SS F\n####", opts: maze.Options{Start: &maze.Point{X: 3}, Finish: &maze.Point{}}, want: "F  S\n####\n"},
		{name: "lattice", text: lattice, want: cells},
		{name: "lattice with any wall", text: "+---+---+\nI     E :\n+   + = +\n| s     |\n+-- +--_+", want: cells},
		{name: "lattice with letters for walls", text: "+xxx+xxx+\nx     G x\n+   +xxx+\nx S     x\n+xxx+xxx+", want: cells},
		{name: "lattice with drawn walls", text: strings.NewReplacer("o", "+", "-", "─", "|", "│").Replace(lattice), want: cells},
		{name: "lattice with blocks for walls", text: strings.NewReplacer("o", "+", "-", "#", "|", "#").Replace(lattice), want: cells},
		{name: "dotted floor is no lattice", text: ".#s#.###.\n.......F.\n.###.###.", want: ".#S# ###.\n.      F.\n.### ###.\n"},
		{name: "lattice with a way out", text: "o---o---o\n| S   G |\no---o   o", want: "#####\n#S F#\n### #\n"},
		{name: "lattice unmarked", text: "+---+---+---+\n|           |\n+---+---+---+", want: "#######\n#S F  #\n#######\n"},
		{name: "lattice padded", text: "o---o---o\n| S   G\no---o---o", opts: pad, want: "#####\n#S F \n#####\n"},
		{name: "num", text: num, want: "#######\n#  F  #\n# # # #\n#S F# #\n#######\n"},
		{name: "num with a heading", text: "X Y N E S W\n" + num, want: "#######\n#  F  #\n# # # #\n#S F# #\n#######\n"},
		{name: "Moving AI", text: arena, opts: arenaEnds, want: "S ##\n# F#\n"},
		{name: "Moving AI padded", text: header + "..@\nT..W", opts: maze.Options{Start: arenaEnds.Start, Finish: arenaEnds.Finish, Pad: true}, want: "S # \n# F#\n"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := mazetest.MustRead(t, test.text, test.opts).String(); got != test.want {
				t.Errorf("got\n%.200s\nwant\n%.200s", got, test.want)
			}
		})
	}
}

func TestReadAsPeopleSaveIt(t *testing.T) {
	replace := func(old, by string) func(string) string {
		return func(s string) string { return strings.ReplaceAll(s, old, by) }
	}
	forms := map[string]func(string) string{
		"BOM":             func(s string) string { return "\ufeff" + s },
		"CRLF":            replace("\n", "\r\n"),
		"CR":              replace("\n", "\r"),
		"no last newline": strings.TrimSpace,
		"trailing space":  replace("\n", " \t\n"),
		"one stray space": func(s string) string { return strings.TrimSpace(s) + " \n" },
		"no-break space":  replace(" ", "\u00a0"),
		"blank lines":     func(s string) string { return "\n \n" + s + "\n\t\n" },
		"titles":          func(s string) string { return "Maze #3\n\n" + s + "\nŽlutá úloha, FS 2\n" },
		"titles of marks": func(s string) string { return "SAFE\n" + s + "Feb 3\n" },
		"many titles":     func(s string) string { return strings.Repeat("Some words\n", 5000) + s + strings.Repeat("\n", 50_000) },
		"indent":          func(s string) string { return "  " + strings.ReplaceAll(s, "\n", "\n  ") },
		"tab indent":      func(s string) string { return "\t" + strings.ReplaceAll(s, "\n", "\n\t") },
		"lower case":      strings.ToLower,
	}
	wall := strings.Repeat("#", 150) + "\n"
	tall := "S" + wall[1:] + strings.Repeat(strings.Repeat("# #", 50)+"\n"+wall, 1000) + "F" + wall[1:]
	for text, opts := range map[string]maze.Options{small: {}, tall: {}, lattice: {}, num: {}, arena: arenaEnds,
		"+--+--+\n|S    |\n+--+  +\n|F    |\n+--+--+\n": {}, "4 3\n# # # #\n# S . F\n# # # #\n": {}, "1,0,1\n1,0,0\n1,1,1\n": {},
		"XXXXXX\nXS  FX\nXXXXXX\n": {}, " _ _ _\n  |   |\n|_ _| |\n": {}, "┌─┬───┐\n│ ╵ ╷ │\n└───┴─┘\n": {},
	} {
		want := mazetest.MustRead(t, text, opts).String()
		for name, change := range forms {
			m, err := maze.Read("m", iotest.HalfReader(strings.NewReader(change(text))), opts)
			if err != nil || m.String() != want {
				t.Errorf("%s of %.40q: another maze, or %v", name, text, err)
			}
		}
	}
	if m, err := maze.Read("m", iotest.OneByteReader(strings.NewReader(forms["CRLF"](small))), maze.Options{}); err != nil || m.String() != small {
		t.Errorf("CRLF split between reads: %v, %v", m, err)
	}
}

func TestReadRefuses(t *testing.T) {
	wall := strings.Repeat("#", 100) + "\n"
	tests := []struct {
		text, want string
		opts       maze.Options
	}{
		{text: "", want: "m:1:1: no maze"},
		{text: strings.Repeat("\n", 250_000), want: "m:1:1: no maze"},
		{text: strings.Repeat("\n", 100_001) + small, want: "m:100002:1: the maze is past the limit of 100,000 blank lines or titles above it"},
		{text: small + strings.Repeat("\n", 100_001), want: "m:4:1: the maze is past the limit of 100,000 blank lines or titles below it"},
		{text: "MACRO main\nENDMACRO", want: "m:1:1: no maze"},
		{text: "#S#\n#\x00F", want: "m:2:2: this is binary data"},
		{text: "#####\n#S F#\n###\n#####", want: "m:3:4: this row is 3 long, but most are 5 (--pad"},
		{text: "#S F#\n\n#####", want: "m:2:1: this row is 0 long, but most are 5 (a file holds one maze"},
		{text: "[[1, 0, 1], [1, 0, 1]]", want: "m:1:12: each row of a maze needs a line of its own"},
		{text: "#######\n#S F#\n#####", want: "m:1:6: this row is 7 long, but most are 5"},
		{text: "#####\n\n#S F#\n#####", want: "m:2:1: this row is 0 long"},
		{text: "S" + wall[1:] + strings.Repeat(wall, 5000) + strings.Repeat(wall[1:], 3000) + "F" + wall[1:], want: "m:5002:100: this row is 99 long, but most are 100"},
		{text: "Title\n#SS F#", want: "m:2:3: a second start (S): the first is on line 2, column 2"},
		{text: "#  F#", want: "m:1:1: no start"},
		{text: "#S  #", want: "m:1:1: no finish"},
		{text: "#######\n#S\tF#\n#######", want: "m:2:3: a tab"},
		{text: "█S ?F█", want: "m:1:4: unknown character '?'"},
		{text: "#S ▒F#", want: "m:1:4: unknown character '▒'"},
		{text: "#S###\n#ab?#\n#word\n###F#", want: "m:2:2: unknown character 'a': it is the start only in a maze without S"},
		{text: "##xx#\n#S F#", want: "m:1:3: unknown character 'x'"},
		{text: "XXXXX\nXS#FX\nXXXXX", want: "m:1:1: unknown character 'X'"},
		{text: "#S#\u2028#F#", want: `m:1:4: unknown character '\u2028'`},
		{text: "#E S F#", want: "m:1:2: unknown character 'E': it is the finish only in a maze without F"},
		{text: "S" + strings.Repeat("#", 20_000) + strings.Repeat("\n#", 20_000), opts: maze.Options{Pad: true}, want: "past the limit of 2^28"},
		{text: small, opts: maze.Options{Start: &maze.Point{}}, want: "m: the start 0,0 is a wall"},
		{text: small, opts: maze.Options{Finish: &maze.Point{X: 5}}, want: "m: the finish 5,0 is outside the maze, which runs from 0,0 to 4,3"},

		{text: "..kd...\nS.###.F\n.......", want: "m:1:3: unknown character 'k'"},
		{text: "S.###.F\n.......\n..kd...", want: "m:3:3: unknown character 'k'"},
		{text: "SFFF\nFHFH\nFFFH\nHFFG", want: "m:2:2: unknown character 'H'"},
		{text: "SFHF\nFHFH\nHFFG", want: "m:1:3: unknown character 'H'"},
		{text: "maze = [[1, 0, 1],\n[1, 0, 1]]", want: "m:1:1: unknown character 'm'"},
		{text: "# # # #\n# S ? F\n# # # #", want: "m:2:5: unknown character '?'"},
		{text: "#,#,#\nS,..,F", want: "m:2:4: a square is one character"},
		{text: "#,#,#,#\nS,.,S,F", want: "m:2:5: a second start (S): the first is on line 2, column 1"},
		{text: "1 1 1\n1 2 1\n1 1 1", want: "m:2:3: unknown character '2': a grid of digits"},
		{text: "1,0,1\n1,,1\n1,0,1", want: "m:2:3: a square is missing here: a grid of digits"},
		{text: "-1 0 -1\n-1 0 -1", want: "m:1:1: unknown character '-': a grid of digits"},
		{text: "about 1,0,1\n1,0,1\n1,0,1", want: "m:1:3: unknown character 'o'"},
		{text: "1.0 0.0\n1.0 0.5", want: "m:2:5: a square is 1 for wall or 0 for floor"},
		{text: "1.0 0.0\n1.0", want: "m:2:4: this row is 1 long, but the first is 2"},
		{text: "7 5\n" + small, want: "m:1:1: this header is not the size of the maze below it, which is 5 wide and 4 high"},
		{text: "5 3\n0 1\n4 1\n#####\n.....\n#####", want: "m:3:1: of a header only the size is read"},
		{text: "# # #\n#   #\n## ##", want: "m:3:2: the first row is that of a spaced grid, but '#' stands between two squares"},
		{text: small, opts: maze.Options{Format: "mms num"}, want: "m:1:1: --format mms-num does not fit this file, which looks like block text"},
		{text: small, opts: maze.Options{Format: "pixels"}, want: "m: this is no PNG"},
		{text: small, opts: maze.Options{Format: "sonnet"}, want: `m: there is no format "sonnet"`},
		{text: "%%%%%\n%P..%\n%%%%%", want: "m:1:1: no finish"},
		{text: "+--+--+\n|S  x |\n+--+--+", want: "m:2:5: unknown mark 'x'"},
		{text: " _ _\n|_|?|\n|_ _|", want: "m:2:4: '?' is out of place"},
		{text: "┌─┬─┐\n│?╵ │\n└───┘", want: "m:2:2: unknown character '?'"},
		{text: "┌───┬───┐\n│   │   │\n│   ╵   │\n│       │", want: "m:4:1: the maze is cut off"},

		{text: "\xff\xd8\xff\xe0\x00\x10JFIF", want: "m: this is a JPEG picture; a maze is read from a PNG or from text"},
		{text: "GIF89a\x07\x00", want: "m: this is a GIF picture"},
		{text: "BM\xae\x00\x00\x00", want: "m: this is a BMP picture"},
		{text: "<?xml version='1.0'?>\n<svg>", want: "m: this is an SVG picture"},
		{text: strings.Repeat("\x0e\x0a\x09\x0c", 64), want: "m: this is a binary micromouse .maz file"},
		{text: "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n", want: "m: this is pyamaze's list of cells"},
		{text: "version 1\n0\troom.map\t9\t9\t1\t1\t2\t2\t1.41\n", want: "m: this is a Moving AI .scen file"},

		{text: strings.Replace(lattice, "G", "x", 1), want: "m:2:7: unknown mark 'x'"},
		{text: strings.Replace(lattice, "G ", "GG", 1), want: "m:2:8: a second mark in one cell"},
		{text: strings.Replace(lattice, "G", "S", 1), want: "m:4:3: a second start"},
		{text: strings.Replace(lattice, "G ", "G\t", 1), want: "m:2:8: a tab"},
		{text: lattice[:45], want: "m:5:6: this row is 5 long"},
		{text: lattice[:40], want: "m:4:1: the maze is cut off"},
		{text: lattice[:30], want: "m:3:3: the maze is cut off"},
		{text: "o---o---o\n| S     |\no---o   o", want: "m:3:7: the maze is cut off"},
		{text: "o---o---o---o\n| S       G |\no   o   o   o", want: "m:3:11: the maze is cut off"},
		{text: strings.Replace(lattice, "o   o---o", "|       |", 1), want: "m:3:1: a row of posts is missing"},
		{text: "o---o\n|      |\no---o--o", want: "m:1:6: the rows end between two posts"},
		{text: "o---o\n|   |\no", opts: maze.Options{Pad: true}, want: "m:3:2: the maze is cut off"},
		{text: "o---o--\n|     |\no---o--", want: "m:1:7: the rows end between two posts"},

		{text: num[:len(num)-3], want: "m:6:10: the line ends early"},
		{text: num[:len(num)-12], want: "m:5:1: the file ends without cell 2 1 of its 3x2"},
		{text: num[:36], want: "m:1:5: cell 0 0 has no north wall and no cell beyond it"},
		{text: num + "2 1 1 1 0 0", want: "m:7:1: cell 2 1 is listed twice"},
		{text: strings.Replace(num, "0 0 0 0", "0 0 0 1", 1), want: "m:2:11: cell 1 0 and the cell to its west disagree"},
		{text: "0 0 1 1 2 1", want: "m:1:9: a side is 1"},
		{text: num + "3 0 1 1 1 1 1", want: "m:7:13: the line goes on"},
		{text: num + "-1 0 1 1 1 1", want: "m:7:1: unknown character '-'"},
		{text: num + "99999999999999999999999 0 1 1 1 1", want: "past the limit"},

		{text: arena, want: "m:1:1: a Moving AI map marks no start or finish"},
		{text: header + "....", want: "m:5:1: the map is cut off: it has 1 of the 2 rows"},
		{text: header + "....\n..", want: "m:6:3: this row is 2 long, but the header says width 4"},
		{text: arena + "TTTT", want: "m:7:1: a row too many"},
		{text: header + "..#.", want: "m:5:3: unknown character '#'"},
		{text: "type octile\nheight 2", want: "m:3:1: the header needs"},
		{text: "type octile\nheight 2\nwidth x", want: "m:3:1: the width must be a number"},
		{text: "type octile\nheight 2\nwidth 2\n..", want: `m:4:1: the header must end with the line "map"`},
		{text: "type octile\nheight 99999\nwidth 99999\nmap", want: "m:3:1: a maze of 99999x99999 is past the limit"},
	}
	for _, test := range tests {
		_, err := mazetest.Read(test.text, test.opts)
		if _, ok := errors.AsType[*maze.Error](err); !ok || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.60q: got %v, want %s", test.text, err, test.want)
		}
	}
}

func TestExcerptOfALongLine(t *testing.T) {
	_, err := mazetest.Read("S"+strings.Repeat("█", 9000)+"?"+strings.Repeat("#", 9000), maze.Options{})
	fault, ok := errors.AsType[*maze.Error](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	line, column := fault.Excerpt()
	if runes := []rune(line); fault.Column != 9002 || len(runes) > 500 || runes[column-1] != '?' {
		t.Errorf("column %d is %d of %q", fault.Column, column, line)
	}
}

func TestReadPassesOnTheReadersError(t *testing.T) {
	for _, before := range []string{"", small} {
		r := io.MultiReader(strings.NewReader(before), iotest.ErrReader(io.ErrUnexpectedEOF))
		if _, err := maze.Read("m", r, maze.Options{}); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("after %q: got %v", before, err)
		}
	}
}

// fuzzRead checks that any file gives a maze that survives writing, or an error that shows its place.
func fuzzRead(f *testing.F, opts maze.Options, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed, false, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, pad bool, format uint8) {
		opts := opts
		if formats := maze.Formats(); format%2 == 1 {
			opts.Format = formats[int(format/2)%len(formats)]
		}
		opts.Pad = pad
		m, err := mazetest.Read(text, opts)
		if err != nil {
			fault, ok := errors.AsType[*maze.Error](err)
			if !ok || strings.Contains(err.Error(), "\n") {
				t.Fatalf("got %#v", err)
			}
			if line, column := fault.Excerpt(); fault.Line > 0 && (column < 1 || column > len([]rune(line))+1) {
				t.Fatalf("%v: column %d lies outside %q", err, column, line)
			}
			return
		}
		_, _ = m.ShortestPath() // there need not be one
		if !m.IsFinish(m.Start()) {
			mazetest.WantSame(t, mazetest.MustRead(t, m.String(), maze.Options{}), m)
		}
	})
}

func FuzzBlocks(f *testing.F) {
	fuzzRead(f, maze.Options{}, small, "Title\r\n\t█A.\r\n\t█ B\r\n", "S"+strings.Repeat("# ", 70)+"F")
}
func FuzzLattice(f *testing.F) {
	fuzzRead(f, maze.Options{}, lattice, "+---+---+\n|       |\n+---+---+")
}
func FuzzDrawings(f *testing.F) {
	fuzzRead(f, maze.Options{}, "+--+--+\n|S   F|\n+--+--+", " - -\n|S|F|\n\n|. .|\n - -", " _ _\n  | |\n|_ _ ", "┌─┬─┐\n│ ╵ │\n└───┘", "#####\n#   #\n#   #####\n#       #\n#########")
}
func FuzzSpaced(f *testing.F) {
	fuzzRead(f, maze.Options{}, "2 3\nS . #\n# . F", "[[1, 0, 1],\n [1, 0, 1]]", "%%%%\n%P.%", "1.0 0.0 1.0\n1. 0. 1.")
}
func FuzzNum(f *testing.F)      { fuzzRead(f, maze.Options{}, num) }
func FuzzMovingAI(f *testing.F) { fuzzRead(f, arenaEnds, arena) }
func FuzzPNG(f *testing.F)      { fuzzRead(f, maze.Options{}, picture(f, "# ##", "#  #", "## #")) }
