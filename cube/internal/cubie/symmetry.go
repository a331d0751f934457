package cubie

import (
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
)

// Symmetry is one of the 48 rotations and reflections of the cube. It makes of a state the one that is to the
// solved cube what the rotated or mirrored cube is to the rotated or mirrored solved one.
type Symmetry struct {
	there, back Permutation
}

var symmetries = sync.OnceValue(func() (all []Symmetry) {
	flipped := func(v cube.Vector) cube.Vector { return cube.Vector{-v[0], v[1], v[2]} }
	var mirror Permutation
	for from := range cube.Positions {
		for to := range cube.Positions {
			if to.Place() == flipped(from.Place()) && to.Face().Normal() == flipped(from.Face().Normal()) {
				mirror[from] = to
			}
		}
	}
	for _, grip := range AllGrips() {
		rotation := PermutationOf(grip.Rotations...)
		for _, m := range []Permutation{rotation, rotation.then(&mirror)} {
			all = append(all, Symmetry{m, m.inverse()})
		}
	}
	return all
})

// Symmetries returns those that change neither the target nor a set of moves, and so no state's distance.
func (t *Target) Symmetries(moves MoveSet) []Symmetry {
	turns := moves.Permutations()
	upto := t.Upto.Permutations()
	return slices.DeleteFunc(slices.Clone(symmetries()), func(s Symmetry) bool {
		return !s.keepsConstraint(&t.Constraint) || !s.keepsPermutations(turns) || !s.keepsPermutations(upto)
	})
}

func (s *Symmetry) keepsPermutations(perms []Permutation) bool {
	return !slices.ContainsFunc(perms, func(m Permutation) bool { return !slices.Contains(perms, s.Conjugate(&m)) })
}

// Conjugate returns the image of a permutation.
func (s *Symmetry) Conjugate(m *Permutation) Permutation {
	image := s.back.then(m)
	return image.then(&s.there)
}

func (s *Symmetry) keepsConstraint(b *Constraint) bool {
	var image Constraint
	for piece := range Pieces {
		for key := range b[piece].All() {
			other, at := s.piece(piece, key)
			image[other] |= Only(at)
		}
	}
	return image == *b
}

// piece returns which piece stands where in the image, for a piece with its key at a position.
func (s *Symmetry) piece(p Piece, key cube.Position) (Piece, cube.Position) {
	image := SlotAt(s.there[p.Home()])
	return image, s.there[placings()[p.Home()][key][s.back[image.Home()]]]
}

// Of returns the image of a state.
func (s *Symmetry) Of(state *State) (image State) {
	for piece := range Pieces {
		other, at := s.piece(piece, state[piece])
		image[other] = at
	}
	return image
}

// Renaming says whose place each piece takes.
type Renaming [Pieces]Piece

// Of returns a state with its pieces renamed.
func (r *Renaming) Of(s *State) (renamed State) {
	for piece, other := range r {
		renamed[piece] = s[other]
	}
	return renamed
}

// renamingTo returns a renaming that puts exactly the states of another constraint into this one, if there is any.
func (b *Constraint) renamingTo(other Constraint) (r Renaming, ok bool) {
	for piece, allowed := range b {
		match := slices.Index(other[:], allowed)
		if match < 0 {
			return r, false
		}
		r[piece] = Piece(match)
		other[match] = 0
	}
	return r, true
}
