// Package fingers says how quick an algorithm is to turn.
//
// It models two hands. Each holds its own side of the cube, and its wrist is at home, with the thumb in front, or
// turned up or down with that side. Where the wrist is decides which finger can turn which face, and whether by a flick
// or by a slower push. A hand that has no good trick for the next move can regrip, and a finger that has only just
// turned must first come back.
//
// So there are many ways to turn one algorithm, and [Cost] is that of the best. It is found by dynamic programming,
// as in Viterbi's algorithm: after each move, only the cheapest way to each posture of the hands is kept.
package fingers

import (
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// A model is what each thing that the hands do costs. The unit is a quarter turn of the right wrist, as in R.
type model struct {
	// wristHalf is a half turn of the wrist, and leftWrist what any turn of the left one costs more.
	wristHalf, leftWrist float64
	// strain is added for a wrist that is turned so far that the thumb is at the back.
	strain float64
	// A flick pulls a layer, as the right index finger does for U. A push turns it the other way, and a double flick
	// makes a half turn with two fingers.
	flick, push, doubleFlick float64
	// ring is added where the ring finger does one of those, as for D.
	ring float64
	// thumbSide is a quarter turn of the face that the thumb rests on, and farSide one of the face opposite.
	thumbSide, farSide float64
	// wide and slice are added for two layers at once, and for a middle layer.
	wide, slice float64
	// regrip is to let go and take hold elsewhere. An idleRegrip happens while the other hand turns, or before the start.
	regrip, idleRegrip float64
	// overwork is added for a finger that made one of the last two moves.
	overwork float64
	// rotation is a quarter turn of the whole cube, after which the hands are at home.
	rotation float64
}

// fitted has the numbers that suit measured times. docs/algorithms.md says how they were found.
var fitted = model{
	wristHalf: 1.15, leftWrist: 0.7, strain: 1.4,
	flick: 1.2, push: 1.4, doubleFlick: 2.3, ring: 0.4,
	thumbSide: 2.2, farSide: 3,
	wide: 0.7, slice: 0.6,
	regrip: 2, idleRegrip: 0.7, overwork: 0.6, rotation: 2.2,
}

// Cost returns the effort of some moves, to one decimal. R costs 1, and a Sune about 9.
// The way in which a half turn is written does not matter.
func Cost(moves cube.Sequence) float64 {
	const nudge = 1e-6 // sums end in 5 hundredths, and must round the same way in whichever order they were added
	return math.Round(10*fitted.cost(moves)+nudge) / 10
}

func (m *model) cost(moves cube.Sequence) float64 {
	ways := make([]way, 1, 32)
	next := make([]way, 0, 64)
	tricks := make([]trick, 0, 16)
	for _, move := range moves {
		quarters := [...]int{0, 1, 2, -1}[move.Quarters&3]
		if quarters == 0 {
			continue
		}
		if move.Layer.IsRotation() {
			ways = append(ways[:0], way{cost: cheapest(ways).cost + m.rotation*math.Abs(float64(quarters))})
			continue
		}
		tricks = m.tricksFor(move.Layer, quarters, tricks[:0])
		next = next[:0]
		for _, from := range ways {
			for _, t := range tricks {
				next = append(next, m.after(from, t))
			}
		}
		ways = m.worthKeeping(next, ways[:0])
	}
	return cheapest(ways).cost
}

// A posture is all that matters of the hands for the next move.
type posture struct {
	wrists [2]wrist // by hand
	// last and beforeLast made the last two moves.
	last, beforeLast limb
}

// A way is a manner of making the moves so far.
type way struct {
	posture
	cost float64
}

// after returns a way with one more trick, and with the regrip that it may need.
func (m *model) after(w way, t trick) way {
	w.cost += t.cost
	if w.wrists[t.limb.hand] != t.from {
		if w.last.finger != nobody && w.last.hand == t.limb.hand {
			w.cost += m.regrip
		} else {
			w.cost += m.idleRegrip
		}
	}
	if t.limb.isFinger() && (t.limb == w.last || t.limb == w.beforeLast) {
		w.cost += m.overwork
	}
	w.wrists[t.limb.hand] = t.to
	w.beforeLast = w.last
	if w.last.finger == wholeHand { // a wrist is never overworked
		w.beforeLast = limb{}
	}
	w.last = t.limb
	return w
}

func cheapest(ways []way) way {
	best := ways[0]
	for _, w := range ways[1:] {
		if w.cost < best.cost {
			best = w
		}
	}
	return best
}

// worthKeeping appends the cheapest way to each posture, without those that are too far behind to catch up.
func (m *model) worthKeeping(ways, kept []way) []way {
	best := cheapest(ways)
	kept = append(kept, best)
	for _, w := range ways {
		if w.cost >= best.cost+m.mostSaved(w.posture, best.posture) {
			continue
		}
		if i := slices.IndexFunc(kept, func(k way) bool { return k.posture == w.posture }); i >= 0 {
			kept[i].cost = min(kept[i].cost, w.cost)
		} else {
			kept = append(kept, w)
		}
	}
	return kept
}

// mostSaved bounds how much less any further moves can cost from one posture than from another.
func (m *model) mostSaved(p, other posture) (saved float64) {
	busy := other.last.hand
	switch {
	case p.wrists[busy] != other.wrists[busy]:
		saved += m.regrip
	case p.last.hand != busy:
		saved += m.regrip - m.idleRegrip
	}
	if idle := left - busy; p.wrists[idle] != other.wrists[idle] {
		saved += m.idleRegrip
	}
	if other.last.isFinger() && p.last != other.last {
		saved += m.overwork
	}
	if other.beforeLast.isFinger() && p.beforeLast != other.beforeLast {
		saved += m.overwork
	}
	return saved
}
