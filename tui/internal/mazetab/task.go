package mazetab

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/job"
)

// A task is long work whose result will replace the maze.
type task struct {
	job.Job
	label   string
	percent int64
}

func (t *task) state() string { return fmt.Sprintf("%s %d%%", t.label, t.percent) }

// progress takes how much of a task is done. The total may be an estimate.
type progress func(done, total int64)

// start runs work in place of any other.
func (t *task) start(ctx context.Context, label string, work func(context.Context, progress) job.Finish) tea.Cmd {
	t.label, t.percent = label, 0
	return t.StartReporting(ctx, func(ctx context.Context, report job.Report) job.Finish {
		return work(ctx, func(done, total int64) {
			report(func() { t.percent = min(100*done/max(total, 1), 99) })
		})
	})
}
