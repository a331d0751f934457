package target

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// Group is everything that a set of moves can do, as a chain of stabilisers: the first link has a way to
// bring each sticker that can get there to the first slot, the second the same for the second slot
// without disturbing the first, and so on. Every sequence of the moves equals one way from each link, in turn.
// So whether the moves can do something is settled slot by slot, without a search through sequences.
//
// The chain is Charles Sims's, built as in Donald Knuth's "Efficient representation of perm groups".
type Group struct {
	links [Pieces]link
}

type link struct {
	base cube.Position
	// motions generate all that leaves the slots of earlier links alone.
	motions []Motion
	// ways[p] is such a motion that takes the sticker on p to the base, or nil.
	ways [cube.Positions]*Motion
	// reach[p] is where such motions can take the sticker on p.
	reach [cube.Positions]Places
}

// NewGroup returns the group of some moves. So that a wrong choice shows soon, its links take the centres,
// the corners and the edges in turn, and of each first the slots that a box is strictest about.
func NewGroup(moves Moves, b *Box) *Group {
	var (
		g       Group
		freedom [cube.Positions]int
	)
	for slot := range Pieces {
		g.links[slot].base = slot.Home()
		freedom[slot.Home()] = int(cube.Positions)
		for piece := range Pieces {
			if b[piece]&slot.Slot() != 0 && !b.Ignores(piece) {
				freedom[slot.Home()] = min(freedom[slot.Home()], b[piece].Count())
			}
		}
	}
	slices.SortStableFunc(g.links[:], func(a, b link) int {
		return cmp.Or(
			cmp.Compare(SlotAt(a.base).Kind().Homes().Count(), SlotAt(b.base).Kind().Homes().Count()),
			cmp.Compare(freedom[a.base], freedom[b.base]))
	})
	for i := range g.links {
		g.links[i].ways[g.links[i].base] = &still
	}
	for _, m := range moves.generators() {
		g.add(0, MotionOf(m))
	}
	for i := range g.links {
		l := &g.links[i]
		for p := range cube.Positions {
			if l.reach[p] == 0 {
				reach := Only(p).Reach(l.motions)
				for q := range reach.All() {
					l.reach[q] = reach
				}
			}
		}
	}
	return &g
}

// add makes a motion that leaves the earlier slots alone part of the chain from one link on.
func (g *Group) add(first int, m Motion) {
	if g.has(first, m) {
		return
	}
	l := &g.links[first]
	l.motions = append(l.motions, m)
	for _, way := range l.ways {
		if way != nil {
			g.addWay(first, m.then(way))
		}
	}
}

// addWay keeps a motion if no way brings its sticker to the base yet. Otherwise the two differ
// by something that leaves the base alone, which is the next link's business.
func (g *Group) addWay(first int, m Motion) {
	l := &g.links[first]
	back := m.inverse()
	if known := l.ways[back[l.base]]; known != nil {
		g.add(first+1, back.then(known))
		return
	}
	kept := m
	l.ways[back[l.base]] = &kept
	for i := range l.motions {
		g.addWay(first, l.motions[i].then(&m))
	}
}

// has reports whether the links from one on can take a motion back.
func (g *Group) has(first int, m Motion) bool {
	for i := first; i < len(g.links); i++ {
		l := &g.links[i]
		switch way := l.ways[m[l.base]]; way {
		case nil:
			return false
		case &still:
		default:
			m = m.then(way)
		}
	}
	return true
}

// Includes reports whether the group's moves can do whatever some others can.
func (g *Group) Includes(moves Moves) bool {
	return !slices.ContainsFunc(moves.generators(), func(m cube.Move) bool { return !g.has(0, MotionOf(m)) })
}

// Reaches reports whether some sequence of the moves takes a state into a box.
func (g *Group) Reaches(s State, b *Box) bool {
	type attempt struct {
		link int
		look Look
	}
	viewer, failed := ViewerOf(*b), map[attempt]bool{}
	var try func(first int, s State) bool
	try = func(first int, s State) bool {
		if b.Has(&s) {
			return true
		}
		if first == len(g.links) || !g.links[first].hasRoom(&s, b) {
			return false
		}
		this := attempt{first, viewer.Look(&s)}
		if failed[this] {
			return false
		}
		for _, way := range &g.links[first].ways {
			if way != nil && try(first+1, s.After(way)) {
				return true
			}
		}
		failed[this] = true
		return false
	}
	return try(0, s)
}

// hasRoom reports whether each piece can still get to a slot of its own where the box wants it.
// Without that test, ten pieces for nine slots would be tried in every order.
func (l *link) hasRoom(s *State, b *Box) bool {
	var m matching
	for piece, at := range s {
		m.wanted[piece] = l.reach[at] & b[piece]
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
	wanted       [Pieces]Places
	holders      [Pieces]Piece // of each slot that is taken
	taken, tried Places
}

// seat finds a slot for a piece, and moves others on if it must.
func (m *matching) seat(piece Piece) bool {
	if free := m.wanted[piece] &^ m.taken; free != 0 {
		slot := SlotAt(free.First())
		m.holders[slot], m.taken = piece, m.taken|slot.Slot()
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
