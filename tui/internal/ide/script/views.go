package script

import (
	"iter"
	"maps"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/editor"
	"github.com/cubemaze/cubemaze/tui/load"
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

// macros lists the macros of every file. Of two with one name, the first is the one that runs.
// It needs no program, so it serves a script with errors too.
func (p *Pane) macros() []rublan.Macro {
	if p.compiled.macros != nil {
		return p.compiled.macros
	}
	return macrosOf(p.Source(), p.compiled.used)
}

func macrosOf(own rublan.Source, used map[string]string) []rublan.Macro {
	all := rublan.Parse(own).Macros()
	for _, name := range slices.Sorted(maps.Keys(used)) {
		all = append(all, rublan.Parse(rublan.Source{Name: name, Text: used[name]}).Macros()...)
	}
	return all
}

// macroNames is what a call is completed from.
func (p *Pane) macroNames() []string {
	var names []string
	for _, macro := range p.macros() {
		names = append(names, macro.Name)
	}
	return names
}

// goalNames is what a goal is completed from: the scripts' own goals first.
func (p *Pane) goalNames() []string {
	names := rublan.Parse(p.Source()).Goals()
	for _, name := range slices.Sorted(maps.Keys(p.compiled.used)) {
		names = append(names, rublan.Parse(rublan.Source{Name: name, Text: p.compiled.used[name]}).Goals()...)
	}
	return append(names, p.options.Goals...)
}

func (p *Pane) definition(name string) (rublan.Place, bool) {
	if program := p.Program(); program != nil {
		return program.Definition(name)
	}
	macros := p.macros()
	if i := slices.IndexFunc(macros, func(m rublan.Macro) bool { return m.Name == name }); i >= 0 {
		return macros[i].Place, true
	}
	return rublan.Place{}, false
}

// MacroAtCursor returns the name of the macro that the cursor is in or after, or "".
func (p *Pane) MacroAtCursor() string {
	name, cursor := "", p.Cursor()
	for _, macro := range p.macros() {
		if macro.File == cursor.File && macro.Line <= cursor.Line {
			name = macro.Name
		}
	}
	return name
}

func (p *Pane) goToDefinition() {
	word := p.view().Word()
	if place, ok := p.definition(word); ok {
		p.GoTo(place, 0)
	} else if source, err := load.Used(p.Cursor().File, word); err == nil && p.used[source.Name] != nil {
		p.GoTo(rublan.Place{File: source.Name, Line: 1}, 0)
	} else {
		p.host.Notify("There is no macro or used script called \"" + word + "\"")
	}
}

func (p *Pane) listMacros() {
	var items []dialog.Item
	for _, macro := range p.macros() {
		items = append(items, dialog.Item{Text: macro.Name, Detail: macro.String(), Run: func() (tea.Cmd, error) {
			p.GoTo(macro.Place, 0)
			return nil, nil
		}})
	}
	p.host.Show(dialog.Menu("Go to a macro", items))
}
