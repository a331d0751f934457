package rublan

import (
	"cmp"
	"maps"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// The limits of the language.
const (
	// DefaultMaxSteps is where a new [Machine] stops a run.
	DefaultMaxSteps = 10_000_000
	// MaxScriptSize is the most bytes in one script, and in all that it uses together.
	MaxScriptSize = 8 << 20

	maxArguments    = 10
	defaultMaxCalls = 10_000
	maxScriptMoves  = 10_000_000 // after expansion: a short line can stand for a million
)

// Options say what a script is compiled for.
type Options struct {
	// Puzzle gives the colours, the rule and the named moves. Without a scheme
	// it has [cube.Western], unless the script [NeedsRubikarna].
	Puzzle cube.Puzzle
	// Load finds the scripts of USE lines. Without it, only the built-in ones can be used.
	Load Loader
	// Entry is the macro that will be run, if not main.
	Entry string
	// Args are those that the run will give to that macro. A colour among them counts as one that the script names.
	Args []string
	// Worlds are what USE may name besides scripts. A script of the same name wins: a world is
	// tried only if Load fails with [io/fs.ErrNotExist].
	Worlds []*Vocabulary
	// NoSolve makes SOLVE an error, also in a line that arguments put together. A lesson asks for that.
	NoSolve bool
	// NoPartHints leaves out the advice to USE a built-in part, for a Load that would refuse it.
	NoPartHints bool
}

// Compile checks a script and those it uses, and reports all that is wrong at
// once. The program is nil if there is an error; warnings do not stop it.
func Compile(source Source, options Options) (*Program, Diagnostics) {
	c := newCompiler(source, options)
	if c.report.full() {
		return nil, c.report.sorted(source.Name)
	}
	if options.Puzzle.Scheme == (cube.Scheme{}) {
		c.chooseScheme(options.Args)
	}
	// Every name must be known before the first line is compiled.
	all, effective := c.layOutMacros()
	c.defineGoals()
	c.checkOutsideMacros(false)
	for _, m := range effective {
		c.compileMacro(m)
	}
	if !c.incomplete && len(source.Text) <= MaxScriptSize {
		c.checkEntry()
		c.warnOfUnused(all)
	}
	if c.report.errors > 0 {
		return nil, c.report.sorted(source.Name)
	}
	return c.program, c.report.sorted(source.Name)
}

// A compiler has the state of one call of [Compile].
type compiler struct {
	translator
	// own is the script that is compiled.
	own *Script
	// scripts are that one and all that it uses, in the order in which their macros win.
	scripts []*Script
	report  report
	// cleanLines has the instructions of the lines without a fault, by their text, so that equal lines share them.
	cleanLines map[string]instruction
	// compiledLines and moves count towards maxCompiled and maxScriptMoves.
	compiledLines int
	moves         int
	// incomplete is set if a used script is missing, and goalsBroken if a goal is at fault.
	// Lines that may depend on that are left unchecked, since their errors would only mislead.
	incomplete  bool
	goalsBroken bool
}

// newCompiler reads a script and those that it uses.
func newCompiler(source Source, options Options) *compiler {
	program := &Program{
		puzzle:      options.Puzzle,
		entry:       cmp.Or(options.Entry, "main"),
		worlds:      options.Worlds,
		noSolve:     options.NoSolve,
		noPartHints: options.NoPartHints,
		macros:      map[string]*macro{},
		loaded:      map[useLine]Source{},
		searchCache: newSearchCache(),
	}
	program.puzzle.Scheme = cmp.Or(program.puzzle.Scheme, cube.Western)
	c := &compiler{translator: translator{program: program}, own: Parse(source), cleanLines: map[string]instruction{}}
	c.resolveUses(options.Load)
	for _, script := range c.scripts {
		program.sources = append(program.sources, *script.source)
	}
	return c
}

// layOutMacros returns all macros, the script's own first, and those of them that no other replaces.
func (c *compiler) layOutMacros() (all, effective []*macro) {
	for _, script := range c.scripts {
		for _, tree := range script.tree.Macros {
			m := layOut(script.source, tree)
			all = append(all, m)
			// A script's own macro that is defined twice is still worth checking.
			if c.program.macros[m.name] == nil || script == c.own {
				c.program.macros[m.name] = m
				effective = append(effective, m)
			}
		}
	}
	return all, effective
}

// maxHintedFaults is how many faults of a kind get a search for a near miss.
const maxHintedFaults = 20

// maxCompiled is how many different lines are compiled before the run. Any
// further ones are only checked, and a machine compiles them in its bounded cache.
const maxCompiled = 50_000

// compileMacro translates the lines of a macro that have no arguments in them.
func (c *compiler) compileMacro(m *macro) {
	c.program.size += len(m.code)
	for i := range m.code {
		in := &m.code[i]
		if in.op == opEndWhile && c.program.world != nil {
			in.op = opEndWhileInWorld
		}
		if in.op != opCompile || c.moves > maxScriptMoves || c.report.full() {
			continue
		}
		line := m.line(i)
		if line.Kind == syntax.SolveLine {
			c.program.hasSolve = true
		}
		if syntax.HasArguments(line.Text) || c.dependsOnAFault(line.Line) {
			continue
		}
		compiled, seen := c.cleanLines[line.Text]
		if !seen {
			compiled = c.compileLine(line)
		}
		in.op = compiled.op
		in.operands = compiled.operands
	}
}

// dependsOnAFault reports whether a line names a macro or a goal that an earlier fault may have hidden.
func (c *compiler) dependsOnAFault(line syntax.Line) bool {
	if line.Kind == syntax.CallLine {
		return c.incomplete
	}
	return (c.incomplete || c.goalsBroken) && namesGoal(line)
}

// compileLine translates one line, and reports its faults.
func (c *compiler) compileLine(line *sourceLine) instruction {
	c.noHints = c.report.errors >= maxHintedFaults
	c.checkOnly = c.compiledLines == maxCompiled
	op, o, f := c.translate(line.Line)
	if f == nil {
		c.moves += len(o.moves) + len(o.actions)
		if c.moves > maxScriptMoves {
			f = tooManyMoves()
		}
	}
	if f != nil {
		c.report.add(line, f)
	}
	for _, warning := range c.warnings {
		c.report.add(line, warning)
	}
	if c.checkOnly {
		return instruction{op: opCompile}
	}
	c.compiledLines++
	in := instruction{op: op, operands: o}
	if f == nil && len(c.warnings) == 0 {
		c.cleanLines[line.Text] = in
	}
	return in
}

func (c *compiler) checkEntry() {
	entry := c.program.entry
	if c.program.macros[entry] != nil {
		return
	}
	advice := hint(entry, maps.Keys(c.program.macros))
	if len(c.program.macros) == 0 {
		advice = "; a script's lines stand between MACRO " + syntax.Clip(entry, 40) + " and ENDMACRO"
	}
	c.report.add(c.own.source.whole(), syntax.Errorf(0, "there is no macro %s to start from%s", syntax.Quote(entry), advice))
}
