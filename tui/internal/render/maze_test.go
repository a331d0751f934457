package render

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/maze"
)

func TestMazeAtEachScale(t *testing.T) {
	rows := []string{"#S###", "#.. #", "###.#"}
	tile := func(p maze.Point) Tile {
		if p.Y >= len(rows) || p.X >= len(rows[0]) {
			return Tile{}
		}
		return map[byte]Tile{'#': {Fill: color.White}, '.': {Fill: color.White, Dotted: true}, 'S': {Text: "S"}}[rows[p.Y][p.X]]
	}
	for _, test := range []struct {
		scale  MazeScale
		window image.Rectangle
		want   string
	}{
		{HalfBlocks, image.Rect(0, 0, 5, 2), "█S▛▀█\n▀▀▀▘▀"},
		{TwoColumns, image.Rect(0, 0, 10, 2), "██S ██████\n██• •   ██"},
		{TwoColumns, image.Rect(1, 1, 9, 3), "█• •   █\n█████• █"},
		{MazeScale{Even: 1, Odd: 3}, image.Rect(0, 0, 9, 3), "█ S ▀▀▀▀█\n█ • •   █\n▀▀▀▀▀ • ▀"},
	} {
		if got := ansi.Strip(Maze(test.window, test.scale, tile)); got != test.want {
			t.Errorf("at %+v got\n%s\nwant\n%s", test.scale, got, test.want)
		}
	}
}

func TestANoteIsNeverAnotherNumber(t *testing.T) {
	tile := func(p maze.Point) Tile {
		return map[maze.Point]Tile{{X: 1, Y: 1}: {Note: "123", Text: "S"}, {X: 3, Y: 1}: {Note: "45678"}}[p]
	}
	small, large := MazeScale{Even: 1, Odd: 3}, MazeScale{Even: 1, Odd: 5}
	for _, test := range []struct {
		name    string
		scale   MazeScale
		left    int
		figures []Figure
		want    string
	}{
		{"whole or cut", small, 0, nil, "123 45…"},
		{"at the window's edge", small, 2, nil, "S 45…"},
		{"beside a figure in a door", small, 0, []Figure{{At: maze.Point{X: 2, Y: 1}, Text: "M"}}, "S M"},
		{"above its letter", large, 0, nil, "123 45678 S"},
		{"below a figure", large, 0, []Figure{{At: maze.Point{X: 3, Y: 1}, Text: "M"}}, "123 M S 45678"},
		{"without room", TwoColumns, 0, nil, "S"},
	} {
		picture := ansi.Strip(Maze(image.Rect(test.left, 0, 13, 4), test.scale, tile, test.figures...))
		if got := strings.Join(strings.Fields(picture), " "); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestAnArrowPointsWhereTheFigureFaces(t *testing.T) {
	for _, test := range []struct {
		pixels  int
		heading maze.Direction
		want    string
	}{
		{4, maze.Up, " ▟▙ \n▟██▙"},
		{6, maze.Up, " ▄██▄ \n▀▀██▀▀\n  ██  "},
		{6, maze.Right, "   █▄ \n██████\n   █▀ "},
		{6, maze.Left, " ▄█   \n██████\n ▀█   "},
	} {
		start := func(p maze.Point) Tile { return map[maze.Point]Tile{{}: {Text: "S"}}[p] }
		figure := Figure{Fill: color.White, Arrow: &test.heading}
		picture := Maze(image.Rect(0, 0, test.pixels, test.pixels/2), MazeScale{Even: test.pixels, Odd: test.pixels}, start, figure)
		if got := ansi.Strip(picture); got != test.want {
			t.Errorf("heading %v: got\n%s\nwant\n%s", test.heading, got, test.want)
		}
	}
}
