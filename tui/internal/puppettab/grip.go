package puppettab

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// otherGrip returns the rotations from grip RDB to grip RUF, or from any other hold to RDB, and says what they do.
func otherGrip(c cube.Cube) (rotations cube.Sequence, says string) {
	if rotations := c.Upright(); len(rotations) > 0 {
		return rotations, "The block is at front-up-left, with red in front and yellow on top: R D B turn"
	}
	return cube.Sequence{{Layer: cube.X, Quarters: 2}}, "The block is at back-down-left, with orange in front, white on top: R U F turn"
}

// asHeld rewrites turns of R, D and B for the way that the puzzle is held now.
func asHeld(c cube.Cube, moves cube.Sequence) cube.Sequence {
	written, held := grip.TurningFaces(cube.Solved()), grip.TurningFaces(c)
	moves = slices.Clone(moves)
	for i, move := range moves {
		moves[i].Layer = held[slices.Index(written[:], move.Layer)]
	}
	return moves
}

// namesAsHeld rewrites the named algorithms for the way that the puzzle is held now.
func namesAsHeld(c cube.Cube) cube.Names {
	names := cube.Names{}
	for name, moves := range grip.Puzzle().Names {
		names[name] = asHeld(c, moves)
	}
	return names
}
