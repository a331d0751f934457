package cubie

import (
	"math/rand/v2"
)

// Sampler draws uniformly among the states that satisfy a constraint, whether or not turning can give them.
//
// It is rejection sampling. The pieces are placed one after another, the most confined first. Each draws a number
// below the most positions that can be free for it. If fewer are free, a number beyond them rejects the sample.
type Sampler struct {
	constraint Constraint
	centers    []State // the arrangements of the centres that the constraint allows
	order      []Piece // the other pieces
	choices    [Pieces]int
}

// NewSampler returns the sampler of a constraint.
func NewSampler(c Constraint) *Sampler {
	sm := &Sampler{constraint: c, order: c.MostConfinedFirst(Edge, Corner)}
	centers := c.Only(Center)
	for _, s := range SolvedStates() {
		if centers.Has(&s) {
			sm.centers = append(sm.centers, s)
		}
	}
	for i, piece := range sm.order {
		sm.choices[piece] = c[piece].Count()
		for _, earlier := range sm.order[:i] {
			// Wherever the earlier piece stands, it takes this many of the positions.
			taken := int(Corner)
			for p := range c[earlier].All() {
				taken = min(taken, (SlotAt(p).Slot() & c[piece]).Count())
			}
			sm.choices[piece] = max(sm.choices[piece]-taken, 0)
		}
	}
	return sm
}

// Outcomes returns the number of different samples, the rejected ones included.
func (sm *Sampler) Outcomes() float64 {
	draws := float64(len(sm.centers))
	for _, piece := range sm.order {
		draws *= float64(sm.choices[piece])
	}
	return draws
}

// Sample draws a state, or reports false if it rejects the sample. There must be outcomes.
func (sm *Sampler) Sample(rng *rand.Rand) (State, bool) {
	s := sm.centers[rng.IntN(len(sm.centers))]
	var taken PositionSet
	for _, piece := range sm.order {
		free := sm.constraint[piece] &^ taken
		for range rng.IntN(sm.choices[piece]) {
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
