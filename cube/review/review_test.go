package review_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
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
		"D R'": "no stage",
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
	if note := reviewed.Rows()[0].Note; !slices.Equal(got, want) || note != "2 turns; the shortest is 2: R F2" {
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
