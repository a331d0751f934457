package cube

import (
	"cmp"
	"slices"
	"strconv"
)

// Cycle is a ring of pieces, each standing in the home of the next.
type Cycle struct {
	Length int
	// Twisted is set if the pieces come home twisted or flipped.
	Twisted bool
}

// String returns the length, with a star if the cycle is twisted.
func (c Cycle) String() string {
	if c.Twisted {
		return strconv.Itoa(c.Length) + "*"
	}
	return strconv.Itoa(c.Length)
}

// Cycles lists the pieces that are not at home, longest cycle first and
// twisted first among equals.
type Cycles struct{ Corners, Edges, Centers []Cycle }

// Cycles returns the cycles of a valid cube.
func (c Cube) Cycles() Cycles {
	of := func(slots [][]Position) (cycles []Cycle) {
		for _, trace := range c.trace(slots) {
			cycles = append(cycles, trace.Cycle)
		}
		return cycles
	}
	return Cycles{of(cornerSlots), of(edgeSlots), of(centerSlots)}
}

// Trace is a cycle with its pieces, as one follows a sticker to find an insertion.
type Trace struct {
	Cycle

	// Stickers are places such as "URF" and "FLU", whose first letter is the sticker's face. What is on
	// each belongs on the next, and what is on the last belongs on the first piece.
	Stickers []string
}

// Traces returns the cycles of the corners and of the edges with their pieces, in the order of [Cube.Cycles].
func (c Cube) Traces() (corners, edges []Trace) { return c.trace(cornerSlots), c.trace(edgeSlots) }

// trace follows a sticker of each piece in some slots until it is back in its first slot.
func (c *Cube) trace(slots [][]Position) (traces []Trace) {
	seen := make([]bool, len(slots))
	ways := len(slots[0])
	for start := range slots {
		var trace Trace
		sticker := 0 // its index in its slot
		for slot := start; !seen[slot]; {
			seen[slot] = true
			trace.Stickers = append(trace.Stickers, stickerName(slots[slot], sticker))
			here := c.identify(slots[slot])
			slot = int(here.piece)
			sticker = (sticker + ways - int(here.twist)) % ways
		}
		trace.Cycle = Cycle{Length: len(trace.Stickers), Twisted: sticker != 0}
		if trace.Length > 1 || trace.Twisted {
			traces = append(traces, trace)
		}
	}
	rank := func(t Trace) int {
		if t.Twisted {
			return 2*t.Length + 1
		}
		return 2 * t.Length
	}
	slices.SortStableFunc(traces, func(a, b Trace) int { return cmp.Compare(rank(b), rank(a)) })
	return traces
}

// stickerName returns the letters of a slot's faces, starting with one of them.
func stickerName(slot []Position, first int) (name string) {
	for i := range slot {
		name += slot[(first+i)%len(slot)].Face().String()
	}
	return name
}

// Order returns how many times the moves that made a valid cube must be made
// in all to bring every sticker home.
func (c Cube) Order() int {
	cycles := c.Cycles()
	order := 1
	for ways, kind := range [][]Cycle{1: cycles.Centers, 2: cycles.Edges, 3: cycles.Corners} {
		for _, cycle := range kind {
			period := cycle.Length
			if cycle.Twisted {
				period *= ways
			}
			order *= period / gcd(order, period)
		}
	}
	return order
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
