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
