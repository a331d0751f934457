// Package shapes holds the Puppet Cube's geometry and the graph of its shapes. The
// graph is kept for one way of holding the puzzle, with the block at
// front-up-left, where only R, D and B turn; [Upright] brings any cube there.
package shapes

import (
	"math/bits"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
)

// Slots is the number of places for a corner. Bit 0 of a slot's number is set
// on the right, bit 1 on top and bit 2 in front.
const Slots = 8

// Place returns where the corner in a slot stands.
func Place(slot int) cube.Vector {
	return cube.Vector{slot&1*2 - 1, slot>>1&1*2 - 1, slot>>2&1*2 - 1}
}

// Bulge has a bit for each axis along which a corner sticks out.
type Bulge uint8

// Size returns in how many directions the corner sticks out. Only the corner
// of the block has size 0.
func (b Bulge) Size() int { return bits.OnesCount8(uint8(b)) }

// Box returns the lowest and highest cell of the 2x2x2 box that a corner with
// this bulge fills in a slot.
func (b Bulge) Box(slot int) (low, high cube.Vector) {
	for axis, sign := range Place(slot) {
		inner := int(b >> axis & 1)
		low[axis] = min(sign*inner, sign*(inner+1))
		high[axis] = low[axis] + 1
	}
	return low, high
}

// Shape is the bulge in each slot.
type Shape [Slots]Bulge

// Stickers lists the positions of each slot's stickers, by axis.
type Stickers [Slots][3]cube.Position

// Raised says which stickers push their corner outwards. It is indexed by
// [cube.Face], and holds 0 or 1.
type Raised [8]Bulge

// RaisedIn returns the green, white and orange stickers of a scheme.
func RaisedIn(scheme cube.Scheme) *Raised {
	var raised Raised
	for _, color := range []cube.Color{cube.Green, cube.White, cube.Orange} {
		raised[scheme.Face(color)] = 1
	}
	return &raised
}

// Shape reads the shape that a cube shows at these positions.
func (s *Stickers) Shape(c *cube.Cube, raised *Raised) (shape Shape) {
	for slot := range s {
		at := &s[slot]
		shape[slot] = raised[c[at[0]]&7] | raised[c[at[1]]&7]<<1 | raised[c[at[2]]&7]<<2
	}
	return shape
}

// Geometry is what follows from the sizes of the corners, in any way of holding.
type Geometry struct {
	// Stickers are the positions of the corners' stickers.
	Stickers Stickers
	// before is where those stickers stand before each quarter turn, clockwise first.
	before [cube.Layers][2]Stickers
	// cells has a bit for each cell of a bulge that another bulge could fill too.
	cells [Slots][8]uint64
}

// SharedGeometry returns the geometry, which is worked out on first use.
var SharedGeometry = sync.OnceValue(func() *Geometry {
	g := new(Geometry)
	for p := range cube.Positions {
		if place := p.Place(); place.Dot(place) == 3 {
			slot := (place[0]+1)/2 | (place[1] + 1) | (place[2]+1)*2
			g.Stickers[slot][axisOf(p.Face())] = p
		}
	}
	for layer := range cube.Layers {
		for direction, quarters := range []int32{1, -1} {
			from := cube.Sequence{{Layer: layer, Quarters: quarters}}.Permutation()
			for slot, stickers := range g.Stickers {
				for axis, p := range stickers {
					g.before[layer][direction][slot][axis] = from[p]
				}
			}
		}
	}
	g.numberCells()
	return g
})

// numberCells gives bits to the cells outside the 3x3x3 that lie on a middle
// plane. Any other cell is in reach of one slot only.
func (g *Geometry) numberCells() {
	bit := uint64(1)
	for i := range 5 * 5 * 5 {
		cell := cube.Vector{i%5 - 2, i/5%5 - 2, i/25 - 2}
		outside := !Within(cell, cube.Vector{-1, -1, -1}, cube.Vector{1, 1, 1})
		if !outside || cell[0]*cell[1]*cell[2] != 0 {
			continue
		}
		for slot := range Slots {
			for bulge := range Bulge(8) {
				if low, high := bulge.Box(slot); Within(cell, low, high) {
					g.cells[slot][bulge] |= bit
				}
			}
		}
		bit <<= 1
	}
}

// Before returns where the sticker that a quarter turn brings to each corner
// position comes from.
func (g *Geometry) Before(quarter cube.Move) *Stickers {
	if quarter.Quarters > 0 {
		return &g.before[quarter.Layer][0]
	}
	return &g.before[quarter.Layer][1]
}

// Overlap returns two slots whose bulges share a cell, if there are any.
func (g *Geometry) Overlap(shape Shape) (first, second int, found bool) {
	var filled uint64
	for second, bulge := range shape {
		cells := g.cells[second][bulge&7]
		if filled&cells != 0 {
			for g.cells[first][shape[first]]&cells == 0 {
				first++
			}
			return first, second, true
		}
		filled |= cells
	}
	return 0, 0, false
}

// Within reports whether a cell lies in the box from low to high.
func Within(cell, low, high cube.Vector) bool {
	for axis, at := range cell {
		if at < low[axis] || at > high[axis] {
			return false
		}
	}
	return true
}

func axisOf(face cube.Face) int {
	n := face.Normal()
	return n[1]*n[1] + 2*n[2]*n[2]
}
