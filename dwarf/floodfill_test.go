package dwarf

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/maze/generate"
)

// The moves pin how ties are broken, which depends on the order in which hollows are filled.
func TestFloodfillInLargeMazes(t *testing.T) {
	for _, test := range []struct {
		algorithm     string
		budget, moves int
		strict        bool
		note          string
	}{
		{"backtracker", 1000, 61506, true, ""},
		{"wilson", floodBudget, 107780, false, ""},
		{"backtracker", 1000, 364870, false, "goes on by Trémaux's marks"},
	} {
		m, err := generate.New(t.Context(), generate.Options{Width: 1001, Height: 1001, Algorithm: test.algorithm}, rand.New(rand.NewPCG(1, 0)))
		if err != nil {
			t.Fatal(err)
		}
		f, moves := &floodfill{maze: m, terrain: newTerrain(m), strict: test.strict, budget: test.budget}, 0
		for at := m.Start(); !m.IsFinish(at) && err == nil; moves++ {
			at, err = f.Next(at)
		}
		if err != nil || moves != test.moves || !strings.Contains(f.Note(), test.note) || f.rescued() != (test.note != "") {
			t.Errorf("%+v: %d moves, %q, %v", test, moves, f.Note(), err)
		}
	}
}
