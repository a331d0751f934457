package course

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

// This file says which stickers a picture of a round marks, dims or leaves blank.

// Displaced returns the stickers of the solved pieces that have left their places, where they are now.
func (r *Round) Displaced() []cube.Position {
	now := r.now()
	var stickers []cube.Position
	for _, part := range now.brokenParts() {
		for _, name := range part.Wrong(upright(now.cube)) {
			stickers = append(stickers, stickersOf(name)...)
		}
	}
	return solution.Locate(stickers, now.cube)
}

// stickersOf returns the positions of a piece such as "DFR" on the solved cube.
func stickersOf(piece string) []cube.Position {
	for p := range cube.Positions {
		var letters []byte
		for _, sticker := range p.Piece() {
			letters = append(letters, sticker.Face().String()...)
		}
		slices.Sort(letters)
		if slices.Equal(letters, slices.Sorted(slices.Values([]byte(piece)))) {
			return p.Piece()
		}
	}
	return nil
}

// Ignored returns the stickers of the cube as it stands that the goal does not look at.
func (r *Round) Ignored() (stickers []cube.Position) {
	for p, sticker := range r.blanked(r.Cube()) {
		if sticker == cube.Unknown {
			stickers = append(stickers, cube.Position(p))
		}
	}
	return stickers
}

// Aim returns the goal as a picture: the solved cube, held as the pupil holds theirs, with [cube.Unknown] for each
// sticker that does not matter.
func (r *Round) Aim() cube.Cube {
	return r.blanked(cube.Solved().Apply(r.Cube().Upright().Inverse()))
}

// blanked returns a cube without the stickers that the goal ignores. The centres always stay, to hold it by.
func (r *Round) blanked(c cube.Cube) cube.Cube {
	rotations := c.Upright()
	c = c.Apply(rotations)
	for p, ignored := range r.lesson.Goal.Ignored(c) {
		if p := cube.Position(p); ignored && p != p.Face().Center() {
			c[p] = cube.Unknown
		}
	}
	return c.Apply(rotations.Inverse())
}
