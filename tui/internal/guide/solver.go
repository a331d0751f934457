package guide

import (
	"context"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/record"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// A Solver finds the rows that solve a cube. It runs off the update loop, and stops when ctx is done.
// One that takes long may call report, from any goroutine.
type Solver func(ctx context.Context, puzzle cube.Puzzle, c cube.Cube, report func(Progress)) ([]solution.Row, error)

// Whole makes a Solver of one that knows no stages.
func Whole(solve func(context.Context, cube.Cube) (cube.Sequence, error)) Solver {
	return func(ctx context.Context, _ cube.Puzzle, c cube.Cube, _ func(Progress)) ([]solution.Row, error) {
		moves, err := solve(ctx, c)
		return []solution.Row{{Moves: moves}}, err
	}
}

// Script returns the Solver that compiles a script and runs it.
func Script(source rublan.Source, loader rublan.Loader, maxSteps int64) Solver {
	return func(ctx context.Context, puzzle cube.Puzzle, c cube.Cube, _ func(Progress)) ([]solution.Row, error) {
		options := load.ScriptOptions(puzzle)
		options.Load = loader
		program, diagnostics := rublan.Compile(source, options)
		if program == nil {
			return nil, diagnostics.Err()
		}
		return record.New(program, maxSteps).Rows(ctx, c)
	}
}

// Progress is how far a solver has come.
type Progress struct {
	What  string  // what it is doing
	Share float64 // of that which is done, from 0 to 1; 0 if it cannot tell
	// Best is a solution that the user may take without waiting, and Verdict says how good it is.
	Best    cube.Sequence
	Verdict string
	// Warnings are all the trouble so far that has not stopped the solver.
	Warnings []string
}

// Search is a solver at work. The zero value is idle.
type Search struct {
	job      job.Job
	progress Progress
	done     func([]solution.Row, error)
}

// Run starts the solver, and calls done on the update loop unless the search is stopped first.
func (s *Search) Run(ctx context.Context, solver Solver, puzzle cube.Puzzle, c cube.Cube, done func([]solution.Row, error)) tea.Cmd {
	s.progress = Progress{What: "Solving"}
	s.done = done
	return s.job.StartReporting(ctx, func(ctx context.Context, report job.Report) job.Finish {
		rows, err := solver(ctx, puzzle, c, func(p Progress) {
			report(func() { s.progress = p })
		})
		return tab.Do(func() { done(rows, err) })
	})
}

// Running reports whether the solver is at work.
func (s *Search) Running() bool { return s.job.Running() }

// Stop gives the search up.
func (s *Search) Stop() { s.job.Stop() }

// HasBest reports whether the solver has a solution to offer already.
func (s *Search) HasBest() bool { return s.Running() && len(s.progress.Best) > 0 }

// TakeBest ends the search as if that were its answer.
func (s *Search) TakeBest() {
	s.Stop()
	s.done([]solution.Row{{Moves: s.progress.Best}}, nil)
}

// Verdict returns what the solver last said of its solution, if anything.
func (s *Search) Verdict() string { return s.progress.Verdict }

// Warnings returns those that the solver last reported.
func (s *Search) Warnings() []string { return s.progress.Warnings }

// View shows what the solver last reported.
func (s *Search) View(th *theme.Theme, width int) string {
	progress := s.progress
	view := lipgloss.Wrap(progress.What+"…", width, "")
	if progress.Share > 0 {
		view += "\n" + th.Accent.Render(render.Bar{Max: 1, Width: width}.Draw(progress.Share))
	}
	paragraphs := []string{view}
	keys := "Esc stops it."
	if s.HasBest() {
		heading := th.Strong.Render("Best so far: " + english.Plural(len(progress.Best), "turn", ""))
		paragraphs = []string{heading + "\n" + lipgloss.Wrap(progress.Best.String(), width, ""), view}
		keys = "Enter takes it as it stands."
	}
	for _, warning := range progress.Warnings {
		paragraphs = append(paragraphs, lipgloss.Wrap(th.Warning.Render(safe.Line(warning)), width, ""))
	}
	return strings.Join(append(paragraphs, th.Muted.Render(keys)), "\n\n")
}
