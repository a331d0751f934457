package cube

import (
	"cmp"
	"context"
	"math/rand/v2"
)

// Rule is asked before each quarter turn of a layer, and refuses it by
// returning an error. It must not change the cube.
type Rule func(c *Cube, quarter Move) error

// Plan works out moves from the cube as it stands.
type Plan func(Cube) (Sequence, error)

// Kind tells the puzzles apart.
type Kind uint8

// The puzzles.
const (
	Rubik Kind = iota
	Puppet
)

// String returns the word by which a command line names the puzzle.
func (k Kind) String() string { return [...]string{Rubik: "cube", Puppet: "puppet"}[k] }

// Title returns the puzzle's name.
func (k Kind) Title() string { return [...]string{Rubik: "Rubik's cube", Puppet: "Puppet Cube"}[k] }

// Puzzle is all that tells one kind of cube from another. Package puzzle returns the two that exist.
// With only a Scheme it is the ordinary cube without its solver, which is enough to turn it and to run scripts.
type Puzzle struct {
	Kind   Kind
	Scheme Scheme
	// Rule, if not nil, may refuse a turn.
	Rule Rule
	// Names are sequences that may be written by name.
	Names Names
	// Plans are moves that a script may ask for by name, as a whole line.
	Plans map[string]Plan
	// Deal, if not nil, takes the place of [Random].
	Deal func(*rand.Rand) Cube
	// Complete is set for a puzzle whose colours are fixed. It fills in the [Unknown] stickers of a
	// state that was entered, or says why the puzzle cannot have the others.
	Complete func(Cube) (Cube, error)
	// Solve finds a short solution at once.
	Solve func(context.Context, Cube) (Sequence, error)
}

// TurnsFreely reports whether every turn can always be made. Goals, searches, reviews and drills rely on that.
func (p Puzzle) TurnsFreely() bool { return p.Rule == nil }

// HasFixedColors reports whether the puzzle is made in one scheme only.
func (p Puzzle) HasFixedColors() bool { return p.Complete != nil }

// ReadState is [ReadState] for this puzzle. Where its colours are fixed, the text may leave out, as "?",
// the stickers that the others decide.
func (p Puzzle) ReadState(text string) (State, error) {
	if p.HasFixedColors() {
		return readFixedColors(text, p.Scheme, p.Complete)
	}
	return ReadState(text, cmp.Or(p.Scheme, Western))
}

// Random returns a uniformly random state of the puzzle.
func (p Puzzle) Random(rng *rand.Rand) Cube {
	if p.Deal != nil {
		return p.Deal(rng)
	}
	return Random(rng)
}

// Apply makes the moves under the puzzle's rule. If one is refused, it
// returns the cube as it was before that move, and a [*MoveError].
func (p Puzzle) Apply(c Cube, moves Sequence) (Cube, error) {
	if p.TurnsFreely() {
		return c.Apply(moves), nil
	}
	scratch := new(Cube) // the rule takes a pointer; one allocation serves all turns
	for i, m := range moves {
		*scratch = c
		if m.Layer.IsRotation() {
			c = c.Turn(m)
			continue
		}
		if err := p.Rule.turn(scratch, m); err != nil {
			*scratch = c
			otherWay := m.Quarters&3 == 2 && p.Rule.turn(scratch, m.Inverse()) == nil
			return c, &MoveError{Number: i + 1, Move: m, Cause: err, OtherWay: otherWay}
		}
		c = *scratch
	}
	return c, nil
}

// turn makes a move a quarter at a time.
func (rule Rule) turn(c *Cube, m Move) error {
	quarter := Move{m.Layer, 1}
	count := m.Quarters
	if count < 0 {
		quarter = quarter.Inverse()
		count = -count
	}
	if count > 4 { // a second whole turn passes the same states
		count = 4 + count%4
	}
	for range count {
		if err := rule(c, quarter); err != nil {
			return err
		}
		*c = c.Turn(quarter)
	}
	return nil
}

// Shuffle returns n random quarter turns of single layers that can be made in
// order from c. None takes back the one before unless nothing else is free.
func (p Puzzle) Shuffle(rng *rand.Rand, c Cube, n int) Sequence {
	var choices, moves Sequence
	for _, layer := range []Layer{U, R, F, D, L, B, M, E, S} {
		choices = append(choices, Move{layer, 1}, Move{layer, -1})
	}
	for len(moves) < n {
		var free, back Sequence
		for _, m := range choices {
			switch {
			case !p.TurnsFreely() && p.Rule(&c, m) != nil:
			case len(moves) > 0 && m == moves[len(moves)-1].Inverse():
				back = Sequence{m}
			default:
				free = append(free, m)
			}
		}
		if len(free) == 0 {
			free = back
		}
		if len(free) == 0 {
			break
		}
		m := free[rng.IntN(len(free))]
		moves = append(moves, m)
		c = c.Turn(m)
	}
	return moves
}
