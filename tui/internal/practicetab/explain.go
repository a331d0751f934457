package practicetab

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// explain shows how the method solves an attempt's scramble.
func (t *timer) explain(attempt times.Attempt) tea.Cmd {
	s := t.m.subject
	solve := s.solve
	title := attempt.Result().String()
	if attempt.Dated() {
		title += attempt.When.Local().Format(" · 2 Jan 2006, 15:04")
	}
	if s.Goal == "" {
		title += " · as " + filepath.Base(s.methodName()) + " solves it"
	}
	return t.solving.Start(t.m.host.Context(), func(ctx context.Context) job.Finish {
		scramble, err := cube.Parse(attempt.Scramble, nil)
		if err == nil && len(scramble) == 0 {
			err = errors.New("this time was kept without its scramble")
		}
		start := cube.Solved().Apply(scramble)
		var solved solution.Solution
		if err == nil {
			solved, err = solve(ctx, start)
		}
		if err != nil {
			return t.m.failure("No solution", err)
		}
		passages := []dialog.Passage{
			passage("Scramble", scramble.String(), false),
			passage("Then hold", solution.GripInWords(start.Apply(solved.Grip), s.rules.Scheme), true),
		}
		passages = append(passages, stagePassages(solved, s.stageName)...)
		return tab.Do(func() {
			if !t.running() { // the dialog would take the Space that stops the timer
				t.m.host.Show(dialog.Reader(title, passages, -1))
			}
		})
	})
}

// stagePassages lists each stage's heading and rows. Rows without a heading get the given one.
func stagePassages(solved solution.Solution, heading string) (passages []dialog.Passage) {
	if len(solved.Rows) == 0 {
		return []dialog.Passage{passage("", "There is nothing to do, or no way was found in time.", false)}
	}
	for rows := solved.Rows; len(rows) > 0; {
		end := slices.IndexFunc(rows, func(row solution.Row) bool { return row.Stage != rows[0].Stage })
		if end < 0 {
			end = len(rows)
		}
		stage := solution.Solution{Rows: rows[:end]}
		rows = rows[end:]
		if name := stage.Rows[0].Stage; name != "" {
			heading = name
		}
		line := fmt.Sprintf("%s, %s", safe.Line(heading), english.Plural(stage.Moves().Counts().HTM, "turn", ""))
		passages = append(passages, dialog.Passage{Text: line, Draw: func(th *theme.Theme, width int) []string { return theme.Paragraph(th.Accent.Bold(true), line, width) }})
		for _, row := range stage.Rows {
			if len(row.Moves) > 0 {
				passages = append(passages, passage(row.Text, algsheet.Notation(row.Moves), true))
			}
		}
	}
	return passages
}

// passage sets a label beside its text.
func passage(label, text string, attached bool) dialog.Passage {
	return dialog.Passage{Text: label + " " + text, Attached: attached, Draw: func(th *theme.Theme, width int) []string {
		const widestLabel = 26
		labelWidth := min(width/3, widestLabel)
		labels := theme.Paragraph(th.Muted, label, labelWidth-1)
		texts := theme.Wrap(text, width-labelWidth)
		return strings.Split(beside(theme.Fit(strings.Join(labels, "\n"), labelWidth, len(labels)), strings.Join(texts, "\n")), "\n")
	}}
}
