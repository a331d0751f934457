package cubetab

import (
	"context"
	"errors"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/review"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/load"
)

// This file reads a solve that someone has made, from a prompt, a paste or a file. It is followed like a solution.

func (m *Model) askReview() {
	const help = "Paste a scramble with its solution on the lines below, or a link of alg.cubing.net, CubeDB or Twizzle. o opens a file with one."
	m.host.Show(askLines("Review a solve", help, func(text string, _ bool) error { return m.review(text) }))
}

// isSolve tells a pasted solve from moves to be made: it is a link, it has labels, or it solves its first line.
func (m *Model) isSolve(text string) bool {
	if !m.puzzle.TurnsFreely() {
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
	return notMoves != nil || solve.Solves()
}

// faultyLine returns the line of a mistake in moves, or 0.
func faultyLine(err error) int {
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		return syntax.Line
	}
	return 0
}

// holdsSolve reports whether a file of some kind is to be reviewed. A solve with a slip of the pen may look like a note.
func (m *Model) holdsSolve(path string, kind load.Kind) bool {
	if kind == load.Note {
		file, err := userfile.Read(path, review.MaxBytes)
		return err == nil && m.isSolve(file.Text)
	}
	return kind == load.Solve && m.puzzle.TurnsFreely()
}

func (m *Model) reviewFile(path string) error {
	file, err := userfile.Read(path, review.MaxBytes)
	if err != nil {
		return err
	}
	return m.review(file.Text)
}

// review follows a solve as it was made. The shortest ways join it when they are found.
func (m *Model) review(text string) error {
	if err := load.CheckSolve("", text); err != nil {
		return err
	}
	solve, err := review.Read(text)
	if err != nil {
		return err
	}
	reviewed := solve.Review(cases.In)
	m.leave()
	m.ide.Set(cubepane.State{Cube: solve.Start, Scheme: solve.Scheme, OwnColors: true}, "A solve to review")
	solver := m.solving.quickest()
	g := guide.New(m.host, m.board.Puzzle(), solve.Start, solution.Solution{Rows: reviewed.Rows()}, solver.Solve)
	m.following.open(g, solver, "Review of a solve")
	if !reviewed.Solved {
		m.following.sayNote(reviewed.Verdict())
	}
	m.following.sayNote(solve.Note)
	g.Annotate(func(ctx context.Context, found func([]solution.Row)) error {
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
