package script

import (
	"iter"
	"maps"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/editor"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// view returns the editor of the file that is shown.
func (p *Pane) view() *editor.Model {
	if p.shown == "" {
		return p.own
	}
	return p.used[p.shown]
}

// views yields the editor of every file by its name, the script's own first.
func (p *Pane) views() iter.Seq2[string, *editor.Model] {
	return func(yield func(string, *editor.Model) bool) {
		if !yield(p.Name(), p.own) {
			return
		}
		for _, name := range slices.Sorted(maps.Keys(p.used)) {
			if !yield(name, p.used[name]) {
				return
			}
		}
	}
}

// keepUsed brings the used files' editors up to date with their texts. Their breakpoints stay.
func (p *Pane) keepUsed(texts map[string]string) {
	if _, still := texts[p.shown]; !still {
		p.show(p.Name())
	}
	used := map[string]*editor.Model{}
	for name, text := range texts {
		view := p.used[name]
		if view == nil {
			view = editor.New(text)
			view.SetReadOnly(true)
			view.ShareClipboard(p.own)
			view.SetSize(p.size.X, p.size.Y)
		} else if view.Text() != text {
			view.Replace(text)
		}
		used[name] = view
	}
	p.used = used
}

// show brings a file to the front, and hands it the keys if the one before had them.
func (p *Pane) show(file string) {
	if p.used[file] == nil {
		file = ""
	}
	if file == p.shown {
		return
	}
	editing := p.Editing()
	p.view().Blur()
	p.shown = file
	if editing {
		p.view().Focus()
	}
}

// Cursor returns the line that the cursor is on.
func (p *Pane) Cursor() rublan.Place {
	place := rublan.Place{File: p.shown, Line: p.view().Position().Line}
	if p.shown == "" {
		place.File = p.Name()
	}
	return place
}

// GoTo shows a place, with a way back. Column 0 is the start of the line's text.
func (p *Pane) GoTo(place rublan.Place, column int) {
	from := p.view()
	p.show(place.File)
	if to := (editor.Position{Line: place.Line, Column: column}); p.view() == from {
		from.Jump(to)
	} else {
		p.view().MoveTo(to)
	}
}

// goToProblemElsewhere goes to the first error of another file if the one shown has none, and reports whether it did.
func (p *Pane) goToProblemElsewhere() bool {
	errors := slices.DeleteFunc(slices.Clone(p.Diagnostics()), func(d *rublan.Error) bool { return d.Warning })
	shown := p.Cursor().File
	if len(errors) == 0 || slices.ContainsFunc(errors, func(d *rublan.Error) bool { return d.File == shown }) {
		return false
	}
	p.GoTo(errors[0].Place, errors[0].Column)
	return true
}

func (p *Pane) goBack() {
	if !p.view().Back() {
		p.show(p.Name())
	}
}

// Mark puts the marker on the line that runs next, with a note beside it. With follow,
// that line is brought into view unless the user is editing.
func (p *Pane) Mark(next rublan.Place, follow bool, note editor.Note) {
	if follow && next.Line > 0 && !p.Editing() {
		p.show(next.File)
		p.view().MoveTo(editor.Position{Line: next.Line})
	}
	for name, view := range p.views() {
		if name == next.File {
			view.SetMarker(next.Line, note)
		} else {
			view.SetMarker(0, editor.Note{})
		}
	}
}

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
