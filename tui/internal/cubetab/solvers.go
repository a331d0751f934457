package cubetab

import (
	"cmp"
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/load"
)

// This file has the ways to choose who solves the puzzle.

// scripts returns the open script and then the built-in methods, as solvers.
func (a *assistant) scripts() []Solver {
	solver := func(source rublan.Source, summary string) Solver {
		return Solver{Name: source.Name, Summary: summary, Solve: guide.Script(source, load.Used, a.maxSteps)}
	}
	all := []Solver{solver(a.board.ide.Script.Source(), "")}
	for _, method := range a.puzzle.methods() {
		all = append(all, solver(rublan.Source{Name: method.Name, Text: method.Text}, method.Summary))
	}
	return all
}

func (a *assistant) chooseMethod() {
	var items []dialog.Item
	for _, solver := range append(a.scripts(), a.puzzle.Solvers...) {
		items = append(items, dialog.Item{Text: solver.Name, Detail: solver.Summary, Run: func() (tea.Cmd, error) { return a.solve(solver), nil }})
	}
	items[0].Text, items[0].Detail = "this script", items[0].Text
	if a.puzzle.ordinary() {
		items = append(items, dialog.Item{Text: "a goal", Detail: "the shortest way to a cross, a block or any other stage", Run: func() (tea.Cmd, error) {
			a.askGoal()
			return nil, nil
		}})
	}
	a.host.Show(dialog.Menu("Solve by", items))
}

func (a *assistant) askGoal() {
	const help = "As after SOLVE in a script: cross, xcross HOLD any, 2x2x3, eoline, f2l WITH R U, DF DFR, or a GOAL of this script"
	a.host.Show(dialog.Prompt("Solve as far as", help, cmp.Or(a.goal, "cross"), func(text string) (tea.Cmd, error) {
		text = strings.TrimSpace(text)
		source, loader := a.goalScript(text)
		_, diagnostics := rublan.Compile(source, rublan.Options{Puzzle: a.board.rules, Load: loader})
		if fault, ok := errors.AsType[*rublan.Error](diagnostics.Err()); ok {
			return nil, goalError{fault}
		}
		a.goal = text
		return a.solve(Solver{Name: "the search", Solve: guide.Script(source, loader, a.maxSteps)}), nil
	}))
}

// goalScript returns a script of one SOLVE line. It uses the open script, if that has goals to give.
func (a *assistant) goalScript(line string) (rublan.Source, rublan.Loader) {
	source := rublan.Source{Name: "the goal", Text: "MACRO main\nSOLVE " + line + "\nENDMACRO\n"}
	if program := a.board.ide.Script.Program(); program != nil && len(program.Goals()) > 0 {
		source.Text = "USE this\n" + source.Text
	}
	own := a.board.ide.Script.Source()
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
