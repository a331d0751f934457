package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// ImpossibleError means that no sequence of the moves reaches the goal, however long.
type ImpossibleError struct {
	Moves Moves
	// Reason says what the moves cannot do, such as "they cannot move DF".
	Reason string
}

func (e *ImpossibleError) Error() string {
	return fmt.Sprintf("impossible with the moves %v: %s", e.Moves, e.Reason)
}

// reachability tells whether a set of moves can reach a target at all, without a search through sequences.
type reachability struct {
	group *cubie.Group
	perms []cubie.Permutation
	// The group reaches one of the constraints if the moves reach the target.
	constraints []cubie.Constraint
}

func newReachability(t *cubie.Target, moves cubie.MoveSet) *reachability {
	r := &reachability{group: cubie.NewGroup(moves, &t.Constraint), perms: moves.Permutations(), constraints: []cubie.Constraint{t.Constraint}}
	if r.group.Includes(t.Upto) {
		return r
	}
	if constraints, exact := t.Cover(); exact {
		r.constraints = constraints
	} else {
		// What both sets of moves together cannot do, one after the other cannot either.
		r.group = cubie.NewGroup(moves|t.Upto, &t.Constraint)
		r.perms = (moves | t.Upto).Permutations()
	}
	return r
}

// possible reports false only if no sequence of the moves takes a state to the target.
func (r *reachability) possible(s cubie.State) bool {
	return slices.ContainsFunc(r.constraints, func(c cubie.Constraint) bool { return r.group.Reaches(s, &c) })
}

// impossible returns the error of a search that has no solution, with the reason for its first start.
func (s *search) impossible() error {
	t := s.targets[0]
	moves := s.options.Moves.set()
	held := s.cube.Apply(s.setups[0])
	r := s.starts[0].reachability()
	if t != s.starts[0].target { // that start stands for just one of the states that an upto allows
		r = newReachability(t, moves)
	}
	state, _ := t.Read(&held, &held)
	reason := r.obstacle(state)
	if len(s.targets) > 1 {
		reason += "; the goal's other alternatives are out of reach too"
	}
	if s.options.Hold != (Hold{}) {
		reason += "; no other grip does better"
	}
	if corner, ok := unmovedCorner(moves); ok && t.Written.Anchor == 0 && moves&^cubie.FaceTurns != 0 {
		byCorner := cubie.NewTarget(cubie.Spec{Constraint: t.Constraint, Anchor: cubie.Anchor(corner.Slot())})
		if state, _ := byCorner.Read(&held, &held); r.possible(state) {
			reason += fmt.Sprintf(`; to let the centres move, add "by(%v) U F" to the goal`, corner)
		}
	}
	return &ImpossibleError{Moves: s.options.Moves, Reason: reason}
}

// unmovedCorner returns a corner that some moves leave alone. It could fix the colours in place of the centres.
func unmovedCorner(moves cubie.MoveSet) (cubie.Piece, bool) {
	perms := moves.Permutations()
	for name := range strings.FieldsSeq("DBL DBR DFL DFR UBL UBR UFL UFR") {
		if corner, _ := cubie.PieceNamed(name); corner.Slot().Reach(perms) == corner.Slot() {
			return corner, true
		}
	}
	return 0, false
}

// obstacle says what keeps a state from the target: single pieces if there are such, or else their order.
func (r *reachability) obstacle(s cubie.State) string {
	var unmoved, astray, flipped, twisted []string
	for piece := range cubie.Pieces {
		var allowed cubie.PositionSet
		for i := range r.constraints {
			allowed |= r.constraints[i][piece]
		}
		switch reach := cubie.Only(s[piece]).Reach(r.perms); {
		case reach&allowed != 0:
		case reach.Count() == 1:
			unmoved = append(unmoved, piece.String())
		case reach.Slots()&allowed == 0:
			astray = append(astray, piece.String())
		case piece.Kind() == cubie.Edge:
			flipped = append(flipped, piece.String())
		default:
			twisted = append(twisted, piece.String())
		}
	}
	switch {
	case len(unmoved) > 0:
		return "they cannot move " + series(unmoved)
	case len(astray) > 0:
		return "they cannot bring " + series(astray) + " where the goal wants " + english.PluralWord(len(astray), "it", "them")
	case len(flipped) > 0:
		return "they cannot flip " + series(flipped)
	case len(twisted) > 0:
		return "they cannot twist " + series(twisted)
	}
	if r.possible(s) { // the group cannot show it, but the search has tried everything
		return "no sequence of them reaches the goal"
	}
	for _, kind := range cubie.Kinds {
		if !slices.ContainsFunc(r.constraints, func(c cubie.Constraint) bool { return r.group.Reaches(s, new(c.Only(kind))) }) {
			return fmt.Sprintf("they can put each %v right, but not all of them at once", kind)
		}
	}
	return "they can put the corners right, or the edges, but not the whole goal at once"
}

func series(pieces []string) string { return english.WordSeries(pieces, "or") }
