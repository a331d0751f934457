package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// value is one of a coordinate's values. They are numbered as they are found, from the goal outwards.
type value uint32

const (
	// valueBits hold any value: no feature has more than the 126,720 of eight oriented edges.
	valueBits = 20
	// joinLimit is the most values that a coordinate may get by joining. Larger tables fall out of the cache.
	joinLimit = 1 << 14
)

// coordinate numbers the looks of some features that turns can make of the goal, and tells what turns do to them.
type coordinate struct {
	// read reports false for a state that these features alone keep from the goal for good.
	read func(*target.State) (value, bool)
	// after has a row for each value, with an entry for each turn.
	after []value
	turns int
	// distances has the fewest turns that take each value to one of the goal's.
	distances []uint8
}

func (c *coordinate) size() int     { return len(c.distances) }
func (c *coordinate) diameter() int { return int(c.distances[c.size()-1]) }

func (c *coordinate) row(v value) *[maxTurns]value {
	return (*[maxTurns]value)(c.after[int(v)*c.turns:])
}

// padded makes the last row as long as row takes every row to be.
func (c *coordinate) padded() *coordinate {
	c.after = append(c.after, make([]value, maxTurns)...)
	return c
}

// coordinatesOf returns few coordinates that together show the features.
func coordinatesOf(features []feature, goals []target.State, turns *turnSet) (coordinates []*coordinate) {
	for i := range features {
		next := tabulate(&features[i], goals, turns.motions)
		if room := slices.IndexFunc(coordinates, func(c *coordinate) bool { return c.size()*next.size() <= joinLimit }); room >= 0 {
			coordinates[room] = join(coordinates[room], next, goals)
		} else {
			coordinates = append(coordinates, next)
		}
	}
	return coordinates
}

// tabulate returns the coordinate of one feature, by a search breadth first from the goal.
func tabulate(f *feature, goals []target.State, motions []target.Motion) *coordinate {
	c := &coordinate{turns: len(motions)}
	var found []target.Places
	values := map[target.Places]value{}
	number := func(places target.Places, distance uint8) value {
		v, known := values[places]
		if !known {
			v = value(len(found))
			values[places], found, c.distances = v, append(found, places), append(c.distances, distance)
		}
		return v
	}
	for i := range goals {
		number(f.read(&goals[i]), 0)
	}
	for v := value(0); int(v) < len(found); v++ {
		for t := range motions {
			c.after = append(c.after, number(found[v].After(&motions[t]), c.distances[v]+1))
		}
	}
	c.read = func(s *target.State) (value, bool) {
		v, ok := values[f.read(s)]
		return v, ok
	}
	return c.padded()
}

// join returns the coordinate that shows what two others do.
func join(a, b *coordinate, goals []target.State) *coordinate {
	if b.size() == 1 {
		// The turns leave it alone, so the table stays as it is.
		c := *a
		readA, readB := a.read, b.read
		c.read = func(s *target.State) (value, bool) {
			v, okA := readA(s)
			_, okB := readB(s)
			return v, okA && okB
		}
		return &c
	}
	var (
		readA, readB, width = a.read, b.read, value(b.size())

		numbers = make([]value, a.size()*b.size()) // for each pair, 1 more than its value, or 0
		found   = make([][2]value, 0, len(numbers))
		c       = &coordinate{turns: a.turns, after: make([]value, 0, len(numbers)*a.turns+maxTurns)}
	)
	number := func(x, y value, distance uint8) value {
		if numbers[x*width+y] == 0 {
			found, c.distances = append(found, [2]value{x, y}), append(c.distances, distance)
			numbers[x*width+y] = value(len(found))
		}
		return numbers[x*width+y] - 1
	}
	for i := range goals {
		x, _ := readA(&goals[i])
		y, _ := readB(&goals[i])
		number(x, y, 0)
	}
	for v := value(0); int(v) < len(found); v++ {
		xs, ys := a.row(found[v][0]), b.row(found[v][1])
		for t := range c.turns {
			c.after = append(c.after, number(xs[t], ys[t], c.distances[v]+1))
		}
	}
	c.read = func(s *target.State) (value, bool) {
		x, okA := readA(s)
		y, okB := readB(s)
		if !okA || !okB || numbers[x*width+y] == 0 {
			return 0, false
		}
		return numbers[x*width+y] - 1, true
	}
	return c.padded()
}
