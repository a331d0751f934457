package cubetab

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has the ways into a drill and out of it.

// drillAction opens a drill, or another one.
func (a *assistant) drillAction() tab.Action {
	return tab.Action{Keys: []string{"A"}, Name: "Drill a method's stage or cases, with a timer", Off: !a.puzzle.ordinary(), Run: tab.Do(a.chooseDrill)}
}

// drillActions returns the keys of a drill.
func (a *assistant) drillActions() []tab.Action {
	scramble := a.trainer.Scramble()
	return tab.Group("Drill", a.phase == drilling, append(a.trainer.Actions(), tab.Group("Drill", !a.trainer.Timing(),
		tab.Action{Keys: []string{"esc"}, Name: "Leave the drill", Hint: "leave", Run: tab.Do(a.leave)},
		tab.Action{Keys: []string{"c"}, Name: "Copy the scramble", Off: len(scramble) == 0, Run: func() tea.Cmd { return copyText(a.host, scramble.String()) }},
		a.drillAction(),
	)...)...)
}

func (a *assistant) chooseDrill() {
	item := func(name, detail string, source rublan.Source) dialog.Item {
		return dialog.Item{Text: name, Detail: detail, Run: func() (tea.Cmd, error) {
			a.begin(drilling)
			return a.trainer.OpenMethod(a.board.rules, source), nil
		}}
	}
	own := a.board.ide.Script.Source()
	items := []dialog.Item{item("this script", own.Name, own)}
	for _, method := range a.puzzle.methods() {
		items = append(items, item(method.Name, method.Summary, rublan.Source{Name: method.Name, Text: method.Text}))
	}
	items = append(items, dialog.Item{Text: "a goal", Detail: "a cross, a block or any other stage, against its shortest way", Run: func() (tea.Cmd, error) {
		a.askDrillGoal()
		return nil, nil
	}})
	a.host.Show(dialog.Menu("Drill which method", items))
}

func (a *assistant) askDrillGoal() {
	const help = "Such as cross, xcross, eoline, first-block, DF DFR, or a GOAL of this script"
	a.host.Show(dialog.Prompt("Drill the way to", help, "cross", func(text string) (tea.Cmd, error) {
		var names goal.Names
		if program := a.board.ide.Script.Program(); program != nil {
			names = program.Goals()
		}
		target, err := goal.Parse(text, names)
		if err != nil {
			return nil, err
		}
		a.begin(drilling)
		return a.trainer.OpenGoal(a.board.rules, target), nil
	}))
}
