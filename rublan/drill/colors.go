package drill

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

// This file gives a dealt cube the colours that its solver is used to.

// gripOf returns the rotations that take the centres from home to where they are.
func gripOf(c cube.Cube) cube.Sequence { return c.Upright().Inverse().Merged() }

// gripWith has the rotation that brings each centre to the bottom. Where it can, it keeps the front centre in front.
var gripWith = [cube.Faces]cube.Sequence{
	cube.Up:    {{Layer: cube.Z, Quarters: 2}},
	cube.Right: {{Layer: cube.Z, Quarters: 1}},
	cube.Left:  {{Layer: cube.Z, Quarters: -1}},
	cube.Back:  {{Layer: cube.X, Quarters: 1}},
	cube.Front: {{Layer: cube.X, Quarters: -1}},
}

// inUsualColors returns a cube in the colours of the stage's grip. If it has a Roux block whose M slice is turned,
// the same with its centres put back comes first, since that one is scrambled in the usual grip.
func (s *Stage) inUsualColors(c cube.Cube) []cube.Cube {
	model := withCentersAtBlock(c)
	return slices.Compact([]cube.Cube{recolored(model, model, s.grip), recolored(c, model, s.grip)})
}

// recolored changes a cube's colours in the way that gives a model the centres of a grip.
func recolored(c, model cube.Cube, grip cube.Sequence) cube.Cube {
	return c.Recolor(cube.MatchCenters(model, cube.Solved().Apply(grip)))
}

// firstBlock is Roux's first block, in any colours.
var firstBlock, _ = goal.Parse("first-block L by(DBL)", nil)

// withCentersAtBlock turns the M slice until its centres match a block on the left, if there is one.
func withCentersAtBlock(c cube.Cube) cube.Cube {
	if !firstBlock.Holds(c) {
		return c
	}
	blockBottom := c[cube.Down.At(3)]
	for c[cube.Down.Center()] != blockBottom {
		c = c.Turn(cube.Move{Layer: cube.M, Quarters: 1})
	}
	return c
}
