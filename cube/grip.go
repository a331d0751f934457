package cube

import "slices"

// grip is one of the 24 ways to hold the cube, as an index into grips.
// Grip 0 is the way it was held at first.
type grip uint8

type gripEntry struct {
	// centers says which of the first grip's faces is now on each side.
	centers [Faces]Face
	// rotations is a shortest way here from the first grip.
	rotations Sequence
	// after is the grip after 0 to 3 quarters of x, y and z.
	after [3][4]grip
	// first is each layer's clockwise quarter turn as the first grip names it.
	first [Layers]Move
}

var grips = findGrips()

// findGrips searches breadth first through the rotations.
func findGrips() []gripEntry {
	found := []gripEntry{{centers: Solved().centers()}}
	for i := 0; i < len(found); i++ {
		held := Solved().Apply(found[i].rotations)
		for layer := X; layer <= Z; layer++ {
			for quarters := range int32(4) {
				rotation := Move{layer, quarters}.reduced()
				centers := held.Turn(rotation).centers()
				next := slices.IndexFunc(found, func(g gripEntry) bool { return g.centers == centers })
				if next < 0 {
					next = len(found)
					way := append(slices.Clone(found[i].rotations), rotation)
					found = append(found, gripEntry{centers: centers, rotations: way})
				}
				found[i].after[layer-X][quarters] = grip(next)
			}
		}
		for layer := range Layers {
			same, direction := layer.about(found[i].centers[layer.Face()])
			found[i].first[layer] = Move{same, direction}
		}
	}
	return found
}

func (g grip) rotate(m Move) grip { return grips[g].after[m.Layer-X][m.Quarters&3] }

// toFirst renames a move made in this grip for the first grip.
func (g grip) toFirst(m Move) Move {
	same := grips[g].first[m.Layer]
	return Move{same.Layer, same.Quarters * m.Quarters}
}

func (c Cube) centers() (centers [Faces]Face) {
	for face := range Faces {
		centers[face] = c[face.Center()]
	}
	return centers
}

// grip reports false if no rotation gives the cube's centres.
func (c Cube) grip() (grip, bool) {
	centers := c.centers()
	i := slices.IndexFunc(grips, func(g gripEntry) bool { return g.centers == centers })
	return grip(max(i, 0)), i >= 0
}

// Upright returns the rotations, at most two, that bring every centre of a
// valid cube home.
func (c Cube) Upright() Sequence {
	g, _ := c.grip()
	return grips[g].rotations.Inverse()
}

// WithoutRotations returns turns that do the same to a cube that is held
// still: "y R" becomes "B".
func (s Sequence) WithoutRotations() Sequence {
	var held grip
	still := make(Sequence, 0, len(s))
	for _, m := range s {
		if m.Layer.IsRotation() {
			held = held.rotate(m)
		} else {
			still = append(still, held.toFirst(m))
		}
	}
	return still
}

// Merged joins neighbouring turns of one layer, across rotations and until
// nothing changes, and shortens each run of rotations. The effect stays the same.
func (s Sequence) Merged() Sequence {
	type heldMove struct {
		Move
		held grip
	}
	var (
		held grip
		kept []heldMove
	)
	for _, m := range s {
		if m.Layer.IsRotation() {
			held = held.rotate(m)
			continue
		}
		next := heldMove{m, held}
		if n := len(kept); n > 0 {
			last := kept[n-1]
			a, b := last.held.toFirst(Move{last.Layer, 1}), held.toFirst(m)
			if a.Layer == b.Layer {
				last.Quarters += a.Quarters * b.Quarters
				next, kept = last, kept[:n-1]
			}
		}
		next.Move = next.reduced()
		if next.Quarters != 0 {
			kept = append(kept, next)
		}
	}
	var (
		merged Sequence
		from   grip
	)
	for _, m := range kept {
		merged = append(append(merged, from.wayTo(m.held)...), m.Move)
		from = m.held
	}
	return append(merged, from.wayTo(held)...)
}

// wayTo returns the fewest rotations from one grip to another.
func (g grip) wayTo(goal grip) Sequence {
	i := slices.IndexFunc(grips, func(way gripEntry) bool {
		end := g
		for _, m := range way.rotations {
			end = end.rotate(m)
		}
		return end == goal
	})
	return grips[i].rotations
}
