package record_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/record"
)

const macros = `MACRO cross;!R;:why;!U;!F;ENDMACRO
MACRO pair;!U;ENDMACRO
MACRO talk;:last;ENDMACRO
MACRO aimed;SHOW cFR7;!y;:lift;!R;SHOW cWG;:up;!U;ENDMACRO
MACRO broken;EXPECT 0;ENDMACRO`

// recorder compiles the lines of a main, which semicolons part.
func recorder(t *testing.T, main string) *record.Recorder {
	t.Helper()
	text := strings.ReplaceAll("USE western;MACRO main;"+main+";ENDMACRO;"+macros, ";", "\n")
	program, diagnostics := rublan.Compile(rublan.Source{Name: "t", Text: text}, rublan.Options{})
	if program == nil {
		t.Fatal(diagnostics.Err())
	}
	return record.New(program, 0)
}

func describe(rows []solution.Row) string {
	var all []string
	for _, row := range rows {
		all = append(all, fmt.Sprintf("%s/%s/%s/%v", row.Stage, row.Aim, row.Text, row.Moves))
	}
	return strings.Join(all, " | ")
}

func TestRows(t *testing.T) {
	for main, want := range map[string]string{
		"!R;!U":                   "///R U",
		":Cross;_cross":           "Cross///R | Cross//why/U F",
		":Hello;_pair;_cross":     "Hello///U | cross///R | cross//why/U F",
		":Pairs;_pair;_pair":      "Pairs///U | Pairs///U",
		"_talk;_pair":             "talk//last/ | pair///U",
		":own;!R;_pair;!F":        "//own/R | pair///U | ///F",
		"!F;:Back;SOLVE cross":    "///F | Back///F'",
		":a;:b;:c;:d;:e;:f;!R":    "//c/ | //d/ | //e/ | //f/R",
		"_aimed;!D":               "aimed/green-yellow edge//y | aimed/green-yellow edge/lift/R | aimed/white-green edge/up/U | ///D",
		":own;SHOW cWG;_pair;!U'": "//own/ | pair/white-green edge//U | ///U'",
	} {
		rows, err := recorder(t, main).Rows(t.Context(), cube.Solved())
		got := describe(rows)
		if got != want || err != nil {
			t.Errorf("%s: %v\n got %s\nwant %s", main, err, got, want)
		}
	}
}

func TestTooManyMovesStopTheRun(t *testing.T) {
	rows, err := recorder(t, "!(R U)3000").Rows(t.Context(), cube.Solved())
	if rows != nil || !errors.Is(err, record.ErrTooLong) {
		t.Errorf("6000 moves give %d rows and %v", len(rows), err)
	}
}

func TestStagesLeaveOutTheOneThatFails(t *testing.T) {
	stages, err := recorder(t, ":Pairs;_pair;_talk;_pair;_broken").Stages(t.Context(), cube.Solved())
	var got []string
	for _, s := range stages {
		got = append(got, fmt.Sprintf("%s/%s/%t/%t/%t", s.Name, s.Heading, s.Turned, s.Printed, s.Start.IsSolved()))
	}
	const want = "main//false/true/true pair/Pairs/true/false/true talk//false/true/false"
	if strings.Join(got, " ") != want || err == nil {
		t.Errorf("got %v, %v\nwant %s and an error", got, err, want)
	}
}

func TestStageRows(t *testing.T) {
	for _, test := range []struct {
		main, stage, want string
		fails             bool
	}{
		{"_pair;_cross;_pair", "cross", "///R | //why/U F", false},
		{"_cross;_broken", "cross", "///R | //why/U F", false},
		{"_broken;_cross", "cross", "", true},
		{"_talk;_cross", "talk", "", false},
		{"_cross", "pair", "", false},
	} {
		_, rows, err := recorder(t, test.main).StageRows(t.Context(), cube.Solved(), test.stage)
		if got := describe(rows); got != test.want || (err != nil) != test.fails {
			t.Errorf("%s in %s: got %q, %v; want %q", test.stage, test.main, got, err, test.want)
		}
	}
}
