package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// proof tells whether a set of moves can reach a target at all.
type reachability struct {
	group *cubie.Group
	perms []cubie.Permutation
	// The group reaches one of the constraints if the moves reach the target.
	constraints []cubie.Constraint
}

func newReachability(t *cubie.Target, moves cubie.MoveSet) *reachability {
	p := &reachability{group: cubie.NewGroup(moves, &t.Constraint), perms: moves.Permutations(), constraints: []cubie.Constraint{t.Constraint}}
	if p.group.Includes(t.Upto) {
		return p
	}
	if constraints, exact := t.Cover(); exact {
		p.constraints = constraints
	} else {
		// What both sets of moves together cannot do, one after the other cannot either.
		p.group, p.perms = cubie.NewGroup(moves|t.Upto, &t.Constraint), (moves | t.Upto).Permutations()
	}
	return p
}

// possible reports false only if no sequence of the moves takes a state to the target.
func (p *reachability) possible(s cubie.State) bool {
	return slices.ContainsFunc(p.constraints, func(b cubie.Constraint) bool { return p.group.Reaches(s, &b) })
}

// impossible returns the error of a search that has no way, with the reason for its first start.
func (s *search) impossible() error {
	t := s.targets[0]
	moves := s.options.Moves.set()
	held := s.cube.Apply(s.setups[0])
	p := s.starts[0].reachability()
	if t != s.starts[0].target { // that start stands for just one of the states that an upto allows
		p = newReachability(t, moves)
	}
	state, _ := t.Read(&held, &held)
	reason := p.obstacle(state)
	if len(s.targets) > 1 {
		reason += "; the goal's other alternatives are out of reach too"
	}
	if s.options.Hold != (Hold{}) {
		reason += "; no other grip does better"
	}
	if corner, ok := unmovedCorner(moves); ok && t.Written.Anchor == 0 && moves&^cubie.FaceTurns != 0 {
		byCorner := cubie.New(cubie.Spec{Constraint: t.Constraint, Anchor: cubie.Anchor(corner.Slot())})
		if state, _ := byCorner.Read(&held, &held); p.possible(state) {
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
func (p *reachability) obstacle(s cubie.State) string {
	var still, astray, flipped, twisted []string
	for piece := range cubie.Pieces {
		var allowed cubie.PositionSet
		for i := range p.constraints {
			allowed |= p.constraints[i][piece]
		}
		switch reach := cubie.Only(s[piece]).Reach(p.perms); {
		case reach&allowed != 0:
		case reach.Count() == 1:
			still = append(still, piece.String())
		case reach.Slots()&allowed == 0:
			astray = append(astray, piece.String())
		case piece.Kind() == cubie.Edge:
			flipped = append(flipped, piece.String())
		default:
			twisted = append(twisted, piece.String())
		}
	}
	switch {
	case len(still) > 0:
		return "they cannot move " + series(still)
	case len(astray) > 0:
		return "they cannot bring " + series(astray) + " where the goal wants " + english.PluralWord(len(astray), "it", "them")
	case len(flipped) > 0:
		return "they cannot flip " + series(flipped)
	case len(twisted) > 0:
		return "they cannot twist " + series(twisted)
	}
	if p.possible(s) { // the proof cannot see it, but the search has tried everything
		return "no sequence of them reaches the goal"
	}
	for _, kind := range cubie.Kinds {
		if !slices.ContainsFunc(p.constraints, func(b cubie.Constraint) bool { return p.group.Reaches(s, new(b.Only(kind))) }) {
			return fmt.Sprintf("they can put each %v right, but not all of them at once", kind)
		}
	}
	return "they can put the corners right, or the edges, but not the whole goal at once"
}

func series(pieces []string) string { return english.WordSeries(pieces, "or") }
