package solution_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

func parsed(t testing.TB, text string) cube.Sequence {
	t.Helper()
	moves, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func TestArrange(t *testing.T) {
	for _, c := range []struct{ rows, grip, want string }{
		{"R R|U", "", "0:R2|1:U"},
		{"R U|U F", "", "0:R U2|1:F"},
		{"R U|U' R' F|D", "", "1:F|2:D"},
		{"R U|U'|R", "", "0:R2"},
		{"x|x R y|U y", "x2", "1:R y|2:U"},
		{"R|y F", "", "0:R2"},
		{"y||x", "", ""},
	} {
		var rows []solution.Row
		for i, text := range strings.Split(c.rows, "|") {
			rows = append(rows, solution.Row{Stage: fmt.Sprint(i), Moves: parsed(t, text)})
		}
		s := solution.Arrange(cube.Puzzle{}, cube.Solved(), rows)
		var got []string
		for _, row := range s.Rows {
			got = append(got, row.Stage+":"+row.Moves.String())
		}
		if strings.Join(got, "|") != c.want || s.Grip.String() != c.grip {
			t.Errorf("%s becomes %v after %q, want %s after %q", c.rows, got, s.Grip, c.want, c.grip)
		}
	}
}

func TestARecorderStopsAnEndlessRun(t *testing.T) {
	var cause error
	solution.NewRecorder(func(err error) { cause = err }).Moves(parsed(t, "(R U)3000"))
	if !errors.Is(cause, solution.ErrTooLong) {
		t.Errorf("6000 moves stop the run with %v", cause)
	}
}
