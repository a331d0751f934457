package search

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// feature is one thing that a goal sees of a cube: the places of some pieces that it does not tell apart.
type feature struct {
	pieces []target.Piece
	// turned is set if the places are those of the pieces' keys. Otherwise they are their whole slots.
	turned bool
}

func (f *feature) read(s *target.State) (places target.Places) {
	for _, piece := range f.pieces {
		places |= target.Only(s[piece])
	}
	if !f.turned {
		return places.Slots()
	}
	return places
}

// mostValues returns how many different things the feature can read.
func (f *feature) mostValues() int {
	kind, count := f.pieces[0].Kind(), 1
	for i := range f.pieces {
		count = count * (kind.Homes().Count() - i) / (i + 1)
		if f.turned {
			count *= int(kind)
		}
	}
	return count
}

// classesOf groups the pieces that a box does not ignore by what it allows them, the most confined first.
func classesOf(box *target.Box) (classes []feature) {
	for piece := range target.Pieces {
		if box.Ignores(piece) {
			continue
		}
		if i := slices.IndexFunc(classes, func(f feature) bool { return box[f.pieces[0]] == box[piece] }); i >= 0 {
			classes[i].pieces = append(classes[i].pieces, piece)
		} else {
			classes = append(classes, feature{[]target.Piece{piece}, box[piece] != box[piece].Slots()})
		}
	}
	slices.SortStableFunc(classes, func(a, b feature) int {
		return cmp.Compare(box[a.pieces[0]].Slots().Count(), box[b.pieces[0]].Slots().Count())
	})
	return classes
}

// featuresOf returns features that together show all that a box sees.
func featuresOf(box *target.Box) (features []feature) {
	classes := classesOf(box)
	for _, kind := range target.Kinds {
		ofKind := slices.DeleteFunc(slices.Clone(classes), func(f feature) bool { return f.pieces[0].Kind() != kind })
		turned := feature{turned: true}
		for _, class := range ofKind {
			if class.turned {
				turned.pieces = append(turned.pieces, class.pieces...)
			}
		}
		if len(turned.pieces) == kind.Homes().Count() {
			// One feature shows how they are all turned, and the last class has the slots that the others leave.
			features, ofKind = append(features, turned), ofKind[:len(ofKind)-1]
			for i := range ofKind {
				ofKind[i].turned = false
			}
		}
		features = append(features, ofKind...)
	}
	return features
}

// aimOf returns a box that the tables for a target are to see, and a state for each look in which the target holds.
//
// An upto with many moves has too many of those. Then the box is widened until it has few enough, at first only
// for the edges. The tables then aim at more than the target, and so prune less, but no less rightly.
func aimOf(t *target.Target) (target.Box, []target.State) {
	const few, most = 5000, 100_000
	var (
		edges      = t.Box.Widened(t.Upto, target.Edge)
		everything = t.Box.Widened(t.Upto, target.Kinds...)
	)
	for i, box := range []target.Box{t.Box, edges, everything} {
		limit := most
		if i == 0 && box != edges {
			limit = few
		}
		if states, all := statesUpto(&box, t.Upto, limit); all && len(states) > 0 {
			return box, states
		}
	}
	// That leaves a target of too many looks, or of none: two pieces in one slot.
	return target.Anything(), make([]target.State, 1)
}

// statesUpto returns a state for each look that moves can take into a box, or reports false if there are more than a limit.
func statesUpto(box *target.Box, moves target.Moves, limit int) (states []target.State, all bool) {
	viewer := target.ViewerOf(*box)
	states, all = viewer.States(box, limit, target.Kinds...)
	if !all || moves == 0 {
		return states, all
	}
	// Each look keeps the state in which it was first met.
	first := map[target.Look]target.State{}
	plain := func(s target.State) target.State {
		look := viewer.Look(&s)
		if _, met := first[look]; !met {
			first[look] = s
		}
		return first[look]
	}
	for i := range states {
		plain(states[i])
	}
	return target.Orbit(states, moves.Motions(), func(s target.State, m *target.Motion) target.State { return plain(s.After(m)) }, limit)
}
