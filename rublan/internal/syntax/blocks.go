package syntax

// openMacro is a macro whose end has not been read yet.
type openMacro struct {
	*Macro
	// blocks are those in it whose ends have not either, and ifs counts the IFs among them.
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

func (p *parser) inside(m *openMacro) {
	m.Lines++
	for _, n := range Pieces(p.line.Text) {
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
	if kind == IfLine && m.ifs == 0 || kind == WhileNotLine && m.ifs == len(m.blocks) {
		p.stray()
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
		b, opening, end := m.pop(), "IF", "ENDIF"
		if b.Kind() == WhileNotLine {
			opening, end = "WHILENOT", "ENDWHILE"
		}
		p.report(b.Branches[0].Header, Errorf(0, "this %s is never closed: %s is missing", opening, end))
	}
}
