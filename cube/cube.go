package cube

import "strings"

// Cube holds the sticker on each position. Start from [Solved], [Random] or
// [ReadState]; check one that was filled in by hand with [Cube.Validate].
type Cube [Positions]Face

// Solved returns the cube with every sticker at home.
func Solved() Cube { return solved }

var solved = func() (c Cube) {
	for p := range Positions {
		c[p] = p.Face()
	}
	return c
}()

// IsSolved reports whether each face has one colour, however the cube is held.
func (c Cube) IsSolved() bool {
	for p, sticker := range c {
		if sticker != c[Position(p).Face().Center()] {
			return false
		}
	}
	return true
}

// Turn returns the cube after a move.
func (c Cube) Turn(m Move) Cube { return c.Permute(m.permutation()) }

// Apply returns the cube after a sequence of moves.
func (c Cube) Apply(moves Sequence) Cube {
	for _, m := range moves {
		c = c.Turn(m)
	}
	return c
}

// Permute returns the cube with its stickers rearranged.
func (c Cube) Permute(p *Permutation) Cube {
	var next Cube
	for to, from := range p {
		next[to] = c[from]
	}
	return next
}

// Facelets is like String, but names each sticker for the side that its centre
// is on now. Other solvers need that once a rotation or a slice has moved the centres.
func (c Cube) Facelets() string { return c.relativeToCenters().String() }

// String returns the 54 face letters, in the order U R F D L B.
func (c Cube) String() string {
	var letters [Positions]byte
	for p, sticker := range c {
		letters[p] = faceLetters[min(sticker, Unknown)]
	}
	return string(letters[:])
}

// Colors is like String, with the colour letters of a scheme.
func (c Cube) Colors(scheme Scheme) string {
	return strings.Map(func(letter rune) rune {
		if face := Face(strings.IndexRune(faceLetters, letter)); face < Faces {
			return rune(scheme[face].String()[0])
		}
		return letter
	}, c.String())
}
