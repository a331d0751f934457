package course

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
)

// This file deals the cubes of a lesson by hand.

// A SetRound is a round that the course's author has set.
type SetRound struct {
	// Moves take its cube to the goal.
	Moves cube.Sequence
	// Text is Markdown for the pupil to read while it lasts. It may be empty.
	Text string
}

// handScheme is the cube on sale, held as the beginner's method holds it: white at the bottom, and green in front.
var _, handScheme = whiteDown(cube.Solved(), cube.Western)

// whiteDown turns a cube so that white is at the bottom and, if it can be, green in front. The result has its
// centres at home, in the colours that they then make.
func whiteDown(c cube.Cube, scheme cube.Scheme) (heldCube cube.Cube, heldScheme cube.Scheme) {
	for o := range cube.Orientations {
		turned, colors := c.Apply(o.Rotations()).AsHeld(scheme)
		if colors[cube.Down] == cube.White && (heldScheme == cube.Scheme{} || colors[cube.Front] == cube.Green) {
			heldCube, heldScheme = turned, colors
		}
	}
	return heldCube, heldScheme
}

// Deal returns one of a lesson's rounds, counted from 0. The set rounds come first. Those after them lie further and
// further from the goal, up to the lesson's depth.
func (l *Lesson) Deal(number int, rng *rand.Rand) (*Round, error) {
	tutor, err := newTutor(handScheme)
	if err != nil {
		return nil, err
	}
	d := dealer{l, tutor, rng}
	w, err := d.deal(number)
	if err != nil { // chance has failed, where this source did not when the lesson was loaded
		d.rng = checkedSource()
		w, err = d.deal(number)
	}
	if err != nil {
		return nil, err
	}
	round := newRound(l, tutor, handScheme, w)
	round.isSet = number < len(l.First)
	return round, nil
}

// Own returns a round on the pupil's own cube, which is valid but need not be like those that the lesson deals.
// The round holds it with white at the bottom.
func (l *Lesson) Own(c cube.Cube, scheme cube.Scheme) (*Round, error) {
	c, scheme = whiteDown(c, scheme)
	tutor, err := newTutor(scheme)
	if err != nil {
		return nil, err
	}
	w := &way{start: c}
	if !l.Goal.Holds(c) {
		if w, err = tutor.way(c, l.Goal); err != nil {
			return nil, err
		}
	}
	return newRound(l, tutor, scheme, w), nil
}

func checkedSource() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// checkRounds makes sure that every round can be dealt, and puts an error at the key that is its cause.
func (l *Lesson) checkRounds(front *frontMatter) error {
	tutor, err := newTutor(handScheme)
	if err != nil {
		return err
	}
	for number := range l.Rounds {
		if _, err := (dealer{l, tutor, checkedSource()}).deal(number); err != nil {
			key := "goal"
			if number < len(l.First) {
				key = "first"
			} else if l.Depth > 0 {
				key = "depth"
			}
			return front.errorAt(key, err)
		}
	}
	return nil
}

// tries is how many cubes are drawn in search of one that suits a round.
const tries = 100

// A dealer makes cubes for a lesson, each with a way to the goal.
type dealer struct {
	*Lesson
	tutor tutor
	rng   *rand.Rand
}

func (d dealer) deal(number int) (*way, error) {
	switch {
	case number < len(d.First):
		return d.set(d.First[number].Moves)
	case d.Depth == 0:
		return d.anywhere()
	}
	dealt := max(d.Rounds-len(d.First), 1)
	turns := max(d.Depth*(number-len(d.First)+1)/dealt, 1)
	return d.near(min(turns, d.Depth))
}

// suits reports whether the lesson starts from such a cube.
func (d dealer) suits(c cube.Cube) bool {
	c = upright(c)
	return (d.From == nil || d.From.Holds(c)) && !d.Goal.Holds(c)
}

// set returns a cube that some moves take to the goal, and none of them sooner. It suits the lesson if it can:
// an author may also start in the middle of an algorithm.
func (d dealer) set(moves cube.Sequence) (*way, error) {
	var found *way
	for range tries {
		end, err := d.Goal.Random(d.rng)
		if err != nil {
			return nil, err
		}
		w := wayBy(end.Apply(moves.Inverse()), turnsDoIt(moves), moves)
		if d.passesGoal(w) {
			continue
		}
		if found = w; d.suits(w.start) {
			break
		}
	}
	if found == nil {
		return nil, fmt.Errorf("first: the goal holds before the end of %v", moves)
	}
	if taught, err := d.tutor.way(found.start, d.Goal); err == nil && slices.Equal(taught.moves(0), moves) {
		return taught, nil
	}
	return found, nil
}

// passesGoal reports whether the goal holds before one of a way's moves.
func (d dealer) passesGoal(w *way) bool {
	c := w.start
	for _, move := range w.moves(0) {
		if d.Goal.Holds(upright(c)) {
			return true
		}
		c = c.Turn(move)
	}
	return false
}

// turnsDoIt is the reason for moves that are not the method's.
func turnsDoIt(moves cube.Sequence) string {
	reason := "it takes " + english.Plural(len(moves), "move", "")
	if first := moves[0].Layer; first <= cube.B {
		reason += ": begin with the " + first.Face().Name() + " face"
	}
	return reason
}

// anywhere returns a random cube that suits the lesson.
func (d dealer) anywhere() (*way, error) {
	for range tries {
		c := cube.Random(d.rng)
		if d.From != nil {
			var err error
			if c, err = d.From.Random(d.rng); err != nil {
				return nil, err
			}
		}
		if d.suits(c) {
			return d.tutor.way(c, d.Goal)
		}
	}
	return nil, fmt.Errorf("the goal %v holds from the start, so there is nothing to do", d.Goal)
}

// near returns a cube that is some turns from the goal or, failing that, any number up to the lesson's depth.
// Random turns away from the goal mostly break what the lesson starts from. Then the end of a solve serves.
func (d dealer) near(turns int) (*way, error) {
	for range tries {
		if w := d.turnedAway(turns); w != nil {
			return w, nil
		}
	}
	miss := func(w *way) int { return max(len(w.moves(0))-turns, turns-len(w.moves(0))) }
	var best *way
	for range tries {
		whole, err := d.anywhere()
		if err != nil {
			return nil, err
		}
		c := whole.start
		for i, row := range whole.rows {
			end := &way{c, whole.rows[i:]}
			if len(end.moves(0)) <= d.Depth && d.suits(c) && (best == nil || miss(end) < miss(best)) {
				best = end
			}
			c = c.Apply(row.Moves)
		}
		if best != nil && miss(best) == 0 {
			break
		}
	}
	if best == nil {
		return nil, fmt.Errorf("depth: no cube that the lesson starts from was found within %s of its goal; allow more", english.Plural(d.Depth, "turn", ""))
	}
	return best, nil
}

// turnedAway makes random turns on a cube of which the goal holds. It returns nil unless the result suits the lesson.
func (d dealer) turnedAway(turns int) *way {
	end, err := d.Goal.Random(d.rng)
	if err != nil {
		return nil
	}
	var moves cube.Sequence
	for len(moves) < turns {
		turn := cube.Move{Layer: cube.Layer(d.rng.IntN(int(cube.Faces))), Quarters: []int32{1, -1, 2}[d.rng.IntN(3)]}
		moves = append(moves, turn).Merged().WithClockwiseHalves()
	}
	w := wayBy(end.Apply(moves.Inverse()), turnsDoIt(moves), moves)
	if !d.suits(w.start) || d.passesGoal(w) {
		return nil
	}
	if taught, err := d.tutor.way(w.start, d.Goal); err == nil && len(taught.moves(0)) <= turns {
		return taught
	}
	return w
}
