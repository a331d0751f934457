package trainer

import (
	"context"
	"path/filepath"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file has the drill's times: the names that they are kept under, and their figures.

// goalMethod stands for the method in the times of a goal, whose text stands for the stage.
const goalMethod = "goal"

// ownerName returns what stands for a script in the file of times: the name of one that is built in or was never
// saved, and else its whole path, which tells it from other scripts of its name.
func ownerName(script string) string {
	if _, builtIn := methods.Find(script); builtIn {
		return script
	}
	absolute, err := filepath.Abs(script)
	if err != nil {
		return script
	}
	path, err := filepath.EvalSymlinks(absolute)
	if err != nil {
		return script
	}
	return path
}

// goalOwner is [goalMethod], unless the goal names one of a script's own.
func goalOwner(target *goal.Goal, script string, own goal.Names) string {
	endsName := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	for _, word := range strings.FieldsFunc(target.String(), endsName) {
		if own[word] != nil {
			return goalMethod + " of " + ownerName(script)
		}
	}
	return goalMethod
}

// timesOf returns what a new attempt at a case is kept as. The case is empty for the whole stage.
func (s subject) timesOf(caseText string) *times.Subject {
	return &times.Subject{Method: safe.Line(s.owner), Stage: safe.Line(s.stage), Case: safe.Line(caseText)}
}

// includes reports whether kept times belong to the subject. Those under the bare name of the drilled script do too,
// since the first release kept all times so.
func (s subject) includes(kept times.Subject) bool {
	return kept.Stage == safe.Line(s.stage) && (kept.Method == safe.Line(s.owner) || kept.Method == safe.Line(s.method))
}

// A history is all the attempts at a stage, with the figures of those at the chosen cases.
type history struct {
	attempts  []times.Attempt // oldest first
	figures   times.Figures
	standings []times.Standing
}

// add takes new attempts, or corrections of those that it has.
func (h *history) add(attempts ...times.Attempt) {
	h.attempts = times.History(append(h.attempts, attempts...))
}

// summarise works out the figures of some cases or, without any, those of the whole stage.
func (h *history) summarise(cases []*drill.Case) {
	counts := map[string]bool{"": len(cases) == 0}
	for _, c := range cases {
		counts[safe.Line(c.Text)] = true
	}
	var results []times.Result
	for _, attempt := range h.attempts {
		if counts[attempt.Case] {
			results = append(results, attempt.Result())
		}
	}
	h.figures = times.Summarise(results)
	h.standings = times.Standings(h.attempts)
}

// loadHistory reads the subject's earlier attempts, and joins them with any that are made meanwhile.
func (t *Trainer) loadHistory() tea.Cmd {
	memory := t.host.Memory()
	wanted := t.subject.includes
	return t.reading.Start(t.host.Context(), func(context.Context) job.Finish {
		earlier, err := memory.Times(wanted)
		return func() tea.Cmd {
			if err != nil {
				t.warnings = append(t.warnings, err.Error())
				t.showWarnings()
			}
			meanwhile := t.history.attempts
			t.history.attempts = earlier
			t.history.add(meanwhile...)
			t.history.summarise(t.subject.chosen)
			return nil
		}
	})
}
