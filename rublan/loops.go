package rublan

import "slices"

// loopProof finds a loop that never ends, by Brent's method.
//
// While one loop repeats, its line and the calls around it stay the same, so
// only the cube, or the world, can differ from round to round. If it is ever as it was
// after an earlier round, it will be so for ever. It is enough to remember it
// after rounds 1, 2, 4, 8 and so on.
//
// The list has the loops that have finished a round, innermost last.
type loopProof []loop

type loop struct {
	loopID
	rounds int64
	// One of these is what was remembered.
	world Key
	cube  stickers
}

// loopID tells the running loops apart, also in a recursion.
type loopID struct{ depth, header int }

// round counts a finished round of a loop.
func (p *loopProof) round(id loopID) *loop {
	if last := len(*p) - 1; last >= 0 && (*p)[last].loopID == id {
		l := &(*p)[last]
		l.rounds++
		return l
	}
	*p = slices.Grow(*p, 1)[:len(*p)+1] // not append: clearing all of it would show in the time of a short loop
	l := &(*p)[len(*p)-1]
	l.loopID, l.rounds = id, 1
	return l
}

// repeats reports that a loop never ends, from its state after a round.
func repeats[State stickers | Key](rounds int64, saved, now *State) bool {
	if rounds > 1 && *saved == *now {
		return true
	}
	if rounds&(rounds-1) == 0 {
		*saved = *now
	}
	return false
}

// leave is told of each loop that ends.
func (p *loopProof) leave(id loopID) {
	if last := len(*p) - 1; last >= 0 && (*p)[last].loopID == id {
		*p = (*p)[:last]
	}
}

// split parts the loops at less than a depth from the others.
func (p loopProof) split(depth int) (outer, inner loopProof) {
	n := 0
	for n < len(p) && p[n].depth < depth {
		n++
	}
	return p[:n], p[n:]
}
