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

// layOut flattens a macro's tree. What each line does is filled in later.
func layOut(file *Source, tree *syntax.Macro) *macro {
	m := &macro{name: tree.Name, file: file, header: tree.Header, code: make([]instruction, 0, len(tree.Body)+1)}
	m.addAll(tree.Body)
	m.add(tree.End, opReturn, endings[syntax.EndMacroLine])
	return m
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

func (m *macro) addAll(body []syntax.Statement) {
	for _, s := range body {
		switch {
		case s.Block == nil:
			m.add(s.Line, opExpand, nil)
		case s.Block.Kind() == syntax.IfLine:
			m.addIf(s.Block)
		default:
			m.addLoop(s.Block)
		}
	}
}

// addIf ends each branch but the last with a jump past the ENDIF. A test that
// fails jumps past the end of its branch.
func (m *macro) addIf(block *syntax.Block) {
	var exits, failed []int
	for i := range block.Branches {
		branch := &block.Branches[i]
		if i > 0 {
			exits = append(exits, m.add(branch.Header, opJump, endings[branch.Kind]))
			m.land(failed...)
			failed = nil
		}
		if branch.Kind.HasCondition() {
			failed = append(failed, m.add(branch.Header, opExpand, nil))
		}
		m.addAll(branch.Body)
	}
	m.add(block.End, opNothing, endings[syntax.EndIfLine])
	m.land(append(exits, failed...)...)
}

func (m *macro) addLoop(block *syntax.Block) {
	test := m.add(block.Branches[0].Header, opExpand, nil)
	m.addAll(block.Branches[0].Body)
	end := m.add(block.End, opRepeat, endings[syntax.EndWhileLine])
	m.code[end].jump = int32(test)
	m.land(test)
}
