package rublan

import "github.com/cubemaze/cubemaze/rublan/internal/syntax"

// macro is a flat list of steps, in which blocks have become jumps.
type macro struct {
	name   string
	file   *Source
	header syntax.Ref
	code   []instruction
}

// line returns the line of an instruction.
func (m *macro) line(index int) *sourceLine { return m.file.line(m.code[index].line) }

// layOut flattens a macro's tree. What each line does is filled in later. It keeps a
// stack of its own, because blocks may be nested a million deep.
func layOut(file *Source, tree *syntax.Macro) *macro {
	m := &macro{name: tree.Name, file: file, header: tree.Header, code: make([]instruction, 0, len(tree.Body)+1)}
	for open := []openBlock{{rest: tree.Body}}; len(open) > 0; {
		switch b := &open[len(open)-1]; {
		case len(b.rest) > 0:
			s := b.rest[0]
			b.rest = b.rest[1:]
			if s.Block == nil {
				m.add(s.Line, opExpand, nil)
			} else {
				open = append(open, openBlock{Block: s.Block})
			}
		case b.Block != nil && b.begun < len(b.Branches):
			m.beginBranch(b)
		default:
			m.end(b, tree.End)
			open = open[:len(open)-1]
		}
	}
	return m
}

// openBlock is a block that is being laid out or, without a Block, the macro's body.
type openBlock struct {
	*syntax.Block
	// begun counts its branches so far, and rest has the statements that are left of the last.
	begun int
	rest  []syntax.Statement
	// jumps go past the block's end. The last is the branch's test, if it has one.
	jumps []int
}

// endings are the lines that end a branch, a block or a macro, as a debugger is told of them.
var endings = map[syntax.Kind]*action{
	syntax.ElseLine: {text: "ELSE"}, syntax.ElseIfLine: {text: "ELSEIF"}, syntax.EndIfLine: {text: "ENDIF"},
	syntax.EndWhileLine: {text: "ENDWHILE"}, syntax.EndMacroLine: {text: "ENDMACRO"},
}

// add appends an instruction and returns its index.
func (m *macro) add(line syntax.Ref, op opcode, a *action) int {
	m.code = append(m.code, instruction{op: op, jump: noJump, action: a, line: line})
	return len(m.code) - 1
}

// land points jumps at the next instruction to be added.
func (m *macro) land(jumps ...int) {
	for _, jump := range jumps {
		m.code[jump].jump = int32(len(m.code))
	}
}

// beginBranch ends the branch before with a jump past the block, and lands that one's test here.
func (m *macro) beginBranch(b *openBlock) {
	branch := b.Branches[b.begun]
	if b.begun > 0 {
		exit := m.add(branch.Header, opJump, endings[branch.Kind])
		test := len(b.jumps) - 1
		m.land(b.jumps[test])
		b.jumps[test] = exit
	}
	if branch.Kind.HasCondition() {
		b.jumps = append(b.jumps, m.add(branch.Header, opExpand, nil))
	}
	b.begun, b.rest = b.begun+1, branch.Body
}

func (m *macro) end(b *openBlock, endOfMacro syntax.Ref) {
	switch {
	case b.Block == nil:
		m.add(endOfMacro, opReturn, endings[syntax.EndMacroLine])
	case b.Kind() == syntax.IfLine:
		m.add(b.End, opNothing, endings[syntax.EndIfLine])
	default:
		end := m.add(b.End, opRepeat, endings[syntax.EndWhileLine])
		m.code[end].jump = int32(b.jumps[0])
	}
	m.land(b.jumps...)
}
