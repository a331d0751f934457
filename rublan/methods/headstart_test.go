package methods_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

const tPerm = "R U R' U' R' F R2 U' R' U' R U R' F'"

// grips returns the 24 ways to hold a cube.
func grips(t testing.TB) (all []cube.Sequence) {
	for _, up := range []string{"", "x", "x2", "x'", "z", "z'"} {
		for _, around := range []string{"", "y", "y2", "y'"} {
			all = append(all, moves(t, up+" "+around))
		}
	}
	return all
}

// inEveryColorAndGrip returns the cubes that a scramble makes on each side, each held in some way.
func inEveryColorAndGrip(t testing.TB, scramble string) (cubes []cube.Cube) {
	all, rng := grips(t), rand.New(rand.NewPCG(5, 6))
	for _, side := range all {
		c := cube.Solved().Apply(side).Apply(moves(t, scramble))
		cubes = append(cubes, c, c.Apply(all[rng.IntN(len(all))]))
	}
	return cubes
}

// partlySolved returns cubes that a random deal almost never gives.
func partlySolved(t testing.TB) (cubes []cube.Cube) {
	for _, scramble := range []string{"M", tPerm, "R U R' L' U2 L B U B' D"} {
		cubes = append(cubes, inEveryColorAndGrip(t, scramble)...)
	}
	return append(cubes, inEveryColorAndGrip(t, "R U R' L' U2 L B U B'")...)
}

func TestOneTurnFromSolved(t *testing.T) {
	for _, name := range []string{"beginner", "cfop-2look", "cfop", "roux"} {
		r := open(t, name, cube.Western)
		for _, turn := range []string{"U", "U'", "U2", "u", "M", "M'", "M2"} {
			for _, start := range inEveryColorAndGrip(t, turn) {
				if end := r.run(start, "main"); !end.IsSolved() || r.moves.Counts().HTM > 2 {
					t.Fatalf("%s takes %v for %s", name, r.moves, turn)
				}
			}
		}
	}
}

// The stages that are done may rotate the cube, but turn nothing.
func TestMethodsGoOnFromWhatIsSolved(t *testing.T) {
	const (
		cross     = "R U R' L' U2 L B U B' F U' F' U R' U2 R"
		layer     = "U R U' R' U' F' U F y U2 L U' L' U' B' U B"
		twoLayers = "F R U R' U' F' U " + tPerm
		edgeCycle = "F2 U L R' F2 L' R U F2" // leaves a second layer whole, at the back
		block     = "R U r2 U' R' U2 M U R2 U r"
		twoBlocks = "M U R U R' U R U2 R' M' U2 M"
	)
	for _, test := range []struct {
		method, scramble string
		done             []string
	}{
		{"beginner", layer, []string{"cross", "corners"}},
		{"beginner", twoLayers, []string{"cross", "corners", "middle"}},
		{"beginner", edgeCycle, []string{"cross", "corners", "middle", "topFace"}},
		{"cfop", cross, []string{"cross"}},
		{"cfop", twoLayers, []string{"cross", "f2l"}},
		{"cfop", edgeCycle, []string{"cross", "f2l", "oll"}},
		{"cfop-2look", twoLayers, []string{"cross", "f2l"}},
		{"roux", block, []string{"firstBlock"}},
		{"roux", twoBlocks, []string{"firstBlock", "secondBlock"}},
	} {
		r := open(t, test.method, cube.Rubikarna)
		for _, start := range inEveryColorAndGrip(t, test.scramble) {
			end := r.run(start, "main")
			if !end.IsSolved() || slices.ContainsFunc(test.done, func(stage string) bool { return r.turned[stage] }) {
				t.Fatalf("%s after %s: %v, turning in %v", test.method, test.scramble, r.moves, r.turned)
			}
		}
	}
}

func TestBeginnerKeepsACrossInAnyColor(t *testing.T) {
	r := open(t, "beginner", cube.Rubikarna)
	for _, start := range inEveryColorAndGrip(t, "R U R' L' U2 L B U B' F U' F' U R' U2 R") {
		if end := r.run(start, "main"); !end.IsSolved() || !strings.HasSuffix(r.shown[0], "corner") {
			t.Fatalf("%v: it prints %q", start, r.prints)
		}
	}
}
