package syntax

// File is the tree of a script.
type File struct {
	Uses   []Ref
	Goals  []GoalDefinition
	Macros []*Macro
	// Any other text outside macros is in Title if it stands above all of those, and else in Loose.
	// Comments and blank lines are in neither.
	Title, Loose []Ref
}

// Macro is a macro's definition.
type Macro struct {
	Name   string
	Header Ref
	Body   []Statement
	// End is the ENDMACRO, and zero if that is missing.
	End Ref
	// Lines counts the lines of the body that are not empty, and Depth is how deep its blocks are nested.
	Lines, Depth int32
	// Arguments is one more than the highest of $0 to $9 in the body.
	Arguments int
}

// Statement is one line that does something, or else a block.
type Statement struct {
	Line  Ref
	Block *Block
}

// Block is an IF with its ELSEIF and ELSE branches, or a WHILENOT with its one.
type Block struct {
	Branches []Branch
	// End is the ENDIF or ENDWHILE, and zero if that is missing.
	End Ref
}

// Kind returns IfLine or WhileNotLine.
func (b *Block) Kind() Kind { return b.Branches[0].Kind }

// Branch is a line that opens a level, with the lines under it.
type Branch struct {
	Kind   Kind
	Header Ref
	Body   []Statement
}

// Parse arranges a script's lines as a tree. It reports each fault and carries
// on, so that an editor can use it on a script that is half written.
func Parse(text string, report func(Ref, *Fault)) *File {
	p := parser{report: report, defined: map[string]*Macro{}}
	for at, source := range Lines(text) {
		p.at = at
		p.line = Scan(source)
		if p.line.Kind != EmptyLine {
			p.addLine()
		}
	}
	for _, m := range p.open {
		p.abandonBlocks(m, 0)
		report(m.Header, unclosed("MACRO", "ENDMACRO"))
	}
	return &p.file
}

type parser struct {
	report  func(Ref, *Fault)
	file    File
	defined map[string]*Macro
	// line is the current line, and at is its place.
	line Line
	at   Ref
	// open is the stack of open macros. It has more than one only after a fault.
	open []*openMacro
	// looseBlocks counts the blocks that are open in text outside any macro.
	looseBlocks int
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
		m.End = p.at
		p.open = p.open[:len(p.open)-1]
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
		p.file.Goals = append(p.file.Goals, GoalDefinition{p.at, name, terms})
		return
	case p.line.namesScript():
		p.file.Uses = append(p.file.Uses, p.at)
		return
	case kind == EndMacroLine, isBlockEnd && p.looseBlocks == 0:
		p.reportUnmatched()
		return
	case isBlockEnd:
		p.looseBlocks--
	case kind == IfLine || kind == WhileNotLine:
		p.looseBlocks++
	}
	if len(p.file.Uses)+len(p.file.Goals)+len(p.file.Macros) == 0 {
		p.file.Title = append(p.file.Title, p.at)
	} else {
		p.file.Loose = append(p.file.Loose, p.at)
	}
}

// reportUnmatched reports an ELSE or an end that has nothing to close.
func (p *parser) reportUnmatched() {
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

// openMacro is a macro whose end has not been read yet.
type openMacro struct {
	*Macro
	// blocks is the stack of its open blocks, and ifs counts the IFs among them.
	blocks []*Block
	ifs    int
	// interrupted is set once a macro inside this one has been reported.
	interrupted bool
}

// add appends a statement to the innermost open branch.
func (m *openMacro) add(s Statement) {
	body := &m.Body
	if len(m.blocks) > 0 {
		body = &m.innermost().lastBranch().Body
	}
	*body = append(*body, s)
}

func (m *openMacro) innermost() *Block { return m.blocks[len(m.blocks)-1] }

func (b *Block) lastBranch() *Branch { return &b.Branches[len(b.Branches)-1] }

func (m *openMacro) push(b *Block) {
	m.add(Statement{Block: b})
	m.blocks = append(m.blocks, b)
	m.Depth = max(m.Depth, int32(len(m.blocks)))
	if b.Kind() == IfLine {
		m.ifs++
	}
}

func (m *openMacro) pop() *Block {
	b := m.innermost()
	m.blocks = m.blocks[:len(m.blocks)-1]
	if b.Kind() == IfLine {
		m.ifs--
	}
	return b
}

// inside reads a line that stands in a macro.
func (p *parser) inside(m *openMacro) {
	m.Lines++
	for _, n := range Segments(p.line.Text) {
		m.Arguments = max(m.Arguments, n+1)
	}
	kind := p.line.Kind
	if kind.Closes() && !kind.HasCondition() {
		p.expectNothingAfter()
	}
	switch {
	case kind == IfLine || kind == WhileNotLine:
		m.push(&Block{Branches: []Branch{{Kind: kind, Header: p.at}}})
	case !kind.Closes():
		m.add(Statement{Line: p.at})
	case kind == EndWhileLine:
		p.continueBlock(m, WhileNotLine)
	default:
		p.continueBlock(m, IfLine)
	}
}

// continueBlock gives the nearest block of a kind its next branch or its end.
func (p *parser) continueBlock(m *openMacro, kind Kind) {
	open := m.ifs
	if kind == WhileNotLine {
		open = len(m.blocks) - m.ifs
	}
	if open == 0 {
		p.reportUnmatched()
		return
	}
	keep := len(m.blocks)
	for m.blocks[keep-1].Kind() != kind {
		keep--
	}
	p.abandonBlocks(m, keep)
	if !p.line.Kind.Opens() {
		m.pop().End = p.at
		return
	}
	b := m.innermost()
	if b.lastBranch().Kind == ElseLine {
		p.errorf(0, "%s cannot follow the ELSE of the same IF", p.line.Keyword())
	}
	b.Branches = append(b.Branches, Branch{Kind: p.line.Kind, Header: p.at})
}

// abandonBlocks reports all but the outermost keep blocks as unclosed.
func (p *parser) abandonBlocks(m *openMacro, keep int) {
	for len(m.blocks) > keep {
		b := m.pop()
		opening := "IF"
		end := "ENDIF"
		if b.Kind() == WhileNotLine {
			opening = "WHILENOT"
			end = "ENDWHILE"
		}
		p.report(b.Branches[0].Header, unclosed(opening, end))
	}
}
