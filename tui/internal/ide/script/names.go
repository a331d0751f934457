package script

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/load"
)

// This file finds the macros and goals of all the files, for completion and for going to a definition.

// macros lists the macros of every file. Of two with one name, the first is the one that runs.
// It needs no program, so it serves a script with errors too.
func (p *Pane) macros() []rublan.Macro {
	if p.compiled.macros != nil {
		return p.compiled.macros
	}
	return p.compiled.Macros()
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
func (p *Pane) goalNames() []string { return append(p.compiled.Goals(), p.options.Goals...) }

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
	name := ""
	cursor := p.Cursor()
	for _, macro := range p.macros() {
		if macro.File == cursor.File && macro.Line <= cursor.Line {
			name = macro.Name
		}
	}
	return name
}

func (p *Pane) goToDefinition() {
	word := p.shownEditor().Word()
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
