package review

import (
	"fmt"
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

// A method is the goals that a solve reaches, in their order. One name may have several variants.
type method struct {
	name string
	// crossPrefix goes before the name of the variant's cross.
	crossPrefix string
	// anchor is the stickers that stay in place while the method's moves are made. The cube is held by them.
	anchor []cube.Position
	// sliceTurns is set if a slice counts as one turn.
	sliceTurns bool
	// blocks is the goal of all pieces that are placed before the last layer.
	blocks string
	// keeps, unless it is empty, is a goal that the moves for the blocks do not disturb once the first stage is done.
	keeps string
	// fromScratch is set if a cube that starts with the first stage done is no sign of the method.
	// Nearly any scramble of a few moves leaves a 2x2x2 block.
	fromScratch bool
	// steps ends with one that solves the cube.
	steps []step
}

// A step is a goal of a method.
type step struct {
	name, goal string
	// moves are those that the shortest way may use, beside any that the solver made. Empty means the six faces.
	moves string
	// cases is the family in which a [Namer] finds the step's case.
	cases string
	// optional marks a goal that is no stage of its own, but that an earlier stage may reach on its way.
	optional bool
}

// definitions are the goals that the methods use besides the built-in ones.
var definitions = []goal.Definition{
	{Name: "fr", Text: "FR DFR"},
	{Name: "br", Text: "BR DBR"},
	{Name: "bl", Text: "BL DBL"},
	{Name: "fl", Text: "FL DFL"},
	{Name: "one-pair", Text: "fr | br | bl | fl"},
	{Name: "two-pairs", Text: "fr (br | bl | fl) | br (bl | fl) | bl fl"},
	{Name: "three-pairs", Text: "fr br (bl | fl) | bl fl (fr | br)"},

	// With the bottom layer turned aside, any corner and any edge make a pair.
	{Name: "one-pseudo-pair", Text: "(FR | BR | BL | FL) (DFR | DBR | DBL | DFL)"},
	{Name: "two-pseudo-pairs", Text: "(FR (BR | BL | FL) | BR (BL | FL) | BL FL) (DFR (DBR | DBL | DFL) | DBR (DBL | DFL) | DBL DFL)"},
	{Name: "three-pseudo-pairs", Text: "(FR BR (BL | FL) | BL FL (FR | BR)) (DFR DBR (DBL | DFL) | DBL DFL (DFR | DBR))"},
}

var (
	twoCentres  = []cube.Position{cube.Down.Center(), cube.Front.Center()}
	blockCorner = cube.Down.At(6).Piece() // DBL
)

// lastLayer is how every method but Roux ends, once two layers are solved.
var lastLayer = []step{
	{name: "oriented edges", goal: "f2l eo", optional: true},
	{name: "oll", goal: "oll", cases: "oll"},
	{name: "the last corners", goal: "oll corners upto(U)", optional: true},
	{name: "pll", goal: "all upto(U)", optional: true},
	{name: "pll", goal: "all", cases: "pll"},
}

// methods has CFOP first, because that is taken for a solve that others fit no better.
var methods = []method{
	{name: "cfop", anchor: twoCentres, blocks: "f2l", steps: slices.Concat([]step{
		{name: "cross", goal: "cross"},
		{name: "pair 1", goal: "cross one-pair", cases: "f2l"},
		{name: "pair 2", goal: "cross two-pairs", cases: "f2l"},
		{name: "pair 3", goal: "cross three-pairs", cases: "f2l"},
		{name: "pair 4", goal: "f2l", cases: "f2l"},
	}, lastLayer)},

	{name: "cfop", crossPrefix: "pseudo-", anchor: twoCentres, blocks: "f2l", steps: []step{
		{name: "cross", goal: "cross | cross upto(D)"},
		{name: "pair 1", goal: "cross one-pair | cross one-pseudo-pair upto(D)", cases: "f2l"},
		{name: "pair 2", goal: "cross two-pairs | cross two-pseudo-pairs upto(D)", cases: "f2l"},
		{name: "pair 3", goal: "cross three-pairs | cross three-pseudo-pairs upto(D)", cases: "f2l"},
		{name: "pair 4", goal: "f2l | f2l upto(D)", cases: "f2l"},
		{name: "oriented edges", goal: "f2l eo | f2l eo upto(D)", optional: true},
		{name: "oll", goal: "oll | oll upto(D)", cases: "oll"},
		{name: "the last corners", goal: "oll corners upto(U) | oll corners upto(U D)", optional: true},
		{name: "pll", goal: "all upto(U) | all upto(U D)", optional: true},
		{name: "pll", goal: "all", cases: "pll"},
	}},

	{name: "roux", anchor: blockCorner, sliceTurns: true, blocks: "two-blocks", steps: []step{
		{name: "first block", goal: "first-block L by(DBL)", moves: "U R F u r f M E S"},
		{name: "second block", goal: "two-blocks", moves: "R U M r"},
		{name: "cmll", goal: "cmll upto(U)", moves: "R U F", cases: "cmll"},
		{name: "lse", goal: "all U F by(DBL) upto(U)", optional: true},
		{name: "lse", goal: "all U F by(DBL)", moves: "M U"},
	}},

	{name: "zz", anchor: twoCentres, blocks: "f2l", keeps: "eo", steps: slices.Concat([]step{
		{name: "eoline", goal: "eoline"},
		{name: "first block", goal: "eoline first-block", moves: "L U R"},
		{name: "second block", goal: "f2l eo", moves: "U R"},
	}, lastLayer[1:])},

	{name: "zz", anchor: twoCentres, blocks: "f2l", keeps: "eo", steps: slices.Concat([]step{
		{name: "eocross", goal: "eocross"},
		{name: "pair 1", goal: "eocross one-pair", cases: "f2l"},
		{name: "pair 2", goal: "eocross two-pairs", cases: "f2l"},
		{name: "pair 3", goal: "eocross three-pairs", cases: "f2l"},
		{name: "pair 4", goal: "f2l eo", cases: "f2l"},
	}, lastLayer[1:])},

	{name: "petrus", anchor: twoCentres, blocks: "f2l", fromScratch: true, steps: slices.Concat([]step{
		{name: "2x2x2", goal: "2x2x2 | fl DF DL"},
		{name: "2x2x3", goal: "2x2x3"},
		{name: "eo", goal: "2x2x3 eo"},
		{name: "f2l", goal: "f2l eo", moves: "U R"},
	}, lastLayer[1:])},
}

// goals has each goal that the methods name, by its text.
var goals = sync.OnceValue(func() map[string]*goal.Goal {
	names, _ := goal.Define(definitions, nil) // a mistake shows where the name is used
	parsed := map[string]*goal.Goal{}
	add := func(text string) {
		g, err := goal.Parse(text, names)
		if err != nil {
			panic(fmt.Sprintf("the goal %q of a method: %v", text, err)) // It fails every test.
		}
		parsed[text] = g
	}
	for _, text := range []string{"fr", "eo", "cross upto(D)"} {
		add(text)
	}
	for _, m := range methods {
		add(m.blocks)
		for _, s := range m.steps {
			add(s.goal)
		}
	}
	return parsed
})

// holds reports whether a goal of the methods holds of a cube, as it is held.
func holds(text string, c cube.Cube) bool { return goals()[text].Holds(c) }
