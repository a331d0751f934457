package fingers

import "github.com/cubemaze/cubemaze/cube"

// This file lists the ways to make one move. They are written for the right hand, and the left is its mirror image.

type hand uint8

const (
	right hand = iota
	left
)

type finger uint8

const (
	nobody finger = iota
	wholeHand
	thumb
	index
	ringFinger
)

// A limb is what makes a move.
type limb struct {
	hand   hand
	finger finger
}

func (l limb) isFinger() bool { return l.finger > wholeHand }

// A wrist counts quarter turns from home. At 1 the thumb is on top, at -1 it is underneath, and at ±2 at the back.
type wrist int8

const maxWrist = 2

// A trick is one way to make a move: by which limb, and with its wrist where before and after.
type trick struct {
	limb     limb
	from, to wrist
	cost     float64
}

// tricksFor appends the tricks of both hands for a layer's turn by 1, -1 or 2 quarters.
func (m *model) tricksFor(layer cube.Layer, quarters int, tricks []trick) []trick {
	extra := 0.0
	switch {
	case layer >= cube.M:
		extra = m.slice
	case layer >= cube.Uw:
		extra = m.wide
	}
	face := layer.Face()
	switch {
	case layer == cube.M: // it moves as D' does for a hand that is turned by a quarter
		for _, h := range [...]hand{right, left} {
			tricks = append(tricks, trick{limb: limb{h, ringFinger}, cost: extra + m.ring + m.stroke(-quarters)})
		}
	case face == cube.Right:
		tricks = m.wristTricks(right, quarters, extra, tricks)
	case face == cube.Left:
		tricks = m.wristTricks(left, -quarters, extra+m.leftWrist, tricks)
	default:
		tricks = m.fingerTricks(right, face, quarters, extra, tricks)
		tricks = m.fingerTricks(left, face, -quarters, extra, tricks)
	}
	return tricks
}

// wristTricks appends the ways in which a hand turns its own side upwards by some quarters.
func (m *model) wristTricks(h hand, quarters int, extra float64, tricks []trick) []trick {
	turns := []wrist{wrist(quarters)}
	cost := extra + 1
	if isHalf(quarters) {
		turns = []wrist{2, -2}
		cost = extra + m.wristHalf
	}
	for _, turn := range turns {
		for from := max(-maxWrist, -maxWrist-turn); from <= min(maxWrist, maxWrist-turn); from++ {
			t := trick{limb{h, wholeHand}, from, from + turn, cost}
			for _, w := range [...]wrist{t.from, t.to} {
				if w == maxWrist || w == -maxWrist {
					t.cost += m.strain / 2
				}
			}
			tricks = append(tricks, t)
		}
	}
	return tricks
}

// aroundHand has the faces in the order in which R takes the thumb to them.
var aroundHand = [cube.Faces]wrist{cube.Front: 0, cube.Up: 1, cube.Back: 2, cube.Down: 3}

// fingerTricks appends the ways in which a hand's fingers turn a face. The fingers go round with the wrist, so
// with the thumb underneath, F is flicked as U is at home.
func (m *model) fingerTricks(h hand, face cube.Face, quarters int, extra float64, tricks []trick) []trick {
	strokes := 1.0
	if isHalf(quarters) {
		strokes = 2
	}
	for w := wrist(-1); w <= 1; w++ {
		t := trick{from: w, to: w, cost: extra}
		switch (aroundHand[face] - w) & 3 {
		case aroundHand[cube.Up]:
			t.limb = limb{h, index}
			t.cost += m.stroke(quarters)
		case aroundHand[cube.Down]:
			t.limb = limb{h, ringFinger}
			t.cost += m.ring + m.stroke(-quarters)
		case aroundHand[cube.Front]:
			t.limb = limb{h, thumb}
			t.cost += strokes * m.thumbSide
		default:
			t.limb = limb{h, ringFinger}
			t.cost += strokes * m.farSide
		}
		tricks = append(tricks, t)
	}
	return tricks
}

// stroke is the cost of a finger's turn by some quarters, of which 1 is the way that it flicks.
func (m *model) stroke(quarters int) float64 {
	switch {
	case isHalf(quarters):
		return m.doubleFlick
	case quarters == 1:
		return m.flick
	default:
		return m.push
	}
}

func isHalf(quarters int) bool { return quarters%2 == 0 }
