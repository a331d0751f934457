package cubie

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// Group is everything that a set of moves can do, as a chain of stabilisers: the first level has a way to
// bring each sticker that can get there to the first slot, the second the same for the second slot
// without disturbing the first, and so on. Every sequence of the moves equals one way from each level, in turn.
// So whether the moves can do something is settled slot by slot, without a search through sequences.
//
// The chain is Charles Sims's, built as in Donald Knuth's "Efficient representation of perm groups".
type Group struct {
	levels [Pieces]level
}

type level struct {
	base cube.Position
	// permutations generate all that leaves the slots of earlier levels alone.
	perms []Permutation
	// ways[p] is such a permutation that takes the sticker on p to the base, or nil.
	transversal [cube.Positions]*Permutation
	// reach[p] is where such permutations can take the sticker on p.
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
				orbits := Only(p).Reach(l.perms)
				for q := range orbits.All() {
					l.orbits[q] = orbits
				}
			}
		}
	}
	return &g
}

// add makes a permutation that leaves the earlier slots alone part of the chain from one level on.
func (g *Group) add(first int, m Permutation) {
	if g.has(first, m) {
		return
	}
	l := &g.levels[first]
	l.perms = append(l.perms, m)
	for _, way := range l.transversal {
		if way != nil {
			g.addCoset(first, m.then(way))
		}
	}
}

// addWay keeps a permutation if no way brings its sticker to the base yet. Otherwise the two differ
// by something that leaves the base alone, which is the next level's business.
func (g *Group) addCoset(first int, m Permutation) {
	l := &g.levels[first]
	back := m.inverse()
	if known := l.transversal[back[l.base]]; known != nil {
		g.add(first+1, back.then(known))
		return
	}
	kept := m
	l.transversal[back[l.base]] = &kept
	for i := range l.perms {
		g.addCoset(first, l.perms[i].then(&m))
	}
}

// has reports whether the levels from one on can take a permutation back.
func (g *Group) has(first int, m Permutation) bool {
	for i := first; i < len(g.levels); i++ {
		l := &g.levels[i]
		switch way := l.transversal[m[l.base]]; way {
		case nil:
			return false
		case &identity:
		default:
			m = m.then(way)
		}
	}
	return true
}

// Includes reports whether the group's moves can do whatever some others can.
func (g *Group) Includes(moves MoveSet) bool {
	return !slices.ContainsFunc(moves.generators(), func(m cube.Move) bool { return !g.has(0, PermutationOf(m)) })
}

// Reaches reports whether some sequence of the moves takes a state into a constraint.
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
		for _, way := range &g.levels[first].transversal {
			if way != nil && try(first+1, s.After(way)) {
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
		seated := m.seat(piece)
		if !seated {
			return false
		}
	}
	return true
}

// matching gives each piece a slot in which it has a wanted position.
type matching struct {
	wanted       [Pieces]PositionSet
	holders      [Pieces]Piece // of each slot that is taken
	taken, tried PositionSet
}

// seat finds a slot for a piece, and moves others on if it must.
func (m *matching) seat(piece Piece) bool {
	if free := m.wanted[piece] &^ m.taken; free != 0 {
		slot := SlotAt(free.First())
		m.holders[slot] = piece
		m.taken = m.taken | slot.Slot()
		return true
	}
	for m.wanted[piece]&^m.tried != 0 {
		slot := SlotAt((m.wanted[piece] &^ m.tried).First())
		m.tried |= slot.Slot()
		if m.seat(m.holders[slot]) {
			m.holders[slot] = piece
			return true
		}
	}
	return false
}
