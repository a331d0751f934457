package optimal

import (
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/coordinate"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

// cubies are the pieces in a form that is quick to turn from the other end. Each of the 8 corner
// slots has 3*corner+twist, and each of the 12 edge slots has firstEdgeCode+2*edge+flip.
//
// A turn before a cube changes each byte by itself, and a coordinate is a sum with a term for each byte.
type cubies [cornerSlots + edgeSlots]uint8

const (
	cornerSlots, edgeSlots = 8, 12
	// codes is the number of ways to fill a slot of either kind.
	codes         = 24
	firstEdgeCode = 32
)

func cubiesOf(p *cube.Pieces) (c cubies) {
	for slot, corner := range p.Corners {
		c[slot] = 3*corner + p.Twists[slot]
	}
	for slot, edge := range p.Edges {
		c[cornerSlots+slot] = firstEdgeCode + 2*edge + p.Flips[slot]
	}
	return c
}

func (c *cubies) pieces() (p cube.Pieces) {
	for slot, code := range c[:cornerSlots] {
		p.Corners[slot] = code / 3
		p.Twists[slot] = code % 3
	}
	for slot, code := range c[cornerSlots:] {
		p.Edges[slot] = (code - firstEdgeCode) / 2
		p.Flips[slot] = code % 2
	}
	return p
}

var solvedCubies = cubiesOf(new(cube.Solved().Pieces()))

// sums hold a cube's coordinates along all three axes, each in a field of sumBits. In place of the
// slice they have its [slicePlaces].
type sums struct{ twists, flips, places uint64 }

const sumBits = 16

// cubieTables turn cubies and add up their coordinates.
type cubieTables struct {
	// before is what a code becomes when the inverse of a turn is put before the cube.
	before [32][256]uint8
	// The terms are what each code in each slot adds to the sums of the solved cube.
	solved      sums
	cornerTerms [cornerSlots][32]uint64
	edgeTerms   [edgeSlots][32]struct{ flips, places uint64 }
	// A code names the slot of the inverse in which this slot's piece stands, with a twist or a flip.
	inverseSlots, inverseTurns [256]uint8
}

var sharedCubieTables = sync.OnceValue(func() *cubieTables {
	t := &cubieTables{solved: sumsFromStickers(&solvedCubies)}
	for slot := range solvedCubies {
		for code := range uint8(codes) {
			changed := solvedCubies
			changed[slot] = solvedCubies[slot]&firstEdgeCode + code
			t.fillTerms(slot, &changed)
		}
	}
	for code := range uint8(codes) {
		t.inverseSlots[code] = code / 3
		t.inverseTurns[code] = (3 - code%3) % 3
		t.inverseSlots[firstEdgeCode+code] = cornerSlots + code/2
		t.inverseTurns[firstEdgeCode+code] = code % 2
	}
	return t
})

// fillTerms fills the entries for one slot's code, from cubies that are solved but for that slot.
func (t *cubieTables) fillTerms(slot int, c *cubies) {
	code := c[slot]
	total := sumsFromStickers(c)
	if slot < cornerSlots {
		t.cornerTerms[slot][code] = total.twists - t.solved.twists
	} else {
		term := &t.edgeTerms[slot-cornerSlots][code%32]
		term.flips = total.flips - t.solved.flips
		term.places = total.places - t.solved.places
	}
	pieces := c.pieces()
	for turn := range faceturn.Count {
		t.before[turn][code] = cubiesOf(new(turn.Inverse().Effect().Then(&pieces)))[slot]
	}
}

// sumsFromStickers works the sums out from the stickers.
func sumsFromStickers(c *cubies) (s sums) {
	stickers := c.pieces().Cube()
	for a := range axes {
		upright := a.upright().Cube(stickers).Pieces()
		s.twists += uint64(row(coordinate.Twist.Encode(&upright))*rowLength) << (sumBits * a)
		s.flips += uint64(row(coordinate.Flip.Encode(&upright))*rowLength) << (sumBits * a)
		s.places += uint64(slicePlaces(&upright)) << (sumBits * a)
	}
	return s
}

// slicePlaces has the slot of each of the slice's edges, as a digit to the base of 12.
func slicePlaces(p *cube.Pieces) (places int) {
	for slot, edge := range p.Edges {
		if edge >= coordinate.FirstSliceEdge {
			places += slot * [...]int{1, 12, 12 * 12, 12 * 12 * 12}[edge-coordinate.FirstSliceEdge]
		}
	}
	return places
}

// everySlicePlacement yields pieces with the slice's edges in every four slots. All other edges are edge 0.
func everySlicePlacement(yield func(*cube.Pieces) bool) {
	var p cube.Pieces
	var place func(edge uint8) bool
	place = func(edge uint8) bool {
		if edge == edgeSlots {
			return yield(&p)
		}
		for slot := range p.Edges {
			if p.Edges[slot] != 0 {
				continue
			}
			p.Edges[slot] = edge
			if !place(edge + 1) {
				return false
			}
			p.Edges[slot] = 0
		}
		return true
	}
	place(coordinate.FirstSliceEdge)
}

// turnInverse takes the cubies of a cube's inverse. It gives the inverse after the cube is turned, and its sums.
func (t *cubieTables) turnInverse(to, from *cubies, turn faceturn.Turn) sums {
	before := &t.before[turn%32]
	s := t.solved
	for slot := range cornerSlots {
		code := before[from[slot]]
		to[slot] = code
		s.twists += t.cornerTerms[slot][code%32]
	}
	for slot := range edgeSlots {
		code := before[from[cornerSlots+slot]]
		to[cornerSlots+slot] = code
		term := &t.edgeTerms[slot][code%32]
		s.flips += term.flips
		s.places += term.places
	}
	return s
}

// invert sets to the inverse of from.
func (t *cubieTables) invert(to, from *cubies) {
	for slot, code := range from {
		to[t.inverseSlots[code]] = solvedCubies[slot] + t.inverseTurns[code]
	}
}

// sumsOf returns the sums of some cubies.
func (t *cubieTables) sumsOf(c *cubies) sums {
	var turned cubies
	t.turnInverse(&turned, c, 0)
	return t.turnInverse(&turned, &turned, faceturn.Turn(0).Inverse())
}
