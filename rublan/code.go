package rublan

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file has the form in which a program is kept: each macro as a flat list of instructions.

type opcode uint8

const (
	opNop      opcode = iota // ENDIF, or a line that substitution left empty
	opTurn                   // a face's quarter turn
	opMove                   // a sequence, fused into one shuffle
	opIf                     // jump unless the condition holds
	opIfPair                 // opIf for a condition that is a pair
	opIfPiece                // opIf for a condition on one piece
	opJump                   // the end of a branch
	opWhileNot               // WHILENOT: jump if the condition holds
	opEndWhile               // ENDWHILE
	opCall                   // a call whose callee is ready
	opReturn                 // ENDMACRO
	opPrint                  // a line of text
	opShow

	// These ask a question, which may need a goal or a world.
	opIfProbed
	opWhileNotProbed
	opExpect
	// These are a world's.
	opAct
	opEndWhileInWorld // ENDWHILE

	// The hot loop leaves these to its caller.
	opSlowMove   // moves under a rule, from a plan, or very many
	opSolve      // a search
	opLongCall   // a call with very long arguments
	opLongReturn // the ENDMACRO of such a call
	opFault      // a line that its arguments have spoilt
	opCompile    // a line that is yet to be compiled
	opLink       // a call whose callee is yet to be looked up
	opLoad       // a stand-in for code that is yet to be looked up
)

// longSequence is where a line of moves takes long enough for a run to look
// up and see whether it has been cancelled.
const longSequence = 1000

// instruction is one step of a macro.
type instruction struct {
	op   opcode
	jump int32 // an index into the macro's code, or noJump
	*operands
	line syntax.Ref
}

const noJump = -1

// operands is what a line's text means. It never changes, so lines with the same
// text share it.
type operands struct {
	turn        faceTurn
	stickerPair stickerPair
	piece       term
	condition
	permutation permutation
	moves       cube.Sequence
	plan        cube.Plan
	call        *invocation
	printed     string
	shown       []shownPiece
	solve       *solveLine
	actions     []worldAction
	fault       *syntax.Fault
	// text is the line after substitution.
	text string
}

// goals returns those that the line searches for or tests.
func (o *operands) goals() (goals []*goal.Goal) {
	if o.solve != nil {
		return []*goal.Goal{o.solve.goal}
	}
	for _, p := range o.probes {
		if p.goal != nil {
			goals = append(goals, p.goal)
		}
	}
	return goals
}

// macro is a flat list of steps, in which blocks have become jumps.
type macro struct {
	name   string
	file   *Source
	header syntax.Ref
	code   []instruction
	// reads counts the arguments up to the last that its lines use.
	reads int
}

// line returns the line of an instruction.
func (m *macro) line(index int) *sourceLine { return m.file.line(m.code[index].line) }

// layOut flattens a macro's tree. What each line does is filled in later. It keeps a
// stack of its own, because blocks may be nested a million deep.
func layOut(file *Source, tree *syntax.Macro) *macro {
	m := &macro{name: tree.Name, file: file, header: tree.Header, reads: tree.Arguments, code: make([]instruction, 0, tree.Lines+1)}
	open := make([]openBlock, 0, tree.Depth)
	for rest := tree.Body; len(rest) > 0 || len(open) > 0; {
		if len(rest) > 0 && rest[0].Block == nil {
			m.add(rest[0].Line, opCompile, nil)
			rest = rest[1:]
			continue
		}
		if len(rest) > 0 {
			open = append(open, openBlock{Block: rest[0].Block, after: rest[1:]})
		}
		if b := &open[len(open)-1]; b.begun < len(b.Branches) {
			rest = m.beginBranch(b)
		} else {
			m.endBlock(b)
			rest, open = b.after, open[:len(open)-1]
		}
	}
	m.add(tree.End, opReturn, endOperands[syntax.EndMacroLine])
	return m
}

// openBlock is a block that is being laid out.
type openBlock struct {
	*syntax.Block
	// begun counts its branches so far.
	begun int
	// after has the statements that follow it.
	after []syntax.Statement
	// jumps go past the block's end. The last is the branch's test, if it has one.
	jumps []int
}

// endOperands are the lines that end a branch, a block or a macro, as a debugger is told of them.
var endOperands = map[syntax.Kind]*operands{
	syntax.ElseLine: {text: "ELSE"}, syntax.ElseIfLine: {text: "ELSEIF"}, syntax.EndIfLine: {text: "ENDIF"},
	syntax.EndWhileLine: {text: "ENDWHILE"}, syntax.EndMacroLine: {text: "ENDMACRO"},
}

// add appends an instruction and returns its index.
func (m *macro) add(line syntax.Ref, op opcode, o *operands) int {
	m.code = append(m.code, instruction{op: op, jump: noJump, operands: o, line: line})
	return len(m.code) - 1
}

// patchJumps points jumps at the next instruction to be added.
func (m *macro) patchJumps(jumps ...int) {
	for _, jump := range jumps {
		m.code[jump].jump = int32(len(m.code))
	}
}

// beginBranch ends the branch before with a jump past the block, and lands that one's test here.
func (m *macro) beginBranch(b *openBlock) (body []syntax.Statement) {
	branch := b.Branches[b.begun]
	if b.begun > 0 {
		exit := m.add(branch.Header, opJump, endOperands[branch.Kind])
		test := len(b.jumps) - 1
		m.patchJumps(b.jumps[test])
		b.jumps[test] = exit
	}
	if branch.Kind.HasCondition() {
		b.jumps = append(b.jumps, m.add(branch.Header, opCompile, nil))
	}
	b.begun++
	return branch.Body
}

func (m *macro) endBlock(b *openBlock) {
	if b.Kind() == syntax.IfLine {
		m.add(b.End, opNop, endOperands[syntax.EndIfLine])
	} else {
		end := m.add(b.End, opEndWhile, endOperands[syntax.EndWhileLine])
		m.code[end].jump = int32(b.jumps[0])
	}
	m.patchJumps(b.jumps...)
}
