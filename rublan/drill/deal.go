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
		if t.hasRows() {
			if again, ok := runner.retake(ctx, s, s.inUsualColours(t.start), take.hasRows); ok {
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
	e := c.example(ctx, rng)
	p, err := e.problem(ctx, rng, Problem{Case: c.Text, Aim: e.rows[e.row].Aim}, e.lastRowOf(e.row)+1)
	p.Moves = p.Moves.Merged() // the script's turn to its standard view may undo the algorithm's first
	return p, err
}

// example returns one that opens with the case. If the method allows none, it is one of those that were watched.
func (c *Case) example(ctx context.Context, rng *rand.Rand) example {
	runner, order := newRunner(c.stage.program), rng.Perm(len(c.examples))
	for _, i := range order {
		starts := c.starts(ctx, runner, rng, c.examples[i])
		if t, ok := runner.retake(ctx, c.stage, starts, c.opens); ok {
			return example{t, c.rowIn(t)}
		}
	}
	return c.examples[order[0]]
}

// starts proposes cubes that are like an example, the best first.
//
// The example's moves, taken back from a random cube on which the stage is finished, leave nothing else to do and
// make a new cube each time. Failing that, there is the example's own cube just before the case.
func (c *Case) starts(ctx context.Context, runner *runner, rng *rand.Rand, e example) []cube.Cube {
	first := e.firstRowOf(e.row)
	own := e.start.Apply(movesOf(e.rows[:first]))
	starts := append(c.stage.inUsualColours(own), own)
	other, _ := runner.take(ctx, cube.Random(rng), c.stage)
	if !other.hasRows() {
		return starts
	}
	fresh := other.start.Apply(movesOf(other.rows)).Apply(movesOf(e.rows[first : e.lastRowOf(e.row)+1]).Inverse())
	turned := fresh.Turn(cube.Move{Layer: cube.U, Quarters: rng.Int32N(4)})
	return slices.Concat(c.stage.inUsualColours(turned), c.stage.inUsualColours(fresh), starts)
}

func (c *Case) rowIn(t take) int {
	return slices.IndexFunc(t.rows, func(row solution.Row) bool { return row.Text == c.Text })
}

// opens reports whether the case is the first thing that a stage does.
func (c *Case) opens(t take) bool {
	row := c.rowIn(t)
	return row >= 0 && t.firstRowOf(row) == 0 && t.lastRowOf(row) < len(t.rows)
}

// retake returns the first wanted take of a cube that the method brings to the stage as it is. A script may depend on
// colours or on what it saw earlier, so only a run can tell whether a changed cube will do.
func (r *runner) retake(ctx context.Context, stage *Stage, cubes []cube.Cube, wanted func(take) bool) (take, bool) {
	for _, c := range cubes {
		t, err := r.take(ctx, c, stage)
		if err == nil && t.start == c && wanted(t) {
			return t, true
		}
	}
	return take{}, false
}

// problem completes p with the scramble, and with the moves of the first rows.
func (t take) problem(ctx context.Context, rng *rand.Rand, p Problem, rows int) (_ Problem, err error) {
	p.Grip, p.Moves, p.Rest = gripOf(t.start), movesOf(t.rows[:rows]), movesOf(t.rows[rows:])
	p.Scramble, err = scramble(ctx, rng, recoloured(t.start, t.start, nil), p.Moves)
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
