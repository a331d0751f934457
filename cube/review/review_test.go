package review_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/review"
	"github.com/cubemaze/cubemaze/cube/solution"
)

func ExampleReconstruction_Review() {
	solve, _ := review.Read(`Scramble: R U2 R' U' R U' R' L' U L R F2
		F2 R'          // cross
		L' U' L        // the last pair
		R U R' U R U2 R'`)
	for _, stage := range solve.Review(nil).Stages {
		_ = stage.FindBest(context.Background())
		fmt.Printf("%s: %d, at best %d\n", stage.Name, len(stage.Moves), len(stage.Best))
	}
	// Output:
	// cross: 2, at best 2
	// pair 1: 0, at best 0
	// pair 2: 0, at best 0
	// pair 3: 0, at best 0
	// pair 4: 3, at best 3
	// oll: 7, at best 7
	// pll: 0, at best 0
}

// reviewOf reviews the solve that undoes its own lines, after the rotations grip.
func reviewOf(t *testing.T, grip string, lines ...string) (cube.Cube, review.Review) {
	t.Helper()
	text := grip + " " + strings.Join(lines, "\n")
	r, err := review.Read(parsed(t, text).Inverse().String() + "\n" + text)
	if err != nil {
		t.Fatal(err)
	}
	return r.Start, r.Review(func(stage string, _ cube.Cube) string {
		if slices.Contains([]string{"f2l", "oll", "pll", "cmll"}, stage) {
			return stage
		}
		return ""
	})
}

var (
	cfopLines = []string{"D R' F B2 L D'", "U R U' R'", "y U2 R U R'", "y' L' U L", "U L U' L'", "F R U R' U' F'", "F2 U L R' F2 L' R U F2 U"}
	rouxLines = []string{"D B2 R' U F'", "U2 r U' R2 U M' U R U' R'", "R U R' U R U2 R'", "M' U M' U2 M U M2 U' M"}
)

func TestReviewFindsTheMethodInAnyColor(t *testing.T) {
	for _, test := range []struct {
		method, stages string
		lines          []string
	}{
		{"cfop", "cross 6, pair 1 f2l 4, pair 2 f2l 4, pair 3 f2l 3, pair 4 f2l 4, oll oll 6, pll pll 10", cfopLines},
		{"roux", "first block 5, second block 10, cmll cmll 7, lse 9", rouxLines},
	} {
		for _, grip := range []string{"", "z2", "x y'"} {
			start, reviewed := reviewOf(t, grip, test.lines...)
			var stages []string
			for _, stage := range reviewed.Stages {
				if err := stage.FindBest(t.Context()); err != nil {
					t.Fatal(err)
				}
				stages = append(stages, strings.Join(strings.Fields(fmt.Sprint(stage.Name, " ", stage.Case, " ", reviewed.Length(stage.Moves))), " "))
				if !stage.HasBest || reviewed.Length(stage.Best) > reviewed.Length(stage.Moves) {
					t.Errorf("%s: the best way is %v", stage.Name, stage.Best)
				}
				shortcut := review.Reconstruction{Start: start, Lines: []solution.Row{{Moves: stage.Best}}}
				if reached := shortcut.Review(nil); stage.Name == "pll" || stage.Name == "lse" {
					if !reached.Solved {
						t.Errorf("%s: %v does not solve it", stage.Name, stage.Best)
					}
				} else if len(reached.Stages) < len(stages) {
					t.Errorf("%s: %v does not reach it", stage.Name, stage.Best)
				}
				start = start.Apply(stage.Moves)
			}
			if got := strings.Join(stages, ", "); reviewed.Method != test.method || !reviewed.Solved || got != test.stages {
				t.Errorf("%s after %q: %s with %s", test.method, grip, reviewed.Method, got)
			}
		}
	}
}

func TestReviewTellsTheMethodsApart(t *testing.T) {
	for moves, want := range map[string]string{
		"F D' L B2 R2 U R U' R' U2 R U R' y U R U' R' U' R U R' y' M2 U2 M2 U F R U R' U' F' U2": "cfop", // a block long before the cross
		"D L' R U R' U' R U R' U R U2 R'":         "cfop",
		"M2 U M U2 M' U M2":                       "cfop",
		"R U R' U R U2 R' M' U M' U2 M U M2 U' M": "roux",
	} {
		if _, reviewed := reviewOf(t, "", moves); reviewed.Method != want {
			t.Errorf("%s is taken for %s", moves, reviewed.Method)
		}
	}
}

func TestReviewOfAnUnfinishedSolve(t *testing.T) {
	start, _ := reviewOf(t, "", cfopLines...)
	for made, want := range map[string]string{
		strings.Join(cfopLines[:3], " ") + " U R": "reached is pair 2",
		strings.Join(cfopLines, " ") + " R":       "reached is oll",
	} {
		r := review.Reconstruction{Start: start, Lines: []solution.Row{{Moves: parsed(t, made)}}}
		reviewed := r.Review(nil)
		if rows := reviewed.Rows(); reviewed.Solved || !strings.Contains(reviewed.Verdict(), want) || rows[len(rows)-1].Stage != "unfinished" {
			t.Errorf("%s: %s", made, reviewed.Verdict())
		}
	}
}

func TestMethodsBesideCFOPAndRoux(t *testing.T) {
	const lastLayer = "R U R' U R U2 R'\nF2 U L R' F2 L' R U F2"
	for _, test := range []struct{ solution, want string }{
		{"F R' B L D\nR U' L2 U R' U2 L U L'\nU R2 U' R U R' U R2 U R'", "zz: eoline 5, first block 9, second block 10, oll 7, pll 9"},
		{"F R' B L2 U R D\nU L U' L'\nU2 R U R' U R U' R'\nU L' U2 L U L' U' L\nU R' U' R U' R' U R", "zz: eocross 7, pair 1 4, pair 2 8, pair 3 8, pair 4 8, oll 7, pll 9"},
		{"D' B2 L D B\nR U' F2 R F\nU R2 F' U F\nU2 R2 U' R U R' U R2 U R'", "petrus: 2x2x2 5, 2x2x3 5, eo 5, f2l 10, oll 7, pll 9"},
	} {
		for _, grip := range []string{"", "z2", "x y'"} {
			_, reviewed := reviewOf(t, grip, test.solution, lastLayer)
			var stages []string
			for _, stage := range reviewed.Stages {
				stages = append(stages, fmt.Sprint(stage.Name, " ", reviewed.Length(stage.Moves)))
			}
			if got := reviewed.Method + ": " + strings.Join(stages, ", "); got != test.want {
				t.Errorf("after %q: %s, want %s", grip, got, test.want)
			}
		}
	}
}

func TestASolutionWithoutAMethodKeepsItsLines(t *testing.T) {
	for name, lines := range map[string][]string{
		"a computer's": {"R' F2 D L B' U2 R F' L D2 // first phase", "U R2 F2 D' B2 L2 U2 R2 D F2"},
		"fewest moves": {"D' B2 L D B // first phase", "R U' F2 R F U R2 F' U F U2 R2 U' R F R' F' R2"},
	} {
		_, reviewed := reviewOf(t, "", lines...)
		rows := reviewed.Rows()
		stages := reviewed.Stages
		if reviewed.Method != "" || !reviewed.Solved || len(rows) != 2 || rows[0].Text != "first phase" || rows[0].Stage != "" {
			t.Fatalf("%s is taken for %q, in the rows %v", name, reviewed.Method, rows)
		}
		if err := stages[0].FindBest(t.Context()); err != nil || stages[0].HasBest || stages[0].Name != "first phase" || stages[1].Name != "line 2" {
			t.Errorf("%s has the stages %v: %v", name, stages, err)
		}
	}
	cutShort := review.Reconstruction{Start: cube.Solved().Apply(parsed(t, "R F D L B U R F D L")), Lines: []solution.Row{{Moves: parsed(t, "L'")}}}
	if reviewed := cutShort.Review(nil); !strings.Contains(reviewed.Verdict(), "no stage") {
		t.Errorf("one move is reviewed as: %s", reviewed.Verdict())
	}
}

func TestTheShortestWayDoesAllThatTheStageDid(t *testing.T) {
	const (
		pairs = "U R U' R'\ny U2 R U R'\ny' L' U L\nU L U' L'\n"
		oll   = "\nF R U R' U' F'"
	)
	for _, test := range []struct{ solution, stage, caseName, also, reaches string }{
		{"R U2 R' U' R2 D R' U' R D' R2", "oll", "oll", "pll", "all"},
		{"R U2 R' U' R2 D R' U' R D' R2 U", "oll", "oll", "pll", "all upto(U)"},
		{"R U' L' U R' U' L\nM2 U M U2 M' U M2", "oll", "oll", "the last corners", "oll corners upto(U)"},
		{"B D R' F B2 L D'\ny U2 R U R'\ny' L' U L\nU L U' L'" + oll, "cross", "xcross", "pair 1", "cross BR DBR | cross FR DFR"},
		{"D R' F B2 L\n" + pairs + "D'" + oll, "cross", "pseudo-cross", "", "cross upto(D)"},
		{"D R' F B2 L\n" + pairs + "D'" + oll, "pair 3", "", "", "cross upto(D)"},
		{"F2 R U R' D U' L' U L U F U' F' U R U' R' U' F' U F" + oll, "cross", "xxcross", "pair 1, pair 2 and 2 loose pieces", "cross BR DBR BL DBL DFR DFL"},
		{"F2 R U R' D U' L' U L U F U' F' U R U' R' U' F' U F" + oll, "pair 3", "f2l", "1 loose piece", "cross FL DFL DFR"},
	} {
		start, reviewed := reviewOf(t, "", test.solution)
		i := slices.IndexFunc(reviewed.Stages, func(s review.Stage) bool { return s.Name == test.stage })
		if i < 0 {
			t.Fatalf("%q is taken for %q", test.solution, reviewed.Method)
		}
		for _, earlier := range reviewed.Stages[:i] {
			start = start.Apply(earlier.Moves)
		}
		stage := reviewed.Stages[i]
		reaches, err := goal.Parse(test.reaches, nil)
		if err := errors.Join(err, stage.FindBest(t.Context())); err != nil {
			t.Fatal(err)
		}
		if stage.Case != test.caseName || stage.Also != test.also || !reaches.Holds(start.Apply(stage.Best)) || reviewed.Length(stage.Best) > reviewed.Length(stage.Moves) {
			t.Errorf("%q: %s is %v, the case %q with %q, beside %v", test.solution, test.stage, stage.Moves, stage.Case, stage.Also, stage.Best)
		}
	}
}

func TestTheShortestWayIsForTheSolversGrip(t *testing.T) {
	for grip, want := range map[string]string{"z y": "z y F2", "y y y": "y' F2"} {
		_, reviewed := reviewOf(t, grip, "F F", "R U R' U R U2 R'")
		if err := reviewed.Stages[0].FindBest(t.Context()); err != nil || reviewed.Stages[0].Best.String() != want {
			t.Errorf("after %s: %v, %v", grip, reviewed.Stages[0].Best, err)
		}
	}
}

func TestReviewAsRows(t *testing.T) {
	_, reviewed := reviewOf(t, "", "R F2 U // most of it", "L' U' L R U R' U R U2 R' // the rest")
	if err := reviewed.Stages[0].FindBest(t.Context()); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, row := range reviewed.Rows() {
		got = append(got, fmt.Sprint(row.Stage, "|", row.Text, "|", row.Moves))
	}
	want := []string{"cross: xxxcross|most of it|R F2", "pair 4: f2l|most of it|U", "pair 4: f2l|the rest|L' U' L", "oll: oll|the rest|R U R' U R U2 R'"}
	if note := reviewed.Rows()[0].Note; !slices.Equal(got, want) || note != "2 turns; the shortest is 2: R F2, with pair 1, pair 2 and pair 3" {
		t.Errorf("the rows are %q, with the note %q", got, note)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, reviewed := reviewOf(t, "y", cfopLines[0], "R U R' U' R' F R2 U' R' U' R U R' F'"); !errors.Is(reviewed.Stages[6].FindBest(stopped), context.Canceled) {
		t.Error("the search does not stop")
	}
}

func parsed(t *testing.T, text string) cube.Sequence {
	t.Helper()
	moves, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}
