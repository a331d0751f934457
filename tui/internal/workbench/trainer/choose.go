package trainer

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// goalMethod stands for the method in the times of a goal, whose text stands for the stage.
const goalMethod = "goal"

// A subject is what is drilled. Its method and stage name its times.
type subject struct {
	method, stage string
	// deal deals the whole stage. That is drilled unless some of its cases are chosen.
	deal          func(context.Context, *rand.Rand) (drill.Problem, error)
	cases, chosen []*drill.Case
}

// usual returns the cases that are worth drilling, unless that leaves none.
func (s subject) usual() []*drill.Case {
	if worthy := slices.DeleteFunc(slices.Clone(s.cases), func(c *drill.Case) bool { return c.Minor }); len(worthy) > 0 {
		return worthy
	}
	return s.cases
}

// OpenMethod finds a script's stages, and asks for one.
func (t *Trainer) OpenMethod(rules cube.Puzzle, source rublan.Source) tea.Cmd {
	t.rules, t.subject.method = rules, source.Name
	options := userfile.ScriptOptions(rules)
	return t.work.Start(t.host.Context(), func(ctx context.Context) job.Finish {
		program, diagnostics := rublan.Compile(source, options)
		if program == nil {
			return t.failure(diagnostics.Err())
		}
		method, err := drill.New(ctx, program, usualBottom(rules))
		if err != nil {
			return t.failure(err)
		}
		misfits := cases.Check(program)
		return func() tea.Cmd {
			if len(misfits) > 0 {
				t.warning = misfits[0].Reason
			}
			t.chooseStage(method)
			return nil
		}
	})
}

// OpenGoal drills the way from a random cube to a goal.
func (t *Trainer) OpenGoal(rules cube.Puzzle, target *goal.Goal) tea.Cmd {
	t.rules = rules
	deal := func(ctx context.Context, rng *rand.Rand) (drill.Problem, error) {
		return drill.DealGoal(ctx, rng, target, usualBottom(rules))
	}
	return t.open(subject{method: goalMethod, stage: target.String(), deal: deal}, noCases)
}

// usualBottom is white, on which most people make their cross.
func usualBottom(rules cube.Puzzle) cube.Face { return rules.Scheme.Face(cube.White) }

func (t *Trainer) failure(err error) job.Finish {
	return func() tea.Cmd {
		t.host.Fail("No drill", err)
		return nil
	}
}

func (t *Trainer) chooseStage(method *drill.Method) {
	item := func(stage *drill.Stage, findCases caseFinder) dialog.Item {
		return dialog.Item{Text: stage.Name, Detail: stage.Heading, Run: func() (tea.Cmd, error) {
			return t.open(subject{method: t.subject.method, stage: stage.Name, deal: stage.Deal}, findCases), nil
		}}
	}
	var items []dialog.Item
	for _, stage := range method.Stages() {
		items = append(items, item(stage, stage.Cases))
	}
	t.host.Show(dialog.Menu("Drill which stage of "+t.subject.method, append(items, item(method.Whole(), noCases))))
}

type caseFinder func(context.Context) ([]*drill.Case, error)

func noCases(context.Context) ([]*drill.Case, error) { return nil, nil }

// open finds a subject's cases and starts the drill. That does not wait for its earlier times, however many they are.
func (t *Trainer) open(s subject, findCases caseFinder) tea.Cmd {
	t.subject, t.record = s, record{}
	return tea.Batch(t.recall(), t.work.Start(t.host.Context(), func(ctx context.Context) job.Finish {
		found, err := findCases(ctx)
		if err != nil {
			return t.failure(err)
		}
		return func() tea.Cmd {
			t.subject.cases = found
			if len(found) > 0 {
				t.chooseCases()
			}
			return t.restart(nil)
		}
	}))
}

func (t *Trainer) chooseCases() {
	all := t.subject.usual()
	t.host.Show(dialog.Menu("Drill which cases of "+t.subject.stage, []dialog.Item{
		t.choice("all "+english.Plural(len(all), "case", ""), "one at a time, the slow ones more often", all),
		{Text: "some cases", Detail: "tick them in a list", Run: func() (tea.Cmd, error) {
			t.tickCases()
			return nil, nil
		}},
		t.choice("the whole stage", "as it comes in a solve", nil),
	}))
}

func (t *Trainer) choice(text, detail string, cases []*drill.Case) dialog.Item {
	return dialog.Item{Text: text, Detail: detail, Run: func() (tea.Cmd, error) { return t.restart(cases), nil }}
}

func (t *Trainer) tickCases() {
	var (
		items  []dialog.Item
		ticked []int
	)
	standings := map[string]string{}
	for _, standing := range t.record.standings {
		standings[standing.Case] = describe(standing)
	}
	some := len(t.subject.chosen) < len(t.subject.usual()) // after "all", nobody wants to untick the rest
	for i, c := range t.subject.cases {
		items = append(items, dialog.Item{Text: c.Text, Detail: standings[c.Text]})
		if some && slices.Contains(t.subject.chosen, c) {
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
}

// listCases shows the cases by time, and drills the one that is chosen.
func (t *Trainer) listCases() {
	var items []dialog.Item
	for _, standing := range t.record.standings {
		if i := slices.IndexFunc(t.subject.cases, func(c *drill.Case) bool { return c.Text == standing.Case }); i >= 0 {
			items = append(items, t.choice(standing.Case, describe(standing), t.subject.cases[i:i+1]))
		}
	}
	t.host.Show(dialog.Menu("Slowest first; Enter drills that case alone", items))
}

func describe(s drill.Standing) string {
	text := fmt.Sprintf("%7s  %s", clock(s.Mean), english.Plural(s.Count, "attempt", ""))
	if s.DNFs > 0 {
		text += ", " + english.Plural(s.DNFs, "DNF", "DNFs")
	}
	return text
}
