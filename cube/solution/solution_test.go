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

func TestARecorderStopsAnEndlessRun(t *testing.T) {
	var cause error
	solution.NewRecorder(func(err error) { cause = err }).Moves(parsed(t, "(R U)3000"))
	if !errors.Is(cause, solution.ErrTooLong) {
		t.Errorf("6000 moves stop the run with %v", cause)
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

// record plays events to a recorder: _stage, :text, !moves, and *aim for a piece that is shown.
func record(t *testing.T, events string) []solution.Row {
	r := solution.NewRecorder(func(err error) { t.Error(err) })
	for event := range strings.FieldsSeq(events) {
		switch rest := event[1:]; event[0] {
		case '_':
			r.Stage(rest)
		case ':':
			r.Print(rest)
		case '!':
			r.Moves(parsed(t, rest))
		case '*':
			r.Show(cube.Front.At(7).Piece())
			r.Print(rest)
		}
	}
	return r.Rows()
}

func describe(rows []solution.Row) string {
	var all []string
	for _, row := range rows {
		all = append(all, fmt.Sprintf("%s/%s/%s/%v", row.Stage, row.Aim, row.Text, row.Moves))
	}
	return strings.Join(all, " | ")
}

func TestRecorder(t *testing.T) {
	for events, want := range map[string]string{
		"!R !U":                                  "///R U",
		":Cross _cross !R :why !U !F _main":      "Cross///R | Cross//why/U F",
		":Hello _cross !R _main _f2l !U _main":   "Hello///R | f2l///U",
		":Pairs _pair !R _main _pair !U _main":   "Pairs///R | Pairs///U",
		"_cross :last _main _f2l !U _main":       "cross//last/ | f2l///U",
		":own !R _cross !U _main !F":             "//own/R | cross///U | ///F",
		"_cross *edge !y :lift !R *other :up !U": "cross/edge//y | cross/edge/lift/R | cross/other/up/U",
		":a :b :c :d :e :f !R":                   "//c/ | //d/ | //e/ | //f/R",
	} {
		if got := describe(record(t, events)); got != want {
			t.Errorf("%s\n got %s\nwant %s", events, got, want)
		}
	}
}
