package search

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// MaxStates is the most states that [ListCases] sorts into cases.
const MaxStates = 100_000

// ErrTooManyStates means that more than [MaxStates] lie between two goals.
var ErrTooManyStates = errors.New("there are more than the limit of 100,000 states between the goals; start from more, or aim at less")

// CaseList is what can stand between two goals. States are one case if the second goal cannot tell them apart,
// or if they differ only by turns of U before and after the algorithm.
type CaseList struct {
	// Cases leaves out the solved one, which needs no more than a turn of U.
	Cases []Case

	from, to, toUptoU              *goal.Goal
	fromConstraints, toConstraints []cubie.Constraint
	projector                      cubie.Projector // of the second goal
	// renamings are the turns of U that may be applied to the names of the pieces. The second goal notices them only
	// as a different last turn of U.
	renamings []cubie.Permutation
	// indexOf finds a case by its key.
	indexOf map[cubie.Projection]int
}

// Case is one case of a [CaseList].
type Case struct {
	// State is a cube of the case. Its centres are at home, or else the piece that the goals are by.
	// The first goal holds of it, but perhaps for a turn of U.
	State cube.Cube
	// Chance is how often the case comes up where the first goal holds, from 0 to 1.
	Chance float64
	// Moves take State to the second goal but for a last turn of U, once [CaseList.Solve] has found them.
	Moves cube.Sequence
	// Others are more algorithms, if more were wanted. Each begins with the turn of U that it needs from State.
	Others []cube.Sequence
	// Err is what kept the search from finding any moves or, if there are some, from trying all that it should.
	Err error
	// Own is set if the algorithms were given, by [CaseList.Adopt].
	Own bool
	// Name is for the caller to fill in, if the case has one.
	Name string
}

// Algorithms returns the case's moves and the others, or nothing if it has none.
func (c Case) Algorithms() []cube.Sequence {
	if len(c.Moves) == 0 {
		return nil
	}
	return append([]cube.Sequence{c.Moves}, c.Others...)
}

// Length counts the turns of the case's moves.
func (c Case) Length() int { return len(c.Moves.WithoutRotations()) }

var turnsOfU = func() (perms []cubie.Permutation) {
	for quarters := range int32(4) {
		perms = append(perms, cubie.PermutationOf(cube.Move{Layer: cube.U, Quarters: quarters}))
	}
	return perms
}()

// ListCases returns the cases of the cubes where one goal holds, on their way to another.
func ListCases(from, to *goal.Goal) (*CaseList, error) {
	toUptoU, err := goal.Parse("to upto(U)", goal.Names{"to": to})
	if err != nil {
		return nil, fmt.Errorf("%v with a last turn of U has too many alternatives", to)
	}
	l := &CaseList{from: from, to: to, toUptoU: toUptoU}
	if err := l.readFrom(); err != nil {
		return nil, err
	}
	for _, t := range targetsOf(to) {
		l.toConstraints = append(l.toConstraints, t.Constraint)
	}
	l.projector = cubie.NewProjector(l.toConstraints...)
	l.renamings = renamingsOf(toUptoU)
	census, err := takeCensus(l.fromConstraints, l.toConstraints)
	if err != nil {
		return nil, err
	}
	l.indexOf = map[cubie.Projection]int{}
	for _, s := range census.states {
		if l.solved(&s) {
			continue
		}
		key := l.caseKey(s)
		if _, known := l.indexOf[key]; !known {
			l.indexOf[key] = len(l.Cases)
			l.Cases = append(l.Cases, Case{State: s.Cube()})
		}
		l.Cases[l.indexOf[key]].Chance++
	}
	for i := range l.Cases {
		l.Cases[i].Chance /= float64(len(census.states))
	}
	return l, nil
}

// From returns the goal that holds before a case is solved.
func (l *CaseList) From() *goal.Goal { return l.from }

// To returns the goal that holds afterwards.
func (l *CaseList) To() *goal.Goal { return l.to }

// readFrom finds the constraints of the first goal, and makes sure that every target means the same colours in them.
func (l *CaseList) readFrom() error {
	for _, t := range targetsOf(l.from) {
		constraints, exact := t.Cover()
		if !exact {
			return fmt.Errorf("the upto of %v allows too much to start from; name its pieces with among instead", l.from)
		}
		for _, constraint := range constraints {
			if constraint = constraint.Home(cubie.PositionSet(t.Anchor)); !slices.Contains(constraint[:], 0) {
				l.fromConstraints = append(l.fromConstraints, constraint)
			}
		}
	}
	for _, t := range slices.Concat(targetsOf(l.from), targetsOf(l.to)) {
		if anchor := cubie.PositionSet(t.Anchor); anchor.After(&turnsOfU[1]) != anchor {
			return errors.New("a piece in the top layer cannot fix the colours of cases, since turns of U are free; choose another for by(...)")
		}
		if slices.ContainsFunc(l.fromConstraints, func(c cubie.Constraint) bool { return c.Home(cubie.PositionSet(t.Anchor)) != c }) {
			return fmt.Errorf("%v and %v take their colours from different pieces; give both the same by(...), and name the centres that count", l.from, l.to)
		}
	}
	return nil
}

// renamed returns a state or a constraint in which each piece has the entry of the one that a turn of U takes it to.
func renamed[Place any](places [cubie.Pieces]Place, u *cubie.Permutation) (result [cubie.Pieces]Place) {
	for piece := range cubie.Pieces {
		result[piece] = places[cubie.SlotAt(u[piece.Home()])]
	}
	return result
}

// renamingsOf returns the turns of U that leave a goal as it is when they rename its pieces.
func renamingsOf(g *goal.Goal) (renamings []cubie.Permutation) {
	constraints := map[cubie.Constraint]bool{}
	for _, t := range targetsOf(g) {
		cover, exact := t.Cover()
		if !exact {
			return turnsOfU[:1]
		}
		for _, constraint := range cover {
			constraints[constraint] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(turnsOfU), func(u cubie.Permutation) bool {
		for constraint := range constraints {
			if !constraints[renamed(constraint, &u)] {
				return true
			}
		}
		return false
	})
}

// solved reports whether the second goal holds of a state, but for a turn of U.
func (l *CaseList) solved(s *cubie.State) bool {
	return slices.ContainsFunc(targetsOf(l.toUptoU), func(t *cubie.Target) bool {
		if t.Upto != cubie.TurnsOf(cube.U) {
			return t.Has(s)
		}
		return slices.ContainsFunc(turnsOfU, func(u cubie.Permutation) bool { return t.Constraint.Has(new(s.After(&u))) })
	})
}

// leastProjection returns the least of the projections for several permutations, which represents them all.
func leastProjection(perms []cubie.Permutation, project func(*cubie.Permutation) cubie.Projection) cubie.Projection {
	least := project(&perms[0])
	for i := 1; i < len(perms); i++ {
		if next := project(&perms[i]); bytes.Compare(next[:], least[:]) < 0 {
			least = next
		}
	}
	return least
}

// algorithmKey is the same for states that the same algorithms solve.
func (l *CaseList) algorithmKey(s cubie.State) cubie.Projection {
	return leastProjection(l.renamings, func(u *cubie.Permutation) cubie.Projection {
		return l.projector.Project(new(cubie.State(renamed(s, u))))
	})
}

// caseKey is the same for the states of one case.
func (l *CaseList) caseKey(s cubie.State) cubie.Projection {
	return leastProjection(turnsOfU, func(u *cubie.Permutation) cubie.Projection { return l.algorithmKey(s.After(u)) })
}

func (l *CaseList) read(c cube.Cube) cubie.State {
	s, _ := targetsOf(l.from)[0].Read(&c, &c)
	return s
}

// Solve returns a case with a shortest algorithm, or with the error of the search for one. Its state is then
// turned by U as the algorithm needs it. The options' Hold is not used. Several goroutines may call it at once.
func (l *CaseList) Solve(ctx context.Context, c Case, options Options) Case {
	return l.Choose(ctx, c, options, Choice{Count: 1})
}

// Choose is like [CaseList.Solve], for a choice of algorithms. None is another from a different side.
func (l *CaseList) Choose(ctx context.Context, c Case, options Options, choice Choice) Case {
	s := search{ctx: ctx, cube: c.State, targets: targetsOf(l.toUptoU), options: options, setupsTurnU: true}
	s.options.Hold = Hold{}
	for quarters := range int32(4) {
		s.setups = append(s.setups, cube.Sequence{{Layer: cube.U, Quarters: quarters}})
	}
	ways, err := s.choose(l.toUptoU, choice)
	c.Moves = nil
	c.Others = nil
	c.Err = err
	for i, w := range ways {
		if i == 0 {
			c.State = c.State.Apply(w.Setup)
			c.Moves = w.Turns
			continue
		}
		lineUp := slices.Concat(ways[0].Setup.Inverse(), w.Setup).Merged().WithClockwiseHalves()
		c.Others = append(c.Others, slices.Concat(lineUp, w.Turns))
	}
	return c
}

// Adopt gives an algorithm to the case that it solves, and returns that case. The algorithm gets the rotations that
// line it up and that bring the cube back to its grip. A case's first algorithm is its Moves, and later ones are Others.
func (l *CaseList) Adopt(algorithm cube.Sequence) (_ *Case, ok bool) {
	for _, quarters := range []int32{0, 1, -1, 2} {
		before := cube.Sequence{{Layer: cube.Y, Quarters: quarters}}.Merged()
		for after := range cube.Orientations {
			moves := slices.Concat(before, algorithm, after.Rotations())
			i, known := l.indexOf[l.caseKey(l.read(cube.Solved().Apply(moves.Inverse())))]
			if known && l.adopt(&l.Cases[i], moves) {
				return &l.Cases[i], true
			}
		}
	}
	return nil, false
}

// adopt adds moves to a case, if they solve it after some turn of U.
func (l *CaseList) adopt(c *Case, moves cube.Sequence) bool {
	for _, quarters := range []int32{0, 1, -1, 2} {
		lineUp := cube.Sequence{{Layer: cube.U, Quarters: quarters}}.Merged()
		state := c.State.Apply(lineUp)
		if !l.toUptoU.Reached(state, state.Apply(moves)) {
			continue
		}
		linedUp := slices.Concat(lineUp, moves)
		switch {
		case !c.Own:
			*c = Case{State: state, Chance: c.Chance, Moves: moves, Own: true, Name: c.Name}
		case !slices.ContainsFunc(c.Algorithms(), func(known cube.Sequence) bool { return slices.Equal(known, linedUp) }):
			c.Others = append(c.Others, linedUp)
		}
		return true
	}
	return false
}

// Sort puts the cases with the shortest algorithms first, and those without any last.
func (l *CaseList) Sort() {
	slices.SortStableFunc(l.Cases, func(a, b Case) int {
		return cmp.Or(
			cmp.Compare(oneIf(len(a.Moves) == 0), oneIf(len(b.Moves) == 0)),
			cmp.Compare(a.Length(), b.Length()),
			cmp.Compare(a.Moves.String(), b.Moves.String()))
	})
	for i, c := range l.Cases {
		l.indexOf[l.caseKey(l.read(c.State))] = i
	}
}
