package methods_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// The cases are built here from pieces, so they owe nothing to the scripts.
// Slots 0 to 3 are the top layer's.
const (
	frontRightCorner = 4
	frontRightEdge   = 8
)

// digits yields each list of four digits in a base.
func digits(base uint8) iter.Seq[[]uint8] {
	return func(yield func([]uint8) bool) {
		b := int(base)
		for n := range b * b * b * b {
			if !yield([]uint8{uint8(n % b), uint8(n / b % b), uint8(n / b / b % b), uint8(n / b / b / b)}) {
				return
			}
		}
	}
}

// vary returns each of the states with each list of digits in the top layer's part of a field.
func vary(states []cube.Pieces, base uint8, field func(*cube.Pieces) []uint8) (varied []cube.Pieces) {
	for _, state := range states {
		for top := range digits(base) {
			isOrder := slices.Equal(slices.Sorted(slices.Values(top)), []uint8{0, 1, 2, 3})
			if base < 4 || isOrder {
				copy(field(&state), top)
				varied = append(varied, state)
			}
		}
	}
	return varied
}

func twisted(states ...cube.Pieces) []cube.Pieces {
	return vary(states, 3, func(p *cube.Pieces) []uint8 { return p.Twists[:] })
}

func flipped(states ...cube.Pieces) []cube.Pieces {
	return vary(states, 2, func(p *cube.Pieces) []uint8 { return p.Flips[:] })
}

func cornersMoved(states ...cube.Pieces) []cube.Pieces {
	return vary(states, 4, func(p *cube.Pieces) []uint8 { return p.Corners[:] })
}

func edgesMoved(states ...cube.Pieces) []cube.Pieces {
	return vary(states, 4, func(p *cube.Pieces) []uint8 { return p.Edges[:] })
}

// lastPairs returns every way for the front right pair to lie in its slot and the top layer.
func lastPairs() (states []cube.Pieces) {
	for _, corner := range []int{0, 1, 2, 3, frontRightCorner} {
		for _, edge := range []int{0, 1, 2, 3, frontRightEdge} {
			for n := range uint8(6) {
				p := cube.Solved().Pieces()
				p.Corners[corner], p.Corners[frontRightCorner] = frontRightCorner, uint8(corner)
				p.Edges[edge], p.Edges[frontRightEdge] = frontRightEdge, uint8(edge)
				// Other pieces of the top layer make up for the twist, the flip and the swap.
				p.Twists[corner], p.Twists[(corner+1)%4] = n%3, (3-n%3)%3
				p.Flips[edge], p.Flips[(edge+1)%4] = n/3, n/3
				if !isLegal(p) {
					a, b := (edge+1)%4, (edge+2)%4
					p.Edges[a], p.Edges[b] = p.Edges[b], p.Edges[a]
				}
				states = append(states, p)
			}
		}
	}
	return states
}

func isLegal(p cube.Pieces) bool { return p.Cube().Validate(cube.Western) == nil }

func twoLayersSolved(c cube.Cube) bool {
	for p := range cube.Positions {
		if !cube.U.Holds(p) && c[p] != c[p.Face().Center()] {
			return false
		}
	}
	return true
}

func topOriented(c cube.Cube) bool {
	return twoLayersSolved(c) && strings.HasPrefix(c.String(), "UUUUUUUUU")
}

// blocksAndCornersSolved allows the top layer to be turned.
func blocksAndCornersSolved(c cube.Cube) bool {
	for range 4 {
		c = c.Turn(cube.Move{Layer: cube.U, Quarters: 1})
		solved := true
		for p := range cube.Positions {
			loose := cube.M.Holds(p) || cube.U.Holds(p) && len(p.Piece()) == 2
			solved = solved && (loose || c[p] == p.Face())
		}
		if solved {
			return true
		}
	}
	return false
}

func TestEveryCase(t *testing.T) {
	solved := cube.Solved().Pieces()
	swapped := solved
	swapped.Edges[0], swapped.Edges[1] = 1, 0
	for _, stage := range []struct {
		method, macro string
		states        []cube.Pieces
		done          func(cube.Cube) bool
		legal, cases  int
	}{
		{"cfop", "f2l", lastPairs(), twoLayersSolved, 150, 41},
		{"cfop", "oll", flipped(twisted(solved)...), topOriented, 216, 57},
		{"cfop", "pll", edgesMoved(cornersMoved(solved)...), cube.Cube.IsSolved, 288, 21},
		{"roux", "cmll", twisted(cornersMoved(solved, swapped)...), blocksAndCornersSolved, 648, 42},
	} {
		t.Run(stage.macro, func(t *testing.T) {
			r := open(t, stage.method, cube.Western)
			legal, cases := 0, map[string]bool{}
			for _, state := range stage.states {
				if !isLegal(state) {
					continue
				}
				legal++
				if end := r.run(state.Cube(), stage.macro); !stage.done(end) || len(r.cases()) > 1 {
					t.Errorf("%v is taken for %q, and ends as %v", state.Cube(), r.prints, end)
				}
				for _, name := range r.cases() {
					cases[name] = true
				}
			}
			if legal != stage.legal || len(cases) != stage.cases {
				t.Errorf("%d states make %d cases, want %d and %d", legal, len(cases), stage.legal, stage.cases)
			}
		})
	}
}

// Each case is set up by taking back a well-known algorithm that the script does not use.
func TestCasesHaveTheirUsualNames(t *testing.T) {
	for _, test := range []struct{ method, macro, name, algorithm string }{
		{"cfop", "f2l", "F2L 5", "U' R U R' U2 R U' R'"},
		{"cfop", "f2l", "F2L 32", "(U R U' R')3"},
		{"cfop", "oll", "OLL 2, Zamboni", "F R U R' U' F' f R U R' U' f'"},
		{"cfop", "oll", "OLL 27, Sune", "R' U2 R U R' U R"},
		{"cfop", "oll", "OLL 44, P", "F U R U' R' F'"},
		{"cfop", "pll", "Ua perm", "M2 U M U2 M' U M2"},
		{"cfop", "pll", "Aa perm", "R' F R' B2 R F' R' B2 R2"},
		{"cfop", "pll", "Ga perm", "R2 U R' U R' U' R U' R2 U' D R' U R D'"},
		{"cfop", "pll", "Gb perm", "R' U' R U D' R2 U R' U R U' R U' R2 D"},
		{"cfop", "pll", "Gc perm", "R2 U' R U' R U R' U R2 U D' R U' R' D"},
		{"cfop", "pll", "Jb perm", "R U R' F' R U R' U' R' F R2 U' R'"},
		{"cfop", "pll", "Na perm", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"},
		{"cfop", "pll", "Ra perm", "R U' R' U' R U R D R' U' R D' R' U2 R'"},
		{"cfop", "pll", "Y perm", "F R U' R' U' R U R' F' R U R' U' R' F R F'"},
		{"roux", "cmll", "H, rows", "F (R U R' U')3 F'"},
		{"roux", "cmll", "O, adjacent swap", "R U R' F' R U R' U' R' F R2 U' R'"},
	} {
		r := open(t, test.method, cube.Western)
		r.run(cube.Solved().Apply(moves(t, test.algorithm).Inverse()), test.macro)
		if !slices.Equal(r.cases(), []string{test.name}) {
			t.Errorf("%s is called %q", test.name, r.prints)
		}
	}
}

func TestEveryPairIsNamed(t *testing.T) {
	r, rng := open(t, "cfop", cube.Western), rand.New(rand.NewPCG(1, 2))
	for range 300 {
		start := r.run(inAnyGrip(rng), "cross")
		r.run(start, "f2l")
		if len(r.shown) < 3 || len(r.shown) != len(r.cases()) {
			t.Fatalf("%v: it prints %q", start, r.prints)
		}
	}
}

func TestAnAlgorithmOfOnesOwn(t *testing.T) {
	for _, test := range []struct{ method, macro, algorithm string }{
		{"cfop", "f2l.32", "(U R U' R')3"},
		{"cfop", "oll.27", "R U R' U R U2 R'"},
		{"cfop", "pll.Ua", "M2 U M U2 M' U M2"},
		{"cfop", "pll.Ra", "L U2 L' U2 L F' L' U' L U L F L2"},
		{"cfop-2look", "pll.Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"},
		{"roux", "cmll.H.rows", "F (R U R' U')3 F'"},
	} {
		r := compile(t, fmt.Sprintf("USE %s\nMACRO %s\n:mine\n!%s\nENDMACRO", test.method, test.macro, test.algorithm), cube.Western)
		end := r.run(cube.Solved().Apply(moves(t, test.algorithm).Inverse()), "main")
		if i := slices.Index(r.prints, "mine"); !end.IsSolved() || i < 0 || slices.Contains(r.prints[i+1:], "mine") {
			t.Errorf("%s: it prints %q, and leaves %v", test.macro, r.prints, end)
		}
	}
}

// A name without a dot could be one that a user's script has for something else.
func TestOnlyTheseNamesHaveNoDot(t *testing.T) {
	for name, want := range map[string]string{
		"beginner":          "main cross crossEdge corners corner middle middleEdge topCross topFace topCorners topEdges",
		"beginner-tools":    "until eachSide lift holdForSune",
		"cfop-2look":        "main orientEdges orientCorners permuteCorners permuteEdges",
		"cfop-cross":        "cross",
		"cfop-f2l":          "f2l",
		"cfop-oll":          "oll",
		"cfop-pll":          "pll",
		"roux-first-block":  "firstBlock",
		"roux-second-block": "secondBlock",
		"roux-cmll":         "cmll",
		"roux-lse":          "orientEdges sideEdges lastEdges",
		"head-start":        "",
		"common":            "",
	} {
		source, _ := builtIn("", name)
		var plain []string
		for _, macro := range rublan.Parse(source).Macros() {
			if !strings.Contains(macro.Name, ".") {
				plain = append(plain, macro.Name)
			}
		}
		if got := strings.Join(plain, " "); got != want {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
}
