package draw_test

import (
	"fmt"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/draw"
)

// show prints a picture without the spaces that pad its lines.
func show(picture string) {
	for line := range strings.Lines(picture) {
		fmt.Println(strings.TrimRight("|"+line, " \n"))
	}
}

func ExampleNet() {
	turned := cube.Solved().Turn(cube.Move{Layer: cube.R, Quarters: 1})
	show(draw.Net(turned, cube.Western, draw.Options{Plain: true}))
	// Output:
	// |              W W G
	// |              W W G
	// |              W W G
	// |
	// |    O O O     G G Y     R R R     W B B
	// |    O O O     G G Y     R R R     W B B
	// |    O O O     G G Y     R R R     W B B
	// |
	// |              Y Y B
	// |              Y Y B
	// |              Y Y B
}

func ExampleMaze() {
	m, _ := maze.Read("small", strings.NewReader("#S###\n#   #\n# # #\n###F#\n"), maze.Options{})
	path, _ := m.ShortestPath()
	show(draw.Maze(m, path, draw.Options{Width: 80, Plain: true}))
	// Output:
	// |██S ██████
	// |██• • • ██
	// |██  ██• ██
	// |██████F ██
}

func TestAPictureIsTheLargestThatFits(t *testing.T) {
	m, err := maze.Builtin(maze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	pictures := map[string]func(draw.Options) string{
		"net":    func(o draw.Options) string { return draw.Net(cube.Solved(), cube.Western, o) },
		"puppet": func(o draw.Options) string { return draw.Puppet(cube.Solved(), puppet.RDB.Scheme(), o) },
		"maze":   func(o draw.Options) string { return draw.Maze(m, maze.Path{}, o) },
	}
	for _, test := range []struct {
		picture       string
		width, height int
		want          string
	}{
		{"net", 0, 0, "42x11"}, {"net", 80, 0, "57x21"}, {"net", 80, 20, "42x20"}, {"net", 999, 0, "81x30"},
		{"puppet", 0, 0, "38x13"}, {"puppet", 999, 0, "122x33"},
		{"maze", 0, 0, fmt.Sprint(m.Width(), "x", (m.Height()+1)/2)}, {"maze", 999, 0, fmt.Sprint(2*m.Width(), "x", m.Height())},
	} {
		for _, plain := range []bool{false, true} {
			text := pictures[test.picture](draw.Options{Width: test.width, Height: test.height, Plain: plain})
			if got := fmt.Sprint(lipgloss.Width(text), "x", lipgloss.Height(text)); got != test.want {
				t.Errorf("%+v: got %s", test, got)
			}
			if plain && strings.Contains(text, "\x1b") {
				t.Errorf("%+v: the plain picture has escape sequences", test)
			}
		}
	}
}
