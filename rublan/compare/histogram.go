package compare

import (
	"math"
	"slices"
)

// Histogram has a bin for each number of moves that came up, in rising order.
// All figures of an empty one are 0.
type Histogram []Bin

// Bin counts the cubes that took one number of moves.
type Bin struct{ Moves, Cubes int }

func (h *Histogram) add(moves, cubes int) {
	if bins := *h; len(bins) > 0 { // most histograms have no gaps
		if i := moves - bins[0].Moves; i >= 0 && i < len(bins) && bins[i].Moves == moves {
			bins[i].Cubes += cubes
			return
		}
	}
	i, found := slices.BinarySearchFunc(*h, moves, func(b Bin, moves int) int { return b.Moves - moves })
	if !found {
		*h = slices.Insert(*h, i, Bin{Moves: moves})
	}
	(*h)[i].Cubes += cubes
}

func (h Histogram) cubes() (total int) {
	for _, bin := range h {
		total += bin.Cubes
	}
	return total
}

// Mean returns the average number of moves.
func (h Histogram) Mean() float64 {
	sum := 0.0
	for _, bin := range h {
		sum += float64(bin.Moves) * float64(bin.Cubes)
	}
	return sum / float64(max(h.cubes(), 1))
}

// Min returns the fewest moves.
func (h Histogram) Min() int { return h.Quantile(0) }

// Max returns the most moves.
func (h Histogram) Max() int {
	if len(h) == 0 {
		return 0
	}
	return h[len(h)-1].Moves
}

// Quantile returns the fewest moves that were enough for a share of the cubes:
// 0.5 gives the median.
func (h Histogram) Quantile(share float64) int {
	wanted := int(math.Ceil(share * float64(h.cubes())))
	for _, bin := range h {
		wanted -= bin.Cubes
		if wanted <= 0 {
			return bin.Moves
		}
	}
	return h.Max()
}
