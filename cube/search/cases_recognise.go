package search

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// A case is recognised as a person does it, by comparing a few stickers. Each state of the census stands for many
// cubes, which differ in the pieces that the goal ignores, so a test holds of it, fails, or may do either.
// A case's condition is tests that hold of all its states, chosen greedily until each other state fails one.

// stateSet has a bit for each state of a census.
type stateSet []uint64

func (s stateSet) add(state int)      { s[state/64] |= 1 << (state % 64) }
func (s stateSet) remove(state int)   { s[state/64] &^= 1 << (state % 64) }
func (s stateSet) has(state int) bool { return s[state/64]>>(state%64)&1 != 0 }

func (s stateSet) sharedTables(other stateSet) (count int) {
	for i := range s {
		count += bits.OnesCount64(s[i] & other[i])
	}
	return count
}

// test is a condition in Rublan.
type test struct {
	text string
	// effort is how much there is to look at.
	effort       int
	holds, fails stateSet
}

// content is what a slot holds in some states: each cube has one of the pieces that it may be, painted there.
type content struct {
	paintings []cube.Cube
	states    stateSet
}

// colors returns the colours that a position may have, a bit each.
func (c *content) colors(p cube.Position) (colors uint8) {
	for i := range c.paintings {
		colors |= 1 << c.paintings[i][p]
	}
	return colors
}

// recogniser has the tests that tell the states of a census apart.
type recogniser struct {
	states   int
	contents [cubie.Pieces][]content
	// samples has a position for each colour, where that colour always is.
	samples map[cube.Face]cube.Position
	tests   []test
}

// lookOrder is the order in which a person would rather look at the faces.
var lookOrder = []cube.Face{cube.Up, cube.Front, cube.Right, cube.Left, cube.Back, cube.Down}

func newRecogniser(c *census, constraints []cubie.Constraint) *recogniser {
	r := &recogniser{states: len(c.states), samples: map[cube.Face]cube.Position{}}
	r.findContents(c, constraints)
	var varying []cube.Position
	for _, face := range lookOrder {
		for _, i := range []int{4, 0, 1, 2, 3, 5, 6, 7, 8} {
			p := face.At(i)
			contents := r.contents[cubie.SlotAt(p)]
			color := contents[0].paintings[0][p]
			if len(contents) > 1 {
				varying = append(varying, p)
			} else if _, known := r.samples[color]; contents[0].colors(p) == 1<<color && (!known || i == 4) {
				r.samples[color] = p
			}
		}
	}
	for _, face := range lookOrder {
		if sample, ok := r.samples[face]; ok {
			r.addComparisons(sample, varying)
		}
	}
	for i, p := range varying {
		r.addComparisons(p, varying[i+1:])
	}
	for slot := range cubie.Pieces {
		r.addPieceTests(slot)
	}
	return r
}

func (r *recogniser) newSet() stateSet { return make(stateSet, (r.states+63)/64) }

func (r *recogniser) findContents(c *census, constraints []cubie.Constraint) {
	type mark struct {
		label cubie.Label
		at    cube.Position
	}
	numbers := map[mark]int{}
	for state, s := range c.states {
		for piece, key := range s {
			m := mark{c.projector[piece], c.projector[piece].Position(key)}
			slot := cubie.SlotAt(key)
			if _, known := numbers[m]; !known {
				numbers[m] = len(r.contents[slot])
				r.contents[slot] = append(r.contents[slot], content{paintings(&c.projector, constraints, m.label, m.at), r.newSet()})
			}
			r.contents[slot][numbers[m]].states.add(state)
		}
	}
}

// paintings returns the pieces that may have left a mark, in each way that they may stand there.
func paintings(projector *cubie.Projector, constraints []cubie.Constraint, label cubie.Label, at cube.Position) (all []cube.Cube) {
	slot := cubie.SlotAt(at).Slot()
	for piece := range cubie.Pieces {
		var (
			allowed cubie.PositionSet
			own     []cube.Cube
		)
		for i := range constraints {
			allowed |= constraints[i][piece]
		}
		for key := range (allowed & slot).All() {
			if projector[piece] == label && label.Position(key) == at {
				own = append(own, cube.Cube{})
				piece.Paint(&own[len(own)-1], key)
			}
		}
		if allowed&^slot == 0 {
			return own // it can be nowhere else, so no other can be here
		}
		all = append(all, own...)
	}
	return all
}

// addComparisons adds the tests whether one sticker has the colour of each of some others, and whether it has not.
func (r *recogniser) addComparisons(p cube.Position, others []cube.Position) {
	for _, q := range others {
		if cubie.SlotAt(p) == cubie.SlotAt(q) {
			continue
		}
		same := r.newSet()
		different := r.newSet()
		for _, a := range r.contents[cubie.SlotAt(p)] {
			for _, b := range r.contents[cubie.SlotAt(q)] {
				switch here, there := a.colors(p), b.colors(q); {
				case here&there == 0:
					different.addShared(a.states, b.states)
				case bits.OnesCount8(here|there) == 1:
					same.addShared(a.states, b.states)
				}
			}
		}
		text := p.String() + " ison " + q.String()
		r.tests = append(r.tests, test{text, 1, same, different}, test{"NOT " + text, 2, different, same})
	}
}

func (s stateSet) addShared(a, b stateSet) {
	for i := range s {
		s[i] |= a[i] & b[i]
	}
}

// addPieceTests adds a test for each content of a slot, which names the colours of each piece that it may be.
func (r *recogniser) addPieceTests(slot cubie.Piece) {
	for _, c := range r.contents[slot] {
		var pieces []string
		for i := range c.paintings {
			if text, ok := r.describe(&c.paintings[i], slot); ok {
				pieces = append(pieces, text)
			}
		}
		if len(pieces) < len(c.paintings) {
			continue
		}
		t := test{text: pieces[0], effort: 2 * len(pieces), holds: c.states, fails: r.newSet()}
		if len(pieces) > 1 {
			t.text = "((" + strings.Join(pieces, ") | (") + "))"
		}
		for state := range r.states {
			if !c.states.has(state) {
				t.fails.add(state)
			}
		}
		r.tests = append(r.tests, t)
	}
}

// describe returns the condition that a slot is painted so. Two stickers tell a piece, if there are samples of their colours.
func (r *recogniser) describe(painting *cube.Cube, slot cubie.Piece) (string, bool) {
	var stickers []string
	for p := range slot.Slot().All() {
		if sample, ok := r.samples[painting[p]]; ok {
			stickers = append(stickers, sample.String()+" ison "+p.String())
		}
	}
	needed := min(int(slot.Kind()), 2)
	if len(stickers) < needed {
		return "", false
	}
	return strings.Join(stickers[:needed], " & "), true
}

// condition returns a condition that holds of some states and of none of the others, if the tests allow one.
func (r *recogniser) condition(states []int, others stateSet) (string, bool) {
	if tests, ok := r.choose(states, others); ok {
		return joined(tests), true
	}
	each := make([]string, len(states))
	for i := range states {
		tests, ok := r.choose(states[i:i+1], others)
		if !ok {
			return "", false
		}
		each[i] = "(" + joined(tests) + ")"
	}
	return strings.Join(each, " | "), true
}

func (r *recogniser) choose(states []int, others stateSet) (chosen []string, ok bool) {
	candidates := slices.DeleteFunc(slices.Clone(r.tests), func(t test) bool {
		return slices.ContainsFunc(states, func(state int) bool { return !t.holds.has(state) })
	})
	for left := slices.Clone(others); left.sharedTables(left) > 0; {
		best := test{effort: 1}
		most := 0
		for _, t := range candidates {
			if ruledOut := left.sharedTables(t.fails); ruledOut*best.effort > most*t.effort {
				best = t
				most = ruledOut
			}
		}
		if most == 0 {
			return nil, false
		}
		chosen = append(chosen, best.text)
		for i := range left {
			left[i] &^= best.fails[i]
		}
	}
	return chosen, true
}

// joined returns the condition that all the tests hold. Those that compare one sticker with several become one.
func joined(tests []string) string {
	slices.Sort(tests)
	var merged []string
	for i, text := range tests {
		if sticker, other, simplified := comparison(text); simplified && i > 0 {
			if before, _, simplified := comparison(tests[i-1]); simplified && before == sticker {
				merged[len(merged)-1] += "," + other
				continue
			}
		}
		merged = append(merged, text)
	}
	if len(merged) == 0 {
		return "1"
	}
	return strings.Join(merged, " & ")
}

func comparison(text string) (sticker, other string, simplified bool) {
	words := strings.Fields(text)
	return words[0], words[2], len(words) == 3
}
