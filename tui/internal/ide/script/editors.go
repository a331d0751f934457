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

// shownEditor returns the editor of the file that is shown.
func (p *Pane) shownEditor() *editor.Model {
	if p.shown == "" {
		return p.main
	}
	return p.used[p.shown]
}

// editors yields the editor of every file by its name, the script's own first.
func (p *Pane) editors() iter.Seq2[string, *editor.Model] {
	return func(yield func(string, *editor.Model) bool) {
		if !yield(p.Name(), p.main) {
			return
		}
		for _, name := range slices.Sorted(maps.Keys(p.used)) {
			if !yield(name, p.used[name]) {
				return
			}
		}
	}
}

// syncUsedEditors brings the used files' editors up to date with their texts. Their breakpoints stay.
func (p *Pane) syncUsedEditors(texts map[string]string) {
	if _, still := texts[p.shown]; !still {
		p.showFile(p.Name())
	}
	used := map[string]*editor.Model{}
	for name, text := range texts {
		view := p.used[name]
		if view == nil {
			view = editor.New(text)
			view.SetReadOnly(true)
			view.ShareClipboard(p.main)
			view.SetSize(p.size.X, p.size.Y)
		} else if view.Text() != text {
			view.Replace(text)
		}
		used[name] = view
	}
	p.used = used
}

// showFile brings a file's editor to the front. It gets the focus if the one before had that.
func (p *Pane) showFile(file string) {
	if p.used[file] == nil {
		file = ""
	}
	if file == p.shown {
		return
	}
	editing := p.Editing()
	p.shownEditor().Blur()
	p.shown = file
	if editing {
		p.shownEditor().Focus()
	}
}

// Cursor returns the line that the cursor is on.
func (p *Pane) Cursor() rublan.Place {
	place := rublan.Place{File: p.shown, Line: p.shownEditor().Position().Line}
	if p.shown == "" {
		place.File = p.Name()
	}
	return place
}

// GoTo shows a place, as a jump that the user can take back. Column 0 is the start of the line's text.
func (p *Pane) GoTo(place rublan.Place, column int) {
	from := p.shownEditor()
	p.showFile(place.File)
	to := editor.Position{Line: place.Line, Column: column}
	if p.shownEditor() == from {
		from.Jump(to)
	} else {
		p.shownEditor().MoveTo(to)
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
	if !p.shownEditor().Back() {
		p.showFile(p.Name())
	}
}

// Mark puts the marker on the line that runs next, with a note beside it. With follow,
// that line is brought into view unless the user is editing.
func (p *Pane) Mark(next rublan.Place, follow bool, note editor.Note) {
	if follow && next.Line > 0 && !p.Editing() {
		p.showFile(next.File)
		p.shownEditor().MoveTo(editor.Position{Line: next.Line})
	}
	for name, view := range p.editors() {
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
	for name, view := range p.editors() {
		for line, condition := range view.Breakpoints() {
			all[rublan.Place{File: name, Line: line}] = condition
		}
	}
	return all
}

// BreakpointActions returns the keys that set and clear breakpoints.
func (p *Pane) BreakpointActions() []tab.Action {
	return []tab.Action{
		{Keys: p.Keys("t", "f9"), Name: "Set or clear a breakpoint", Hint: "breakpoint", Run: tab.Do(func() {
			p.shownEditor().ToggleBreakpoint(p.Cursor().Line)
		})},
		{Name: "Set a breakpoint with a condition", Rare: true, Run: tab.Do(p.askCondition)},
		{Name: "Clear all breakpoints", Rare: true, Run: tab.Do(func() {
			for _, view := range p.editors() {
				view.ClearBreakpoints()
			}
		})},
	}
}

func (p *Pane) askCondition() {
	view := p.shownEditor()
	place := p.Cursor()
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
