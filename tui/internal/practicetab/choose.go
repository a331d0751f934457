package practicetab

import (
	"context"
	"path/filepath"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/store"
)

// This file has the menus that choose what is drilled, and opens their choice.

func (m *Model) environment() environment {
	return environment{rules: m.draft().Puzzle, files: m.host.Memory().Store}
}

// open loads a subject and then goes on with it. If that fails, the present subject stays.
func (m *Model) open(r recipe, then func() tea.Cmd) tea.Cmd {
	return m.openOr(r, then, func(err error) job.Finish { return m.failure("No drill", err) })
}

// restore opens a drill with the cases that it had. If its script is gone, a whole solve takes its place.
func (m *Model) restore(r recipe) tea.Cmd {
	return m.openOr(r, m.resume, func(err error) job.Finish {
		return func() tea.Cmd {
			m.host.Notify("The last drill cannot be opened: " + err.Error())
			return m.open(recipe{}, m.timer.restart)
		}
	})
}

func (m *Model) openOr(r recipe, then func() tea.Cmd, fail func(error) job.Finish) tea.Cmd {
	e := m.environment()
	return m.loading.Start(m.host.Context(), func(ctx context.Context) job.Finish {
		s, err := e.loadSubject(ctx, r)
		if err != nil {
			return fail(err)
		}
		return func() tea.Cmd {
			m.subject = s
			m.page = m.timer
			m.timer.reset()
			if s.warning != "" {
				m.host.Notify(s.warning)
			}
			return tea.Batch(m.loadHistory(), then())
		}
	})
}

// resume drills the cases that the subject's recipe names.
func (m *Model) resume() tea.Cmd {
	s := m.subject
	if s.stage == nil || !s.AllCases && len(s.Cases) == 0 {
		return m.timer.restart()
	}
	return m.withCases(func() tea.Cmd {
		return m.drill(s.casesWhere(func(text string) bool { return s.AllCases || slices.Contains(s.Cases, text) }))
	})
}

// withCases does something that needs the stage's cases, as soon as they are found. Without any, the stage is drilled whole.
func (m *Model) withCases(do func() tea.Cmd) tea.Cmd {
	s := m.subject
	if s.charts != nil {
		return do()
	}
	return m.loading.Start(m.host.Context(), func(ctx context.Context) job.Finish {
		charts, err := findCharts(ctx, s.stage)
		return func() tea.Cmd {
			s.charts = charts
			switch {
			case err != nil:
				m.host.Fail("No cases", err)
			case len(charts) == 0:
				m.host.Notify("No line that the stage prints names a case, so it is drilled whole")
			default:
				return do()
			}
			return m.drillWhole()
		}
	})
}

// drill times some of the subject's cases or, with none, its whole stage. The next start opens on the same.
func (m *Model) drill(cases []*drill.Case) tea.Cmd {
	s := m.subject
	s.chosen = cases
	s.AllCases = len(cases) > 0 && len(cases) == len(s.charts)
	s.Cases = nil
	if !s.AllCases {
		for _, c := range cases {
			s.Cases = append(s.Cases, c.Text)
		}
	}
	last := s.Drill
	m.host.Memory().ChangeSettings(func(settings *store.Settings) { settings.Drill = last })
	m.page = m.timer
	return m.timer.restart()
}

func (m *Model) drillWhole() tea.Cmd { return m.drill(nil) }

func (m *Model) drillAllCases() tea.Cmd {
	return m.withCases(func() tea.Cmd { return m.drill(m.subject.allCases()) })
}

// showSheet gives a timer that has nothing to drill all the cases, for when the user goes back to it.
func (m *Model) showSheet() tea.Cmd {
	return m.withCases(func() tea.Cmd {
		if m.timer.idle() {
			m.host.Start(m.drill(m.subject.allCases()))
		}
		m.sheet.open()
		return nil
	})
}

func (m *Model) recogniseAllCases() tea.Cmd {
	return m.withCases(func() tea.Cmd { return m.recognise(m.subject.allCases()) })
}

// recognise gives the timer the same cases, so that they stay ticked.
func (m *Model) recognise(cases []*drill.Case) tea.Cmd {
	dealing := m.drill(cases)
	m.recognition.open(cases)
	return dealing
}

// stopLoading goes on with the present subject.
func (m *Model) stopLoading() tea.Cmd {
	m.loading.Stop()
	if m.timer.idle() {
		return m.timer.restart()
	}
	return nil
}

func item(text, detail string, run func() tea.Cmd) dialog.Item {
	return dialog.Item{Text: text, Detail: detail, Run: func() (tea.Cmd, error) { return run(), nil }}
}

// draftRecipe returns a recipe with the script that is open in the Cube tab.
func (m *Model) draftRecipe() recipe {
	source := m.draft().Source
	return recipe{Drill: store.Drill{Method: ownerName(source.Name)}, draft: &source}
}

// methodItems lists the scripts that can be drilled, with the present one first.
func (m *Model) methodItems(choose func(recipe) tea.Cmd) []dialog.Item {
	draft := m.draftRecipe()
	var items []dialog.Item
	add := func(text, detail string, r recipe) {
		row := item(text, detail, func() tea.Cmd { return choose(r) })
		if r.Method == m.subject.methodName() && (r.draft == nil) == (m.subject.draft == nil) {
			items = slices.Insert(items, 0, row)
		} else {
			items = append(items, row)
		}
	}
	for _, method := range methods.For(cube.Rubik) {
		add(method.Name, method.Summary, recipe{Drill: store.Drill{Method: method.Name}})
	}
	if path := m.subject.Method; filepath.IsAbs(path) && m.subject.draft == nil {
		add(filepath.Base(path), path, m.subject.ofMethod(""))
	}
	add("my script", draft.draft.Name+", as it stands in the Cube tab", draft)
	return items
}

func (m *Model) chooseDrill() {
	whole := item("whole solve", "by any method, with the times that you import", func() tea.Cmd {
		return m.open(m.subject.ofMethod(""), m.drillWhole)
	})
	aGoal := item("a goal", "a cross, a block or any other stage, against its shortest way", func() tea.Cmd {
		m.askGoal()
		return nil
	})
	m.host.Show(dialog.Menu("Drill what", slices.Concat([]dialog.Item{whole}, m.methodItems(m.chooseStage), []dialog.Item{aGoal})))
}

// chooseExplainer asks which method shows how a whole solve could have gone.
func (m *Model) chooseExplainer() {
	m.host.Show(dialog.Menu("Explain solves by which method", m.methodItems(func(r recipe) tea.Cmd { return m.open(r, m.drillWhole) })))
}

func (m *Model) askGoal() {
	const help = "Such as cross, xcross, eoline, first-block, DF DFR, or a GOAL of the Cube tab's script"
	m.host.Show(dialog.Prompt("Drill the way to", help, "cross", func(text string) (tea.Cmd, error) {
		r := m.draftRecipe()
		names := m.environment().goalNames(r)
		target, err := goal.Parse(text, names)
		if err != nil {
			return nil, err
		}
		if goalOwner(target, r.Method, names) == goalMethod { // it needs no script, so the user's method stays
			r = m.subject.ofMethod("")
		}
		r.Goal = text
		return m.open(r, m.drillWhole), nil
	}))
}

// withMethod reads a recipe's script in a job, and then does something with its stages.
func (m *Model) withMethod(r recipe, do func(*method)) tea.Cmd {
	e := m.environment()
	return m.loading.Start(m.host.Context(), func(ctx context.Context) job.Finish {
		found, err := e.loadMethod(ctx, r)
		if err != nil {
			return m.failure("No drill", err)
		}
		return func() tea.Cmd {
			do(found)
			return nil
		}
	})
}

func (m *Model) chooseStage(r recipe) tea.Cmd {
	return m.withMethod(r, func(found *method) {
		var items []dialog.Item
		for _, stage := range append(found.Stages(), found.Whole()) {
			items = append(items, item(stage.Name, stage.Heading, func() tea.Cmd {
				if !stage.Prints {
					return m.open(r.ofMethod(stage.Name), m.drillWhole)
				}
				m.chooseCases(r.ofMethod(stage.Name))
				return nil
			}))
		}
		m.host.Show(dialog.Menu("Drill which stage of "+filepath.Base(found.name), items))
	})
}

func (m *Model) chooseCases(r recipe) {
	opening := func(then func() tea.Cmd) func() tea.Cmd { return func() tea.Cmd { return m.open(r, then) } }
	m.host.Show(dialog.Menu("Drill which cases of "+r.Stage, []dialog.Item{
		item("all cases", "one at a time, the slow ones more often", opening(m.drillAllCases)),
		item("some cases", "tick them on a sheet of pictures", opening(m.showSheet)),
		item("recognition", "name each case from a random side", opening(m.recogniseAllCases)),
		item("the whole stage", "as it comes in a solve", opening(m.drillWhole)),
	}))
}

// chooseSheet shows the cases of the stage that is drilled, or else asks for a stage of the method.
func (m *Model) chooseSheet() tea.Cmd {
	if stage := m.subject.stage; stage != nil && stage.Prints {
		return m.showSheet()
	}
	r := m.subject.recipe
	return m.withMethod(r, func(found *method) {
		var items []dialog.Item
		for _, stage := range found.Stages() {
			if stage.Prints {
				items = append(items, item(stage.Name, stage.Heading, func() tea.Cmd { return m.open(r.ofMethod(stage.Name), m.showSheet) }))
			}
		}
		items = append(items, item("another method", "", func() tea.Cmd {
			m.chooseDrill()
			return nil
		}))
		m.host.Show(dialog.Menu("The cases of which stage of "+filepath.Base(found.name), items))
	})
}
