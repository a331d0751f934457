package puzzle_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/cube/puzzle"
)

func TestEachPuzzleReadsAndSolvesItsOwnStates(t *testing.T) {
	for _, p := range []cube.Puzzle{puzzle.Rubik(cube.Western), puzzle.Puppet(puppet.RDB), puzzle.Puppet(puppet.RUF)} {
		c := p.Random(rand.New(rand.NewPCG(1, 2)))
		if state, err := p.ReadState(c.Colors(p.Scheme)); err != nil || state.Cube != c {
			t.Errorf("%s: read %v, %v", p.Kind.Title(), state, err)
		}
		moves, err := p.Solve(t.Context(), c)
		if err != nil {
			t.Fatal(err)
		}
		if end, err := p.Apply(c, moves); err != nil || !end.IsSolved() {
			t.Errorf("%s: %v does not solve %v: %v", p.Kind.Title(), moves, c, err)
		}
	}
}
