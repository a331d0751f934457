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
		{"R U|U F", "", "0:R U|1:U F"},
		{"R U U'|R' F", "", "0:R|1:R' F"},
		{"R|U U'|F|", "", "0:R|2:F"},
		{"x|x R y|U y|z", "x2", "1:R y|2:U"},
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

func TestAMergedTurnThatIsBlockedStaysAsItWas(t *testing.T) {
	onlyClockwise := cube.Puzzle{Rule: func(_ *cube.Cube, m cube.Move) error {
		if m.Quarters < 0 {
			return errors.New("blocked")
		}
		return nil
	}}
	s := solution.Arrange(onlyClockwise, cube.Solved(), []solution.Row{{Moves: parsed(t, "R R R")}})
	if got := s.Moves().String(); got != "R R R" {
		t.Errorf("got %s", got)
	}
}
