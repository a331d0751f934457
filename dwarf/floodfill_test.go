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
		note          string
	}{
		{"backtracker", floodBudget, 61506, ""},
		{"wilson", floodBudget, 107780, ""},
		{"backtracker", 1000, 364870, "goes on by Trémaux's marks"},
	} {
		m, err := generate.New(t.Context(), generate.Options{Width: 1001, Height: 1001, Algorithm: test.algorithm}, rand.New(rand.NewPCG(1, 0)))
		if err != nil {
			t.Fatal(err)
		}
		f, moves := &floodfill{maze: m, terrain: newTerrain(m), budget: test.budget}, 0
		for at := m.Start(); !m.IsFinish(at) && err == nil; moves++ {
			at, err = f.Next(at)
		}
		if err != nil || moves != test.moves || !strings.HasSuffix(f.Note(), test.note) {
			t.Errorf("%+v: %d moves, %q, %v", test, moves, f.Note(), err)
		}
	}
}
