package casemacro_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/casemacro"
)

func TestTheMacroSolvesEveryCubeOfItsFirstGoal(t *testing.T) {
	for _, test := range []struct{ from, to string }{
		{"f2l", "f2l eo"},
		{"cross FL DFL BL DBL BR DBR", "f2l"},
		{"DF | among(DF DB)", "DF"},
	} {
		from, _ := goal.Parse(test.from, nil)
		to, _ := goal.Parse(test.to, nil)
		list, err := search.ListCases(from, to)
		if err != nil {
			t.Fatal(err)
		}
		for i, c := range list.Cases {
			list.Cases[i] = list.Solve(t.Context(), c, search.Options{})
		}
		text, err := casemacro.Write(list, "main")
		program, faults := rublan.Compile(rublan.Source{Text: text}, rublan.Options{})
		if err != nil || program == nil {
			t.Fatalf("%s to %s: %v, %v in\n%s", test.from, test.to, err, faults, text)
		}
		machine := rublan.NewMachine(program)
		rng := rand.New(rand.NewPCG(1, 2))
		for range 200 {
			start, _ := from.Random(rng)
			if machine.Start(start, "") != nil || machine.Run(t.Context()) != nil || !to.Holds(machine.Cube()) {
				t.Fatalf("%s to %s fails on %v:\n%s", test.from, test.to, start, text)
			}
		}
	}
}
