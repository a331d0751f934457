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
	var finishes []Point
	for p := range m.Finishes() {
		finishes = append(finishes, p)
		// A search from many finishes would not know which it came from.
		if len(finishes) > 1 || min(m.Width(), m.Height()) < narrowest {
			search := NewSearch(m)
			finish, err = search.Finish()
			return search.Distance(), finish, err
		}
	}
	steps, err = m.meet(m.start, finishes[0], round)
	return steps, finishes[0], err
}

// meet searches from both ends at once, on a core each. The two share nothing, and compare only after each
// round of work. Once they have met, a short third search measures what lay between them before that round.
func (m *Maze) meet(start, finish Point, round int) (steps int, err error) {
	var sides [2]*Search
	ends := [2]Point{start, finish}
	bothAtOnce(func(i int) {
		sides[i] = newSearch(m)
		sides[i].begin([]patch{sides[i].unreached.patch(ends[i])}, []patch{sides[i].unreached.patch(ends[1-i])})
	})
	for {
		out, back := sides[0], sides[1]
		walked, from, to := out.distance+back.distance, slices.Clone(out.frontier), slices.Clone(back.frontier)
		bothAtOnce(func(i int) {
			for work := 0; work < round && sides[i].Step(); {
				work += len(sides[i].frontier)
			}
		})
		for _, side := range sides {
			if side.finish != nowhere || len(side.frontier) == 0 {
				_, err := side.Finish()
				return side.distance, err
			}
		}
		if slices.ContainsFunc(back.frontier, func(p patch) bool { return out.unreached.missing(p) != 0 }) {
			out.unreached.fill(m.floor)
			out.begin(from, to)
			_, err := out.Finish()
			return walked + out.distance, err
		}
	}
}

func bothAtOnce(work func(side int)) {
	var other sync.WaitGroup
	other.Go(func() { work(1) })
	work(0)
	other.Wait()
}
