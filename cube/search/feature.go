package search

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// feature is one thing that a goal asks about: where some pieces are that it does not tell apart.
type feature struct {
	pieces []cubie.Piece
	// oriented is set if their orientation matters. The feature is then the positions of their reference stickers,
	// and otherwise their whole slots.
	oriented bool
}

func (f *feature) read(s *cubie.State) (places cubie.PositionSet) {
	for _, piece := range f.pieces {
		places |= cubie.Only(s[piece])
	}
	if !f.oriented {
		return places.Slots()
	}
	return places
}

// mostValues returns how many arrangements the feature has.
func (f *feature) mostValues() int {
	kind := f.pieces[0].Kind()
	count := 1
	for i := range f.pieces {
		count = count * (kind.Homes().Count() - i) / (i + 1)
		if f.oriented {
			count *= int(kind)
		}
	}
	return count
}

// classesOf groups the pieces that a constraint does not ignore by what it allows them, the most confined first.
func classesOf(constraint *cubie.Constraint) (classes []feature) {
	for piece := range cubie.Pieces {
		if constraint.Ignores(piece) {
			continue
		}
		if i := slices.IndexFunc(classes, func(f feature) bool { return constraint[f.pieces[0]] == constraint[piece] }); i >= 0 {
			classes[i].pieces = append(classes[i].pieces, piece)
		} else {
			classes = append(classes, feature{[]cubie.Piece{piece}, constraint[piece] != constraint[piece].Slots()})
		}
	}
	slices.SortStableFunc(classes, func(a, b feature) int {
		return cmp.Compare(constraint[a.pieces[0]].Slots().Count(), constraint[b.pieces[0]].Slots().Count())
	})
	return classes
}

// featuresOf returns features that together determine all that a constraint asks about.
func featuresOf(constraint *cubie.Constraint) (features []feature) {
	classes := classesOf(constraint)
	for _, kind := range cubie.Kinds {
		ofKind := slices.DeleteFunc(slices.Clone(classes), func(f feature) bool { return f.pieces[0].Kind() != kind })
		oriented := feature{oriented: true}
		for _, class := range ofKind {
			if class.oriented {
				oriented.pieces = append(oriented.pieces, class.pieces...)
			}
		}
		if len(oriented.pieces) == kind.Homes().Count() {
			// One feature shows the orientation of them all, and the last class has the slots that the others leave.
			features = append(features, oriented)
			ofKind = ofKind[:len(ofKind)-1]
			for i := range ofKind {
				ofKind[i].oriented = false
			}
		}
		features = append(features, ofKind...)
	}
	return features
}

// pruningGoal returns the constraint that a target's tables are built for, and one state for each projection in which
// the target holds.
//
// An upto with many moves has too many of those. Then the constraint is relaxed until it has few enough, at first only
// for the edges. That prunes less, but still never cuts a solution.
func pruningGoal(t *cubie.Target) (cubie.Constraint, []cubie.State) {
	const few, most = 5000, 100_000
	var (
		edges      = t.Constraint.Widened(t.Upto, cubie.Edge)
		everything = t.Constraint.Widened(t.Upto, cubie.Kinds...)
	)
	for i, constraint := range []cubie.Constraint{t.Constraint, edges, everything} {
		limit := most
		if i == 0 && constraint != edges {
			limit = few
		}
		if states, all := statesUpto(&constraint, t.Upto, limit); all && len(states) > 0 {
			return constraint, states
		}
	}
	// That leaves a target of too many projections, or of none: two pieces in one slot.
	return cubie.Anything(), make([]cubie.State, 1)
}

// statesUpto returns one state for each projection that the moves can make satisfy a constraint. It reports false if
// there are more than a limit.
func statesUpto(constraint *cubie.Constraint, moves cubie.MoveSet, limit int) (states []cubie.State, all bool) {
	projector := cubie.NewProjector(*constraint)
	states, all = projector.States(constraint, limit, cubie.Kinds...)
	if !all || moves == 0 {
		return states, all
	}
	// Each projection keeps the state in which it was first met.
	first := map[cubie.Projection]cubie.State{}
	representative := func(s cubie.State) cubie.State {
		projection := projector.Project(&s)
		if _, met := first[projection]; !met {
			first[projection] = s
		}
		return first[projection]
	}
	for i := range states {
		representative(states[i])
	}
	return cubie.Orbit(states, moves.Permutations(), func(s cubie.State, m *cubie.Permutation) cubie.State { return representative(s.After(m)) }, limit)
}
