package cube

// Symmetry is one of the 48 rotations and reflections that map the cube onto itself.
//
// The image of a state is that state in a mirror or from another side, recoloured so that the
// solved cube stays solved. A state and its image are equally far from solved, which lets a solver
// keep one table entry for both.
//
// The symmetries are numbered so that the useful subgroups come first. Symmetry 0 is the identity,
// the first [AxisSymmetries] keep all three axes, and the first [UDSymmetries] keep the U-D axis.
type Symmetry uint8

const (
	// AxisSymmetries counts the symmetries that only reverse axes: bit 0 reverses x, 1 y and 2 z.
	AxisSymmetries Symmetry = 8
	// UDSymmetries counts those, and those followed by the mirror that exchanges F with R.
	UDSymmetries Symmetry = 16
	// Symmetries counts them all, so that "for s := range Symmetries" visits each.
	Symmetries Symmetry = 48
)

// Vector returns the image of a direction or a place.
func (s Symmetry) Vector(v Vector) Vector {
	for axis := range v {
		if s>>axis&1 == 1 {
			v[axis] = -v[axis]
		}
	}
	if s&AxisSymmetries != 0 {
		v[0], v[2] = v[2], v[0]
	}
	for range s / UDSymmetries { // a third of a turn about the URF corner
		v = Vector{v[1], v[2], v[0]}
	}
	return v
}

// isMirror reports whether the symmetry is a reflection, which shows clockwise as anticlockwise.
func (s Symmetry) isMirror() bool { return (s^s>>1^s>>2^s>>3)&1 == 1 }

// Face returns the image of a face.
func (s Symmetry) Face(f Face) Face { return s.Position(f.Center()).Face() }

// Position returns the image of a position.
func (s Symmetry) Position(p Position) Position { return symmetryTable[s][p] }

// Move returns the move that does to the image of a state what m does to the state.
func (s Symmetry) Move(m Move) Move {
	layer, direction := m.Layer.about(s.Face(m.Layer.Face()))
	if s.isMirror() {
		direction = -direction
	}
	return Move{layer, direction * m.Quarters}
}

// Cube returns the image of a state that has no [Unknown] stickers.
func (s Symmetry) Cube(c Cube) (image Cube) {
	for from, to := range &symmetryTable[s] {
		image[to] = s.Face(c[from])
	}
	return image
}

// Maps reports whether the image of a is b. It is quicker than [Symmetry.Cube] where it is not.
func (s Symmetry) Maps(a, b *Cube) bool {
	for from, to := range &symmetryTable[s] {
		if s.Face(a[from]) != b[to] {
			return false
		}
	}
	return true
}

// Inverse returns the symmetry that takes s back.
func (s Symmetry) Inverse() Symmetry {
	probe := Vector{1, 2, 3} // no two symmetries agree on it
	var inverse Symmetry
	for inverse.Vector(s.Vector(probe)) != probe {
		inverse++
	}
	return inverse
}

// symmetryTable has the image of each position under each symmetry.
var symmetryTable = func() (table [Symmetries][Positions]Position) {
	for s := range Symmetries {
		for p := range Positions {
			table[s][p] = positionOf(s.Vector(p.Place()), facing(s.Vector(p.Face().Normal())))
		}
	}
	return table
}()
