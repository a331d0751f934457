// Package coordinate has what the solvers share of Herbert Kociemba's coordinates.
//
// A coordinate is one aspect of the pieces as a small number, such as the twists of the corners.
// Its value after a turn depends only on its value before, so a search turns it by one look-up in a
// move table. A symmetry table does the same for the 16 symmetries that keep the U-D axis.
package coordinate

import (
	"math"
	"math/bits"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

// An Encoding defines a coordinate: it turns one aspect of the pieces into a number below its limit.
type Encoding struct {
	Limit  int
	Encode func(*cube.Pieces) uint16
}

// The number of values of the twist and of the flip. The last piece of a kind follows from the others.
const (
	Twists = 2187
	Flips  = 2048
)

// FirstSliceEdge is the first of the four edges, and of the four slots, between the U and the D face.
const FirstSliceEdge = 8

// The coordinates that more than one solver uses.
var (
	Twist       = Encoding{Twists, func(p *cube.Pieces) uint16 { return number(p.Twists[:7], 3) }}
	Flip        = Encoding{Flips, func(p *cube.Pieces) uint16 { return number(p.Flips[:11], 2) }}
	CornerOrder = Encoding{40320, func(p *cube.Pieces) uint16 { return Rank(p.Corners[:]) }}
	// SliceSlots has a bit for each slot that holds an edge of the slice, the first slot highest.
	SliceSlots = Encoding{1 << 12, func(p *cube.Pieces) (slots uint16) {
		for _, edge := range &p.Edges {
			slots = slots<<1 | uint16(edge/FirstSliceEdge)
		}
		return slots
	}}
)

func number(digits []uint8, base uint16) (n uint16) {
	for _, digit := range digits {
		n = n*base + uint16(digit)
	}
	return n
}

// Rank numbers the orders of up to 8 different pieces, from 0 to the factorial of their count.
func Rank(order []uint8) uint16 {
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

// Tables say what turns and symmetries do to the values of a coordinate.
type Tables struct {
	// Solved is the value of the solved cube.
	Solved uint16
	// Moves is the move table, and Images the symmetry table.
	Moves  [][faceturn.Count]uint16
	Images [][cube.UDSymmetries]uint16
	// Distances is a pruning table: the fewest turns that bring each value home. Diameter is the most of those.
	Distances []uint8
	Diameter  int
}

// Tabulate visits, breadth first, every value that some turns can reach from the solved cube.
// For the flip, use [TabulateFlip].
func Tabulate(e Encoding, allowed faceturn.Set) Tables {
	solved := cube.Solved().Pieces()
	t := Tables{
		Solved:    e.Encode(&solved),
		Moves:     make([][faceturn.Count]uint16, e.Limit),
		Images:    make([][cube.UDSymmetries]uint16, e.Limit),
		Distances: make([]uint8, e.Limit),
	}

	// The queue holds each value with a cube that has it, and with the step that first led there.
	type visit struct {
		pieces      cube.Pieces
		value, from uint16
		by          faceturn.Turn
	}
	queue := append(make([]visit, 0, e.Limit), visit{pieces: solved, value: t.Solved})
	var next cube.Pieces
	for i := 0; i < len(queue); i++ {
		here := &queue[i]
		for set := allowed; set != 0; set = set.Rest() {
			turn := set.First()
			next = here.pieces.Then(turn.Effect())
			value := e.Encode(&next)
			t.Moves[here.value][turn] = value
			if value != t.Solved && t.Distances[value] == 0 {
				t.Distances[value] = t.Distances[here.value] + 1
				t.Diameter = int(t.Distances[value])
				queue = append(queue, visit{next, value, here.value, turn})
			}
		}
	}

	// The image of a turned cube is the cube's image, turned by the turn's image.
	for s := range cube.UDSymmetries {
		t.Images[t.Solved][s] = t.Solved
	}
	for _, v := range queue[1:] {
		for s := range cube.UDSymmetries {
			t.Images[v.value][s] = t.Moves[t.Images[v.from][s]][v.by.Image(s)]
		}
	}
	return t
}

// TabulateFlip is [Tabulate] for the flip, whose image is its entry in Images XOR its [FlipCarry].
//
// Flips are counted so that F changes them and R does not. In a mirror that exchanges F with R, an
// edge therefore has the other flip if either it or its slot, but not both, is of the slice. The
// part that depends on the edges' places is the carry.
func TabulateFlip() Tables {
	const slotsOfTheSlice = 0b0000_0000_111
	mirroredSlots := [11]int{1, 0, 3, 2, 5, 4, 7, 6, 8, 11, 10}
	t := Tabulate(Flip, faceturn.All)
	for value := range t.Images {
		images := &t.Images[value]
		for s := range cube.AxisSymmetries {
			all := images[s]<<1 | uint16(bits.OnesCount16(images[s])%2)
			var mirrored uint16
			for _, slot := range mirroredSlots {
				mirrored = mirrored<<1 | all>>(11-slot)&1
			}
			images[cube.AxisSymmetries+s] = mirrored ^ slotsOfTheSlice
		}
	}
	return t
}

// FlipCarry returns what a symmetry adds to the flip, given the [SliceSlots] of the image.
func FlipCarry(s cube.Symmetry, sliceSlots uint16) uint16 {
	if s < cube.AxisSymmetries {
		return 0
	}
	return sliceSlots >> 1
}

// Class is a value's symmetry class.
type Class struct {
	// Least is the least value that a symmetry makes of it, which represents the class.
	Least uint16
	// Symmetry is the first that does so, and Ties counts the others.
	Symmetry cube.Symmetry
	Ties     uint8
}

// Classes returns the class of each value.
func (t *Tables) Classes() []Class {
	classes := make([]Class, len(t.Images))
	for value := range classes {
		best := Class{Least: math.MaxUint16}
		for s, image := range &t.Images[value] {
			if image < best.Least {
				best = Class{Least: image, Symmetry: cube.Symmetry(s)}
			} else if image == best.Least {
				best.Ties++
			}
		}
		classes[value] = best
	}
	return classes
}
