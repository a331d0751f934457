package optimal

import (
	"math/bits"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/coordinate"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

// axis is 0 for U-D, 1 for R-L and 2 for F-B.
type axis uint8

const axes axis = 3

func axisOf(t faceturn.Turn) axis { return axis(t.Face() % 3) }

func (a axis) turns() faceturn.Set {
	return faceturn.OfFace(cube.Face(a)) | faceturn.OfFace(cube.Face(a).Opposite())
}

// upright returns the rotation that makes the axis the U-D one, for which the tables are.
func (a axis) upright() cube.Symmetry {
	var s cube.Symmetry
	for s.Face(cube.Face(a)) != cube.Up {
		s += cube.UDSymmetries
	}
	return s
}

// coordinates are a cube as the pruning table sees it along one axis.
type coordinates struct{ twist, flip, slice uint16 }

// sliceChoices is the number of ways to choose the slots of the slice's four edges.
const sliceChoices = 495

// sliceSlots lists those ways as values of [coordinate.SliceSlots], and sliceRanks is its inverse.
var sliceSlots, sliceRanks = func() (slots [sliceChoices]uint16, ranks [1 << 12]uint16) {
	var rank uint16
	for value := range uint16(len(ranks)) {
		if bits.OnesCount16(value) == 4 {
			slots[rank] = value
			ranks[value] = rank
			rank++
		}
	}
	return slots, ranks
}()

// sliceEncoding numbers the slots of the slice's edges together with their order. Orders is 1, which
// leaves the order out, or 6, which tells the orders apart but for double swaps.
func sliceEncoding(orders int) coordinate.Encoding {
	return coordinate.Encoding{Limit: sliceChoices * orders, Encode: func(p *cube.Pieces) uint16 {
		var edges [4]uint8
		found := edges[:0]
		for _, edge := range &p.Edges {
			if edge >= coordinate.FirstSliceEdge {
				found = append(found, edge)
			}
		}
		// XOR with a number below 4 is a double swap. This one makes the first edge 0.
		order := 2 * int(edges[1]^edges[0]-1)
		if edges[2]^edges[0] > edges[3]^edges[0] {
			order++
		}
		return uint16(int(sliceRanks[coordinate.SliceSlots.Encode(p)])*orders + order%orders)
	}}
}

// sliceClass says how to bring a slice's value to the one that represents its symmetry class.
type sliceClass struct {
	number   uint8
	symmetry cube.Symmetry
	// carry is what that symmetry adds to the flip.
	carry uint16
}

// moveTables turn coordinates, and find their entry in the pruning table.
//
// The arrays that the search reads are as long as a mask or a type lets an index be, which spares
// their bounds checks. Their unused ends are never read, and so take no room in the processor's cache.
type moveTables struct {
	twist, flip, slice      [1 << 12][faceturn.Count]uint16
	twistImages, flipImages [1 << 12][cube.UDSymmetries]uint16
	classes                 [1 << 12]sliceClass
	// representatives has the slice's value for each class.
	representatives []uint16
	// turnOn is what a turn is called once an axis is upright.
	turnOn [4][32]faceturn.Turn
	// sliceAt is the slice's value for the places of its edges; see [slicePlaces].
	sliceAt [1 << 15]uint16
}

const coordinateMask = 1<<12 - 1

func newMoveTables(sliceOrders int) *moveTables {
	m := &moveTables{}
	twist := coordinate.Tabulate(coordinate.Twist, faceturn.All)
	copy(m.twist[:], twist.Moves)
	copy(m.twistImages[:], twist.Images)
	flip := coordinate.TabulateFlip()
	copy(m.flip[:], flip.Moves)
	copy(m.flipImages[:], flip.Images)

	encoding := sliceEncoding(sliceOrders)
	slice := coordinate.Tabulate(encoding, faceturn.All)
	copy(m.slice[:], slice.Moves)
	for value, class := range slice.Classes() {
		number := m.classes[class.Least].number
		if int(class.Least) == value {
			number = uint8(len(m.representatives))
			m.representatives = append(m.representatives, class.Least)
		}
		carry := coordinate.FlipCarry(class.Symmetry, sliceSlots[int(class.Least)/sliceOrders])
		m.classes[value] = sliceClass{number, class.Symmetry, carry}
	}
	for pieces := range everySlicePlacement {
		m.sliceAt[slicePlaces(pieces)] = encoding.Encode(pieces)
	}
	for a := range axes {
		for t := range faceturn.Count {
			m.turnOn[a][t] = t.Image(a.upright())
		}
	}
	return m
}

// turn returns the coordinates after a turn, which is named for their own axis.
func (m *moveTables) turn(c coordinates, t faceturn.Turn) coordinates {
	return coordinates{m.twist[c.twist&coordinateMask][t], m.flip[c.flip&coordinateMask][t], m.slice[c.slice&coordinateMask][t]}
}

// index returns the number of the entry that some coordinates and all their images share.
func (m *moveTables) index(c coordinates) uint32 {
	class := m.classes[c.slice&coordinateMask]
	twist := m.twistImages[c.twist&coordinateMask][class.symmetry%16]
	flip := m.flipImages[c.flip&coordinateMask][class.symmetry%16] ^ class.carry
	return (uint32(class.number)*coordinate.Twists+uint32(twist))*coordinate.Flips + uint32(flip)
}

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
	t := &cubieTables{solved: slowSums(&solvedCubies)}
	for slot := range solvedCubies {
		for code := range uint8(codes) {
			changed := solvedCubies
			changed[slot] = solvedCubies[slot]&firstEdgeCode + code
			t.learn(slot, &changed)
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

// learn fills the entries for one slot's code, from cubies that are solved but for that slot.
func (t *cubieTables) learn(slot int, c *cubies) {
	code := c[slot]
	total := slowSums(c)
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

// slowSums works the sums out from the stickers.
func slowSums(c *cubies) (s sums) {
	stickers := c.pieces().Cube()
	for a := range axes {
		upright := a.upright().Cube(stickers).Pieces()
		s.twists += uint64(coordinate.Twist.Encode(&upright)) << (sumBits * a)
		s.flips += uint64(coordinate.Flip.Encode(&upright)) << (sumBits * a)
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

// along returns the coordinates along one axis.
func (m *moveTables) along(s *sums, a axis) coordinates {
	shift := sumBits * a % 64
	return coordinates{uint16(s.twists >> shift), uint16(s.flips >> shift), m.sliceAt[s.places>>shift&(1<<15-1)]}
}

// sumsOf returns the sums of some cubies.
func (t *cubieTables) sumsOf(c *cubies) sums {
	var turned cubies
	t.turnInverse(&turned, c, 0)
	return t.turnInverse(&turned, &turned, faceturn.Turn(0).Inverse())
}
