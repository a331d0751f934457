package methods_test

import (
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

func builtIn(_, name string) (rublan.Source, error) {
	method, ok := methods.Find(name)
	if !ok {
		return rublan.Source{}, fs.ErrNotExist
	}
	return rublan.Source{Name: name, Text: method.Text}, nil
}

// runner runs one script on many cubes, and keeps what the last run did.
type runner struct {
	t       testing.TB
	machine *rublan.Machine
	moves   cube.Sequence
	prints  []string
	shown   []string // those of the prints that name pieces
	stage   string
	turned  map[string]bool // the stages that made a turn
}

func (r *runner) BeginStage(name string) { r.stage = name }
func (r *runner) EndStage()              { r.stage = "main" }

func (r *runner) Show(_ rublan.Pieces, names string) {
	if names != "" {
		r.Print(names)
		r.shown = append(r.shown, names)
	}
}

func (r *runner) Moves(moves cube.Sequence) {
	r.moves = append(r.moves, moves...)
	if slices.ContainsFunc(moves, func(m cube.Move) bool { return !m.Layer.IsRotation() }) {
		r.turned[r.stage] = true
	}
}

func (r *runner) Print(text string) {
	r.prints = append(r.prints, text)
}

// cases returns the printed lines that name a case.
func (r *runner) cases() []string {
	return slices.DeleteFunc(slices.Clone(r.prints), func(text string) bool {
		return slices.Contains(r.shown, text) || strings.HasPrefix(text, "Line up")
	})
}

// compile fails the test on a warning as on an error.
func compile(t testing.TB, text string, scheme cube.Scheme) *runner {
	t.Helper()
	program, faults := rublan.Compile(rublan.Source{Name: "test.rub", Text: text},
		rublan.Options{Puzzle: cube.Puzzle{Scheme: scheme}})
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	r := &runner{t: t, machine: rublan.NewMachine(program), turned: map[string]bool{}}
	r.machine.Sink = r
	return r
}

func open(t testing.TB, name string, scheme cube.Scheme) *runner {
	t.Helper()
	source, err := builtIn("", name)
	if err != nil {
		t.Fatal(name, err)
	}
	return compile(t, source.Text, scheme)
}

// run returns the cube that the macro leaves.
func (r *runner) run(start cube.Cube, macro string) cube.Cube {
	r.moves, r.prints, r.shown = r.moves[:0], nil, nil
	clear(r.turned)
	err := r.machine.Start(start, macro)
	if err == nil {
		err = r.machine.Run(r.t.Context())
	}
	if err != nil {
		r.t.Fatalf("%v: %v", start, err)
	}
	return r.machine.Cube()
}

func moves(t testing.TB, text string) cube.Sequence {
	t.Helper()
	sequence, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return sequence
}

// inAnyGrip returns a random cube, held at random.
func inAnyGrip(rng *rand.Rand) cube.Cube {
	c := cube.Random(rng)
	for _, axis := range []cube.Layer{cube.X, cube.Y, cube.Z} {
		c = c.Turn(cube.Move{Layer: axis, Quarters: rng.Int32N(4)})
	}
	return c
}
