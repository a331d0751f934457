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

// bins is a histogram that is being filled. Millions of additions are worth an array for the usual numbers of moves.
type bins struct {
	usual []int // cubes by their moves
	rare  map[int]int
}

func (b *bins) add(moves, cubes int) {
	const mostUsual = 1000
	switch {
	case moves >= 0 && moves < len(b.usual):
		b.usual[moves] += cubes
	case moves >= 0 && moves <= mostUsual:
		b.usual = append(b.usual, make([]int, moves+1-len(b.usual))...)
		b.usual[moves] = cubes
	case b.rare == nil:
		b.rare = map[int]int{moves: cubes}
	default:
		b.rare[moves] += cubes
	}
}

func (b *bins) histogram() Histogram {
	h := slices.Grow(Histogram(nil), len(b.usual)+len(b.rare))
	for moves, cubes := range b.usual {
		if cubes > 0 {
			h = append(h, Bin{moves, cubes})
		}
	}
	for moves, cubes := range b.rare {
		h = append(h, Bin{moves, cubes})
	}
	if b.rare != nil {
		slices.SortFunc(h, func(a, b Bin) int { return a.Moves - b.Moves })
	}
	return h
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
