package solver

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

// view is one of six ways to look at the cube: along one of its axes, and inverted or not.
type view struct {
	rotation cube.Sequence
	inverted bool
	pieces   cube.Pieces
	// openings are the first turns to try: of those that the view's own symmetries exchange, just one.
	openings faceturn.Set
}

// viewsOf returns the views of a cube, less those that are a symmetry's image of an earlier one.
func viewsOf(c cube.Cube) []view {
	views := make([]view, 0, 6)
	taken := make([]cube.Cube, 0, 6)
	for _, rotation := range []cube.Sequence{nil, {{Layer: cube.X, Quarters: 1}}, {{Layer: cube.Z, Quarters: 1}}} {
		held := c.Apply(rotation).Pieces()
		for _, v := range []view{{rotation: rotation, pieces: held}, {rotation: rotation, inverted: true, pieces: held.Inverse()}} {
			stickers := v.pieces.Cube()
			if !slices.ContainsFunc(taken, func(other cube.Cube) bool { return areSymmetric(&stickers, &other) }) {
				v.openings = faceturn.Openings(&stickers, cube.UDSymmetries)
				views = append(views, v)
				taken = append(taken, stickers)
			}
		}
	}
	return views
}

// areSymmetric reports whether a symmetry that keeps the U-D axis makes one cube of the other. Such cubes
// are equally far from the goal of either phase.
func areSymmetric(a, b *cube.Cube) bool {
	for s := range cube.UDSymmetries {
		if s.Maps(a, b) {
			return true
		}
	}
	return false
}

// solution translates turns that solve the view into moves that solve the cube.
func (v *view) solution(turns []faceturn.Turn) cube.Sequence {
	moves := faceturn.Moves(turns)
	if v.inverted {
		moves = moves.Inverse().WithClockwiseHalves()
	}
	return slices.Concat(v.rotation, moves).WithoutRotations()
}
