package ownalgs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/cases"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// NewScript returns a script that changes nothing yet in a method, which is named as after USE.
func NewScript(method string) string {
	return fmt.Sprintf("# Algorithms of your own. Each macro takes the place of the one with its name.\n\nUSE %s\n", method)
}

// Script returns a script with the macros of the assignments that are taken. A macro that it has already is changed
// where it stands, and the others are added at its end. All else stays as it is.
//
// Each macro is a copy of the method's with other moves, so one that holds several cases keeps the rest of them.
func (m *Method) Script(script string, assignments []Assignment) string {
	var macros []string
	byMacro := map[string][]Assignment{}
	for _, a := range assignments {
		if !a.Taken() {
			continue
		}
		if byMacro[a.Macro] == nil {
			macros = append(macros, a.Macro)
		}
		byMacro[a.Macro] = append(byMacro[a.Macro], a)
	}
	for _, name := range macros {
		script = withMacro(script, name, m.rewrite(byMacro[name]))
	}
	return script
}

// WithoutMistakes returns a script without the macros that do not solve their cases, and the warning about each.
// Such a macro would leave its case out of a drill. The other lines keep their numbers.
func WithoutMistakes(script rublan.Source, compiled *rublan.Program) (rublan.Source, rublan.Diagnostics) {
	mistakes := slices.DeleteFunc(cases.Check(compiled), func(e *rublan.Error) bool { return e.File != script.Name })
	lines := strings.Split(script.Text, "\n")
	for _, macro := range parse(script.Text).Macros {
		if slices.ContainsFunc(mistakes, func(e *rublan.Error) bool { return e.Line == int(macro.Header.Number) }) {
			clear(lines[macro.Header.Number-1 : macro.End.Number])
		}
	}
	script.Text = strings.Join(lines, "\n")
	return script, mistakes
}

// rewrite returns the lines of a macro, with the moves of some assignments in it.
func (m *Method) rewrite(assignments []Assignment) (lines []string) {
	some := assignments[0].algorithm
	source, _ := m.program.Source(some.first.File)
	for at, text := range syntax.Lines(source.Text) {
		if at.Number < some.macro.Header.Number || at.Number > some.macro.End.Number {
			continue
		}
		number := int(at.Number)
		i := slices.IndexFunc(assignments, func(a Assignment) bool {
			return a.algorithm.first.Line <= number && number <= a.algorithm.last
		})
		switch {
		case i < 0:
			lines = append(lines, text)
		case number == assignments[i].algorithm.first.Line:
			lines = append(lines, text[:syntax.Scan(text).Indent]+"!"+algsheet.Notation(assignments[i].LinedUp))
		}
	}
	return lines
}

// withMacro returns a script in which some lines are the macro of a name.
func withMacro(script, name string, macro []string) string {
	script = strings.TrimRight(userfile.PlainLineEnds(script), "\n")
	lines := strings.Split(script, "\n")
	macros := parse(script).Macros
	if i := slices.IndexFunc(macros, func(m *syntax.Macro) bool { return m.Name == name && m.End.Number > 0 }); i >= 0 {
		lines = slices.Replace(lines, int(macros[i].Header.Number)-1, int(macros[i].End.Number), macro...)
	} else {
		lines = slices.Concat(lines, []string{""}, macro)
	}
	return strings.Join(lines, "\n") + "\n"
}
