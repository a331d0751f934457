// Package editing has what an editor needs for Rublan, and knows no screen.
//
// [Analyze] is the full check of a script, which the screen and the commands share. [Tokens] splits a line
// for highlighting, [GoalWord] finds a goal's name to complete, and [Format] and [Indent] lay lines out.
// All of them work on a script that is half written.
package editing

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/cases"
)

// An Analysis is all that can be told of a script without running it on the user's cube or maze.
type Analysis struct {
	// Program is nil if the script has an error.
	Program *rublan.Program
	// Diagnostics are the compiler's errors and warnings, and then the warnings of [cases.Check].
	Diagnostics rublan.Diagnostics
	// Source is the script itself, and Used has the scripts that it uses, ordered by name.
	Source rublan.Source
	Used   []rublan.Source
	// Incomplete is set if a used script could not be read.
	Incomplete bool
}

// Analyze compiles a script, and tries the algorithms by which it replaces those of a built-in method.
func Analyze(source rublan.Source, options rublan.Options) Analysis {
	a := Analysis{Source: source}
	load := options.Load
	if load == nil {
		load = rublan.LoadBuiltIn
	}
	loadFailed := false
	options.Load = func(from, name string) (rublan.Source, error) {
		used, err := load(from, name)
		if err != nil {
			loadFailed = true
		} else if used.Name != source.Name {
			a.Used = append(a.Used, used)
		}
		return used, err
	}
	a.Program, a.Diagnostics = rublan.Compile(source, options)
	a.Diagnostics = append(a.Diagnostics, cases.Check(a.Program)...)
	a.Incomplete = loadFailed && a.Program == nil // the loader also fails for a world's name, as in USE dwarf
	slices.SortFunc(a.Used, func(s, t rublan.Source) int { return cmp.Compare(s.Name, t.Name) })
	a.Used = slices.CompactFunc(a.Used, func(s, t rublan.Source) bool { return s.Name == t.Name })
	return a
}

// Macros lists the macros of the script, and then those of the scripts that it uses. It parses them again.
func (a Analysis) Macros() []rublan.Macro {
	macros := rublan.Parse(a.Source).Macros()
	for _, used := range a.Used {
		macros = append(macros, rublan.Parse(used).Macros()...)
	}
	return macros
}

// Goals lists the names of their goals in the same way.
func (a Analysis) Goals() []string {
	names := rublan.Parse(a.Source).Goals()
	for _, used := range a.Used {
		names = append(names, rublan.Parse(used).Goals()...)
	}
	return names
}
