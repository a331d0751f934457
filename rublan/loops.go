package rublan

// loopProof finds a loop that never ends, by Brent's method.
//
// While one loop repeats, its line and the calls around it stay the same, so
// only the cube can differ from round to round. If the cube is ever as it was
// after an earlier round, it will be so for ever. It is enough to remember it
// after rounds 1, 2, 4, 8 and so on.
//
// The list has the loops that have finished a round, innermost last.
type loopProof []loop

type loop struct {
	loopID
	rounds int64
	saved  stickers
}

// loopID tells the running loops apart, also in a recursion.
type loopID struct{ depth, header int }

// repeats is told of each finished round, and reports that the loop never ends.
func (p *loopProof) repeats(id loopID, now *stickers) bool {
	last := len(*p) - 1
	if last < 0 || (*p)[last].loopID != id {
		*p = append(*p, loop{id, 1, *now})
		return false
	}
	l := &(*p)[last]
	if l.saved == *now {
		return true
	}
	if l.rounds++; l.rounds&(l.rounds-1) == 0 {
		l.saved = *now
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
