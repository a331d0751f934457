package search

import (
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// value is one of a coordinate's values. Its low bits are its index: values are numbered as they are found, from
// the goal outwards. The other bits are random, so the exclusive or of a state's values is a Zobrist hash of it.
type value uint64

const (
	// indexBits is enough for any index: no feature has more values than the 126,720 of eight oriented edges.
	indexBits = 20
	// joinLimit is the most values that a coordinate may get by joining. Larger move tables fall out of the processor's cache.
	joinLimit = 2048
)

func (v value) index() int { return int(v % (1 << indexBits)) }

// row is one row of a move table: what each turn makes of a value.
type row = [maxTurns]value

// coordinate numbers the arrangements that some features can have, among those that the turns make of the goal.
type coordinate struct {
	// indexOf returns the index of a state's value. It reports false if no turns can take these features to the goal.
	indexOf func(*cubie.State) (int, bool)
	values  []value
	// moveTable has a row for each value. The rows overlap: each starts as many entries after the last as there are turns.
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

// padded lengthens the move table, so that its last row can be read as a whole [row] too.
func (c *coordinate) padded() *coordinate {
	c.moveTable = append(c.moveTable, make([]value, maxTurns)...)
	return c
}

// coordinateSpace is the cube as one target sees it, and what one set of moves does to it.
type coordinateSpace struct {
	*turnAutomaton

	coordinates []*coordinate
}

// read returns the values of a state, or reports false if one of them cannot reach the goal.
func (s *coordinateSpace) read(state *cubie.State) ([]value, bool) {
	values := make([]value, len(s.coordinates))
	for i, c := range s.coordinates {
		indexOf, ok := c.indexOf(state)
		if !ok {
			return nil, false
		}
		values[i] = c.values[indexOf]
	}
	return values, true
}

// moveTableBuilder makes coordinates and their move tables, by breadth-first search from the states of a goal.
type moveTableBuilder struct {
	goals  []cubie.State
	perms  []cubie.Permutation
	random *rand.PCG
}

// coordinatesOf packs the features into few coordinates. Each joins the first coordinate that has room for it.
func coordinatesOf(features []feature, goals []cubie.State, turns *turnAutomaton) (coordinates []*coordinate) {
	mb := moveTableBuilder{goals, turns.perms, rand.NewPCG(1, 1)}
	for i := range features {
		next := mb.ofFeature(&features[i])
		hasRoom := func(c *coordinate) bool { return c.size()*next.size() <= max(joinLimit, c.size()) }
		if room := slices.IndexFunc(coordinates, hasRoom); room >= 0 {
			coordinates[room] = mb.join(coordinates[room], next)
		} else {
			coordinates = append(coordinates, next)
		}
	}
	return coordinates
}

// ofFeature returns the coordinate of one feature.
func (mb *moveTableBuilder) ofFeature(f *feature) *coordinate {
	var (
		most   = f.mostValues()
		values = make(map[cubie.PositionSet]value, most)
		found  = make([]cubie.PositionSet, 0, most)
		c      = &coordinate{turns: len(mb.perms), moveTable: make([]value, 0, most*len(mb.perms)+maxTurns)}
	)
	valueOf := func(places cubie.PositionSet, distance uint8) value {
		v, known := values[places]
		if !known {
			v = c.add(distance, mb.random)
			values[places] = v
			found = append(found, places)
		}
		return v
	}
	for i := range mb.goals {
		valueOf(f.read(&mb.goals[i]), 0)
	}
	for next := 0; next != len(found); next++ {
		for i := range mb.perms {
			c.moveTable = append(c.moveTable, valueOf(found[next].After(&mb.perms[i]), c.distances[next]+1))
		}
	}
	c.indexOf = func(s *cubie.State) (int, bool) {
		v, ok := values[f.read(s)]
		return v.index(), ok
	}
	return c.padded()
}

// join returns the coordinate whose values are the pairs of values of two others.
func (mb *moveTableBuilder) join(a, b *coordinate) *coordinate {
	inA := a.indexOf
	inB := b.indexOf
	width := b.size()
	if width == 1 { // the turns leave b alone, so a's table will do
		a.indexOf = func(s *cubie.State) (int, bool) {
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
			*v = c.add(distance, mb.random)
			found = append(found, [2]value{x, y})
		}
		return *v
	}
	for i := range mb.goals {
		x, _ := inA(&mb.goals[i])
		y, _ := inB(&mb.goals[i])
		valueOf(value(x), value(y), 0)
	}
	for next := 0; next != len(found); next++ {
		xs := a.row(found[next][0])
		ys := b.row(found[next][1])
		for i := range c.turns {
			c.moveTable = append(c.moveTable, valueOf(xs[i], ys[i], c.distances[next]+1))
		}
	}
	c.indexOf = func(s *cubie.State) (int, bool) {
		x, okA := inA(s)
		y, okB := inB(s)
		v := values[x*width+y]
		return v.index(), okA && okB && v != 0
	}
	return c.padded()
}
