package race

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/dwarf"
)

// A Duel compares two mice maze by maze, over the mazes in which both could run. The lower score wins.
type Duel struct {
	First, Second      int   // their indexes among the entrants
	Wins, Ties, Losses int   // of the first
	Gaps               []Gap // the mazes in which their scores differ most, the widest first
}

// mostGaps is how many gaps a duel keeps.
const mostGaps = 3

// A Gap is the scores of a duel's two mice in one maze.
type Gap struct {
	Course        int
	Name          string // of the course
	First, Second float64
}

// Difference returns the first mouse's score less the second's, in whole hundredths as they are.
func (g Gap) Difference() float64 { return math.Round(100*(g.First-g.Second)) / 100 }

func newDuels(entrants []dwarf.Entrant) (duels []Duel) {
	for first := range entrants {
		for second := first + 1; second < len(entrants); second++ {
			if entrants[first].Kind == dwarf.Mouse && entrants[second].Kind == dwarf.Mouse {
				duels = append(duels, Duel{First: first, Second: second})
			}
		}
	}
	return duels
}

func (d *Duel) add(h *Heat) {
	first, second := h.Walks[d.First].Stats, h.Walks[d.Second].Stats
	switch {
	case first == nil || second == nil:
		return
	case first.Score == second.Score:
		d.Ties++
		return
	case first.Score < second.Score:
		d.Wins++
	default:
		d.Losses++
	}
	// The list is made anew, since reports share the old one.
	gaps := append(slices.Clone(d.Gaps), Gap{Course: h.Course, Name: h.Name, First: first.Score, Second: second.Score})
	slices.SortFunc(gaps, func(a, b Gap) int {
		return cmp.Or(cmp.Compare(math.Abs(b.Difference()), math.Abs(a.Difference())), a.Course-b.Course)
	})
	d.Gaps = gaps[:min(len(gaps), mostGaps)]
}
