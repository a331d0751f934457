package guide

import (
	"context"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Progress is how far a solver has come.
type Progress struct {
	What  string  // what it is doing
	Share float64 // of that which is done, from 0 to 1; 0 if it cannot tell
	// Warnings are all the trouble so far that has not stopped the solver.
	Warnings []string
}

// Search is a solver at work. The zero value is idle.
type Search struct {
	job      job.Job
	progress Progress
}

// Run starts the solver, and calls done on the update loop unless the search is stopped first.
func (s *Search) Run(ctx context.Context, solver Solver, puzzle cube.Puzzle, c cube.Cube, done func([]solution.Row, error)) tea.Cmd {
	s.progress = Progress{What: "Solving"}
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

// Warnings returns those that the solver last reported.
func (s *Search) Warnings() []string { return s.progress.Warnings }

// View shows what the solver last reported.
func (s *Search) View(look *theme.Theme, width int) string {
	progress := s.progress
	view := lipgloss.Wrap(progress.What+"…", width, "")
	if progress.Share > 0 {
		view += "\n" + look.Accent.Render(render.Bar{Max: 1, Width: width}.Draw(progress.Share))
	}
	paragraphs := []string{view}
	for _, warning := range progress.Warnings {
		paragraphs = append(paragraphs, lipgloss.Wrap(look.Warning.Render(safe.Line(warning)), width, ""))
	}
	return strings.Join(append(paragraphs, look.Muted.Render("Esc stops it.")), "\n\n")
}
