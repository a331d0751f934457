package optimal

import (
	"math/bits"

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
type coordinates struct{ twist, flip, slice row }

// row is the value of a coordinate times rowLength, and so where its row begins in a [lookupTable].
type row uint16

const rowLength = row(faceturn.Count)

// lookupTable has a row for each value of a coordinate, with a column for each turn or symmetry. It is as
// long as an index can be, which spares the bounds checks. Its unused end takes no room in any cache.
type lookupTable[T ~uint16] [1 << 16]T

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

// moveTables turn coordinates, and find their entry in the pruning table.
type moveTables struct {
	twist, flip, slice      lookupTable[row]
	twistImages, flipImages lookupTable[uint16]
	// For each value of the slice, symmetries has one that makes it the representative of its class. And
	// starts has the first index of that class, plus the carry that this symmetry adds to the flip.
	symmetries [1 << 12]uint8
	starts     [1 << 12]uint32
	// representatives has the slice of each class.
	representatives []row
	// turnOn is what a turn is called once an axis is upright.
	turnOn [4][32]faceturn.Turn
	// sliceAt is the slice for the places of its edges; see [slicePlaces].
	sliceAt [1 << 15]row
}

func newMoveTables(sliceOrders int) *moveTables {
	m := &moveTables{}
	encoding := sliceEncoding(sliceOrders)
	slice := coordinate.Tabulate(encoding, faceturn.All)
	copyTables(&m.slice, new(lookupTable[uint16]), slice)
	copyTables(&m.twist, &m.twistImages, coordinate.Tabulate(coordinate.Twist, faceturn.All))
	copyTables(&m.flip, &m.flipImages, coordinate.TabulateFlip())

	for value, class := range slice.Classes() {
		number := m.starts[class.Least] / entriesPerClass
		if int(class.Least) == value {
			number = uint32(len(m.representatives))
			m.representatives = append(m.representatives, row(value)*rowLength)
		}
		carry := coordinate.FlipCarry(class.Symmetry, sliceSlots[int(class.Least)/sliceOrders])
		m.starts[value] = number*entriesPerClass + uint32(carry)
		m.symmetries[value] = uint8(class.Symmetry)
	}
	for pieces := range everySlicePlacement {
		m.sliceAt[slicePlaces(pieces)] = row(encoding.Encode(pieces)) * rowLength
	}
	for a := range axes {
		for t := range faceturn.Count {
			m.turnOn[a][t] = t.Image(a.upright())
		}
	}
	return m
}

func copyTables(moves *lookupTable[row], images *lookupTable[uint16], from coordinate.Tables) {
	for value := range from.Moves {
		start := row(value) * rowLength
		for turn, next := range from.Moves[value] {
			moves[start+row(turn)] = row(next) * rowLength
		}
		copy(images[start:], from.Images[value][:])
	}
}

// turn returns the coordinates after a turn, which is named for their own axis.
func (m *moveTables) turn(c coordinates, t faceturn.Turn) coordinates {
	return coordinates{m.twist[c.twist+row(t)], m.flip[c.flip+row(t)], m.slice[c.slice+row(t)]}
}

// index returns the number of the entry that some coordinates and all their images share.
func (m *moveTables) index(c coordinates) uint32 {
	slice := c.slice / rowLength
	symmetry := row(m.symmetries[slice])
	return (m.starts[slice] + uint32(m.twistImages[c.twist+symmetry])*coordinate.Flips) ^ uint32(m.flipImages[c.flip+symmetry])
}

// along returns the coordinates along one axis.
func (m *moveTables) along(s *sums, a axis) coordinates {
	shift := sumBits * a % 64
	return coordinates{row(s.twists >> shift), row(s.flips >> shift), m.sliceAt[s.places>>shift%(1<<15)]}
}
