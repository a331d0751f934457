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
	return Cycles{c.cyclesOf(cornerSlots), c.cyclesOf(edgeSlots), c.cyclesOf(centerSlots)}
}

func (c *Cube) cyclesOf(slots [][]Position) (cycles []Cycle) {
	seen := make([]bool, len(slots))
	for start := range slots {
		length := 0
		twist := 0
		for slot := start; !seen[slot]; length++ {
			seen[slot] = true
			here := c.identify(slots[slot])
			slot = int(here.piece)
			twist = twist + int(here.turned)
		}
		if twisted := twist%len(slots[start]) != 0; length > 1 || twisted {
			cycles = append(cycles, Cycle{length, twisted})
		}
	}
	rank := func(c Cycle) int {
		if c.Twisted {
			return 2*c.Length + 1
		}
		return 2 * c.Length
	}
	slices.SortFunc(cycles, func(a, b Cycle) int { return cmp.Compare(rank(b), rank(a)) })
	return cycles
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
