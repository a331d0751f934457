package rublan

import "slices"

// cycleDetector finds a loop that never ends, by Brent's algorithm.
//
// While one loop repeats, its line and the calls around it stay the same, so only the cube, or the world, can
// differ between iterations. If that is ever as it was after an earlier iteration, the loop repeats for ever.
// To notice that, it is enough to save it after iterations 1, 2, 4, 8 and so on.
//
// The list has the loops that have finished an iteration, innermost last.
type cycleDetector []loop

// A loop is a WHILENOT that is running.
type loop struct {
	loopID
	iterations int64
	// The saved state is one of these.
	world Key
	cube  stickers
}

// loopID tells the running loops apart, also in a recursion: by the call depth and the index of the WHILENOT.
type loopID struct{ depth, header int }

// countIteration counts a finished iteration of a loop, and returns that loop.
func (d *cycleDetector) countIteration(id loopID) *loop {
	if last := len(*d) - 1; last >= 0 && (*d)[last].loopID == id {
		l := &(*d)[last]
		l.iterations++
		return l
	}
	*d = slices.Grow(*d, 1)[:len(*d)+1] // not append: clearing all of it would show in the time of a short loop
	l := &(*d)[len(*d)-1]
	l.loopID = id
	l.iterations = 1
	return l
}

// repeats reports whether a loop's state is the saved one. If not, it saves it after each iteration
// whose number is a power of two.
func repeats[State stickers | Key](iterations int64, saved, now *State) bool {
	if iterations > 1 && *saved == *now {
		return true
	}
	if iterations&(iterations-1) == 0 {
		*saved = *now
	}
	return false
}

// leave forgets a loop that has ended.
func (d *cycleDetector) leave(id loopID) {
	if last := len(*d) - 1; last >= 0 && (*d)[last].loopID == id {
		*d = (*d)[:last]
	}
}

// split separates the loops that run at less than a call depth from the others.
func (d cycleDetector) split(depth int) (outer, inner cycleDetector) {
	n := 0
	for n < len(d) && d[n].depth < depth {
		n++
	}
	return d[:n], d[n:]
}
