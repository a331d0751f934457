package syntax

// Parse arranges a script's lines as a tree. It reports each fault and carries
// on, so that an editor can use it on a script that is half written.
func Parse(text string, report func(Ref, *Fault)) *File {
	p := parser{report: report, defined: map[string]*Macro{}}
	for at, source := range Lines(text) {
		p.at, p.line = at, Scan(source)
		if p.line.Kind != EmptyLine {
			p.addLine()
		}
	}
	for _, m := range p.open {
		p.abandonBlocks(m, 0)
		report(m.Header, Errorf(0, "this MACRO is never closed: ENDMACRO is missing"))
	}
	return &p.file
}

type parser struct {
	report  func(Ref, *Fault)
	file    File
	defined map[string]*Macro
	// line is being read, and at is where it stands.
	line Line
	at   Ref
	// open has more than one macro only after a fault.
	open []*openMacro
	// idleBlocks counts the blocks that are open in text outside any macro.
	idleBlocks int
}

func (p *parser) errorf(offset int, format string, args ...any) {
	p.report(p.at, Errorf(offset, format, args...))
}

func (p *parser) addLine() {
	switch kind := p.line.Kind; {
	case kind == MacroLine && (len(p.open) > 0 || p.line.OpensMacro()):
		p.beginMacro()
	case len(p.open) == 0:
		p.outside()
	case kind == EndMacroLine:
		m := p.open[len(p.open)-1]
		p.expectNothingAfter()
		p.abandonBlocks(m, 0)
		m.End, p.open = p.at, p.open[:len(p.open)-1]
	case kind == UseLine:
		p.errorf(0, "USE belongs outside any macro")
	case kind == GoalLine && !HasArguments(p.line.Text): // a line with arguments is checked when it runs
		p.errorf(0, "GOAL belongs outside any macro")
	default:
		p.inside(p.open[len(p.open)-1])
	}
}

func (p *parser) beginMacro() {
	m := &Macro{Name: FirstWord(p.line.Rest()), Header: p.at}
	if n := len(p.open); n > 0 && !p.open[n-1].interrupted {
		p.open[n-1].interrupted = true
		p.errorf(0, "a macro cannot stand inside a macro: the one of line %d has no ENDMACRO yet", p.open[n-1].Header.Number)
	}
	p.open = append(p.open, &openMacro{Macro: m})
	switch earlier := p.defined[m.Name]; {
	case m.Name == "":
		p.errorf(0, "MACRO needs a name")
		return
	case earlier != nil:
		p.errorf(p.line.Body, "macro %s is defined twice: first on line %d", Quote(m.Name), earlier.Header.Number)
	case m.Name != p.line.Rest():
		p.errorf(p.line.Body, "a macro's name is one word; its arguments are $0 to $9 and are not declared")
	}
	if p.defined[m.Name] == nil {
		p.defined[m.Name] = m
	}
	p.file.Macros = append(p.file.Macros, m)
}

// outside reads a line that stands in no macro.
func (p *parser) outside() {
	kind := p.line.Kind
	isBlockEnd := kind == EndIfLine || kind == EndWhileLine
	name, terms, defines := ScanGoal(p.line)
	switch {
	case kind == GoalLine && defines:
		p.file.Goals = append(p.file.Goals, Goal{p.at, name, terms})
		return
	case p.line.NamesScript():
		p.file.Uses = append(p.file.Uses, p.at)
		return
	case kind == EndMacroLine, isBlockEnd && p.idleBlocks == 0:
		p.stray()
		return
	case isBlockEnd:
		p.idleBlocks--
	case kind == IfLine || kind == WhileNotLine:
		p.idleBlocks++
	}
	if len(p.file.Uses)+len(p.file.Goals)+len(p.file.Macros) == 0 {
		p.file.Title = append(p.file.Title, p.at)
	} else {
		p.file.Loose = append(p.file.Loose, p.at)
	}
}

func (p *parser) stray() {
	opening := "IF"
	switch p.line.Kind {
	case EndMacroLine:
		opening = "MACRO"
	case EndWhileLine:
		opening = "WHILENOT"
	default:
	}
	p.errorf(0, "%s has no %s before it", p.line.Keyword(), opening)
}

func (p *parser) expectNothingAfter() {
	switch {
	case p.line.Kind == ElseLine && Scan(p.line.Rest()).Kind == IfLine:
		p.errorf(p.line.Body, "nothing may follow ELSE; did you mean ELSEIF?")
	case p.line.Rest() != "":
		p.errorf(p.line.Body, "nothing but a comment may follow %s", p.line.Keyword())
	}
}
