package cubetab

import (
	"context"
	"errors"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/review"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/load"
)

// This file has the ways to a solve that someone made, which is followed like a solution.

func (a *assistant) askReview() {
	const help = "Paste a scramble with its solution on the lines below, or a link of alg.cubing.net, CubeDB or Twizzle. o opens a file with one."
	a.host.Show(askLines("Review a solve", help, func(text string, _ bool) error { return a.review(text) }))
}

// isSolve tells a pasted solve from moves to be made: it is a link, it has labels, or it solves its first line.
func (a *assistant) isSolve(text string) bool {
	if !a.puzzle.ordinary() {
		return false
	}
	if review.HasLink(text) {
		return true
	}
	solve, err := review.Read(text)
	_, notMoves := cube.Parse(text, nil)
	if err != nil { // one with a slip of the pen is read further as a solve than as moves
		return faultyLine(err) > faultyLine(notMoves) && notMoves != nil && !cube.LooksLikeState(text)
	}
	return notMoves != nil || solve.Start.Apply(solution.Solution{Rows: solve.Lines}.Moves()).IsSolved()
}

// faultyLine returns the line of a mistake in moves, or 0.
func faultyLine(err error) int {
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		return syntax.Line
	}
	return 0
}

// reviewFile reports whether a file holds a solve, and if so follows it or tells of its mistake.
func (a *assistant) reviewFile(path string) bool {
	if isScript, _ := load.IsScript(path); isScript || !a.puzzle.ordinary() {
		return false
	}
	file, err := userfile.Read(path, review.MaxBytes)
	if err != nil {
		return false
	}
	err = a.review(file.Text)
	if err != nil && a.isSolve(file.Text) {
		a.host.Fail("No review", err)
		return true
	}
	return err == nil
}

// review follows a solve as it was made. The shortest ways join it when they are found.
func (a *assistant) review(text string) error {
	solve, err := review.Read(text)
	if err != nil {
		return err
	}
	reviewed := solve.Review(cases.In)
	a.leave()
	a.board.set(state{solve.Start, cube.Western}, "A solve to review") // scrambles are written for those colours
	a.solver, a.heading = a.puzzle.quickest(), "Review of a solve"
	a.guide = guide.New(a.host, a.board.rules, solve.Start, solution.Solution{Rows: reviewed.Rows()}, a.solver.Solve)
	a.begin(following)
	if !reviewed.Solved {
		a.tell(reviewed.Verdict())
	}
	a.tell(solve.Note)
	a.guide.Annotate(func(ctx context.Context, found func([]solution.Row)) error {
		for i := range reviewed.Stages {
			if err := reviewed.Stages[i].FindBest(ctx); err != nil {
				return err
			}
			found(reviewed.Rows())
		}
		return nil
	})
	return nil
}
