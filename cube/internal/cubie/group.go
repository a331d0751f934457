package cubie

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// Group is the permutation group of a set of moves, kept as a stabiliser chain (the Schreier-Sims method).
//
// Each level has a base slot, and a transversal: for each sticker that can get there without disturbing the slots of
// the earlier levels, one permutation that brings it. Every sequence of the moves equals a product of one
// permutation from each level. So whether the moves can do something is settled slot by slot, without a search
// through sequences.
//
// The chain is Charles Sims's, built as in Donald Knuth's "Efficient representation of perm groups".
type Group struct {
	levels [Pieces]level
}

// A level is the subgroup that fixes the slots of all earlier levels.
type level struct {
	base       cube.Position
	generators []Permutation
	// transversal[p] is a member that takes the sticker on p to the base, or nil if there is none.
	transversal [cube.Positions]*Permutation
	// orbits[p] is where the subgroup can take the sticker on p.
	orbits [cube.Positions]PositionSet
}

// NewGroup returns the group of some moves. So that a wrong choice shows soon, its levels take the centres,
// the corners and the edges in turn, and of each first the slots that a constraint is strictest about.
func NewGroup(moves MoveSet, b *Constraint) *Group {
	var (
		g       Group
		freedom [cube.Positions]int
	)
	for slot := range Pieces {
		g.levels[slot].base = slot.Home()
		freedom[slot.Home()] = int(cube.Positions)
		for piece := range Pieces {
			if b[piece]&slot.Slot() != 0 && !b.Ignores(piece) {
				freedom[slot.Home()] = min(freedom[slot.Home()], b[piece].Count())
			}
		}
	}
	slices.SortStableFunc(g.levels[:], func(a, b level) int {
		return cmp.Or(
			cmp.Compare(SlotAt(a.base).Kind().Homes().Count(), SlotAt(b.base).Kind().Homes().Count()),
			cmp.Compare(freedom[a.base], freedom[b.base]))
	})
	for i := range g.levels {
		g.levels[i].transversal[g.levels[i].base] = &identity
	}
	for _, m := range moves.generators() {
		g.add(0, PermutationOf(m))
	}
	for i := range g.levels {
		l := &g.levels[i]
		for p := range cube.Positions {
			if l.orbits[p] == 0 {
				orbit := Only(p).Reach(l.generators)
				for q := range orbit.All() {
					l.orbits[q] = orbit
				}
			}
		}
	}
	return &g
}

// add adds a generator to a level, unless the chain has it already. It must fix the slots of the earlier levels.
func (g *Group) add(first int, m Permutation) {
	if g.has(first, m) {
		return
	}
	l := &g.levels[first]
	l.generators = append(l.generators, m)
	for _, coset := range l.transversal {
		if coset != nil {
			g.addCoset(first, m.then(coset))
		}
	}
}

// addCoset puts a permutation into the transversal, if that has none for the same sticker. Otherwise the quotient of
// the two fixes the base, and is a generator of the next level (Schreier's lemma).
func (g *Group) addCoset(first int, m Permutation) {
	l := &g.levels[first]
	back := m.inverse()
	if known := l.transversal[back[l.base]]; known != nil {
		g.add(first+1, back.then(known))
		return
	}
	kept := m
	l.transversal[back[l.base]] = &kept
	for i := range l.generators {
		g.addCoset(first, l.generators[i].then(&m))
	}
}

// has reports whether a permutation is in the subgroup of a level, by sifting it through the chain.
func (g *Group) has(first int, m Permutation) bool {
	for i := first; i < len(g.levels); i++ {
		l := &g.levels[i]
		switch coset := l.transversal[m[l.base]]; coset {
		case nil:
			return false
		case &identity:
		default:
			m = m.then(coset)
		}
	}
	return true
}

// Includes reports whether the group's moves can do whatever some others can.
func (g *Group) Includes(moves MoveSet) bool {
	return !slices.ContainsFunc(moves.generators(), func(m cube.Move) bool { return !g.has(0, PermutationOf(m)) })
}

// Reaches reports whether some sequence of the moves makes a state satisfy a constraint. It backtracks through the chain.
func (g *Group) Reaches(s State, b *Constraint) bool {
	type attempt struct {
		level      int
		projection Projection
	}
	projector := NewProjector(*b)
	failed := map[attempt]bool{}
	var try func(first int, s State) bool
	try = func(first int, s State) bool {
		if b.Has(&s) {
			return true
		}
		if first == len(g.levels) || !g.levels[first].hasRoom(&s, b) {
			return false
		}
		this := attempt{first, projector.Project(&s)}
		if failed[this] {
			return false
		}
		for _, coset := range &g.levels[first].transversal {
			if coset != nil && try(first+1, s.After(coset)) {
				return true
			}
		}
		failed[this] = true
		return false
	}
	return try(0, s)
}

// hasRoom reports whether each piece can still get to a slot of its own where the constraint wants it.
// Without that test, ten pieces for nine slots would be tried in every order.
func (l *level) hasRoom(s *State, b *Constraint) bool {
	var m matching
	for piece, at := range s {
		m.wanted[piece] = l.orbits[at] & b[piece]
		if m.wanted[piece] == 0 {
			return false
		}
	}
	for piece := range Pieces {
		m.tried = 0
		if !m.augment(piece) {
			return false
		}
	}
	return true
}

// matching is a bipartite matching that gives each piece a slot in which it has a wanted position.
type matching struct {
	wanted       [Pieces]PositionSet
	holders      [Pieces]Piece // of each slot that is taken
	taken, tried PositionSet
}

// augment finds a slot for a piece, along an augmenting path that moves other pieces on if it must.
func (m *matching) augment(piece Piece) bool {
	if free := m.wanted[piece] &^ m.taken; free != 0 {
		slot := SlotAt(free.First())
		m.holders[slot] = piece
		m.taken |= slot.Slot()
		return true
	}
	for m.wanted[piece]&^m.tried != 0 {
		slot := SlotAt((m.wanted[piece] &^ m.tried).First())
		m.tried |= slot.Slot()
		if m.augment(m.holders[slot]) {
			m.holders[slot] = piece
			return true
		}
	}
	return false
}
