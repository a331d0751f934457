package review

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
)

// A Stage is the moves with which a solve reached one goal.
type Stage struct {
	// Name is the method's name for the stage, such as "cross" or "cmll". Without a method, it is the line's
	// comment, or else "line" and the number of the line within the solution.
	Name string
	// Case is the name of the case that the stage began with, if it has one.
	Case  string
	Moves cube.Sequence
	// Also says what the stage did beyond its own goal, such as "pair 1". It is empty if it did no more.
	Also string
	// Best is a shortest way from the same cube to all that the stage did, if HasBest is set.
	// It begins with the solver's own rotations, so that the two can be compared.
	Best    cube.Sequence
	HasBest bool

	query *query // nil without a method
}

// A query is what the search needs to find a stage's shortest way.
type query struct {
	// rotations are those that the solver made before the stage's first turn.
	rotations cube.Sequence
	// regrip leads from there to start, which is held as the method holds it.
	regrip cube.Sequence
	start  cube.Cube
	// The search aims at goal and the loose pieces together.
	goal  *goal.Goal
	loose []string
	moves string
}

// describe returns the stage that some moves made from a cube.
func (m *match) describe(index int, from cube.Cube, moves cube.Sequence, name Namer) Stage {
	matched := m.stages[index]
	firstTurn := max(slices.IndexFunc(moves, isTurn), 0)
	q := &query{rotations: moves[:firstTurn], goal: goals()[matched.furthest.goal].Narrow(matched.held)}
	if merged := q.rotations.Merged(); len(merged) < len(q.rotations) {
		q.rotations = merged
	}
	q.start, q.regrip = m.hold(from.Apply(q.rotations))
	q.moves = m.searchMoves(matched.step, slices.Concat(q.regrip.Inverse(), moves[firstTurn:]))
	stage := Stage{Name: matched.step.name, Moves: moves, query: q}
	if len(moves) == 0 {
		return stage
	}
	q.loose = m.loosePieces(index)
	stage.Case = m.caseOf(index, q.start, name)
	also := m.alsoReached(index)
	if len(q.loose) > 0 {
		also = append(also, english.Plural(len(q.loose), "loose piece", ""))
	}
	stage.Also = english.WordSeries(also, "and")
	return stage
}

// alsoReached names the later goals that hold at the end of a stage.
func (m *match) alsoReached(index int) []string {
	matched := m.stages[index]
	var names []string
	for _, later := range m.stages[index:] {
		if later.end == matched.end {
			names = append(names, later.step.name)
		}
	}
	return slices.Compact(append(names, matched.furthest.name))[1:]
}

// searchMoves returns the step's usual moves together with those that the solver made, so that the shortest way is
// never longer than the solver's.
func (m *match) searchMoves(s *step, made cube.Sequence) string {
	made = made.WithoutRotations()
	if s.moves == "" || !m.method.sliceTurns && slices.ContainsFunc(made, movesCentres) {
		return "U R F D L B"
	}
	layers := strings.Fields(s.moves)
	for _, move := range made {
		layers = append(layers, move.Layer.String())
	}
	slices.Sort(layers)
	return strings.Join(slices.Compact(layers), " ")
}

// loosePieces returns the pieces of the blocks that a stage leaves solved beyond its goal, and that stay so, such
// as the corners of a beginner's first layer. So few that they may be luck do not count.
func (m *match) loosePieces(index int) []string {
	if index == len(m.stages)-1 { // nothing shows whether they would stay
		return nil
	}
	matched := m.stages[index]
	blocks := goals()[m.method.blocks]
	excluded := goals()[matched.furthest.goal].Narrow(matched.held).Placed()
	for _, later := range m.stages[index:] {
		excluded = append(excluded, blocks.Wrong(later.held)...)
	}
	loose := slices.DeleteFunc(blocks.Placed(), func(piece string) bool { return slices.Contains(excluded, piece) })
	if len(loose) == 0 || len(loose) <= m.luckyPieces(index) {
		return nil
	}
	return loose
}

// luckyPieces returns how many loose pieces a stage may well leave solved by chance.
func (m *match) luckyPieces(index int) int {
	const shortestInsertion = 3
	switch {
	case index > 0 && m.loosePieces(index-1) != nil:
		return 0 // the solver is keeping them
	case index > 0:
		return 1
	case m.countHolding("cross upto(D)", m.cubes[:max(m.stages[0].end-shortestInsertion, 0)]) > 0:
		return 0 // a pseudo-cross was there before, so the rest of the stage was for them
	}
	return 3
}

// caseOf names the case that a stage began with, or a cross that came with pairs, as cubers do: "xxcross".
func (m *match) caseOf(index int, start cube.Cube, name Namer) string {
	matched := m.stages[index]
	switch {
	case strings.HasSuffix(matched.step.name, "cross"):
		pairs := 0
		for _, later := range m.stages[index+1:] {
			if later.end == matched.end && later.step.cases == "f2l" {
				pairs++
			}
		}
		prefix := m.method.crossPrefix + strings.Repeat("x", pairs)
		if prefix == "" {
			return ""
		}
		return prefix + matched.step.name
	case name == nil || matched.step.cases == "":
		return ""
	case matched.step.cases == "f2l":
		return pairCase(start, matched.held, name)
	}
	return name(matched.step.cases, start)
}

// pairCase names the case of the pair that was solved between two cubes, if that was just one.
func pairCase(start, end cube.Cube, name Namer) string {
	if !holds("cross", start) {
		return ""
	}
	var cases []string
	for quarters := range int32(4) {
		y := cube.Move{Layer: cube.Y, Quarters: quarters}
		if holds("fr", end.Turn(y)) && !holds("fr", start.Turn(y)) {
			cases = append(cases, name("f2l", start.Turn(y)))
		}
	}
	if len(cases) != 1 {
		return ""
	}
	return cases[0]
}

// FindBest searches for the stage's shortest way. For the longest PLLs that takes some ten seconds.
// If the search gives up, or the solve has no method, the stage stays without one.
func (s *Stage) FindBest(ctx context.Context) error {
	if s.query == nil {
		return nil
	}
	best, err := s.query.solve(ctx)
	if _, gaveUp := errors.AsType[*search.GaveUpError](err); gaveUp {
		return nil
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s.Name, err)
	}
	s.Best = best
	s.HasBest = true
	return nil
}

func (q *query) solve(ctx context.Context) (cube.Sequence, error) {
	whole, err := goal.Parse("reached "+strings.Join(q.loose, " "), goal.Names{"reached": q.goal})
	if err != nil {
		return nil, err
	}
	moves, err := search.ParseMoves(q.moves)
	if err != nil {
		return nil, err
	}
	way, err := search.Solve(ctx, q.start, whole, search.Options{Moves: moves})
	if err != nil || len(way) == 0 {
		return nil, err
	}
	inSolversGrip := slices.Concat(q.regrip, way).WithoutRotations().WithClockwiseHalves()
	return slices.Concat(q.rotations, inSolversGrip), nil
}
