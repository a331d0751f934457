// Package review splits a solve that someone wrote down into the stages of its method.
package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/cube/solution"
)

// A Review is a solve, split into the stages of its method.
type Review struct {
	// Method is "cfop" or "roux", or empty if no stage of either is reached.
	Method string
	Solved bool
	// Stages are those that were reached, and Rest is the moves after the last of them.
	Stages []Stage
	Rest   cube.Sequence

	lines []solution.Row
}

// A Stage is the moves with which a solve reached one goal.
type Stage struct {
	// Name is "cross", "pair 1" to "pair 4", "oll" or "pll"; or "first block", "second block", "cmll" or "lse".
	Name string
	// Case is the name of the case that the stage began with, if it has one.
	Case  string
	Moves cube.Sequence
	// Best is a shortest way from the same cube to the same goal, rotations first, if HasBest is set.
	// It counts face turns for CFOP and slice turns for Roux.
	Best    cube.Sequence
	HasBest bool

	task task
}

// A task is what the search needs to know of a stage.
type task struct {
	grip        cube.Sequence
	held        cube.Cube // the stage's first cube, after grip
	goal, moves string
}

// A Namer names the case on a cube that is held for a stage, which is "f2l" (for the front right pair), "oll", "pll"
// or one of Roux's. It returns "" if it knows none.
type Namer func(stage string, c cube.Cube) string

// Review splits the solve into stages. The method and the colours are found from the cube, and not from the
// comments: they are those under which the most pieces are in place for the longest. Name may be nil.
func (r *Reconstruction) Review(name Namer) Review {
	if name == nil {
		name = func(string, cube.Cube) string { return "" }
	}
	moves := r.moves()
	cubes := []cube.Cube{r.Start}
	for _, move := range moves {
		cubes = append(cubes, cubes[len(cubes)-1].Turn(move))
	}
	best := bestReading(cubes)
	review, start := Review{Solved: cubes[len(moves)].IsSolved(), lines: r.Lines}, 0
	for i, end := range best.ends {
		step := best.method.steps[i]
		stage := Stage{Name: step.name, Moves: moves[start:end:end]}
		// The shortest way starts in the grip that the solver took, so that the two can be compared.
		turn := start + max(slices.IndexFunc(stage.Moves, isTurn), 0)
		stage.task, stage.Case = step.plan(span{best.home, cubes[turn], cubes[end], moves[turn:end]}, name)
		stage.task.grip = slices.Concat(moves[start:turn], stage.task.grip).Merged()
		review.Method, review.Stages, start = best.method.name, append(review.Stages, stage), end
	}
	review.Rest = moves[start:]
	return review
}

// FindBest searches for the stage's shortest way. For the longest PLLs that takes some ten seconds.
// If the search gives up, the stage stays without one.
func (s *Stage) FindBest(ctx context.Context) error {
	best, err := s.task.solve(ctx)
	if _, gaveUp := errors.AsType[*search.GaveUpError](err); err != nil && !gaveUp {
		return fmt.Errorf("%s: %w", s.Name, err)
	}
	s.Best, s.HasBest = best, err == nil
	return nil
}

func (t task) solve(ctx context.Context) (cube.Sequence, error) {
	target, goalErr := goal.Parse(t.goal, nil)
	moves, movesErr := search.ParseMoves(t.moves)
	if err := cmp.Or(goalErr, movesErr); err != nil {
		return nil, err
	}
	way, err := search.Solve(ctx, t.held, target, search.Options{Moves: moves})
	if err != nil || len(way) == 0 {
		return nil, err
	}
	return slices.Concat(t.grip, way), nil
}

// Length counts moves as the method's users do: in slice turns for Roux, and otherwise in face turns.
func (r *Review) Length(moves cube.Sequence) int {
	if r.Method == roux.name {
		return moves.Counts().STM
	}
	return moves.Counts().HTM
}

// Verdict says in a few words how the solve ends.
func (r *Review) Verdict() string {
	switch {
	case r.Solved:
		return "the cube ends solved"
	case len(r.Stages) == 0:
		return "the cube ends unsolved, and no stage of CFOP or Roux is reached"
	default:
		return "the cube ends unsolved: the last stage that is reached is " + r.Stages[len(r.Stages)-1].Name
	}
}

// Rows returns the solve to be followed: a row for each written line, and two where a stage ends within one.
func (r *Review) Rows() (rows []solution.Row) {
	lines := slices.Clone(r.lines)
	for _, stage := range append(slices.Clone(r.Stages), Stage{Name: "unfinished", Moves: r.Rest}) {
		heading := strings.TrimSuffix(stage.Name+": "+stage.Case, ": ")
		var note string
		if stage.HasBest {
			note = fmt.Sprintf("%s; the shortest is %d: %v", english.Plural(r.Length(stage.Moves), "turn", ""), r.Length(stage.Best), stage.Best)
		}
		for left := len(stage.Moves); left > 0; {
			line := &lines[0]
			n := min(left, len(line.Moves))
			if n > 0 {
				rows = append(rows, solution.Row{Stage: heading, Note: note, Text: line.Text, Moves: line.Moves[:n:n]})
			}
			line.Moves, left = line.Moves[n:], left-n
			if len(line.Moves) == 0 {
				lines = lines[1:]
			}
		}
	}
	return rows
}

func isTurn(move cube.Move) bool { return !move.Layer.IsRotation() }
