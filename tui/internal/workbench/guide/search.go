package guide

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/player"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// Progress is how far a solver has come.
type Progress struct {
	What  string  // what it is doing
	Share float64 // of that which is done, from 0 to 1; 0 if it cannot tell
	// Warning is trouble that does not stop the solver. A report with one says nothing else.
	Warning string
}

// Search is one solver at work.
type Search struct {
	ctx    context.Context
	cancel context.CancelFunc

	mutex    sync.Mutex // guards what the solver reports
	progress Progress
	warnings []string
}

// NewSearch returns a search that ends with ctx at the latest.
func NewSearch(ctx context.Context) *Search {
	s := &Search{}
	s.ctx, s.cancel = context.WithCancel(ctx)
	s.report(Progress{What: "Solving"})
	return s
}

func (s *Search) report(p Progress) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if p.Warning != "" {
		s.warnings = append(s.warnings, p.Warning)
	} else {
		s.progress = p
	}
}

// Warnings returns those that the solver has reported.
func (s *Search) Warnings() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.warnings)
}

// Run starts the solver, and calls done on the update loop unless the search is stopped first.
func (s *Search) Run(solver Solver, c cube.Cube, done func([]solution.Row, error)) tea.Cmd {
	type answer struct {
		stages []solution.Row
		err    error
	}
	redraw := player.New(s.ctx, time.Second/10, nil, func(int) tea.Cmd { return nil })
	return tea.Batch(redraw.Play(), tab.Background(func() answer {
		stages, err := solver(s.ctx, c, s.report)
		return answer{stages, err}
	}, func(got answer) tea.Cmd {
		if s.ctx.Err() == nil {
			s.Stop()
			done(got.stages, got.err)
		}
		return nil
	}))
}

// Stop gives the search up.
func (s *Search) Stop() { s.cancel() }

// View shows what the solver last reported.
func (s *Search) View(look *theme.Theme, width int) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	progress := s.progress
	view := lipgloss.Wrap(progress.What+"…", width, "")
	if progress.Share > 0 {
		view += "\n" + look.Accent.Render(render.Bar{Max: 1, Width: width}.Draw(progress.Share))
	}
	paragraphs := []string{view}
	for _, warning := range s.warnings {
		paragraphs = append(paragraphs, lipgloss.Wrap(look.Warning.Render(userfile.Safe(warning)), width, ""))
	}
	return strings.Join(append(paragraphs, look.Muted.Render("Esc stops it.")), "\n\n")
}
