package drill

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

// This file gives a dealt cube the colours that its solver is used to.

// gripOf returns the rotations that take the centres from home to where they are.
func gripOf(c cube.Cube) cube.Sequence { return c.Upright().Inverse().Merged() }

// gripWith has the rotation that brings each centre to the bottom.
var gripWith = [cube.Faces]cube.Sequence{
	cube.Up:    {{Layer: cube.Z, Quarters: 2}},
	cube.Right: {{Layer: cube.Z, Quarters: 1}},
	cube.Left:  {{Layer: cube.Z, Quarters: -1}},
	cube.Back:  {{Layer: cube.X, Quarters: 1}},
	cube.Front: {{Layer: cube.X, Quarters: -1}},
}

// inUsualColours returns a cube in the colours of the stage's grip. If it has a Roux block whose M slice is turned,
// the same with its centres put back comes first, since that one is scrambled in the usual grip.
func (s *Stage) inUsualColours(c cube.Cube) []cube.Cube {
	model := centred(c)
	return slices.Compact([]cube.Cube{recoloured(model, model, s.grip), recoloured(c, model, s.grip)})
}

// recoloured changes a cube's colours in the way that gives a model the centres of a grip.
func recoloured(c, model cube.Cube, grip cube.Sequence) cube.Cube {
	var colours [cube.Faces]cube.Face
	held := cube.Solved().Apply(grip)
	for face := range cube.Faces {
		colours[model[face.Center()]] = held[face.Center()]
	}
	for p, sticker := range c {
		c[p] = colours[sticker]
	}
	return c
}

var firstBlock, _ = goal.Parse("first-block L by(DBL)", nil)

// centred turns the M slice until its centres match a block on the left, if there is one.
func centred(c cube.Cube) cube.Cube {
	if !firstBlock.Holds(c) {
		return c
	}
	for blockBottom := c[cube.Down.At(3)]; c[cube.Down.Center()] != blockBottom; {
		c = c.Turn(cube.Move{Layer: cube.M, Quarters: 1})
	}
	return c
}
