package rublan

import (
	"maps"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

// Program is a compiled script. What it does never changes, and any number
// of machines may run it at once.
type Program struct {
	puzzle  cube.Puzzle
	entry   string
	macros  map[string]*macro
	sources []Source           // the script itself comes first
	loaded  map[useLine]Source // what each USE line has given
	size    int                // instructions in all macros

	goals       goal.Names
	hasSolve    bool
	noSolve     bool
	noPartHints bool
	searchCache *searchCache

	// worlds are those that USE may name. world is the one that the line worldUsed has named, or nil for the cube.
	worlds    []*Vocabulary
	world     *Vocabulary
	worldUsed *sourceLine
}

// Puzzle returns the puzzle that the program was compiled for.
func (p *Program) Puzzle() cube.Puzzle { return p.puzzle }

// Entry returns the name of the macro at which a run starts unless it is given another: usually main.
func (p *Program) Entry() string { return p.entry }

// Definition returns the line of the macro that a call of this name runs.
func (p *Program) Definition(name string) (Place, bool) {
	if m := p.macros[name]; m != nil {
		return m.file.place(m.header), true
	}
	return Place{}, false
}

// StepAt returns the first line at or after a place that is a step, within the
// macro that the place is in. It is where a breakpoint on a comment stops.
func (p *Program) StepAt(place Place) (Place, bool) {
	for _, m := range p.macros {
		if m.file.Name != place.File || int(m.header.Number) > place.Line {
			continue
		}
		if i := slices.IndexFunc(m.code, func(in instruction) bool { return int(in.line.Number) >= place.Line }); i >= 0 {
			return m.file.place(m.code[i].line), true
		}
	}
	return Place{}, false
}

// Source returns the script itself or one that it uses, by its name.
func (p *Program) Source(file string) (Source, bool) {
	if i := slices.IndexFunc(p.sources, func(s Source) bool { return s.Name == file }); i >= 0 {
		return p.sources[i], true
	}
	return Source{}, false
}

// Goals returns the goals of the script and of those it uses, without the built-in ones.
func (p *Program) Goals() goal.Names { return maps.Clone(p.goals) }

// Searches reports whether the program has a SOLVE line, so that a step may take long.
func (p *Program) Searches() bool { return p.hasSolve }

// World returns the vocabulary that a USE line has chosen, or nil for a script that turns the cube.
func (p *Program) World() *Vocabulary { return p.world }
