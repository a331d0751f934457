package optimal

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/coordinate"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
)

// cornerTable has the fewest turns that solve the corners alone. The main table ignores their
// permutation, so it prunes poorly on patterns, in which little else is out of place.
type cornerTable struct {
	// distances has a row for each symmetry class of the corners' order, with an entry for each twist.
	distances []byte
	// classes has four bytes for each order: the number of its class times 16, plus the symmetry that leads there.
	classes []byte
}

const (
	cornerOrders  = 40320
	cornerClasses = 2768
	// cornerTableSize is in bytes.
	cornerTableSize = cornerClasses*coordinate.Twists + 4*cornerOrders
	// cornerDiameter is the most turns that the corners need.
	cornerDiameter = 11
)

func cornerTableIn(memory []byte) *cornerTable {
	const split = cornerClasses * coordinate.Twists
	return &cornerTable{distances: memory[:split], classes: memory[split:cornerTableSize]}
}

// rowOf returns the entries for an order, and the symmetry whose image of a twist picks one.
func (t *cornerTable) rowOf(order uint16) (entries []byte, symmetry row) {
	class := binary.LittleEndian.Uint32(t.classes[4*int(order):])
	return t.distances[class/16*coordinate.Twists:][:coordinate.Twists], row(class % 16)
}

// distance returns the fewest turns that solve the corners of c. Twist is their twist coordinate.
func (t *cornerTable) distance(m *moveTables, c *cubies, twist row) int {
	var corners [cornerSlots]uint8
	for slot := range corners {
		corners[slot] = c[slot] / 3
	}
	entries, symmetry := t.rowOf(coordinate.Rank(corners[:]))
	return int(entries[m.twistImages[twist+symmetry]])
}

// build lowers each entry to one more than its least neighbour, until none changes.
func (t *cornerTable) build(ctx context.Context, m *moveTables) error {
	orders := coordinate.Tabulate(coordinate.CornerOrder, faceturn.All)
	representatives := t.numberClasses(orders.Classes())
	for i := range t.distances {
		t.distances[i] = cornerDiameter
	}
	solved, _ := t.rowOf(orders.Solved)
	solved[0] = 0
	for changed := true; changed; {
		changed = false
		for _, order := range representatives {
			if err := ctx.Err(); err != nil {
				return err
			}
			entries, _ := t.rowOf(order)
			before := slices.Clone(entries)
			for turn := range faceturn.Count {
				next, symmetry := t.rowOf(orders.Moves[order][turn])
				for twist := range entries {
					turned := m.twist[row(twist)*rowLength+row(turn)]
					entries[twist] = min(entries[twist], next[m.twistImages[turned+symmetry]]+1)
				}
			}
			changed = changed || !slices.Equal(entries, before)
		}
	}
	return nil
}

// numberClasses fills the table's classes, and returns the order that represents each.
func (t *cornerTable) numberClasses(classes []coordinate.Class) (representatives []uint16) {
	for order, class := range classes {
		if int(class.Least) == order {
			representatives = append(representatives, class.Least)
		}
		number, _ := slices.BinarySearch(representatives, class.Least)
		binary.LittleEndian.PutUint32(t.classes[4*order:], uint32(number)*16+uint32(class.Symmetry))
	}
	return representatives
}
