package methods_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// puppetRun runs the Puppet Cube's method, and keeps its moves.
type puppetRun struct {
	rublan.Discard
	machine *rublan.Machine
	made    cube.Sequence
}

func (r *puppetRun) Moves(moves cube.Sequence) { r.made = append(r.made, moves...) }

func newPuppetRun(t *testing.T, puzzle cube.Puzzle) *puppetRun {
	t.Helper()
	method, _ := methods.Find("puppet")
	program, diagnostics := rublan.Compile(rublan.Source{Name: method.Name, Text: method.Text}, rublan.Options{Puzzle: puzzle})
	if len(diagnostics) > 0 {
		t.Fatal(diagnostics)
	}
	r := &puppetRun{machine: rublan.NewMachine(program)}
	r.machine.Sink = r
	return r
}

func (r *puppetRun) play(t *testing.T, start cube.Cube, macro string) cube.Sequence {
	t.Helper()
	r.made = nil
	if err := r.machine.Start(start, macro); err != nil {
		t.Fatal(err)
	}
	if err := r.machine.Run(t.Context()); err != nil {
		t.Fatalf("%v: %v", start, err)
	}
	return r.made
}

func TestPuppetMethodSolvesAnyStateInAnyHold(t *testing.T) {
	rng, n := rand.New(rand.NewPCG(1, 2)), 1000
	if testing.Short() {
		n = 100
	}
	for _, grip := range []puppet.Grip{puppet.RDB, puppet.RUF} {
		puzzle, turns := grip.Puzzle(), 0
		run := newPuppetRun(t, puzzle)
		for range n {
			start := puzzle.Random(rng)
			for _, layer := range []cube.Layer{cube.X, cube.Y, cube.Z} {
				start = start.Turn(cube.Move{Layer: layer, Quarters: rng.Int32N(4)})
			}
			made := run.play(t, start, "main")
			if end, err := puzzle.Apply(start, made); err != nil || !end.IsSolved() {
				t.Fatalf("%v is not solved: %v", start, err)
			}
			turns += made.Counts().HTM
		}
		if mean := turns / n; mean > 250 {
			t.Errorf("grip %v: %d turns on average", grip, mean)
		}
		if made := run.play(t, cube.Solved(), "main"); made.Counts().Turns > 0 {
			t.Errorf("grip %v: a solved puzzle got %v", grip, made)
		}
	}
}

func TestPuppetMethodSpellsOutTheNamedAlgorithms(t *testing.T) {
	puzzle := puppet.RDB.Puzzle()
	run := newPuppetRun(t, puzzle)
	for _, name := range []string{"j", "h0", "h3", "b0", "b1", "b2", "b3", "b4", "b5", "d0", "d1", "m"} {
		if made := run.play(t, cube.Solved(), name); !slices.Equal(made, puzzle.Names[name]) {
			t.Errorf("the macro %s plays %v, want %v", name, made, puzzle.Names[name])
		}
	}
}
