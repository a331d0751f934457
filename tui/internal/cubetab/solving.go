package cubetab

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Solver is a way to solve.
type Solver struct {
	Name    string // ends "Solution by", and is kept with a painted cube's solution
	How     string // its answer to "Solve how?"
	Summary string
	Solve   guide.Solver
	// Slow leaves it to the quick solver to find the way on after a wrong turn.
	Slow bool
}

func (s Solver) title() string { return "Solution by " + s.Name }

// solving is the mode in which a solver is at work, off the update loop. It also has the ways to choose a solver.
type solving struct {
	panelMode

	search   guide.Search
	title    string
	lastGoal string // is offered again
}

// solve starts a solver on the cube as it stands, and follows its answer.
func (s *solving) solve(solver Solver) tea.Cmd {
	m := s.m
	start := m.Cube()
	return s.run(solver, start, func(found solution.Solution) {
		switch {
		case len(found.Rows) > 0:
			g := guide.New(m.host, m.board.Puzzle(), start, found, s.afterWrongTurn(solver))
			g.Say(strings.TrimSpace(s.search.Verdict() + " Make each move, then press n."))
			m.following.begin(g, solver)
		case start.IsSolved():
			m.host.Notify("The cube is solved already")
		default:
			m.host.Notify("There is no move to make")
		}
	})
}

// run starts a solver on any cube. Unless it fails or is stopped, the mode is left and take gets the solution.
func (s *solving) run(solver Solver, start cube.Cube, take func(solution.Solution)) tea.Cmd {
	m := s.m
	m.enter(s)
	s.title = solver.title()
	return s.search.Run(m.host.Context(), solver.Solve, m.board.Puzzle(), start, func(rows []solution.Row, err error) {
		warnings := s.search.Warnings()
		m.leave()
		if err != nil {
			m.host.Fail("No solution", err)
		} else {
			take(solution.Arrange(m.board.Puzzle(), start, rows))
		}
		for _, warning := range warnings {
			m.ide.Output.Remark(warning)
			m.host.Notify(warning) // there is no output beside a solution
		}
	})
}

func (s *solving) actions() []tab.Action {
	take := tab.Action{Keys: []string{"enter"}, Name: "Take the solution as it stands", Hint: "take it", Off: !s.search.HasBest(), Run: tab.Do(s.search.TakeBest)}
	return append(tab.Group("Solution", true, take, s.m.leaveAction("Stop solving", "stop")), s.viewActions()...)
}

func (*solving) status() string              { return "solving" }
func (s *solving) content() cubepane.Content { return cubepane.ReadOnly(s.m.ide) }
func (s *solving) close()                    { s.search.Stop() }

func (s *solving) view(th *theme.Theme) tab.View {
	return s.viewPanel(th, safe.Line(s.title), s.status(), func(th *theme.Theme, width, _ int) string {
		return s.search.View(th, width)
	})
}

// quickest returns the puzzle's own solver.
func (s *solving) quickest() Solver {
	return Solver{Name: "the solver", How: "Quickly", Summary: "few moves, without reasons", Solve: guide.Whole(s.m.puzzle.Solve)}
}

// afterWrongTurn returns the solver that takes over when the user's turns leave a solution.
func (s *solving) afterWrongTurn(solver Solver) guide.Solver {
	if solver.Slow {
		return s.quickest().Solve
	}
	return solver.Solve
}

func (s *solving) byScript(source rublan.Source, how, summary string) Solver {
	return Solver{Name: source.Name, How: how, Summary: summary, Solve: guide.Script(source, load.Used, s.m.options.MaxSteps)}
}

// solvers returns each way to solve once: the first method, which is for newcomers, the solvers, the other methods,
// and the open script unless it is one of those.
func (s *solving) solvers() []Solver {
	open := s.m.ide.Script.Source()
	isListed := false
	var all []Solver
	for _, method := range methods.For(s.m.puzzle.Kind) {
		source := rublan.Source{Name: method.Name, Text: method.Text}
		isListed = isListed || source.Name == open.Name && source.Text == open.Text
		all = append(all, s.byScript(source, "By "+method.Name, method.Summary))
	}
	if len(all) > 0 {
		all[0].How = "Step by step"
		all[0].Summary = "with the reason for each move (" + all[0].Name + ")"
	}
	all = slices.Insert(all, min(len(all), 1), append([]Solver{s.quickest()}, s.m.variant.Solvers(s.m.options.Tables)...)...)
	if !isListed {
		all = append(all, s.byScript(open, "By this script", open.Name))
	}
	return all
}

// solverNamed finds the solver of a kept solution. If that is gone, as a script that is no longer open is,
// the quickest one goes on in its name.
func (s *solving) solverNamed(name string) Solver {
	for _, solver := range slices.Backward(s.solvers()) { // an edited method wins over the built-in one
		if solver.Name == name {
			return solver
		}
	}
	return Solver{Name: name, Solve: s.quickest().Solve}
}

func (s *solving) askHow() {
	var items []dialog.Item
	for _, solver := range s.solvers() {
		items = append(items, dialog.Item{Text: solver.How, Detail: solver.Summary, Words: solver.Name, Run: func() (tea.Cmd, error) { return s.solve(solver), nil }})
	}
	if s.m.puzzle.TurnsFreely() {
		items = append(items, dialog.Item{Text: "As far as a goal", Detail: "the shortest way to a cross or any other stage", Run: func() (tea.Cmd, error) {
			s.askGoal()
			return nil, nil
		}})
	}
	s.m.host.Show(dialog.Menu("Solve how?", items))
}

func (s *solving) askGoal() {
	const help = "As after SOLVE in a script: cross, xcross HOLD any, 2x2x3, eoline, f2l WITH R U, DF DFR, or a GOAL of this script"
	s.m.host.Show(dialog.Prompt("Solve as far as", help, cmp.Or(s.lastGoal, "cross"), func(text string) (tea.Cmd, error) {
		text = strings.TrimSpace(text)
		source, loader := s.goalScript(text)
		_, diagnostics := rublan.Compile(source, rublan.Options{Puzzle: s.m.board.Puzzle(), Load: loader})
		if fault, ok := errors.AsType[*rublan.Error](diagnostics.Err()); ok {
			return nil, goalError{fault}
		}
		s.lastGoal = text
		return s.solve(Solver{Name: "the search", Solve: guide.Script(source, loader, s.m.options.MaxSteps)}), nil
	}))
}

// goalScript returns a script of one SOLVE line. It uses the open script, if that has goals to give.
func (s *solving) goalScript(line string) (rublan.Source, rublan.Loader) {
	source := rublan.Source{Name: "the goal", Text: "MACRO main\nSOLVE " + line + "\nENDMACRO\n"}
	if program := s.m.ide.Script.Program(); program != nil && len(program.Goals()) > 0 {
		source.Text = "USE this\n" + source.Text
	}
	own := s.m.ide.Script.Source()
	return source, func(from, name string) (rublan.Source, error) {
		if from == source.Name {
			return own, nil
		}
		return load.Used(from, name)
	}
}

// goalError is a fault in a typed goal, without the place in a script that the user never saw.
type goalError struct{ fault *rublan.Error }

func (e goalError) Error() string { return e.fault.Reason }

func (e goalError) Excerpt() (line string, column int) { return e.fault.Excerpt() }
