package solver

import (
	"math"
	"math/bits"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

// The edges from this one on belong to the middle layer.
const firstMiddleEdge = 8

// An encoding defines a coordinate: it turns one aspect of the pieces into a number below its limit.
type encoding struct {
	limit  int
	encode func(*cube.Pieces) uint16
}

// What each phase has to put right. The last piece of a kind follows from the others.
var (
	twists      = encoding{2187, func(p *cube.Pieces) uint16 { return number(p.Twists[:7], 3) }}
	flips       = encoding{2048, func(p *cube.Pieces) uint16 { return number(p.Flips[:11], 2) }}
	middleSlots = encoding{4096, encodeMiddleSlots}

	cornerOrder = encoding{40320, func(p *cube.Pieces) uint16 { return rank(p.Corners[:]) }}
	// The order of the top and bottom edges is split over two coordinates, whose tables fit the processor's cache.
	edgeSides  = encoding{1 << 14, encodeEdgeSides}
	edgeLayers = encoding{24 << 7, encodeEdgeLayers}
)

// encodeMiddleSlots has a bit for each slot that holds an edge of the middle layer.
func encodeMiddleSlots(p *cube.Pieces) (slots uint16) {
	for _, edge := range &p.Edges {
		slots = slots<<1 | uint16(edge/firstMiddleEdge)
	}
	return slots
}

// encodeEdgeSides tells for the top and bottom slots on which side, R, F, L or B, their edges belong.
func encodeEdgeSides(p *cube.Pieces) (sides uint16) {
	for _, edge := range p.Edges[:7] {
		sides = sides<<2 | uint16(edge%4)
	}
	return sides
}

// encodeEdgeLayers tells the order of the middle edges, and which of the others belong to the bottom.
func encodeEdgeLayers(p *cube.Pieces) uint16 {
	layers := rank(p.Edges[firstMiddleEdge:])
	for _, edge := range p.Edges[:7] {
		layers = layers<<1 | uint16(edge/4)
	}
	return layers
}

func number(digits []uint8, base uint16) (n uint16) {
	for _, digit := range digits {
		n = n*base + uint16(digit)
	}
	return n
}

// rank numbers the orders of up to 8 different pieces, from 0 to the factorial of their count.
func rank(order []uint8) uint16 {
	var (
		n    int
		seen uint8
	)
	for i, piece := range order {
		bit := uint8(1) << (piece % 8)
		n = n*(i+1) + bits.OnesCount8(seen&(bit-1))
		seen |= bit
	}
	return uint16(n)
}

// coordinate has the tables of one encoding: what turns and symmetries do to its values, and a pruning table.
type coordinate struct {
	moveTable [][faceturn.Count]uint16
	images    [][cube.UDSymmetries]uint16
	// distances has the fewest turns that bring each value home, and diameter the most of those.
	distances []uint8
	diameter  int
}

// newCoordinate visits every value that the turns can reach from the solved cube, and tabulates it.
func newCoordinate(e encoding, allowed faceturn.Set) coordinate {
	c := coordinate{
		moveTable: make([][faceturn.Count]uint16, e.limit),
		images:    make([][cube.UDSymmetries]uint16, e.limit),
		distances: make([]uint8, e.limit),
	}
	home := e.encode(&solved)
	for s := range cube.UDSymmetries {
		c.images[home][s] = home
	}

	// The queue holds each value with a cube that has it, and with the step that first led there.
	type visit struct {
		pieces      cube.Pieces
		value, from uint16
		by          faceturn.Turn
	}
	queue := append(make([]visit, 0, e.limit), visit{pieces: solved, value: home})
	var next cube.Pieces
	for i := 0; i < len(queue); i++ {
		here := &queue[i]
		for set := allowed; set != 0; set = set.Rest() {
			t := set.First()
			next = here.pieces.Then(t.Effect())
			value := e.encode(&next)
			c.moveTable[here.value][t] = value
			if value != home && c.distances[value] == 0 {
				c.distances[value] = c.distances[here.value] + 1
				c.diameter = int(c.distances[value])
				queue = append(queue, visit{next, value, here.value, t})
			}
		}
	}

	// The image of a turned cube is the cube's image, turned by the turn's image.
	for _, v := range queue[1:] {
		for s := range cube.UDSymmetries {
			c.images[v.value][s] = c.moveTable[c.images[v.from][s]][v.by.Image(s)]
		}
	}
	return c
}

// class is the least value that symmetries make of a value.
type class struct {
	least uint16
	// symmetry is the first that does it, and ties counts the others.
	symmetry, ties uint8
}

func (c *coordinate) classes() []class {
	classes := make([]class, len(c.images))
	for value := range classes {
		best := class{least: math.MaxUint16}
		for s, image := range &c.images[value] {
			if image < best.least {
				best = class{least: image, symmetry: uint8(s)}
			} else if image == best.least {
				best.ties++
			}
		}
		classes[value] = best
	}
	return classes
}
