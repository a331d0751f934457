package cube

import "slices"

// Orientation is one of the 24 ways to hold the cube. Orientation 0 has every centre at home,
// and those that take fewer rotations from there come first.
type Orientation uint8

// Orientations is the number of orientations, so that "for o := range Orientations" visits each.
const Orientations Orientation = 24

type orientationEntry struct {
	// centers has the centre that is on each side.
	centers [Faces]Face
	// rotations is a shortest way here from orientation 0.
	rotations Sequence
	// after is the orientation after 0 to 3 quarters of x, y and z.
	after [3][4]Orientation
	// unrotated is each layer's clockwise quarter turn as orientation 0 names it.
	unrotated [Layers]Move
}

var orientationTable = findOrientations()

// findOrientations searches breadth first through the rotations.
func findOrientations() []orientationEntry {
	found := []orientationEntry{{centers: Solved().centers()}}
	for i := 0; i < len(found); i++ {
		held := Solved().Apply(found[i].rotations)
		for layer := X; layer <= Z; layer++ {
			for quarters := range int32(4) {
				rotation := Move{layer, quarters}.reduced()
				centers := held.Turn(rotation).centers()
				next := slices.IndexFunc(found, func(e orientationEntry) bool { return e.centers == centers })
				if next < 0 {
					next = len(found)
					way := append(slices.Clone(found[i].rotations), rotation)
					found = append(found, orientationEntry{centers: centers, rotations: way})
				}
				found[i].after[layer-X][quarters] = Orientation(next)
			}
		}
		for layer := range Layers {
			same, direction := layer.about(found[i].centers[layer.Face()])
			found[i].unrotated[layer] = Move{same, direction}
		}
	}
	return found
}

// Rotations returns the fewest rotations, at most two, that lead from orientation 0 to o.
func (o Orientation) Rotations() Sequence { return slices.Clone(orientationTable[o].rotations) }

// Solved returns the solved cube, held in this orientation.
func (o Orientation) Solved() Cube { return Solved().Apply(orientationTable[o].rotations) }

// Rotate returns the orientation after a rotation of the whole cube.
func (o Orientation) Rotate(rotation Move) Orientation {
	return orientationTable[o].after[rotation.Layer-X][rotation.Quarters&3]
}

// RotationsTo returns the fewest rotations from one orientation to another.
func (o Orientation) RotationsTo(goal Orientation) Sequence {
	i := slices.IndexFunc(orientationTable, func(way orientationEntry) bool {
		end := o
		for _, m := range way.rotations {
			end = end.Rotate(m)
		}
		return end == goal
	})
	return Orientation(i).Rotations()
}

// unrotated renames a move that is made in this orientation for orientation 0.
func (o Orientation) unrotated(m Move) Move {
	same := orientationTable[o].unrotated[m.Layer]
	return Move{same.Layer, same.Quarters * m.Quarters}
}

func (c Cube) centers() (centers [Faces]Face) {
	for face := range Faces {
		centers[face] = c[face.Center()]
	}
	return centers
}

// Orientation returns how the cube is held. It reports false if no rotation gives its centres.
func (c Cube) Orientation() (Orientation, bool) {
	centers := c.centers()
	i := slices.IndexFunc(orientationTable, func(e orientationEntry) bool { return e.centers == centers })
	return Orientation(max(i, 0)), i >= 0
}

// Upright returns the rotations, at most two, that bring every centre of a valid cube home.
func (c Cube) Upright() Sequence {
	o, _ := c.Orientation()
	return orientationTable[o].rotations.Inverse()
}

// WithoutRotations returns turns that do the same to a cube that is held still: "y R" becomes "B".
func (s Sequence) WithoutRotations() Sequence {
	var held Orientation
	still := make(Sequence, 0, len(s))
	for _, m := range s {
		if m.Layer.IsRotation() {
			held = held.Rotate(m)
		} else {
			still = append(still, held.unrotated(m))
		}
	}
	return still
}

// Merged joins neighbouring turns of one layer, across rotations and until nothing changes, and
// shortens each run of rotations. The effect stays the same.
func (s Sequence) Merged() Sequence {
	type heldMove struct {
		Move
		held Orientation
	}
	var (
		held Orientation
		kept []heldMove
	)
	for _, m := range s {
		if m.Layer.IsRotation() {
			held = held.Rotate(m)
			continue
		}
		next := heldMove{m, held}
		if n := len(kept); n > 0 {
			last := kept[n-1]
			before := last.held.unrotated(Move{last.Layer, 1})
			now := held.unrotated(m)
			if before.Layer == now.Layer {
				last.Quarters += before.Quarters * now.Quarters
				next = last
				kept = kept[:n-1]
			}
		}
		next.Move = next.reduced()
		if next.Quarters != 0 {
			kept = append(kept, next)
		}
	}
	var (
		merged Sequence
		from   Orientation
	)
	for _, m := range kept {
		merged = append(merged, from.RotationsTo(m.held)...)
		merged = append(merged, m.Move)
		from = m.held
	}
	return append(merged, from.RotationsTo(held)...)
}
