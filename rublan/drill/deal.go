package drill

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/cube/solution"
)

const (
	// maxDeals is how many cubes are tried for one on which a stage has something to do.
	maxDeals = 1000
	// goalEffort bounds the search for a goal's shortest way to about two seconds.
	goalEffort = 30_000_000
)

// A Problem is a cube to practise on.
type Problem struct {
	// Grip rotates a solved cube, and Scramble is the face turns that are then made.
	Grip, Scramble cube.Sequence
	// Case is its name, if it is one case. Aim names the pieces to solve, if the script does.
	Case, Aim string
	// Moves are the method's for the case, and Rest are those with which it would finish the stage.
	// For a goal they are a shortest way, or none if the search gave up.
	Moves, Rest cube.Sequence
}

// Setup returns the grip and the scramble together.
func (p Problem) Setup() cube.Sequence { return slices.Concat(p.Grip, p.Scramble) }

// Deal returns a cube as the method brings it to this stage: the earlier ones are solved, and this one is not.
func (s *Stage) Deal(ctx context.Context, rng *rand.Rand) (Problem, error) {
	runner := newRunner(s.program)
	var firstErr error
	for range maxDeals {
		t, err := runner.take(ctx, cube.Random(rng), s)
		if ctx.Err() != nil {
			return Problem{}, ctx.Err()
		}
		firstErr = cmp.Or(firstErr, err)
		if len(t.rows) > 0 {
			if again, ok := runner.retake(ctx, inGrip(centred(t.start), s.grip), s); ok {
				t = again
			}
			return t.problem(ctx, rng, Problem{Case: t.onlyCase()}, len(t.rows))
		}
	}
	return Problem{}, cmp.Or(firstErr, errors.New("the stage has nothing to do on any cube"))
}

// onlyCase returns the text of a stage's one algorithm, or "" if it has more.
func (t take) onlyCase() string {
	i := slices.IndexFunc(t.rows, isAlgorithm)
	if i < 0 || slices.ContainsFunc(t.rows[i+1:], isAlgorithm) {
		return ""
	}
	for i > 0 && len(t.rows[i-1].Moves) == 0 {
		i--
	}
	return t.rows[i].Text
}

// Deal returns a cube that shows the case, from any side. It takes a few milliseconds, however rare the case is.
func (c *Case) Deal(ctx context.Context, rng *rand.Rand) (Problem, error) {
	e := c.examples[rng.IntN(len(c.examples))].nearest(ctx, c)
	p, err := e.problem(ctx, rng, Problem{Case: c.Text, Aim: e.rows[e.row].Aim}, e.lastRowOf(e.row)+1)
	p.Moves = p.Moves.Merged() // the script's turn to its standard view may undo the algorithm's first
	return p, err
}

// nearest moves an example's start up to its case, and gives it the stage's usual colours. A script may depend on
// colours or on what it saw earlier, so each change stands only if the script still comes to the case.
func (e example) nearest(ctx context.Context, c *Case) example {
	runner, near := newRunner(c.stage.program), e.start.Apply(movesOf(e.rows[:e.firstRowOf(e.row)]))
	for _, start := range []cube.Cube{inGrip(centred(near), c.stage.grip), inGrip(near, c.stage.grip), near, inGrip(e.start, c.stage.grip)} {
		t, ok := runner.retake(ctx, start, c.stage)
		row := slices.IndexFunc(t.rows, func(row solution.Row) bool { return row.Text == c.Text })
		if ok && row >= 0 && t.lastRowOf(row) < len(t.rows) {
			return example{t, row}
		}
	}
	return e
}

// retake reports whether the method brings a cube to the stage as it is.
func (r *runner) retake(ctx context.Context, c cube.Cube, stage *Stage) (take, bool) {
	t, err := r.take(ctx, c, stage)
	return t, err == nil && len(t.rows) > 0 && t.start == c
}

// problem completes p with the scramble, and with the moves of the first rows.
func (t take) problem(ctx context.Context, rng *rand.Rand, p Problem, rows int) (_ Problem, err error) {
	p.Grip, p.Moves, p.Rest = gripOf(t.start), movesOf(t.rows[:rows]), movesOf(t.rows[rows:])
	p.Scramble, err = scramble(ctx, rng, inGrip(t.start, nil), p.Moves)
	return p, err
}

// movesOf merges within each row, so that an algorithm stays whole.
func movesOf(rows []solution.Row) (moves cube.Sequence) {
	for _, row := range rows {
		moves = append(moves, row.Moves.Merged()...)
	}
	return moves
}

// DealGoal returns a random cube with a shortest way to a goal. It is held with the centre of the face bottom down.
func DealGoal(ctx context.Context, rng *rand.Rand, target *goal.Goal, bottom cube.Face) (p Problem, err error) {
	p.Grip = gripWith[bottom]
	c := cube.Random(rng)
	p.Moves, err = search.Solve(ctx, c, target, search.Options{Effort: goalEffort})
	if _, gaveUp := errors.AsType[*search.GaveUpError](err); err != nil && !gaveUp {
		return p, err
	}
	p.Scramble, err = scramble(ctx, rng, c, p.Moves)
	return p, err
}
