package cubie

import "github.com/cubemaze/cubemaze/cube"

// Symmetries returns those that change neither the target nor a set of moves, and so no state's distance.
func (t *Target) Symmetries(moves MoveSet) []cube.Symmetry {
	var kept []cube.Symmetry
	for symmetry := range cube.Symmetries {
		if moves.image(symmetry) == moves && t.Upto.image(symmetry) == t.Upto && t.Constraint.image(symmetry) == t.Constraint {
			kept = append(kept, symmetry)
		}
	}
	return kept
}

// Image returns what a symmetry makes of the state, as [cube.Symmetry.Cube] does for stickers.
func (s *State) Image(symmetry cube.Symmetry) (image State) {
	inverse := symmetry.Inverse()
	for piece := range Pieces {
		other, at := piece.image(s[piece], symmetry, inverse)
		image[other] = at
	}
	return image
}

func (c *Constraint) image(symmetry cube.Symmetry) (image Constraint) {
	inverse := symmetry.Inverse()
	for piece := range Pieces {
		for reference := range c[piece].All() {
			other, at := piece.image(reference, symmetry, inverse)
			image[other] |= Only(at)
		}
	}
	return image
}

func (s MoveSet) image(symmetry cube.Symmetry) (image MoveSet) {
	for _, m := range s.List() {
		image |= SetOf(symmetry.Move(m))
	}
	return image
}

// image returns the piece that a symmetry makes of this one, and where the reference sticker of that piece is.
// The two references need not be images of each other: a rotation about F turns the U sticker of UF into the R
// sticker of FR.
func (p Piece) image(reference cube.Position, symmetry, inverse cube.Symmetry) (Piece, cube.Position) {
	other := SlotAt(symmetry.Position(p.Home()))
	sticker := inverse.Position(other.Home()) // of p, on the solved cube
	placement := rotationTable()[p.Home()][reference]
	return other, symmetry.Position(placement[sticker])
}
