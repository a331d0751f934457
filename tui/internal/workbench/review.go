package workbench

import (
	"context"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/tui/internal/workbench/guide"
	"github.com/cubemaze/cubemaze/tui/userfile"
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
	if solution.HasLink(text) {
		return true
	}
	solve, err := solution.ReadReconstruction(text)
	if err != nil {
		return false
	}
	_, notMoves := cube.Parse(text, nil)
	return notMoves != nil || solve.Start.Apply(solution.Solution{Rows: solve.Lines}.Moves()).IsSolved()
}

// reviewFile reports whether a file holds a solve, and if so follows it.
func (a *assistant) reviewFile(path string) bool {
	if isScript, _ := userfile.IsScript(path); isScript || !a.puzzle.ordinary() {
		return false
	}
	file, err := userfile.Read(path, solution.MaxReconstruction)
	return err == nil && a.review(file.Text) == nil
}

// review follows a solve as it was made. The shortest ways join it when they are found.
func (a *assistant) review(text string) error {
	solve, err := solution.ReadReconstruction(text)
	if err != nil {
		return err
	}
	review := solve.Review(cases.In)
	a.leave()
	a.board.set(state{solve.Start, cube.Western}, "A solve to review") // scrambles are written for those colours
	a.solver, a.heading = a.puzzle.quickest(), "Review of a solve"
	a.guide = guide.New(a.host, a.board.rules, solve.Start, solution.Solution{Rows: review.Rows()}, a.solver.Solve)
	a.begin(following)
	if !review.Solved {
		a.tell(review.Verdict())
	}
	a.tell(solve.Note)
	a.guide.Annotate(func(ctx context.Context, found func([]solution.Row)) error {
		for i := range review.Stages { // one at a time, for the last may take far longer than all the others
			stage := review
			stage.Stages = review.Stages[i : i+1]
			if err := stage.FindBest(ctx); err != nil {
				return err
			}
			review.Stages[i] = stage.Stages[0]
			found(review.Rows())
		}
		return nil
	})
	return nil
}
