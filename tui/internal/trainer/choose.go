package trainer

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/solver"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/load"
)

// This file has the menus that choose what is drilled.

// A subject is what is drilled.
type subject struct {
	method, stage string
	owner         string        // what its times are kept under
	deal          dealer        // of the whole stage, which is drilled unless some cases are chosen
	cases         []*drill.Case // all that the stage has
	chosen        []*drill.Case
}

type dealer func(context.Context, *rand.Rand) (drill.Problem, error)

// majorCases returns the cases that take more than one turn, or all of them if none does.
func (s subject) majorCases() []*drill.Case {
	major := slices.DeleteFunc(slices.Clone(s.cases), func(c *drill.Case) bool { return c.Minor })
	if len(major) == 0 {
		return s.cases
	}
	return major
}

// OpenMethod finds a script's stages, and asks for one.
func (t *Trainer) OpenMethod(rules cube.Puzzle, source rublan.Source) tea.Cmd {
	t.rules = rules
	t.subject.method = filepath.Base(source.Name)
	options := load.ScriptOptions(rules)
	return t.dealing.Start(t.host.Context(), func(ctx context.Context) job.Finish {
		analysis := editing.Analyze(source, options)
		if analysis.Program == nil {
			return t.failure(analysis.Diagnostics.Err())
		}
		method, err := drill.New(ctx, analysis.Program, usualBottom(rules))
		if err != nil {
			return t.failure(err)
		}
		return func() tea.Cmd {
			if len(analysis.Diagnostics) > 0 {
				t.warnings = append(t.warnings, analysis.Diagnostics[0].Reason)
			}
			t.chooseStage(method, source.Name)
			return t.dealing.Start(t.host.Context(), warmUp)
		}
	})
}

// warmUp has the solver build its tables, so that the first scramble is as quick as the others.
func warmUp(ctx context.Context) job.Finish {
	_, _ = solver.Scramble(ctx, rand.New(rand.NewPCG(0, 0))) // it fails only if it is stopped
	return nil
}

// OpenGoal drills the way from a random cube to a goal, which may name a script's own goals.
func (t *Trainer) OpenGoal(rules cube.Puzzle, target *goal.Goal, script string, own goal.Names) tea.Cmd {
	t.rules = rules
	t.subject.method = goalMethod
	return t.open(goalOwner(target, script, own), target.String(), func(ctx context.Context, rng *rand.Rand) (drill.Problem, error) {
		return drill.DealGoal(ctx, rng, target, usualBottom(rules))
	})
}

// usualBottom is white, on which most people make their cross.
func usualBottom(rules cube.Puzzle) cube.Face { return rules.Scheme.Face(cube.White) }

func (t *Trainer) failure(err error) job.Finish {
	return func() tea.Cmd {
		t.host.Fail("No drill", err)
		return nil
	}
}

func (t *Trainer) chooseStage(method *drill.Method, script string) {
	open := func(stage *drill.Stage) tea.Cmd {
		return t.open(ownerName(method.Owner(stage, script)), stage.Name, stage.Deal)
	}
	var items []dialog.Item
	for _, stage := range method.Stages() {
		items = append(items, dialog.Item{Text: stage.Name, Detail: stage.Heading, Run: func() (tea.Cmd, error) {
			work := tea.Batch(open(stage), t.findCases(stage))
			if stage.Prints {
				t.chooseCases()
			}
			return work, nil
		}})
	}
	whole := method.Whole()
	items = append(items, dialog.Item{Text: whole.Name, Run: func() (tea.Cmd, error) { return open(whole), nil }})
	t.host.Show(dialog.Menu("Drill which stage of "+t.subject.method, items))
}

// open starts the drill of a whole stage. That waits neither for its cases nor for its earlier times.
func (t *Trainer) open(owner, stage string, deal dealer) tea.Cmd {
	t.subject.owner = owner
	t.subject.stage = stage
	t.subject.deal = deal
	t.host.OnSpaceRelease(t.holdSpace)
	return tea.Batch(t.loadHistory(), t.restart(nil))
}

// findCases finds a stage's cases in a job. Its few tenths of a second pass while the user reads a menu.
func (t *Trainer) findCases(stage *drill.Stage) tea.Cmd {
	return t.finding.Start(t.host.Context(), func(ctx context.Context) job.Finish {
		found, err := stage.Cases(ctx)
		return func() tea.Cmd {
			t.subject.cases = found
			if err != nil {
				t.host.Fail("No cases", err)
			}
			choice := t.pendingChoice
			if choice == nil {
				return nil
			}
			return tea.Batch(t.restart(nil), t.withCases(choice))
		}
	})
}

// withCases does something that needs the stage's cases, as soon as they are found.
func (t *Trainer) withCases(do func() tea.Cmd) tea.Cmd {
	switch {
	case t.finding.Running():
		t.dealing.Stop()
		t.step = waiting
		t.problem = drill.Problem{}
		t.pendingChoice = do
		return nil
	case len(t.subject.cases) == 0:
		t.host.Notify("No line that the stage prints names a case, so it is drilled whole")
		return nil
	default:
		return do()
	}
}

func (t *Trainer) chooseCases() {
	later := func(do func() tea.Cmd) func() (tea.Cmd, error) {
		return func() (tea.Cmd, error) { return t.withCases(do), nil }
	}
	t.host.Show(dialog.Menu("Drill which cases of "+t.subject.stage, []dialog.Item{
		{Text: "all cases", Detail: "one at a time, the slow ones more often", Run: later(func() tea.Cmd { return t.restart(t.subject.majorCases()) })},
		{Text: "some cases", Detail: "tick them in a list", Run: later(t.tickCases)},
		t.drillItem("the whole stage", "as it comes in a solve", nil),
	}))
}

// drillItem returns a menu item that drills some cases or, with none, the whole stage.
func (t *Trainer) drillItem(text, detail string, cases []*drill.Case) dialog.Item {
	return dialog.Item{Text: text, Detail: detail, Run: func() (tea.Cmd, error) { return t.restart(cases), nil }}
}

func (t *Trainer) tickCases() tea.Cmd {
	var items []dialog.Item
	var ticked []int
	standings := map[string]string{}
	for _, standing := range t.history.standings {
		standings[standing.Case] = describe(standing)
	}
	keepTicks := len(t.subject.chosen) < len(t.subject.majorCases()) // after "all cases" the list starts empty
	for i, c := range t.subject.cases {
		items = append(items, dialog.Item{Text: c.Text, Detail: standings[c.Text]})
		if keepTicks && slices.Contains(t.subject.chosen, c) {
			ticked = append(ticked, i)
		}
	}
	t.host.Show(dialog.Checklist("Cases to drill", items, ticked, func(ticked []int) (tea.Cmd, error) {
		if len(ticked) == 0 {
			return nil, errors.New("tick a case with Space")
		}
		var chosen []*drill.Case
		for _, i := range ticked {
			chosen = append(chosen, t.subject.cases[i])
		}
		return t.restart(chosen), nil
	}))
	return nil
}

// listCases shows the cases by time, and drills the one that is chosen.
func (t *Trainer) listCases() {
	var items []dialog.Item
	for _, standing := range t.history.standings {
		if i := slices.IndexFunc(t.subject.cases, func(c *drill.Case) bool { return c.Text == standing.Case }); i >= 0 {
			items = append(items, t.drillItem(standing.Case, describe(standing), t.subject.cases[i:i+1]))
		}
	}
	t.host.Show(dialog.Menu("Slowest first; Enter drills that case alone", items))
}

func describe(s times.Standing) string {
	text := fmt.Sprintf("%7s  %s", s.Mean, english.Plural(s.Count, "attempt", ""))
	if s.DNFs > 0 {
		text += ", " + english.Plural(s.DNFs, "DNF", "DNFs")
	}
	return text
}
