package shapes

import "github.com/cubemaze/cubemaze/cube"

// Scheme returns the puzzle's colours with the block at front-up-left.
func Scheme() cube.Scheme {
	return cube.Scheme{
		cube.Up: cube.Yellow, cube.Front: cube.Red, cube.Left: cube.Blue,
		cube.Right: cube.Green, cube.Down: cube.White, cube.Back: cube.Orange,
	}
}

// ShapeOf returns the shape of an upright cube.
func ShapeOf(c *cube.Cube) Shape {
	return SharedGeometry().Stickers.Shape(c, &Raised{cube.Right: 1, cube.Down: 1, cube.Back: 1})
}

// Hold says on which side each face of the upright puzzle is.
type Hold [cube.Faces]cube.Face

// Upright returns a valid cube in the colours of [Scheme] and with its centres
// at home, and the way it was held.
func Upright(c cube.Cube, scheme cube.Scheme) (cube.Cube, Hold) {
	c = c.Recolor(scheme.To(Scheme()))
	var hold Hold
	for side := range cube.Faces {
		hold[c[side.Center()]%cube.Faces] = side
	}
	return c.Apply(c.Upright()), hold
}

// Rename changes face turns of the upright puzzle, in place, to those of the
// puzzle as it is held.
func (h Hold) Rename(moves cube.Sequence) cube.Sequence {
	for i, m := range moves {
		moves[i].Layer = cube.U + cube.Layer(h[m.Layer.Face()])
	}
	return moves
}
