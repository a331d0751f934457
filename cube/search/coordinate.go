package search

import (
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// value is one of a coordinate's values. Its low bits number them as they are found, from the goal outwards.
// The rest are random, so that the exclusive or of a state's values is a good hash of it (Albert Zobrist's idea).
type value uint64

const (
	// indexBits hold any value's number: no feature has more than the 126,720 of eight oriented edges.
	indexBits = 20
	// joinLimit is the most values that a coordinate may get by joining. Larger tables fall out of the cache.
	joinLimit = 2048
)

func (v value) index() int { return int(v % (1 << indexBits)) }

// row is what each turn makes of a value.
type row = [maxTurns]value

// coordinate is the looks of some features that turns can make of the goal, and what turns do to them.
type coordinate struct {
	// number returns the index of a state's value. It reports false if these features alone keep it from the goal for good.
	number func(*cubie.State) (int, bool)
	values []value
	// after has a row for each value, cut down to the turns that there are.
	moveTable []value
	turns     int
	// distances has the fewest turns that take each value to one of the goal's.
	distances []uint8
}

func (c *coordinate) size() int        { return len(c.values) }
func (c *coordinate) diameter() int    { return int(c.distances[c.size()-1]) }
func (c *coordinate) row(v value) *row { return (*row)(c.moveTable[v.index()*c.turns:]) }

func (c *coordinate) bytes() int {
	const besideRow = 48 // a value, its distance, and its entry in the map that numbers it
	return 8*cap(c.moveTable) + besideRow*c.size()
}

// add gives the coordinate one more value.
func (c *coordinate) add(distance uint8, random *rand.PCG) value {
	v := value(random.Uint64()<<indexBits) | value(len(c.values))
	c.values = append(c.values, v)
	c.distances = append(c.distances, distance)
	return v
}

// padded makes the last row as long as a row's type.
func (c *coordinate) padded() *coordinate {
	c.moveTable = append(c.moveTable, make([]value, maxTurns)...)
	return c
}

// tabulator makes coordinates, by searching breadth first from the states of a goal.
type moveTableBuilder struct {
	goals  []cubie.State
	perms  []cubie.Permutation
	random *rand.PCG
}

// coordinatesOf returns few coordinates that together show the features.
func coordinatesOf(features []feature, goals []cubie.State, turns *turnAutomaton) (coordinates []*coordinate) {
	t := moveTableBuilder{goals, turns.perms, rand.NewPCG(1, 1)}
	for i := range features {
		next := t.single(&features[i])
		hasRoom := func(c *coordinate) bool { return c.size()*next.size() <= max(joinLimit, c.size()) }
		if room := slices.IndexFunc(coordinates, hasRoom); room >= 0 {
			coordinates[room] = t.join(coordinates[room], next)
		} else {
			coordinates = append(coordinates, next)
		}
	}
	return coordinates
}

// single returns the coordinate of one feature.
func (t *moveTableBuilder) single(f *feature) *coordinate {
	var (
		most   = f.mostValues()
		values = make(map[cubie.PositionSet]value, most)
		found  = make([]cubie.PositionSet, 0, most)
		c      = &coordinate{turns: len(t.perms), moveTable: make([]value, 0, most*len(t.perms)+maxTurns)}
	)
	valueOf := func(places cubie.PositionSet, distance uint8) value {
		v, known := values[places]
		if !known {
			v = c.add(distance, t.random)
			values[places] = v
			found = append(found, places)
		}
		return v
	}
	for i := range t.goals {
		valueOf(f.read(&t.goals[i]), 0)
	}
	for next := 0; next != len(found); next++ {
		for i := range t.perms {
			c.moveTable = append(c.moveTable, valueOf(found[next].After(&t.perms[i]), c.distances[next]+1))
		}
	}
	c.number = func(s *cubie.State) (int, bool) {
		v, ok := values[f.read(s)]
		return v.index(), ok
	}
	return c.padded()
}

// join returns the coordinate that shows what two others do.
func (t *moveTableBuilder) join(a, b *coordinate) *coordinate {
	inA := a.number
	inB := b.number
	width := b.size()
	if width == 1 { // the turns leave b alone, so a's table will do
		a.number = func(s *cubie.State) (int, bool) {
			x, okA := inA(s)
			_, okB := inB(s)
			return x, okA && okB
		}
		return a
	}
	var (
		values = make([]value, a.size()*width) // of each pair, or 0 if it has none yet
		found  = make([][2]value, 0, len(values))
		c      = &coordinate{turns: a.turns, moveTable: make([]value, 0, len(values)*a.turns+maxTurns)}
	)
	valueOf := func(x, y value, distance uint8) value {
		v := &values[x.index()*width+y.index()]
		if *v == 0 {
			*v = c.add(distance, t.random)
			found = append(found, [2]value{x, y})
		}
		return *v
	}
	for i := range t.goals {
		x, _ := inA(&t.goals[i])
		y, _ := inB(&t.goals[i])
		valueOf(value(x), value(y), 0)
	}
	for next := 0; next != len(found); next++ {
		xs := a.row(found[next][0])
		ys := b.row(found[next][1])
		for i := range c.turns {
			c.moveTable = append(c.moveTable, valueOf(xs[i], ys[i], c.distances[next]+1))
		}
	}
	c.number = func(s *cubie.State) (int, bool) {
		x, okA := inA(s)
		y, okB := inB(s)
		v := values[x*width+y]
		return v.index(), okA && okB && v != 0
	}
	return c.padded()
}
