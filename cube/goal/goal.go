package goal

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// Goal is something that may hold of a cube. It comes from [Parse], never changes,
// and may be shared between goroutines. No goal holds of a cube that lacks a piece.
type Goal cubie.Union

func (g *Goal) union() *cubie.Union { return (*cubie.Union)(g) }

func (g *Goal) targets() []*cubie.Target { return g.union().Targets() }

// String returns the goal as it was written, with single spaces between its terms.
func (g *Goal) String() string { return g.union().Text() }

// Holds reports whether the goal holds of a cube, as it is held.
func (g *Goal) Holds(c cube.Cube) bool { return g.Reached(c, c) }

// Reached reports whether the goal holds at the end of some turns, with the colours fixed at their start.
func (g *Goal) Reached(start, end cube.Cube) bool {
	for _, t := range g.targets() {
		if t.Holds(&start, &end) {
			return true
		}
	}
	return false
}

// Narrow returns the first of the goal's alternatives that holds of a cube, or the whole goal if none does.
// Its String is still that of the whole goal.
func (g *Goal) Narrow(c cube.Cube) *Goal {
	for _, t := range g.targets() {
		if t.Holds(&c, &c) {
			return (*Goal)(cubie.NewUnion(g.String(), []*cubie.Target{t}))
		}
	}
	return g
}

// Placed names the pieces that every alternative gives one place, such as "DF" and "DFR".
func (g *Goal) Placed() []string {
	var names []string
	for piece := range cubie.Pieces {
		isFree := func(t *cubie.Target) bool { return t.Written.Constraint[piece].Count() > 1 }
		if !slices.ContainsFunc(g.targets(), isFree) {
			names = append(names, piece.String())
		}
	}
	return names
}

// Rarity estimates how much the goal asks for, in bits: it holds of about one random cube in 2 to that power.
// The estimate ignores that the last pieces follow from the others, and that alternatives may overlap.
func (g *Goal) Rarity() float64 { return g.union().Rarity() }

// Wrong names the pieces that keep the goal from holding, such as "DF" and "DFR". Where the goal can hold in
// several ways, they are those of the way that has the fewest.
func (g *Goal) Wrong(c cube.Cube) []string {
	if g.Holds(c) {
		return nil
	}
	const maxImages = 100 // of an upto
	var fewest []cubie.Piece
	for _, t := range g.targets() {
		s, ok := t.Read(&c, &c)
		if !ok {
			continue
		}
		constraints, _ := t.Constraint.Images(t.Upto, maxImages)
		for i := range constraints {
			if wrong := constraints[i].Wrong(&s); fewest == nil || len(wrong) < len(fewest) {
				fewest = wrong
			}
		}
	}
	names := make([]string, len(fewest))
	for i, piece := range fewest {
		names[i] = piece.String()
	}
	return names
}

// Ignored marks the stickers that the goal does not look at, where they are on this cube. Of a piece that need only
// be oriented, it looks at the reference sticker alone: that of U or D, or else that of F or B.
func (g *Goal) Ignored(c cube.Cube) (ignored [cube.Positions]bool) {
	var seen cubie.PositionSet
	for _, t := range g.targets() {
		s, ok := t.Read(&c, &c)
		if !ok {
			return ignored
		}
		for piece := range cubie.Pieces {
			switch {
			case t.Constraint.Ignores(piece):
			case t.Constraint[piece] == piece.Kind().Homes():
				seen |= cubie.Only(s[piece])
			default:
				seen |= cubie.SlotAt(s[piece]).Slot()
			}
		}
	}
	for p := range cube.Positions {
		ignored[p] = !seen.Has(p)
	}
	return ignored
}
