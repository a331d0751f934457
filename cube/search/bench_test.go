package search

import (
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

// BenchmarkColdStart solves 1,000 cubes, and builds the tables for them.
func BenchmarkColdStart(b *testing.B) {
	for _, name := range []string{"cross", "xcross", "2x2x3", "dr"} {
		b.Run(name, func(b *testing.B) {
			g := mustGoal(b, name)
			for b.Loop() {
				forgetTables()
				rng := rand.New(rand.NewPCG(1, 2))
				for range 1000 {
					if _, err := Solve(b.Context(), cube.Random(rng), g, Options{}); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

// BenchmarkCases finds an algorithm for each case of the last layer, and builds the tables for them.
func BenchmarkCases(b *testing.B) {
	for _, set := range []struct{ name, from, to, moves string }{
		{"OLL", "f2l", "oll", ""},
		{"PLL in RUF", "oll", "all", "R U F"},
	} {
		b.Run(set.name, func(b *testing.B) {
			list, err := ListCases(mustGoal(b, set.from), mustGoal(b, set.to))
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				forgetTables()
				for _, c := range list.Cases {
					if err := list.Solve(b.Context(), c, mustOptions(b, set.moves, "")).Err; err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
