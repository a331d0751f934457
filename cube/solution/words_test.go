package solution_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

func TestMovesInWords(t *testing.T) {
	for text, want := range map[string]string{
		"R'": "Turn the right face anticlockwise, seen from the right: its front goes down",
		"U2": "Turn the top face twice clockwise, seen from above: its front goes left",
		"Fw": "Turn the two front layers clockwise, seen from the front: its top goes right",
		"B":  "Turn the back face clockwise, seen from behind: its top goes to the left face",
		"M":  "Turn the layer between left and right clockwise, seen from the left: its front goes down",
		"y":  "Turn the whole cube, to have white on top, red in front",
	} {
		if got := solution.InWords(parsed(t, text)[0], cube.Solved(), cube.Western); got != want {
			t.Errorf("%s is %q, want %q", text, got, want)
		}
	}
}

func TestTheWordsSayWhereStickersGo(t *testing.T) {
	faces := map[string]cube.Face{"front": cube.Front, "top": cube.Up, "up": cube.Up, "down": cube.Down, "left": cube.Left, "right": cube.Right}
	for _, move := range parsed(t, "U U' D D' R R' L L' F F' B B' M M' E E' S S'") {
		words := solution.InWords(move, cube.Solved(), cube.Western)
		way := regexp.MustCompile(`its (\w+) goes (?:to the )?(\w+)`).FindStringSubmatch(words)
		from, to := faces[way[1]], faces[way[2]]
		if after := cube.Solved().Turn(move); !strings.Contains(after.String()[to.At(0):to.At(8)+1], from.String()) {
			t.Errorf("%v: %s", move, words)
		}
	}
}
