package solution

import (
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// recentMoves is how far back slips are looked for. Past that, mending one costs more than solving afresh.
const recentMoves = 12

// A Slip is one move that was not made as it was meant.
type Slip struct {
	// Ago counts the moves that were meant from this one on: it is 1 for the last.
	Ago int
	// Meant is the zero Move for a turn too many, and Made for one that was left out.
	Meant, Made cube.Move
}

// String tells the person what they did.
func (s Slip) String() string {
	when := map[int]string{0: "at the end", 1: "in the last move"}[s.Ago]
	if when == "" {
		when = fmt.Sprintf("%d moves ago", s.Ago)
	}
	switch {
	case s.Made == cube.Move{}:
		return fmt.Sprintf("you left out %v %s", s.Meant, when)
	case s.Meant == cube.Move{}:
		return fmt.Sprintf("you made an extra %v %s", s.Made, when)
	}
	return fmt.Sprintf("you turned %v for %v %s", s.Made, s.Meant, when)
}

// A Diagnosis is one way in which a cube may have come to look as it does.
type Diagnosis struct {
	// Slips are in the order in which they were made. There are none if the cube looks as it should.
	Slips []Slip
	// Cube is the whole cube after them, held as it was seen.
	Cube cube.Cube
	// Detour leads there from the cube as it should be.
	Detour cube.Sequence
}

// FindSlips explains why some moves did not end in the cube that was expected. Seen has the six centres, and
// whichever other stickers are known; the rest are [cube.Unknown].
//
// It tries no slip in the last dozen moves, then one, then two, and returns a diagnosis for each cube that the
// fewest slips give and that looks like seen. One is an answer; with several, more stickers have to be seen.
func FindSlips(puzzle cube.Puzzle, expected cube.Cube, moves cube.Sequence, seen cube.Cube) []Diagnosis {
	s := slipSearch{puzzle: puzzle, seen: seen, moves: moves[max(len(moves)-recentMoves, 0):], regrips: regripsTo(seen)}
	s.start = expected.Apply(s.moves.Inverse())
	for p, sticker := range seen {
		if p := cube.Position(p); sticker != cube.Unknown && p != p.Face().Center() {
			s.evidence = append(s.evidence, p)
		}
	}
	s.slips = possibleSlips(s.moves)
	for _, slip := range s.slips {
		s.endings = append(s.endings, append(cube.Sequence{slip.Made}, s.moves[slip.next(s.moves):]...).Permutation())
	}
	s.finish(&s.start, new(s.moves.Permutation()), nil)
	for count := 1; count <= 2 && len(s.found) == 0; count++ {
		s.try(s.start, 0, count, make([]Slip, 0, count))
	}
	return s.found
}

// slipSearch tries slips by brute force.
type slipSearch struct {
	puzzle      cube.Puzzle
	start, seen cube.Cube
	evidence    []cube.Position // the stickers that were seen, but for the centres
	regrips     regrips
	moves       cube.Sequence
	slips       []Slip
	endings     []cube.Permutation // of each slip with the moves after it

	found []Diagnosis
}

// next returns the index of the first move that was made after the slip.
func (s Slip) next(moves cube.Sequence) int {
	if s.Meant == (cube.Move{}) {
		return len(moves) - s.Ago
	}
	return len(moves) - s.Ago + 1
}

// possibleSlips lists what may go wrong: a move is left out, turned by another amount or made with another layer, or
// there is a turn too many. The likeliest come first, because of two slips with one effect the first is reported.
func possibleSlips(moves cube.Sequence) (slips []Slip) {
	for i, meant := range slices.Backward(moves) {
		ago := len(moves) - i
		slips = append(slips, Slip{Ago: ago, Meant: meant})
		for _, layer := range append([]cube.Layer{meant.Layer}, mistakenFor(meant.Layer)...) {
			for _, quarters := range []int32{1, -1, 2} {
				if layer != meant.Layer || (quarters-meant.Quarters)%4 != 0 {
					slips = append(slips, Slip{ago, meant, cube.Move{Layer: layer, Quarters: quarters}})
				}
			}
		}
	}
	for ago := range len(moves) + 1 {
		for _, layer := range []cube.Layer{cube.U, cube.R, cube.F, cube.D, cube.L, cube.B, cube.X, cube.Y, cube.Z} {
			for _, quarters := range []int32{1, -1} {
				slips = append(slips, Slip{Ago: ago, Made: cube.Move{Layer: layer, Quarters: quarters}})
			}
		}
	}
	return slips
}

// mistakenFor returns the layers that a person may turn in place of one.
func mistakenFor(meant cube.Layer) []cube.Layer {
	layers := []cube.Layer{cube.U, cube.R, cube.F, cube.D, cube.L, cube.B}
	switch {
	case meant.IsRotation():
		layers = []cube.Layer{cube.X, cube.Y, cube.Z}
	case meant >= cube.M:
		layers = []cube.Layer{cube.M, cube.E, cube.S}
	}
	return slices.DeleteFunc(layers, func(l cube.Layer) bool { return l == meant })
}

// try makes count more slips, in every possible way. The cube c is the one before the move with the index from.
func (s *slipSearch) try(c cube.Cube, from, count int, made []Slip) {
	var before [recentMoves + 1]cube.Cube
	before[from] = c
	for i := from; i < len(s.moves); i++ {
		before[i+1] = before[i].Turn(s.moves[i])
	}
	for i, slip := range s.slips {
		switch at := len(s.moves) - slip.Ago; {
		case at < from:
		case count == 1:
			s.finish(&before[at], &s.endings[i], append(made, slip))
		default:
			s.try(before[at].Turn(slip.Made), slip.next(s.moves), count-1, append(made, slip))
		}
	}
}

// finish keeps the slips if the ending takes c to a cube that looks like the one that was seen. Nearly none does, so
// it compares single stickers and does not turn the whole cube.
func (s *slipSearch) finish(c *cube.Cube, ending *cube.Permutation, slips []Slip) {
	way := s.regrips[c[ending[cube.Up.Center()]]][c[ending[cube.Front.Center()]]]
	differs := func(p cube.Position) bool { return s.seen[p] != c[ending[way.effect[p]]] }
	if way != nil && !slices.ContainsFunc(s.evidence, differs) {
		s.keep(c.Permute(ending), way.rotations, slips)
	}
}

// keep notes slips that end in a cube, unless the puzzle refuses them or likelier ones end there too.
func (s *slipSearch) keep(c cube.Cube, rotations cube.Sequence, slips []Slip) {
	c = c.Apply(rotations)
	if slices.ContainsFunc(s.found, func(d Diagnosis) bool { return d.Cube == c }) {
		return
	}
	made := slices.Concat(withSlips(s.moves, slips), rotations)
	if _, err := s.puzzle.Apply(s.start, made); err != nil {
		return
	}
	first := len(s.moves)
	if len(slips) > 0 {
		first -= slips[0].Ago
	}
	s.found = append(s.found, Diagnosis{slices.Clone(slips), c, slices.Concat(s.moves[first:].Inverse(), made[first:])})
}

// withSlips returns the moves as they were made.
func withSlips(moves cube.Sequence, slips []Slip) cube.Sequence {
	made := slices.Clone(moves)
	for _, slip := range slices.Backward(slips) {
		i := len(moves) - slip.Ago
		if slip.Meant != (cube.Move{}) {
			made = slices.Delete(made, i, i+1)
		}
		if slip.Made != (cube.Move{}) {
			made = slices.Insert(made, i, slip.Made)
		}
	}
	return made
}

// A regrip is rotations, with their effect.
type regrip struct {
	rotations cube.Sequence
	effect    cube.Permutation
}

// regrips has a regrip for each orientation of a cube, indexed by the centres on top and in front.
type regrips [cube.Faces][cube.Faces]*regrip

// regripsTo returns the regrips that lead from each orientation to that of c.
func regripsTo(c cube.Cube) (h regrips) {
	for orientation := range cube.Orientations {
		rotations := orientation.Rotations()
		g := regrip{rotations, rotations.Permutation()}
		held := c.Apply(g.rotations.Inverse())
		top := held[cube.Up.Center()]
		front := held[cube.Front.Center()]
		if top < cube.Faces && front < cube.Faces {
			h[top][front] = &g
		}
	}
	return h
}
