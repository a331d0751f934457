package cubie

import (
	"math/rand/v2"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
)

// Sampler draws the states of a constraint, each as often as any other, whether or not turning can give them.
//
// It places one piece after another, the most confined first. Each draws among as many positions as can
// be free for it at most, and if fewer are, a draw beyond them spoils the deal. So every state has the same chance.
type Sampler struct {
	constraint Constraint
	centers    []State // the arrangements of the centres that the constraint allows
	order      []Piece // the other pieces
	choices    [Pieces]int
}

// Rotated returns the states of the solved cube in each grip, as it is first.
var Rotated = sync.OnceValue(func() (states []State) {
	for _, grip := range AllGrips() {
		s, _ := Colors{cube.Up, cube.Right, cube.Front, cube.Down, cube.Left, cube.Back}.Read(&grip.Solved)
		states = append(states, s)
	}
	return states
})

// NewSampler returns the dealer of a constraint.
func NewSampler(b Constraint) *Sampler {
	d := &Sampler{constraint: b, order: b.MostConfinedFirst(Edge, Corner)}
	centers := b.Only(Center)
	for _, s := range Rotated() {
		if centers.Has(&s) {
			d.centers = append(d.centers, s)
		}
	}
	for i, piece := range d.order {
		d.choices[piece] = b[piece].Count()
		for _, earlier := range d.order[:i] {
			// Wherever the earlier piece stands, it takes this many of the positions.
			taken := int(Corner)
			for p := range b[earlier].All() {
				taken = min(taken, (SlotAt(p).Slot() & b[piece]).Count())
			}
			d.choices[piece] = max(d.choices[piece]-taken, 0)
		}
	}
	return d
}

// Outcomes returns the number of different deals, the spoilt ones included.
func (d *Sampler) Outcomes() float64 {
	draws := float64(len(d.centers))
	for _, piece := range d.order {
		draws *= float64(d.choices[piece])
	}
	return draws
}

// Sample draws a state, or reports false for a spoilt deal. There must be deals.
func (d *Sampler) Sample(rng *rand.Rand) (State, bool) {
	s := d.centers[rng.IntN(len(d.centers))]
	var taken PositionSet
	for _, piece := range d.order {
		free := d.constraint[piece] &^ taken
		for range rng.IntN(d.choices[piece]) {
			free &= free - 1
		}
		if free == 0 {
			return s, false
		}
		s[piece] = free.First()
		taken |= SlotAt(s[piece]).Slot()
	}
	return s, true
}
