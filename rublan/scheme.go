package rublan

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file finds out which cube a script is written for.
//
// Rubikarna's cube has blue opposite white, and a script that names its colours is wrong on any
// other. White alone says nothing, and neither does a position that stands for its colour. So a
// script gets Rubikarna's cube if it names another colour and has no line USE western.

// westernPart is the built-in script by whose use a script says that it is for the cube on sale.
const westernPart = "western"

// NeedsRubikarna returns a warning at the colour that makes a script one for [cube.Rubikarna], or
// nil if it has none. The script may have errors.
func NeedsRubikarna(source Source, options Options) *Error {
	return newCompiler(source, options).findRubikarnaColor(options.Args)
}

// chooseScheme gives the program the colours that its script is written for.
func (c *compiler) chooseScheme(entryArgs []string) {
	if warning := c.findRubikarnaColor(entryArgs); warning != nil {
		c.program.puzzle.Scheme = cube.Rubikarna
		c.report.addError(warning)
	}
}

// WithScheme returns the program for a cube of other colours.
func (p *Program) WithScheme(scheme cube.Scheme) (*Program, error) {
	if scheme == p.puzzle.Scheme {
		return p, nil
	}
	options := Options{Puzzle: p.puzzle, Load: p.loadAgain, Entry: p.entry, Worlds: p.worlds, NoSolve: p.noSolve, NoPartHints: p.noPartHints}
	options.Puzzle.Scheme = scheme
	program, diagnostics := Compile(p.sources[0], options)
	return program, diagnostics.Err()
}

func (c *compiler) findRubikarnaColor(entryArgs []string) *Error {
	if c.program.world != nil || c.own.usesWestern() {
		return nil
	}
	finder := colorFinder{macros: map[string]*macro{}, visited: map[string]bool{}}
	var roots []*macro
	for _, script := range c.scripts {
		western := script.usesWestern()
		for _, tree := range script.tree.Macros {
			if finder.macros[tree.Name] != nil {
				continue
			}
			m := layOut(script.source, tree)
			finder.macros[m.name] = m
			if !western {
				roots = append(roots, m)
			}
		}
	}
	// An argument that no call gives reads as a digit, so that BO$0 is a position and not blue and orange.
	unknown := slices.Repeat([]string{"0"}, maxArguments)
	for _, m := range roots {
		if line := finder.search(m, unknown); line != nil {
			return rubikarnaWarning(line, "this line names a colour")
		}
	}
	if entry := finder.macros[c.program.entry]; entry != nil && slices.ContainsFunc(entryArgs, mayNameColor) {
		if line := finder.search(entry, slices.Concat(entryArgs, unknown)[:maxArguments]); line != nil {
			return rubikarnaWarning(line, "an argument gives this line a colour")
		}
	}
	return nil
}

func rubikarnaWarning(line *sourceLine, cause string) *Error {
	return line.locate(syntax.Warningf(line.Body, "%s, so the script starts on Rubikarna's cube, "+
		"with blue opposite white; for the cube on sale, begin it with USE western", cause))
}

func (s *Script) usesWestern() bool {
	return slices.ContainsFunc(s.distinctUses(), func(line *sourceLine) bool { return line.Rest() == westernPart })
}

// colorFinder follows arguments into the macros that get them, because only there does it show
// whether R is a colour or a move.
type colorFinder struct {
	macros  map[string]*macro
	visited map[string]bool // calls, as they are written after substitution
	budget  int             // what followed calls have cost, in bytes of their lines
}

// maxFollowed ends the following of a recursion whose arguments keep changing.
const maxFollowed = 1 << 20

// search returns the first line of a macro that names a colour other than white, itself or through a call.
func (f *colorFinder) search(m *macro, args []string) *sourceLine {
	for i := range m.code {
		if m.code[i].op != opCompile {
			continue
		}
		written := m.line(i)
		line, fault := written.WithArguments(args)
		if fault == nil && f.namesColor(line) {
			return written
		}
	}
	return nil
}

func (f *colorFinder) namesColor(line syntax.Line) bool {
	switch {
	case line.Kind.HasCondition():
		return asksForColor(line.Text, line.Body)
	case line.Kind == syntax.ShowLine:
		return slices.ContainsFunc(syntax.Words(line.Rest()), hasColorOtherThanWhite)
	case line.Kind == syntax.CallLine:
		return f.follow(line)
	}
	return false
}

// follow looks into a call that has a colour's letter among its arguments.
func (f *colorFinder) follow(call syntax.Line) bool {
	words := syntax.Words(call.Rest())
	if len(words) < 2 || f.visited[call.Text] || f.budget > maxFollowed {
		return false
	}
	callee := f.macros[words[0]]
	args := words[1:]
	if callee == nil || !slices.ContainsFunc(args, mayNameColor) {
		return false
	}
	f.visited[call.Text] = true
	f.budget += len(callee.code) * len(call.Text)
	return f.search(callee, args) != nil
}

// mayNameColor reports whether an argument is a colour other than white, or a whole condition with one, such as GisonFR4.
func mayNameColor(arg string) bool { return hasColorOtherThanWhite(arg) || asksForColor(arg, 0) }

// asksForColor reports whether the condition at an offset in a text has a colour other than white before an ison.
func asksForColor(text string, offset int) bool {
	var previous syntax.Token
	for token := range syntax.Lex(text, offset) {
		if token.Kind == syntax.IsonToken && previous.Kind == syntax.WordToken && hasColorOtherThanWhite(previous.Text) {
			return true
		}
		previous = token
	}
	return false
}

func hasColorOtherThanWhite(word string) bool {
	rest, _ := syntax.Token{Text: word}.CutPieceMark()
	cells, _ := readColors(rest.Text, cube.Western)
	white := firstColor + cell(cube.Western.Face(cube.White))
	return slices.ContainsFunc(cells, func(c cell) bool { return c >= firstColor && c != white })
}
