package drill

import (
	"cmp"
	"context"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// A Chart is a case as a sheet of algorithms shows it.
type Chart struct {
	*Case

	// Family is what its name has before a comma, if other names have that too, or else the macro that prints it.
	Family string
	// Cube is held as the Algorithm needs it. The stickers that the stage does not care about are [cube.Unknown].
	Cube      cube.Cube
	Algorithm cube.Sequence
}

// Charts returns a chart for each of the cases of one stage. A chart's cube is its algorithm undone on the stage's goal.
func Charts(ctx context.Context, cases []*Case) []Chart {
	if len(cases) == 0 {
		return nil
	}
	finished := commonResult(cases)
	firstParts := map[string]int{}
	for _, c := range cases {
		firstParts[firstPart(c.Text)]++
	}
	charts := make([]Chart, len(cases))
	for i, c := range cases {
		moves := c.algorithm()
		charts[i] = Chart{Case: c, Family: firstPart(c.Text), Cube: withColorsOf(finished, finished.Apply(moves.Inverse()))}
		for len(moves) > 1 && moves[len(moves)-1].Layer.IsRotation() {
			moves = moves[:len(moves)-1]
		}
		charts[i].Algorithm = moves
		if firstParts[charts[i].Family] == 1 {
			charts[i].Family = c.printingMacro(ctx)
		}
	}
	return charts
}

// withColorsOf undoes what an algorithm's rotation does to the colours, so that all charts have the same in front.
func withColorsOf(model, c cube.Cube) cube.Cube {
	recoloring := map[cube.Face]cube.Face{cube.Unknown: cube.Unknown}
	for face := range cube.Faces {
		if c[face.Center()] == cube.Unknown || model[face.Center()] == cube.Unknown {
			return c
		}
		recoloring[c[face.Center()]] = model[face.Center()]
	}
	for p, sticker := range c {
		c[p] = recoloring[sticker]
	}
	return c
}

func firstPart(text string) string {
	part, _, _ := strings.Cut(text, ",")
	return strings.TrimSpace(part)
}

// algorithm returns the case's moves without the y rotations that line it up. A first turn of the top stays, since
// the name of a case may say where a piece is.
func (c *Case) algorithm() cube.Sequence {
	e := c.examples[0]
	moves := merged(e.rows[e.lastRowOf(e.row)].Moves)
	for len(moves) > 1 && moves[0].Layer == cube.Y {
		moves = moves[1:]
	}
	return moves
}

// commonResult returns the stickers that the stage leaves the same in all examples, up to a turn of the top.
func commonResult(cases []*Case) cube.Cube {
	var results []cube.Cube
	for _, c := range cases {
		for _, e := range c.examples {
			end := e.start.Apply(movesOf(e.rows))
			results = append(results, recolored(end, withCentersAtBlock(end), c.stage.grip))
		}
	}
	common := results[0]
	for _, result := range results[1:] {
		var best cube.Cube
		mostKnown := -1
		for quarters := range int32(4) {
			shared, known := sharedStickers(common, result.Turn(cube.Move{Layer: cube.U, Quarters: quarters}))
			if known > mostKnown {
				best = shared
				mostKnown = known
			}
		}
		common = best
	}
	return withoutLonePiece(common)
}

// withoutLonePiece forgets the sides of the top layer if only one piece is known there. Some turn of the top brings any
// one piece to its place, so that is nothing that the stage has done.
func withoutLonePiece(c cube.Cube) cube.Cube {
	const stickersOfACorner = 2
	forgotten := c
	known := 0
	for _, side := range sides {
		for i := range 3 {
			if c[side.At(i)] != cube.Unknown {
				known++
			}
			forgotten[side.At(i)] = cube.Unknown
		}
	}
	if known > stickersOfACorner {
		return c
	}
	return forgotten
}

var sides = []cube.Face{cube.Front, cube.Right, cube.Back, cube.Left}

func sharedStickers(a, b cube.Cube) (shared cube.Cube, count int) {
	for p := range a {
		if a[p] == b[p] {
			count++
		} else {
			a[p] = cube.Unknown
		}
	}
	return a, count
}

// printingMacro runs an example as far as the case's line, and returns the macro that it stands in.
func (c *Case) printingMacro(ctx context.Context) (macro string) {
	machine := rublan.NewMachine(c.stage.program)
	machine.Sink = rublan.PrintFunc(func(text string) {
		if calls := machine.InnerCalls(1); len(calls) > 0 && strings.TrimSpace(text) == strings.TrimSpace(c.Text) {
			macro = calls[0].Macro
		}
	})
	err := machine.Start(c.examples[0].start, "")
	for err == nil && macro == "" && !machine.Done() && machine.Steps() < maxSteps {
		err = cmp.Or(ctx.Err(), machine.Step())
	}
	return macro
}
