package solution_test

import (
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

func TestMovesInWords(t *testing.T) {
	for text, want := range map[string]string{
		"R'":  "Turn the right face anticlockwise",
		"U2":  "Turn the top face twice clockwise",
		"Fw":  "Turn the two front layers clockwise",
		"M":   "Turn the middle layer clockwise, as seen from the left",
		"y2'": "Turn the whole cube twice anticlockwise, as seen from the top",
	} {
		if moves, _ := cube.Parse(text, nil); solution.InWords(moves[0]) != want {
			t.Errorf("%s is %q, want %q", text, solution.InWords(moves[0]), want)
		}
	}
}
