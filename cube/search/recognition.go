package search

import (
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// A case is recognised as a person does it, by comparing a few stickers. Each state of the census stands for many
// cubes, which differ in the pieces that the goal ignores, so a test holds of it, fails, or may do either.
// A case's condition is tests that hold of all its states, chosen greedily until each other state fails one.

// A Comparison says that two stickers have the same colour, or that they differ.
type Comparison struct {
	A, B   cube.Position
	Differ bool
}

// A Test is one thing to look at. It holds if all the comparisons of one of its alternatives do. Most are a single
// comparison, and the others say which pieces a slot may hold.
type Test [][]Comparison

// A Condition holds if all the tests of one of its alternatives do.
type Condition [][]Test

// Conditions returns, for each case, how to recognise that its algorithm is the one to make. Each holds of the
// cubes that the algorithm solves, and of no other that is unsolved, however the top layer is turned.
func (l *CaseList) Conditions() ([]Condition, error) {
	// A solver turns U while looking for the case, which may take the cube out of the first goal.
	constraints, _ := cubie.Orbit(l.fromConstraints, turnsOfU, cubie.Constraint.After, math.MaxInt)
	census, err := takeCensus(constraints, l.toConstraints)
	if err != nil {
		return nil, err
	}
	r := newRecogniser(census, constraints)
	unsolved := r.newSet()
	statesOf := map[cubie.Projection][]int{}
	for state, s := range census.states {
		if key := l.algorithmKey(s); !l.solved(&s) {
			unsolved.add(state)
			statesOf[key] = append(statesOf[key], state)
		}
	}
	conditions := make([]Condition, len(l.Cases))
	for i, c := range l.Cases {
		states := statesOf[l.algorithmKey(l.read(c.State))]
		others := r.newSet()
		copy(others, unsolved)
		for _, state := range states {
			others.remove(state)
		}
		var ok bool
		if conditions[i], ok = r.condition(states, others); !ok {
			return nil, errors.New("the cases cannot be told apart by comparing stickers, since some colours have no fixed place; name the centres in the first goal")
		}
	}
	return conditions, nil
}

// stateSet has a bit for each state of a census.
type stateSet []uint64

func (s stateSet) add(state int)      { s[state/64] |= 1 << (state % 64) }
func (s stateSet) remove(state int)   { s[state/64] &^= 1 << (state % 64) }
func (s stateSet) has(state int) bool { return s[state/64]>>(state%64)&1 != 0 }

func (s stateSet) countShared(other stateSet) (count int) {
	for i := range s {
		count += bits.OnesCount64(s[i] & other[i])
	}
	return count
}

// A candidate is a test, with the states of which it is sure to hold and sure to fail.
type candidate struct {
	test Test
	// effort is how much there is to look at.
	effort       int
	holds, fails stateSet
}

// content is what a slot holds in some states. Each painting is a cube with one piece that it may be, painted there.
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
	samples    map[cube.Face]cube.Position
	candidates []candidate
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

// findContents sorts the states by what each slot holds.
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

// paintings returns the pieces with a label that may stand at a position, in each orientation that they may have.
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
		r.candidates = append(r.candidates,
			candidate{test: Test{{{A: p, B: q}}}, effort: 1, holds: same, fails: different},
			candidate{test: Test{{{A: p, B: q, Differ: true}}}, effort: 2, holds: different, fails: same})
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
		var pieces Test
		for i := range c.paintings {
			if comparisons, ok := r.identify(&c.paintings[i], slot); ok {
				pieces = append(pieces, comparisons)
			}
		}
		if len(pieces) < len(c.paintings) {
			continue
		}
		fails := r.newSet()
		for state := range r.states {
			if !c.states.has(state) {
				fails.add(state)
			}
		}
		r.candidates = append(r.candidates, candidate{test: pieces, effort: 2 * len(pieces), holds: c.states, fails: fails})
	}
}

// identify returns the comparisons that show that a slot is painted so. Two stickers identify a piece, if there
// are samples of their colours.
func (r *recogniser) identify(painting *cube.Cube, slot cubie.Piece) ([]Comparison, bool) {
	var comparisons []Comparison
	for p := range slot.Slot().All() {
		if sample, ok := r.samples[painting[p]]; ok {
			comparisons = append(comparisons, Comparison{A: sample, B: p})
		}
	}
	needed := min(int(slot.Kind()), 2)
	if len(comparisons) < needed {
		return nil, false
	}
	return comparisons[:needed], true
}

// condition returns a condition that holds of some states and of none of the others, if the candidates allow one.
// If no tests suit all of the states, each state gets an alternative of its own.
func (r *recogniser) condition(states []int, others stateSet) (Condition, bool) {
	if tests, ok := r.choose(states, others); ok {
		return Condition{tests}, true
	}
	var each Condition
	for _, state := range states {
		tests, ok := r.choose([]int{state}, others)
		if !ok {
			return nil, false
		}
		each = append(each, tests)
	}
	return each, true
}

// choose solves the set cover greedily. Of the tests that hold of all the states, it keeps taking the one that rules
// out the most others for its effort.
func (r *recogniser) choose(states []int, others stateSet) (chosen []Test, ok bool) {
	usable := slices.DeleteFunc(slices.Clone(r.candidates), func(c candidate) bool {
		return slices.ContainsFunc(states, func(state int) bool { return !c.holds.has(state) })
	})
	for left := slices.Clone(others); left.countShared(left) > 0; {
		best := candidate{effort: 1}
		most := 0
		for _, c := range usable {
			if ruledOut := left.countShared(c.fails); ruledOut*best.effort > most*c.effort {
				best = c
				most = ruledOut
			}
		}
		if most == 0 {
			return nil, false
		}
		chosen = append(chosen, best.test)
		for i := range left {
			left[i] &^= best.fails[i]
		}
	}
	return chosen, true
}
