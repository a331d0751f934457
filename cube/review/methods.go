package review

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
)

// A method is the stages that a review looks for.
type method struct {
	name string
	// anchor is the stickers by which a cube is held for the method.
	anchor []cube.Position
	// steps ends with one that solves the cube, and needs no test.
	steps []step
}

// A step is a stage of a method.
type step struct {
	name string
	// pieces is about how many it puts in place.
	pieces int
	done   func(held, home cube.Cube) bool
	// plan says what to search for, and names the case.
	plan func(span, Namer) (task, string)
}

// A span is a stage as someone made it.
type span struct {
	home, start, end cube.Cube
	moves            cube.Sequence
}

const faceTurns = "U R F D L B"

var (
	bottomCentre = []cube.Position{cube.Down.Center()}
	twoCentres   = []cube.Position{cube.Down.Center(), cube.Front.Center()}
	blockCorner  = stickersOf("DBL")

	cross = stickersOf("DF DR DB DL")
	// slots are in the order in which y brings them to the front right.
	slots      = []string{"FR DFR", "BR DBR", "BL DBL", "FL DFL"}
	pairs      = [][]cube.Position{stickersOf(slots[0]), stickersOf(slots[1]), stickersOf(slots[2]), stickersOf(slots[3])}
	leftBlock  = stickersOf("L DL FL BL DFL DBL")
	rightBlock = stickersOf("R DR FR BR DFR DBR")
	topCorners = stickersOf("UFR UFL UBR UBL")
)

var cfop = method{name: "cfop", anchor: twoCentres, steps: []step{
	{"cross", 4, func(held, home cube.Cube) bool { return match(held, home, cross) }, planCross},
	pairStep(1), pairStep(2), pairStep(3), pairStep(4),
	{"oll", 2, isOriented, planLastLayer("oll", "oll")},
	{"pll", 0, nil, planLastLayer("all", "pll")},
}}

var roux = method{name: "roux", anchor: blockCorner, steps: []step{
	{"first block", 5, hasBlock, planBlocks("first-block L by(DBL)", "U R F u r f M E S", "first block")},
	{"second block", 5, hasBlocks, planBlocks("two-blocks L", "R U M r", "second block")},
	{"cmll", 4, hasCorners, planBlocks("cmll L upto(U)", "R U F", "cmll")},
	{"lse", 0, nil, planBlocks("all U F by(DBL)", "M U", "lse")},
}}

func pairStep(n int) step {
	done := func(held, home cube.Cube) bool { return match(held, home, cross) && len(solvedSlots(held, home)) >= n }
	return step{"pair " + strconv.Itoa(n), 2, done, planPair}
}

func solvedSlots(held, home cube.Cube) (solved []int) {
	for slot, pair := range pairs {
		if match(held, home, pair) {
			solved = append(solved, slot)
		}
	}
	return solved
}

func isOriented(held, home cube.Cube) bool {
	for i := range 9 {
		if held[cube.Up.At(i)] != home[cube.Up.Center()] {
			return false
		}
	}
	return match(held, home, cross) && len(solvedSlots(held, home)) == len(pairs)
}

func hasBlock(held, home cube.Cube) bool { return match(held, home, leftBlock) }

func hasBlocks(held, home cube.Cube) bool {
	return hasBlock(held, home) && match(held, home, rightBlock)
}

// hasCorners allows the top layer to be turned.
func hasCorners(held, home cube.Cube) bool {
	for quarters := range int32(4) {
		if match(held.Turn(cube.Move{Layer: cube.U, Quarters: quarters}), home, topCorners) {
			return hasBlocks(held, home)
		}
	}
	return false
}

// planCross aims at the cross alone, and names one that came with pairs as cubers do.
func planCross(s span, _ Namer) (task, string) {
	held, grip := holdBy(s.start, s.home, bottomCentre)
	end, _ := holdBy(s.end, s.home, twoCentres)
	var name string
	if n := len(solvedSlots(end, s.home)); n > 0 && len(s.moves) > 0 {
		name = strings.Repeat("x", n) + "cross"
	}
	return task{grip, held, "cross", faceTurns}, name
}

// planLastLayer plans a stage that looks the same from all four sides.
func planLastLayer(goal, cases string) func(span, Namer) (task, string) {
	return func(s span, name Namer) (task, string) {
		held, grip := holdBy(s.start, s.home, bottomCentre)
		return task{grip, held, goal, faceTurns}, name(cases, held)
	}
}

// planPair aims at the slots that the stage ends with, and names the case if it adds just one.
func planPair(s span, name Namer) (task, string) {
	held, grip := holdBy(s.start, s.home, bottomCentre)
	home, _ := holdBy(s.home, held, twoCentres)
	end, _ := holdBy(s.end, held, twoCentres)
	goal, added := "cross", []int{}
	for _, slot := range solvedSlots(end, home) {
		goal += " " + slots[slot]
		if !match(held, home, pairs[slot]) {
			added = append(added, slot)
		}
	}
	t := task{grip, held, goal, faceTurns}
	if len(added) != 1 {
		return t, ""
	}
	return t, name("f2l", held.Turn(cube.Move{Layer: cube.Y, Quarters: int32(added[0])}))
}

// planBlocks plans a stage of Roux, in its usual moves and any others that the solver made.
func planBlocks(goal, usual, cases string) func(span, Namer) (task, string) {
	return func(s span, name Namer) (task, string) {
		held, grip := holdBy(s.start, s.home, blockCorner)
		layers := strings.Fields(usual)
		for _, move := range slices.Concat(grip.Inverse(), s.moves).WithoutRotations() {
			layers = append(layers, move.Layer.String())
		}
		slices.Sort(layers)
		return task{grip, held, goal, strings.Join(slices.Compact(layers), " ")}, name(cases, held)
	}
}

func match(c, home cube.Cube, stickers []cube.Position) bool {
	return !slices.ContainsFunc(stickers, func(p cube.Position) bool { return c[p] != home[p] })
}

// stickersOf returns the stickers of places that are named by their faces, such as "DF DFR".
func stickersOf(places string) (stickers []cube.Position) {
	for place := range strings.FieldsSeq(places) {
		for p := range cube.Positions {
			piece := p.Piece()
			outside := func(q cube.Position) bool { return !strings.Contains(place, q.Face().String()) }
			if len(piece) == len(place) && !slices.ContainsFunc(piece, outside) {
				stickers = append(stickers, p)
			}
		}
	}
	return stickers
}
