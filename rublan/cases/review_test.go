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
)

// The built-in methods print their cases, so a review of their solves can be held to that.
func TestReviewsAgreeWithTheMethods(t *testing.T) {
	for method, named := range map[string][]string{"cfop": {"oll", "pll"}, "roux": {"cmll"}} {
		program, _ := rublan.Compile(rublan.Source{Text: "USE " + method}, rublan.Options{})
		machine, rng, agreed := rublan.NewMachine(program), rand.New(rand.NewPCG(1, 2)), 0
		const solves = 300
		for range solves {
			start, recorder := cube.Random(rng), solution.NewRecorder(nil)
			machine.Sink = recorder
			if err := machine.Start(start, ""); err != nil || machine.Run(t.Context()) != nil {
				t.Fatal(start, err)
			}
			solve := review.Reconstruction{Start: start, Lines: recorder.Rows()}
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
