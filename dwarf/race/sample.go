package race

import (
	"math"
	"slices"
)

// A Sample is a figure from each of some mazes, in rising order. All statistics of an empty one are 0.
type Sample []float64

// Mean returns the average.
func (s Sample) Mean() float64 {
	var sum float64
	for _, value := range s {
		sum += value
	}
	return sum / float64(max(len(s), 1))
}

// Median returns the middle value, or the mean of the two in the middle.
func (s Sample) Median() float64 {
	if len(s) == 0 {
		return 0
	}
	return (s[(len(s)-1)/2] + s[len(s)/2]) / 2
}

// Quantile returns the lowest value that a share of the values, from 0 to 1, do not exceed.
func (s Sample) Quantile(share float64) float64 {
	if len(s) == 0 {
		return 0
	}
	rank := int(math.Ceil(share * float64(len(s))))
	return s[max(rank, 1)-1]
}

// Min returns the lowest value.
func (s Sample) Min() float64 { return s.Quantile(0) }

// Max returns the highest value.
func (s Sample) Max() float64 { return s.Quantile(1) }

// A sampler collects a Sample. A screen asks for it at every frame, so it sorts only the values that are new.
type sampler struct {
	sorted Sample // never changed, as reports share it
	fresh  []float64
}

func (s *sampler) add(value float64) { s.fresh = append(s.fresh, value) }

func (s *sampler) sample() Sample {
	if len(s.fresh) == 0 {
		return s.sorted
	}
	slices.Sort(s.fresh)
	merged := make(Sample, 0, len(s.sorted)+len(s.fresh))
	rest := s.sorted
	for _, value := range s.fresh {
		lower, _ := slices.BinarySearch(rest, value)
		merged = append(merged, rest[:lower]...)
		merged = append(merged, value)
		rest = rest[lower:]
	}
	merged = append(merged, rest...)
	s.sorted = merged
	s.fresh = nil
	return s.sorted
}
