package solver

import (
	"math"
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/coordinate"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

const (
	//                                B   L   D   F   R   U
	phaseTwoTurns faceturn.Set = 0b010_010_111_010_010_111
	clockwise     faceturn.Set = 0b001_001_001_001_001_001
)

var solved = cube.Solved().Pieces()

// state is a cube as one phase sees it: the values of its three coordinates.
type state struct{ a, b, c uint16 }

// key is a state in one word, after the symmetry that makes its first coordinate least.
type key uint64

func (k key) state() state { return state{uint16(k >> 32), uint16(k >> 16), uint16(k)} }

// phase holds the tables of one phase. They never change once they are built.
type phase struct {
	allowed faceturn.Set
	// endings are the turns that may come last.
	endings faceturn.Set

	encodings   [3]coordinate.Encoding
	coordinates [3]coordinate.Tables
	classes     []coordinate.Class // of the first coordinate
	// carry has the bits of the third coordinate that each symmetry adds to the second.
	carry [cube.UDSymmetries]uint16
	goal  state

	// within is the pruning table: within[d] has the keys of the states that are at most d turns from the goal.
	within []bloomFilter
}

// tables is all that searches share.
type tables struct{ one, two *phase }

var sharedTables = sync.OnceValue(newTables)

func newTables() *tables {
	t := &tables{}
	var group sync.WaitGroup
	group.Go(func() { t.one = newPhaseOne() })
	t.two = newPhaseTwo()
	group.Wait()
	return t
}

func newPhaseOne() *phase {
	p := &phase{
		allowed: faceturn.All,
		// After one of phase two's turns, a shorter phase one has been at the goal already.
		endings:   faceturn.All &^ phaseTwoTurns,
		encodings: [3]coordinate.Encoding{coordinate.Twist, coordinate.Flip, coordinate.SliceSlots},
	}
	p.coordinates = [3]coordinate.Tables{
		coordinate.Tabulate(coordinate.Twist, p.allowed),
		coordinate.TabulateFlip(),
		coordinate.Tabulate(coordinate.SliceSlots, p.allowed),
	}
	for s := range cube.UDSymmetries {
		p.carry[s] = coordinate.FlipCarry(s, math.MaxUint16)
	}
	p.buildPruningTable(7, 5) // the shortest detour is R L' U2 R L'
	return p
}

func newPhaseTwo() *phase {
	p := &phase{
		allowed:   phaseTwoTurns,
		endings:   phaseTwoTurns,
		encodings: [3]coordinate.Encoding{coordinate.CornerOrder, edgeSides, edgeLayers},
	}
	var group sync.WaitGroup
	for i, e := range p.encodings {
		group.Go(func() { p.coordinates[i] = coordinate.Tabulate(e, p.allowed) })
	}
	group.Wait()
	p.buildPruningTable(8, 0)
	return p
}

// The order of the top and bottom edges is split over two coordinates, whose tables fit the processor's cache.
var (
	edgeSides  = coordinate.Encoding{Limit: 1 << 14, Encode: encodeEdgeSides}
	edgeLayers = coordinate.Encoding{Limit: 24 << 7, Encode: encodeEdgeLayers}
)

// encodeEdgeSides tells for the top and bottom slots on which side, R, F, L or B, their edges belong.
func encodeEdgeSides(p *cube.Pieces) (sides uint16) {
	for _, edge := range p.Edges[:7] {
		sides = sides<<2 | uint16(edge%4)
	}
	return sides
}

// encodeEdgeLayers tells the order of the middle edges, and which of the others belong to the bottom.
func encodeEdgeLayers(p *cube.Pieces) uint16 {
	layers := coordinate.Rank(p.Edges[coordinate.FirstSliceEdge:])
	for _, edge := range p.Edges[:7] {
		layers = layers<<1 | uint16(edge/4)
	}
	return layers
}

func (p *phase) encode(pieces *cube.Pieces) state {
	return state{p.encodings[0].Encode(pieces), p.encodings[1].Encode(pieces), p.encodings[2].Encode(pieces)}
}

// keyOf returns the key that a class's symmetry gives a state.
func (p *phase) keyOf(s state, of coordinate.Class) key {
	symmetry := of.Symmetry % cube.UDSymmetries
	b := p.coordinates[1].Images[s.b][symmetry]
	c := p.coordinates[2].Images[s.c][symmetry]
	return key(of.Least)<<32 | key(b^c>>1&p.carry[symmetry])<<16 | key(c)
}

// radius returns how many turns from the goal the filters reach.
func (p *phase) radius() int { return len(p.within) - 1 }

// mayReach reports false only if s is further from the goal than a distance within the radius.
func (p *phase) mayReach(s state, distance int) bool {
	return p.within[distance].mayContain(p.keyOf(s, p.classes[s.a]))
}

// buildPruningTable searches breadth first from the goal. A sequence that leaves the goal and returns is
// of no use if it is shorter than shortestDetour, so the goal is left out of the filters for those distances.
func (p *phase) buildPruningTable(radius, shortestDetour int) {
	p.classes = p.coordinates[0].Classes()
	p.goal = p.encode(&solved)
	goal := p.keyOf(p.goal, p.classes[p.goal.a])
	p.within = []bloomFilter{newBloomFilter(1)}
	p.within[0].add(goal)

	var found, neighbours []key // found has all but the goal, nearest first
	seen := map[key]struct{}{goal: {}}
	frontier := []key{goal}
	growth := 1
	for distance := 1; distance <= radius; distance++ {
		near := newBloomFilter(len(frontier) * growth)
		before := len(found)
		for batch := range slices.Chunk(frontier, batchSize) {
			neighbours = p.appendNeighbours(neighbours[:0], batch)
			for _, next := range neighbours {
				if distance == radius {
					near.add(next) // by far the most keys, and nothing needs a list of them
				} else if _, old := seen[next]; !old {
					seen[next] = struct{}{}
					found = append(found, next)
				}
			}
		}
		for _, k := range found {
			near.add(k)
		}
		if distance >= shortestDetour {
			near.add(goal)
		}
		p.within = append(p.within, near)
		growth = (len(found)-before)/len(frontier) + 1
		frontier = found[before:]
	}
}

// appendNeighbours appends the keys of the states one turn from any of some. Where several symmetries
// make the first coordinate least, a state has a key for each, so that a search may look up any one.
func (p *phase) appendNeighbours(keys, of []key) []key {
	for _, k := range of {
		s := k.state()
		for set := p.allowed; set != 0; set = set.Rest() {
			t := set.First()
			next := state{p.coordinates[0].Moves[s.a][t], p.coordinates[1].Moves[s.b][t], p.coordinates[2].Moves[s.c][t]}
			class := p.classes[next.a]
			keys = append(keys, p.keyOf(next, class))
			for class.Ties > 0 {
				class.Symmetry++
				if p.coordinates[0].Images[next.a][class.Symmetry] == class.Least {
					keys = append(keys, p.keyOf(next, class))
					class.Ties--
				}
			}
		}
	}
	return keys
}
