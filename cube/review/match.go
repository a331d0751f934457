package review

import (
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// A reading is one way to understand a solve: a method, and the colours that it works on.
type reading struct {
	method *method
	// home is the solved cube, held as the method holds it.
	home cube.Cube
	// ends says after how many moves each stage was first done, for those that ever were.
	ends []int
	// score sums, over all moves, the pieces that finished stages have put in place.
	score int
}

// bestReading tries both methods in all colours. Every one of them fits a solved cube at its last move, but
// only the true one finishes its stages early.
//
// Two layers hold Roux's blocks, and a block may well come before the cross. But Roux leaves its edges until
// after the corners, so a solve that has an oriented last layer by then is CFOP.
func bestReading(cubes []cube.Cube) reading {
	layers, blocks := cfop.readBest(cubes), roux.readBest(cubes)
	if oriented := layers.endOf("oll"); layers.score >= blocks.score || oriented < never && oriented <= blocks.endOf("cmll") {
		return layers
	}
	return blocks
}

// never is the end of a stage that is not reached.
const never = math.MaxInt

func (r reading) endOf(stage string) int {
	if i := slices.IndexFunc(r.method.steps, func(s step) bool { return s.name == stage }); i < len(r.ends) {
		return r.ends[i]
	}
	return never
}

func (m *method) readBest(cubes []cube.Cube) (best reading) {
	for _, grip := range allGrips {
		if r := m.read(cubes, cube.Solved().Apply(grip.rotations)); best.method == nil || r.score > best.score {
			best = r
		}
	}
	return best
}

func (m *method) read(cubes []cube.Cube, home cube.Cube) reading {
	r := reading{method: m, home: home}
	for i, c := range cubes {
		held, _ := holdBy(c, home, m.anchor)
		for len(r.ends) < len(m.steps)-1 && m.steps[len(r.ends)].done(held, home) {
			r.score += m.steps[len(r.ends)].pieces * (len(cubes) - i)
			r.ends = append(r.ends, i)
		}
	}
	if cubes[len(cubes)-1].IsSolved() {
		r.ends = append(r.ends, len(cubes)-1)
	}
	return r
}

// A grip is one of the 24 ways to hold a cube.
type grip struct {
	rotations cube.Sequence
	effect    cube.Permutation
}

// allGrips has those with fewer rotations first.
var allGrips = func() []grip {
	found := []grip{{effect: cube.Sequence{}.Permutation()}}
	for i := 0; i < len(found); i++ {
		for _, axis := range []cube.Layer{cube.Z, cube.X, cube.Y} {
			for _, quarters := range []int32{1, -1, 2} {
				rotations := append(slices.Clone(found[i].rotations), cube.Move{Layer: axis, Quarters: quarters})
				next := grip{rotations, rotations.Permutation()}
				if !slices.ContainsFunc(found, func(g grip) bool { return g.effect == next.effect }) {
					found = append(found, next)
				}
			}
		}
	}
	return found
}()

// holdBy rotates a cube as little as it takes to give the anchor's stickers the colours that they have at home.
// The anchor is centres or one corner, so there is always a way.
func holdBy(c, home cube.Cube, anchor []cube.Position) (cube.Cube, cube.Sequence) {
	i := slices.IndexFunc(allGrips, func(g grip) bool {
		return !slices.ContainsFunc(anchor, func(p cube.Position) bool { return c[g.effect[p]] != home[p] })
	})
	g := allGrips[max(i, 0)]
	return c.Permute(&g.effect), g.rotations
}
