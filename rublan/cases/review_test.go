package cases_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/review"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/rublan/record"
)

// The built-in methods print their cases, so a review of their solves can be held to that.
func TestReviewsAgreeWithTheMethods(t *testing.T) {
	for method, named := range map[string][]string{"cfop": {"oll", "pll"}, "roux": {"cmll"}} {
		program, _ := rublan.Compile(rublan.Source{Text: "USE " + method}, rublan.Options{})
		recorder, rng, agreed := record.New(program, 0), rand.New(rand.NewPCG(1, 2)), 0
		const solves = 100
		for range solves {
			start := cube.Random(rng)
			rows, err := recorder.Rows(t.Context(), start)
			if err != nil {
				t.Fatal(start, err)
			}
			solve := review.Reconstruction{Start: start, Lines: rows}
			reviewed := solve.Review(cases.In)
			if reviewed.Method != method || !reviewed.Solved {
				t.Fatalf("%v by %s is taken for %s", start, method, reviewed.Method)
			}
			differs := func(stage review.Stage) bool {
				printed := func(row solution.Row) bool { return row.Text == stage.Case }
				return slices.Contains(named, stage.Name) && stage.Case != "" && !slices.ContainsFunc(solve.Lines, printed)
			}
			if !slices.ContainsFunc(reviewed.Stages, differs) {
				agreed++
			}
		}
		// Now and then a goal holds by chance in the middle of an algorithm.
		if agreed < solves*97/100 {
			t.Errorf("%s: the cases agree in %d of %d solves", method, agreed, solves)
		}
	}
}
