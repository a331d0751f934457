package maze

import (
	"slices"
	"sync"
)

// Distance returns the length of a shortest path, and the finish that it leads to. For a large maze that is
// about twice as fast as to find the path. The error wraps ErrNoPath.
func (m *Maze) Distance() (steps int, finish Point, err error) {
	const (
		round     = 50_000 // patches; about half a millisecond
		narrowest = 64     // squares; a thinner maze is mostly unused parts of tiles, which a second search would double
	)
	finishes, atLeast := 0, MaxSquares
	for p := range m.Finishes() {
		across, down := p.X-m.start.X, p.Y-m.start.Y
		finish, finishes, atLeast = p, finishes+1, min(atLeast, max(across, -across)+max(down, -down))
	}
	// A search from many finishes would not know which it came from.
	if finishes == 1 && min(m.Width(), m.Height()) >= narrowest {
		steps, err = m.meet(m.start, finish, round)
		return steps, finish, err
	}
	search := searchFromStart(m)
	search.spread(atLeast - 1) // no finish needs looking for yet
	finish, err = search.Finish()
	return search.Distance(), finish, err
}

// meet searches from both ends at once, on a core each. The two share nothing, and compare only after each
// round of work. Once they have met, a short third search measures what lay between them before that round.
func (m *Maze) meet(start, finish Point, round int) (steps int, err error) {
	floor := newTiles(m.floor)
	ends := [2]patch{floor.patch(start), floor.patch(finish)}
	var sides [2]*Search
	bothAtOnce(func(i int) { sides[i] = newSearch(m, floor.clone(), ends[i:i+1], nil) })
	for {
		out, back := sides[0], sides[1]
		walked, from, to := out.distance+back.distance, slices.Clone(out.frontier), slices.Clone(back.frontier)
		bothAtOnce(func(i int) { sides[i].spread(round) })
		isReached := func(p patch) bool { return out.unreached.missing(p) != 0 }
		switch {
		case isReached(ends[1]) || back.Reached(start) || slices.ContainsFunc(back.frontier, isReached):
			between := newSearch(m, floor, from, to)
			_, err := between.Finish()
			return walked + between.distance, err
		case len(out.frontier) == 0 || len(back.frontier) == 0:
			return 0, out.noPath()
		}
	}
}

func bothAtOnce(work func(side int)) {
	var other sync.WaitGroup
	other.Go(func() { work(1) })
	work(0)
	other.Wait()
}
