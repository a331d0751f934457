package rublan

import (
	"cmp"
	"maps"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// Options say what a script is compiled for.
type Options struct {
	// Puzzle gives the colours, the rule and the named moves. Without a scheme
	// it has [cube.Rubikarna].
	Puzzle cube.Puzzle
	// Load finds the scripts of USE lines. Without it, USE is an error.
	Load Loader
	// Entry is the macro that will be run, if not main.
	Entry string
}

// Compile checks a script and those it uses, and reports all that is wrong at
// once. The program is nil if there is an error; warnings do not stop it.
func Compile(source Source, options Options) (*Program, Diagnostics) {
	if options.Puzzle.Scheme == (cube.Scheme{}) {
		options.Puzzle.Scheme = cube.Rubikarna
	}
	program := &Program{puzzle: options.Puzzle, entry: cmp.Or(options.Entry, "main"), macros: map[string]*macro{}}
	c := compiler{translator: translator{program: program}, own: Parse(source), known: map[string]instruction{}}
	scripts, complete := gather(c.own, options.Load, &c.report)
	c.incomplete = !complete

	// Every name must be known before the first call is compiled.
	var written, macros []*macro
	for _, script := range scripts {
		program.sources = append(program.sources, *script.source)
		for _, tree := range script.tree.Macros {
			m := layOut(script.source, tree)
			written = append(written, m)
			// A script's own macro that is defined twice is still worth checking.
			if program.macros[m.name] == nil || script == c.own {
				program.macros[m.name], macros = m, append(macros, m)
			}
		}
	}
	for _, m := range macros {
		c.compile(m)
		program.size += len(m.code)
	}
	if !c.incomplete && len(source.Text) <= MaxScriptSize {
		c.checkEntry()
		own := len(c.own.tree.Macros)
		c.warnOfUncalled(written[:own], written[own:])
		c.warnOfUnusedArguments(written[:own])
	}
	if c.report.errors > 0 {
		program = nil
	}
	return program, c.report.sorted(source.Name)
}

type compiler struct {
	translator
	own    *Script
	report report
	// known holds the clean lines seen so far, by their text.
	known map[string]instruction
	// compiled counts the actions that are kept, and moves the moves of all that were made.
	compiled, moves int
	// incomplete is set if a used script is missing, so that its macros are unknown.
	incomplete bool
}

// hintedFaults is how many faults of a kind get a search for a near miss.
const hintedFaults = 20

// maxCompiled is how many different lines are compiled before the run. Any
// further ones are only checked, and a machine compiles them in its bounded cache.
const maxCompiled = 50_000

func (c *compiler) compile(m *macro) {
	for i := range m.code {
		in := &m.code[i]
		if in.op != opExpand || c.moves > maxScriptMoves || c.report.full() {
			continue
		}
		line := m.line(i)
		if syntax.HasArguments(line.Text) || c.incomplete && line.Kind == syntax.CallLine {
			continue
		}
		known, ok := c.known[line.Text]
		if !ok {
			known = c.line(line)
		}
		in.op, in.action = known.op, known.action
	}
}

func (c *compiler) line(line *sourceLine) instruction {
	c.noHints, c.checkOnly = c.report.errors >= hintedFaults, c.compiled == maxCompiled
	op, a, f := c.translate(line.Line)
	if f == nil {
		if c.moves += len(a.moves); c.moves > maxScriptMoves {
			f = tooManyMoves()
		}
	}
	if f != nil {
		c.report.add(line, f)
	}
	if line.place.File == c.own.source.Name {
		for _, warning := range c.warnings {
			c.report.add(line, warning)
		}
	}
	if c.checkOnly {
		return instruction{op: opExpand}
	}
	c.compiled++
	in := instruction{op: op, action: a}
	if f == nil && len(c.warnings) == 0 {
		c.known[line.Text] = in
	}
	return in
}

func (c *compiler) checkEntry() {
	if entry := c.program.entry; c.program.macros[entry] == nil {
		c.report.add(c.own.source.whole(),
			syntax.Errorf(0, "there is no macro %s to start from%s", syntax.Quote(entry), hint(entry, maps.Keys(c.program.macros))))
	}
}
