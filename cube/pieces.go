package cube

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Pieces describes a cube by its corners and edges, relative to its centres,
// in Herbert Kociemba's numbering. A piece has the number of its home slot.
// The corner slots are URF UFL ULB UBR DFR DLF DBL DRB, and the edge slots
// UR UF UL UB DR DF DL DB FR FL BL BR.
type Pieces struct {
	// Corners holds the piece in each slot, and Twists the index of the face in
	// the slot's name on which the piece shows its U or D sticker.
	Corners, Twists [8]uint8
	// Edges holds the piece in each slot, and Flips is 1 where the first sticker
	// of the piece's name is on the second face of the slot's.
	Edges, Flips [12]uint8
}

// Then returns the effect of p followed by q, taking each as the moves that make it.
func (p *Pieces) Then(q *Pieces) (r Pieces) {
	for slot, from := range &q.Corners {
		r.Corners[slot] = p.Corners[from]
		r.Twists[slot] = (p.Twists[from] + q.Twists[slot]) % 3
	}
	for slot, from := range &q.Edges {
		r.Edges[slot] = p.Edges[from]
		r.Flips[slot] = p.Flips[from] ^ q.Flips[slot]
	}
	return r
}

// Inverse returns the effect that takes p back.
func (p *Pieces) Inverse() (r Pieces) {
	for slot, corner := range p.Corners {
		r.Corners[corner] = uint8(slot)
		r.Twists[corner] = (3 - p.Twists[slot]) % 3
	}
	for slot, edge := range p.Edges {
		r.Edges[edge] = uint8(slot)
		r.Flips[edge] = p.Flips[slot]
	}
	return r
}

// TotalTwist returns the sum of the corners' twists, modulo 3. No turn changes it.
func (p *Pieces) TotalTwist() int { return sum(p.Twists[:]) % 3 }

// TotalFlip returns the sum of the edges' flips, modulo 2. No turn changes it.
func (p *Pieces) TotalFlip() int { return sum(p.Flips[:]) % 2 }

// CornersOdd reports whether the corners' permutation is odd. Turns keep it equal to [Pieces.EdgesOdd].
func (p *Pieces) CornersOdd() bool { return isOdd(p.Corners[:]) }

// EdgesOdd reports whether the edges' permutation is odd.
func (p *Pieces) EdgesOdd() bool { return isOdd(p.Edges[:]) }

func sum(values []uint8) (total int) {
	for _, value := range values {
		total += int(value)
	}
	return total
}

// isOdd reports whether a permutation has an odd number of inversions.
func isOdd(permutation []uint8) (odd bool) {
	for i, a := range permutation {
		for _, b := range permutation[:i] {
			if b > a {
				odd = !odd
			}
		}
	}
	return odd
}

// The positions of each slot, in the order of its name.
var (
	cornerSlots = slotsNamed("URF UFL ULB UBR DFR DLF DBL DRB")
	edgeSlots   = slotsNamed("UR UF UL UB DR DF DL DB FR FL BL BR")
	centerSlots = slotsNamed("U R F D L B")
)

func slotsNamed(names string) (slots [][]Position) {
	for name := range strings.FieldsSeq(names) {
		var (
			place Vector
			faces []Face
			slot  []Position
		)
		for _, letter := range name {
			face := Face(strings.IndexRune(faceLetters, letter))
			faces = append(faces, face)
			place = place.Plus(face.Normal())
		}
		for _, face := range faces {
			slot = append(slot, positionOf(place, face))
		}
		slots = append(slots, slot)
	}
	return slots
}

// cubie is a piece and how it is twisted or flipped.
type cubie struct {
	piece, twist uint8
	exists       bool
}

// cubies has the piece that each combination of stickers in a slot shows.
var cubies = func() (table [2 * 7 * 7 * 7]cubie) {
	for _, homes := range [][][]Position{cornerSlots, edgeSlots, centerSlots} {
		for piece, home := range homes {
			for twist := range home {
				split := len(home) - twist
				table[solved.stickerCode(slices.Concat(home[split:], home[:split]))] = cubie{uint8(piece), uint8(twist), true}
			}
		}
	}
	return table
}()

// stickerCode numbers the stickers in a slot, as digits after a leading 1.
func (c *Cube) stickerCode(slot []Position) int {
	number := 1
	for _, p := range slot {
		number = number*7 + int(min(c[p], Unknown))
	}
	return number
}

// identify returns the piece that the stickers in a slot show.
func (c *Cube) identify(slot []Position) cubie { return cubies[c.stickerCode(slot)] }

// relativeToCenters renames each sticker for the side that its centre is on.
func (c Cube) relativeToCenters() Cube { return c.Recolor(MatchCenters(c, solved)) }

// Pieces returns the corners and edges of a valid cube.
func (c Cube) Pieces() Pieces {
	c = c.relativeToCenters()
	var pieces Pieces
	for i, slot := range cornerSlots {
		seen := c.identify(slot)
		pieces.Corners[i] = seen.piece
		pieces.Twists[i] = seen.twist
	}
	for i, slot := range edgeSlots {
		seen := c.identify(slot)
		pieces.Edges[i] = seen.piece
		pieces.Flips[i] = seen.twist
	}
	return pieces
}

// Cube returns the cube with these pieces and its centres at home.
func (p Pieces) Cube() Cube {
	var c Cube
	for face := range Faces {
		c[face.Center()] = face
	}
	for i, slot := range cornerSlots {
		for k, home := range cornerSlots[p.Corners[i]] {
			c[slot[(k+int(p.Twists[i]))%3]] = home.Face()
		}
	}
	for i, slot := range edgeSlots {
		for k, home := range edgeSlots[p.Edges[i]] {
			c[slot[(k+int(p.Flips[i]))%2]] = home.Face()
		}
	}
	return c
}

// Toward returns a cube whose solutions, followed by some rotations, take c to a target. Both are valid.
// The rotations are needed only if their centres differ, which face turns cannot mend.
func (c Cube) Toward(target Cube) (difference Cube, rotations Sequence) {
	from, _ := c.Orientation()
	to, _ := target.Orientation()
	rotations = from.RotationsTo(to)
	undo := new(target.Apply(rotations.Inverse()).Pieces()).Inverse()
	return undo.Then(new(c.Pieces())).Cube(), rotations
}

// Random returns one of the 4.3e19 legal states, each as likely as any other,
// with its centres at home.
func Random(rng *rand.Rand) Cube {
	var p Pieces
	if shuffle(rng, p.Corners[:]) != shuffle(rng, p.Edges[:]) {
		p.Edges[0], p.Edges[1] = p.Edges[1], p.Edges[0]
	}
	orient(rng, p.Twists[:], 3)
	orient(rng, p.Flips[:], 2)
	return p.Cube()
}

// shuffle fills pieces with a random permutation and reports whether it is odd.
func shuffle(rng *rand.Rand, pieces []uint8) (odd bool) {
	for i := range pieces {
		j := rng.IntN(i + 1)
		pieces[i] = pieces[j]
		pieces[j] = uint8(i)
		if i != j {
			odd = !odd
		}
	}
	return odd
}

// orient gives each piece a random twist or flip, except the first, which makes their sum a multiple of ways.
func orient(rng *rand.Rand, twists []uint8, ways int) {
	sum := 0
	for i := 1; i < len(twists); i++ {
		twists[i] = uint8(rng.IntN(ways))
		sum += ways - int(twists[i])
	}
	twists[0] = uint8(sum % ways)
}
