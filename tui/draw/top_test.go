package draw_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/draw"
)

func TestTop(t *testing.T) {
	moves, _ := cube.Parse("R F", nil)
	c := cube.Solved().Apply(moves)
	c[cube.Up.Center()] = cube.Unknown
	const want = "" +
		"   B  B  W    \n" +
		" O W  W  G  R \n" +
		" O W  ·  G  R \n" +
		" Y O  O  O  W \n" +
		"   G  G  G    "
	if got := draw.Top(c, cube.Western, draw.Options{Plain: true}); got != want {
		t.Errorf("got\n%s", got)
	}
	for line := range strings.SplitSeq(draw.Top(c, cube.Western, draw.Options{}), "\n") {
		if ansi.StringWidth(line) != 14 {
			t.Errorf("%q is not 14 cells wide", line)
		}
	}
}
