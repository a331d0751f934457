package cubetab

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/internal/trainer"
)

// drilling is the mode in which a stage is practised under a timer. The trainer has a cube of its own, and takes
// only the colours and the open script from the tab.
type drilling struct {
	panelMode

	trainer *trainer.Trainer
}

func newDrilling(m *Model) *drilling {
	return &drilling{panelMode{m}, trainer.New(m.host, m.options.Seed)}
}

// chooseAction opens a drill, or another one.
func (d *drilling) chooseAction() tab.Action {
	return tab.Action{
		Name: "Drill a stage or its cases, with a timer", Words: "practice practise train",
		Off: !d.m.puzzle.TurnsFreely(), Run: tab.Do(d.chooseMethod),
	}
}

func (d *drilling) chooseMethod() {
	m := d.m
	item := func(name, detail string, source rublan.Source) dialog.Item {
		return dialog.Item{Text: name, Detail: detail, Run: func() (tea.Cmd, error) {
			m.enter(d)
			return d.trainer.OpenMethod(m.board.Rules(), source), nil
		}}
	}
	open := m.ide.Script.Source()
	items := []dialog.Item{item("this script", open.Name, open)}
	for _, method := range methods.For(m.puzzle.Kind) {
		items = append(items, item(method.Name, method.Summary, rublan.Source{Name: method.Name, Text: method.Text}))
	}
	items = append(items, dialog.Item{Text: "a goal", Detail: "a cross, a block or any other stage, against its shortest way", Run: func() (tea.Cmd, error) {
		d.askGoal()
		return nil, nil
	}})
	m.host.Show(dialog.Menu("Drill which method", items))
}

func (d *drilling) askGoal() {
	const help = "Such as cross, xcross, eoline, first-block, DF DFR, or a GOAL of this script"
	m := d.m
	m.host.Show(dialog.Prompt("Drill the way to", help, "cross", func(text string) (tea.Cmd, error) {
		var names goal.Names
		if program := m.ide.Script.Program(); program != nil {
			names = program.Goals()
		}
		target, err := goal.Parse(text, names)
		if err != nil {
			return nil, err
		}
		m.enter(d)
		return d.trainer.OpenGoal(m.board.Rules(), target, m.ide.Script.Name(), names), nil
	}))
}

func (d *drilling) actions() []tab.Action {
	scramble := d.trainer.Scramble()
	return slices.Concat(
		tab.Group("Drill", true, d.trainer.Actions()...),
		tab.Group("Drill", !d.trainer.Timing(),
			d.m.leaveAction("Leave the drill", "leave"),
			tab.Action{Name: "Copy the scramble", Off: len(scramble) == 0, Run: func() tea.Cmd { return dialog.Copy(d.m.host, scramble.String()) }},
			d.chooseAction(),
		),
		d.viewActions(),
	)
}

func (d *drilling) status() string            { return d.trainer.Status() }
func (d *drilling) content() cubepane.Content { return d.trainer }
func (d *drilling) close()                    { d.trainer.Close() }

func (d *drilling) view(th *theme.Theme) tab.View {
	return d.viewPanel(th, d.trainer.Title(), d.status(), d.trainer.View)
}
