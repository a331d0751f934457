package trainer

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/kept"
)

// A record is all the times of a drill's stage, with the figures of those that count now.
type record struct {
	results   []drill.Result
	figures   drill.Figures
	standings []drill.Standing
}

// sumUp counts the times of some cases or, without any, those of the whole stage.
func (r *record) sumUp(cases []*drill.Case) {
	counts := map[string]bool{"": len(cases) == 0}
	for _, c := range cases {
		counts[c.Text] = true
	}
	r.figures = drill.Summarise(slices.DeleteFunc(slices.Clone(r.results), func(result drill.Result) bool { return !counts[result.Case] }))
	r.standings = drill.Standings(r.results)
}

func resultOf(t kept.Time) drill.Result {
	switch t.Penalty {
	case kept.DNF:
		return drill.Result{Case: t.Case, Time: drill.DNF}
	case kept.PlusTwo:
		return drill.Result{Case: t.Case, Time: t.Took + 2*time.Second}
	default:
		return drill.Result{Case: t.Case, Time: t.Took}
	}
}

// recall reads the subject's earlier times, and puts them before any that are made meanwhile.
func (t *Trainer) recall() tea.Cmd {
	memory, s := t.host.Memory(), t.subject
	return t.reading.Start(t.host.Context(), func(context.Context) job.Finish {
		times, err := memory.Times(s.method, s.stage)
		earlier := make([]drill.Result, len(times))
		for i, time := range times {
			earlier[i] = resultOf(time)
		}
		return func() tea.Cmd {
			if err != nil {
				t.warning = err.Error()
				t.host.Notify(t.warning)
			}
			t.record.results = append(earlier, t.record.results...)
			t.record.sumUp(t.subject.chosen)
			return nil
		}
	})
}
