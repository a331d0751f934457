package methods_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

func ExampleFind() {
	method, _ := methods.Find("roux")
	fmt.Printf("%s (%s): %s\n", method.Name, method.KindName(), method.Summary)
	// Output: roux (method): Two blocks, 42 CMLL cases, last six edges
}

func TestCatalogue(t *testing.T) {
	all := methods.All()
	if files, _ := filepath.Glob("*.rub"); len(files) != len(all)-1 { // package goal has the goals
		t.Errorf("%d scripts are listed, but there are %d files", len(all), len(files))
	}
	if !slices.IsSortedFunc(all, func(a, b methods.Method) int { return cmp.Compare(a.Kind, b.Kind) }) {
		t.Error("the scripts are not ordered by kind")
	}
	for _, method := range all {
		if found, _ := methods.Find(method.Name); found != method {
			t.Errorf("Find(%q) does not give that script", method.Name)
		}
		if editing.Format(method.Text) != method.Text {
			t.Errorf("%s is not formatted", method.Name)
		}
	}
	if _, ok := methods.Find("beginner.rub"); ok {
		t.Error("a file's name is taken for a built-in's")
	}
}

func TestEachPartCanBeUsedAlone(t *testing.T) {
	for _, method := range methods.All() {
		if method.Kind == methods.Part {
			compile(t, "USE "+method.Name+"\nMACRO main\nENDMACRO\n", cube.Western)
		}
	}
}

func TestMethodsSolveRandomCubes(t *testing.T) {
	cubes, slack := 10_000, 0.3
	if testing.Short() {
		cubes, slack = 400, 3
	}
	for _, want := range []struct {
		name     string
		htm, stm float64
	}{
		{"beginner", 112.7, 112.7},
		{"cfop-2look", 66.0, 62.1},
		{"cfop", 56.3, 55.5},
		{"cfop-white", 57.0, 56.3},
		{"roux", 59.2, 49.8},
		{"old-pochmann", 305.5, 305.5},
	} {
		t.Run(want.name, func(t *testing.T) {
			schemes := []*runner{open(t, want.name, cube.Rubikarna), open(t, want.name, cube.Western)}
			rng := rand.New(rand.NewPCG(1, 2))
			var htm, stm float64
			for i := range cubes {
				r, start := schemes[i%2], inAnyGrip(rng)
				r.run(start, "main")
				if !start.Apply(r.moves).IsSolved() {
					t.Fatalf("%v is not solved by %v", start, r.moves)
				}
				counts := r.moves.Counts()
				htm += float64(counts.HTM) / float64(cubes)
				stm += float64(counts.STM) / float64(cubes)
			}
			if htm > want.htm+slack || stm > want.stm+slack {
				t.Errorf("mean %.1f HTM and %.1f STM, want %.1f and %.1f", htm, stm, want.htm, want.stm)
			}
		})
	}
}

func TestMethodsThatSearch(t *testing.T) {
	const cubes, slack = 60, 1.2
	for name, want := range map[string]float64{"zz": 46.5, "petrus": 47.4, "roux-search": 36.9, "thistlethwaite": 31.0} {
		r, rng, turns := open(t, name, cube.Western), rand.New(rand.NewPCG(1, 2)), 0.0
		for range cubes {
			start := inAnyGrip(rng)
			r.run(start, "main")
			if !start.Apply(r.moves).IsSolved() {
				t.Fatalf("%s: %v is not solved by %v", name, start, r.moves)
			}
			turns += float64(r.moves.Counts().STM) / cubes
		}
		if method, _ := methods.Find(name); turns > want+slack || !method.Searches() {
			t.Errorf("%s takes %.1f slice turns, want %.1f; marked as searching: %v", name, turns, want, method.Searches())
		}
	}
}

func TestMethodsLeaveASolvedCubeAlone(t *testing.T) {
	for _, method := range methods.All() {
		if method.KindName() != "method" {
			continue
		}
		r := open(t, method.Name, cube.Rubikarna)
		for _, grip := range []string{"", "x", "z y"} {
			r.run(cube.Solved().Apply(moves(t, grip)), "main")
			if r.moves.Counts().Turns > 0 {
				t.Errorf("%s after %q: %v", method.Name, grip, r.moves)
			}
		}
	}
}

// A line that no cube reaches is dead, or a case hidden behind another.
func TestEveryLineOfMovesIsReached(t *testing.T) {
	if testing.Short() {
		t.Skip("steps through thousands of solves")
	}
	reached := map[rublan.Place]bool{}
	for _, method := range methods.All() {
		if method.KindName() != "method" || method.Searches() {
			continue
		}
		m := compile(t, "USE "+method.Name, cube.Western).machine
		m.Sink = nil
		rng := rand.New(rand.NewPCG(3, 4))
		starts := partlySolved(t)
		for range 2500 {
			starts = append(starts, inAnyGrip(rng))
		}
		for _, start := range starts {
			err := m.Start(start, "main")
			for ; err == nil && !m.Done(); err = m.Step() {
				reached[m.Place()] = true
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, method := range methods.All() {
		if method.KindName() != "method" && method.Kind != methods.Part || method.Name == "beginner-tools" {
			continue
		}
		for i, line := range strings.Split(method.Text, "\n") {
			place := rublan.Place{File: method.Name, Line: i + 1}
			if strings.HasPrefix(strings.TrimSpace(line), "!") && !reached[place] {
				t.Errorf("%v is never reached", place)
			}
		}
	}
}

func TestAnotherCrossInCFOP(t *testing.T) {
	r := compile(t, "USE cfop\nMACRO cross\n:Mine\n!F2 R'\nENDMACRO\n", cube.Western)
	start := cube.Solved().Apply(moves(t, "R U R' F' U2 F L' U L R F2"))
	if end := r.run(start, "main"); !end.IsSolved() || r.prints[1] != "Mine" {
		t.Errorf("it printed %q and left %v", r.prints, end)
	}
}

func TestExamplesEndWhereTheyBegan(t *testing.T) {
	for name, lines := range map[string]int{"patterns": 4, "order": 6 + 105, "commutator": 6} {
		r := open(t, name, cube.Rubikarna)
		if end := r.run(cube.Solved(), "main"); end != cube.Solved() || len(r.prints) != lines {
			t.Errorf("%s printed %d lines, want %d, and left %v", name, len(r.prints), lines, end)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, method := range methods.All() {
		if method.KindName() != "method" {
			continue
		}
		b.Run(method.Name, func(b *testing.B) {
			r, rng := open(b, method.Name, cube.Rubikarna), rand.New(rand.NewPCG(1, 2))
			r.machine.Sink = nil
			for b.Loop() {
				r.run(cube.Random(rng), "main")
			}
		})
	}
}

func TestCommentsAreWrappedForAFile(t *testing.T) {
	const width = 80
	for _, method := range methods.All() {
		for line := range strings.SplitSeq(method.Text, "\n") {
			if strings.HasPrefix(strings.TrimSpace(line), "#") && utf8.RuneCountInString(line) > width {
				t.Errorf("%s: %q is wider than %d", method.Name, line, width)
			}
		}
	}
}
