package script

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Breakpoints returns the breakpoints of every file, each with its condition or "".
func (p *Pane) Breakpoints() map[rublan.Place]string {
	all := map[rublan.Place]string{}
	for name, view := range p.views() {
		for line, condition := range view.Breakpoints() {
			all[rublan.Place{File: name, Line: line}] = condition
		}
	}
	return all
}

// BreakpointActions returns the keys that set and clear breakpoints.
func (p *Pane) BreakpointActions() []tab.Action {
	return []tab.Action{
		{Keys: p.Keys("t", "f9"), Name: "Set or clear a breakpoint", Hint: "break", Run: tab.Do(func() {
			p.view().ToggleBreakpoint(p.Cursor().Line)
		})},
		{Keys: p.Keys("T"), Name: "Set a breakpoint with a condition", Run: tab.Do(p.askCondition)},
		{Name: "Clear all breakpoints", Run: tab.Do(func() {
			for _, view := range p.views() {
				view.ClearBreakpoints()
			}
		})},
	}
}

func (p *Pane) askCondition() {
	view, place := p.view(), p.Cursor()
	help := "A condition, such as " + p.options.Condition + ". Without one it always stops."
	p.host.Show(dialog.Prompt("Stop at "+place.String()+" if", help, view.Breakpoints()[place.Line], func(text string) (tea.Cmd, error) {
		text = strings.TrimSpace(text)
		if text != "" {
			if err := p.CheckCondition(text); err != nil {
				return nil, err
			}
		}
		view.SetBreakpoint(place.Line, text)
		return nil, nil
	}))
}

// CheckCondition returns the fault in a breakpoint's condition. It asks the program, which knows the script's
// goals, or the world while there is none.
func (p *Pane) CheckCondition(text string) error {
	if program := p.Program(); program != nil {
		_, err := program.ParseCondition(text)
		return err
	}
	return p.world.CheckCondition(text)
}
