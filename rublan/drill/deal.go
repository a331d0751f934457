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
	"github.com/cubemaze/cubemaze/cube/solver"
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
	// Solved reports whether a cube, however it is held, has reached what the problem asks for.
	Solved func(context.Context, cube.Cube) bool
}

// Setup returns the grip and the scramble together.
func (p Problem) Setup() cube.Sequence { return slices.Concat(p.Grip, p.Scramble) }

// Deal returns a cube as the method brings it to this stage: the earlier ones are solved, and this one is not.
func (s *Stage) Deal(ctx context.Context, rng *rand.Rand) (Problem, error) {
	runner := newRunner(s.program)
	var firstErr error
	for range maxDeals {
		t, err := runner.trace(ctx, cube.Random(rng), s)
		if ctx.Err() != nil {
			return Problem{}, ctx.Err()
		}
		firstErr = cmp.Or(firstErr, err)
		if t.hasRows() {
			if again, ok := runner.firstFitting(ctx, s, s.inUsualColors(t.start), trace.hasRows); ok {
				t = again
			}
			return t.problem(ctx, rng, Problem{Case: t.onlyCase(), Solved: s.isDone}, len(t.rows))
		}
	}
	return Problem{}, cmp.Or(firstErr, errors.New("the stage has nothing to do on any cube"))
}

// Deal returns a cube that shows the case, from any side. It takes a few milliseconds, however rare the case is.
func (c *Case) Deal(ctx context.Context, rng *rand.Rand) (Problem, error) {
	e := c.example(ctx, rng)
	p, err := e.problem(ctx, rng, Problem{Case: c.Text, Aim: e.rows[e.row].Aim, Solved: c.stage.isDone}, e.lastRowOf(e.row)+1)
	p.Moves = merged(p.Moves) // the script's turn to its standard view may undo the algorithm's first
	if p.Rest.Turns() > 1 {   // the case leaves more of its stage to do
		after := cube.Solved().Apply(slices.Concat(p.Setup(), p.Moves))
		p.Solved = func(ctx context.Context, now cube.Cube) bool {
			return now.Apply(now.Upright()) == after.Apply(after.Upright()) || c.stage.isDone(ctx, now)
		}
	}
	return p, err
}

// Sample returns a cube that shows the case, from any side, as [Case.Deal] does but without a scramble.
func (c *Case) Sample(ctx context.Context, rng *rand.Rand) cube.Cube {
	e := c.example(ctx, rng)
	return e.start.Apply(movesOf(e.rows[:e.firstRowOf(e.row)]))
}

// DealWhole returns a uniformly random cube, to be scrambled as in a competition. It has no answer.
func DealWhole(ctx context.Context, rng *rand.Rand) (Problem, error) {
	moves, err := solver.Scramble(ctx, rng)
	return Problem{Scramble: moves, Solved: func(_ context.Context, c cube.Cube) bool { return c.IsSolved() }}, err
}

// isDone reports whether the method turns nothing on a cube in this stage, nor before it.
func (s *Stage) isDone(ctx context.Context, c cube.Cube) bool {
	if s.whole || c.IsSolved() {
		return c.IsSolved()
	}
	needed := s.method.stages[:slices.Index(s.method.stages, s)+1]
	recorded, err := newRunner(s.program).Stages(ctx, c)
	reached := err == nil
	for _, r := range recorded {
		if r.Turned && slices.ContainsFunc(needed, func(stage *Stage) bool { return stage.Name == r.Name }) {
			return false
		}
		reached = reached || r.Name == s.Name
	}
	return reached
}

// Solve returns how the method does the stage on a cube, with turns merged.
func (s *Stage) Solve(ctx context.Context, c cube.Cube) (solution.Solution, error) {
	t, err := newRunner(s.program).trace(ctx, c, s)
	if err != nil || !t.hasRows() {
		return solution.Solution{}, err
	}
	solved := solution.Arrange(s.program.Puzzle(), t.start, t.rows)
	solved.Rows = joinLiningUp(solved.Rows)
	solved.Grip = slices.Concat(c.Upright(), gripOf(t.start), solved.Grip).Merged() // earlier stages may have rotated it
	return solved, nil
}

// example returns a new example that starts with the case. If the method allows none, it returns a recorded one.
func (c *Case) example(ctx context.Context, rng *rand.Rand) example {
	runner := newRunner(c.stage.program)
	order := rng.Perm(len(c.examples))
	for _, i := range order {
		candidates := c.candidates(ctx, runner, rng, c.examples[i])
		if t, ok := runner.firstFitting(ctx, c.stage, candidates, c.comesFirst); ok {
			return example{t, c.rowIn(t)}
		}
	}
	return c.examples[order[0]]
}

// candidates returns cubes that should show the case as an example does, the best first.
//
// The example's moves, undone on a random cube on which the stage is finished, leave nothing else to do and
// make a new cube each time. Failing that, there is the example's own cube just before the case.
func (c *Case) candidates(ctx context.Context, runner *runner, rng *rand.Rand, e example) []cube.Cube {
	first := e.firstRowOf(e.row)
	own := e.start.Apply(movesOf(e.rows[:first]))
	fallbacks := append(c.stage.inUsualColors(own), own)
	other, _ := runner.trace(ctx, cube.Random(rng), c.stage)
	if !other.hasRows() {
		return fallbacks
	}
	finished := other.start.Apply(movesOf(other.rows))
	caseMoves := movesOf(e.rows[first : e.lastRowOf(e.row)+1])
	fresh := finished.Apply(caseMoves.Inverse())
	turned := fresh.Turn(cube.Move{Layer: cube.U, Quarters: rng.Int32N(4)})
	return slices.Concat(c.stage.inUsualColors(turned), c.stage.inUsualColors(fresh), fallbacks)
}

func (c *Case) rowIn(t trace) int {
	return slices.IndexFunc(t.rows, func(row solution.Row) bool { return row.Text == c.Text })
}

// comesFirst reports whether the case is the first thing that a stage does.
func (c *Case) comesFirst(t trace) bool {
	row := c.rowIn(t)
	return row >= 0 && t.firstRowOf(row) == 0 && t.lastRowOf(row) < len(t.rows)
}

// joinLiningUp gives the moves of a row without a text, which only line a case up, to the next row of its stage.
func joinLiningUp(rows []solution.Row) (joined []solution.Row) {
	var waiting cube.Sequence
	for i, row := range rows {
		waiting = append(waiting, row.Moves...)
		if row.Text == "" && i+1 < len(rows) && rows[i+1].Stage == row.Stage {
			continue
		}
		row.Moves = merged(waiting)
		joined = append(joined, row)
		waiting = nil
	}
	return joined
}

// problem completes p with the grip, the scramble and the moves. The first rows are the answer, and the others the rest.
func (t trace) problem(ctx context.Context, rng *rand.Rand, p Problem, rows int) (_ Problem, err error) {
	p.Grip = gripOf(t.start)
	p.Moves = movesOf(t.rows[:rows])
	p.Rest = movesOf(t.rows[rows:])
	p.Scramble, err = scramble(ctx, rng, recolored(t.start, t.start, nil), p.Moves)
	return p, err
}

// DealGoal returns a random cube with a shortest way to a goal. It is held with the centre of the face bottom down.
func DealGoal(ctx context.Context, rng *rand.Rand, target *goal.Goal, bottom cube.Face) (p Problem, err error) {
	p.Grip = gripWith[bottom]
	c := cube.Random(rng)
	p.Solved = func(_ context.Context, now cube.Cube) bool {
		return target.Holds(now) || target.Holds(now.Apply(slices.Concat(now.Upright(), gripWith[bottom])))
	}
	if p.Moves, err = ShortestWay(ctx, c, target); err != nil {
		return p, err
	}
	p.Scramble, err = scramble(ctx, rng, c, p.Moves)
	return p, err
}

// ShortestWay returns a shortest way to a goal, or none if it takes too long to find.
func ShortestWay(ctx context.Context, c cube.Cube, target *goal.Goal) (cube.Sequence, error) {
	moves, err := search.Solve(ctx, c, target, search.Options{Effort: goalEffort})
	if _, gaveUp := errors.AsType[*search.GaveUpError](err); gaveUp {
		return nil, nil
	}
	return moves, err
}
