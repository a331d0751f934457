package dwarf

import (
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/maze/generate"
)

// The moves pin how ties are broken, which depends on the order in which hollows are raised.
func TestFloodfillInLargeMazes(t *testing.T) {
	for _, test := range []struct {
		algorithm   string
		side, moves int
	}{
		{"backtracker", 1001, 61506},
		{"wilson", 1001, 107780},
		{"wilson", 2001, 746224},
	} {
		if testing.Short() && test.side > 1001 {
			continue
		}
		opts := generate.Options{Width: test.side, Height: test.side, Algorithm: test.algorithm}
		m, err := generate.New(t.Context(), opts, rand.New(rand.NewPCG(1, 0)))
		if err != nil {
			t.Fatal(err)
		}
		f := &floodfill{maze: m, known: newFloodMap(m)}
		moves := 0
		for at := m.Start(); !m.IsFinish(at) && err == nil; moves++ {
			at, err = f.Next(at)
		}
		if err != nil || moves != test.moves {
			t.Errorf("%+v: %d moves, %v", test, moves, err)
		}
	}
}
