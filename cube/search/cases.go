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
	"github.com/cubemaze/cubemaze/cube/internal/target"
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

	from, to, toButU   *goal.Goal
	fromBoxes, toBoxes []target.Box
	viewer             target.Viewer // of the second goal
	// renamings are the turns of U, applied to the names of the pieces, that the second goal does not notice but for a last U.
	renamings []target.Motion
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
	// Err is what kept it from finding them.
	Err error
}

var turnsOfU = func() (motions []target.Motion) {
	for quarters := range int32(4) {
		motions = append(motions, target.MotionOf(cube.Move{Layer: cube.U, Quarters: quarters}))
	}
	return motions
}()

// ListCases returns the cases of the cubes where one goal holds, on their way to another.
func ListCases(from, to *goal.Goal) (*CaseList, error) {
	toButU, err := goal.Parse("to upto(U)", goal.Names{"to": to})
	if err != nil {
		return nil, fmt.Errorf("%v with a last turn of U has too many alternatives", to)
	}
	l := &CaseList{from: from, to: to, toButU: toButU}
	if err := l.readFrom(); err != nil {
		return nil, err
	}
	for _, t := range targetsOf(to) {
		l.toBoxes = append(l.toBoxes, t.Box)
	}
	l.viewer, l.renamings = target.ViewerOf(l.toBoxes...), renamingsOf(toButU)
	census, err := takeCensus(l.fromBoxes, l.toBoxes)
	if err != nil {
		return nil, err
	}
	caseOf := map[target.Look]int{}
	for _, s := range census.states {
		if l.solved(&s) {
			continue
		}
		key := l.caseKey(s)
		if _, known := caseOf[key]; !known {
			caseOf[key], l.Cases = len(l.Cases), append(l.Cases, Case{State: s.Cube()})
		}
		l.Cases[caseOf[key]].Chance++
	}
	for i := range l.Cases {
		l.Cases[i].Chance /= float64(len(census.states))
	}
	return l, nil
}

// readFrom finds the boxes of the first goal, and makes sure that every target means the same colours in them.
func (l *CaseList) readFrom() error {
	for _, t := range targetsOf(l.from) {
		boxes, exact := t.Cover()
		if !exact {
			return fmt.Errorf("the upto of %v allows too much to start from; name its pieces with among instead", l.from)
		}
		for _, box := range boxes {
			if box = box.Home(target.Places(t.Anchor)); !slices.Contains(box[:], 0) {
				l.fromBoxes = append(l.fromBoxes, box)
			}
		}
	}
	for _, t := range slices.Concat(targetsOf(l.from), targetsOf(l.to)) {
		if anchor := target.Places(t.Anchor); anchor.After(&turnsOfU[1]) != anchor {
			return errors.New("a piece in the top layer cannot fix the colours of cases, since turns of U are free; choose another for by(...)")
		}
		if slices.ContainsFunc(l.fromBoxes, func(b target.Box) bool { return b.Home(target.Places(t.Anchor)) != b }) {
			return fmt.Errorf("%v and %v take their colours from different pieces; give both the same by(...), and name the centres that count", l.from, l.to)
		}
	}
	return nil
}

// renamed returns a state or a box in which each piece has the place of the one that a turn of U takes it to.
func renamed[Place any](places [target.Pieces]Place, u *target.Motion) (result [target.Pieces]Place) {
	for piece := range target.Pieces {
		result[piece] = places[target.SlotAt(u[piece.Home()])]
	}
	return result
}

func renamingsOf(g *goal.Goal) (renamings []target.Motion) {
	boxes := map[target.Box]bool{}
	for _, t := range targetsOf(g) {
		cover, exact := t.Cover()
		if !exact {
			return turnsOfU[:1]
		}
		for _, box := range cover {
			boxes[box] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(turnsOfU), func(u target.Motion) bool {
		for box := range boxes {
			if !boxes[renamed(box, &u)] {
				return true
			}
		}
		return false
	})
}

func (l *CaseList) solved(s *target.State) bool {
	return slices.ContainsFunc(targetsOf(l.toButU), func(t *target.Target) bool {
		if t.Upto != target.TurnsOf(cube.U) {
			return t.Has(s)
		}
		return slices.ContainsFunc(turnsOfU, func(u target.Motion) bool { return t.Box.Has(new(s.After(&u))) })
	})
}

// leastLook returns the least of the looks of what several motions make of something.
func leastLook(motions []target.Motion, look func(*target.Motion) target.Look) target.Look {
	least := look(&motions[0])
	for i := 1; i < len(motions); i++ {
		if next := look(&motions[i]); bytes.Compare(next[:], least[:]) < 0 {
			least = next
		}
	}
	return least
}

// algorithmKey is the same for states that the same algorithms solve.
func (l *CaseList) algorithmKey(s target.State) target.Look {
	return leastLook(l.renamings, func(u *target.Motion) target.Look { return l.viewer.Look(new(target.State(renamed(s, u)))) })
}

// caseKey is the same for the states of one case.
func (l *CaseList) caseKey(s target.State) target.Look {
	return leastLook(turnsOfU, func(u *target.Motion) target.Look { return l.algorithmKey(s.After(u)) })
}

func (l *CaseList) read(c cube.Cube) target.State {
	s, _ := targetsOf(l.from)[0].Read(&c, &c)
	return s
}

// Solve returns a case with a shortest algorithm, or with the error of the search for one. Its state is then
// turned by U as the algorithm needs it. The options' Hold is not used. Several goroutines may call it at once.
func (l *CaseList) Solve(ctx context.Context, c Case, options Options) Case {
	s := search{ctx: ctx, cube: c.State, targets: targetsOf(l.toButU), options: options}
	s.options.Hold = Hold{}
	for quarters := range int32(4) {
		s.setups = append(s.setups, cube.Sequence{{Layer: cube.U, Quarters: quarters}})
	}
	setup, moves, err := s.first()
	c.State, c.Moves, c.Err = c.State.Apply(setup), moves, err
	return c
}

// Sort puts the cases with the shortest algorithms first, and those without any last.
func (l *CaseList) Sort() {
	slices.SortStableFunc(l.Cases, func(a, b Case) int {
		return cmp.Or(
			cmp.Compare(oneIf(a.Err != nil), oneIf(b.Err != nil)),
			cmp.Compare(len(a.Moves), len(b.Moves)),
			cmp.Compare(a.Moves.String(), b.Moves.String()))
	})
}
