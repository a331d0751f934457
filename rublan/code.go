package rublan

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file has the form in which a program is kept: each macro as a flat list of instructions.

// An opcode says what kind of step an instruction is.
type opcode uint8

const (
	// The hot loop runs these.
	opNop      opcode = iota // ENDIF, or a line that substitution left empty
	opTurn                   // a face's quarter turn
	opMove                   // any other moves, fused into one permutation
	opIf                     // IF or ELSEIF: jump unless the condition holds
	opIfPair                 // opIf on one or two stickers
	opIfPiece                // opIf on one piece
	opJump                   // the end of a branch: jump past the ENDIF
	opWhileNot               // WHILENOT: jump past the loop if the condition holds
	opEndWhile               // ENDWHILE: jump back, unless the loop never ends
	opCall                   // a call that is linked to its callee
	opReturn                 // ENDMACRO
	opPrint                  // a line of text
	opShow                   // SHOW

	// These have a condition with probes, which ask a goal or a world.
	opIfProbed
	opWhileNotProbed
	opExpect

	// These act on a World.
	opAct
	opEndWhileInWorld

	// The hot loop stops before these, and Machine.runSteps runs them.
	opSlowMove   // moves under a rule, from a plan, or very many
	opSolve      // SOLVE
	opLongCall   // a call with very long arguments
	opLongReturn // the ENDMACRO of such a call
	opFault      // a line that makes no sense with its arguments

	// Machine.prepare replaces these by one of the above.
	opCompile // a line that is not compiled yet
	opLink    // a call whose callee is not looked up yet
	opLoad    // a placeholder for code that is not in the cache yet
)

// longSequence is the most moves in a line that the hot loop makes. After a longer one, a run checks its context.
const longSequence = 1000

// An instruction is one step of a macro.
type instruction struct {
	op   opcode
	jump int32 // an index into the macro's code, or noJump
	*operands
	line syntax.Ref
}

const noJump = -1

// operands are what an opcode works on. Each opcode uses only its own fields. They never change, so lines
// with the same text share them.
type operands struct {
	turn        faceTurn      // opTurn
	stickerPair stickerPair   // opIfPair
	piece       term          // opIfPiece
	condition                 // all that test
	permutation permutation   // opMove, opSlowMove
	moves       cube.Sequence // all that move
	plan        cube.Plan     // opSlowMove
	call        *invocation   // opCall
	printed     string        // opPrint
	shown       []shownPiece  // opShow
	solve       *solveLine    // opSolve
	actions     []worldAction // opAct
	fault       *syntax.Fault // opFault
	// text is the line after substitution.
	text string
}

// goals returns the goals that the line searches for or tests.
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

// A macro is a flat list of instructions, in which blocks have become jumps.
type macro struct {
	name   string
	file   *Source
	header syntax.Ref
	code   []instruction
	// argumentCount is one more than the highest of $0 to $9 in its lines.
	argumentCount int
}

// line returns the line of an instruction.
func (m *macro) line(index int) *sourceLine { return m.file.line(m.code[index].line) }

// layOut flattens a macro's tree. Most instructions are left as opCompile, for the translator to fill in.
// It uses an explicit stack and no recursion, because blocks may be nested a million deep.
func layOut(file *Source, tree *syntax.Macro) *macro {
	m := &macro{
		name:          tree.Name,
		file:          file,
		header:        tree.Header,
		code:          make([]instruction, 0, tree.Lines+1),
		argumentCount: tree.Arguments,
	}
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
			rest = b.after
			open = open[:len(open)-1]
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

// endOperands give the text that a debugger shows for a line that ends a branch, a block or a macro.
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

// beginBranch starts a block's next branch, and returns its statements. The branch before gets a jump past
// the block, and its test jumps here when it fails.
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

// endBlock adds the ENDIF or ENDWHILE, and points the block's open jumps past it.
func (m *macro) endBlock(b *openBlock) {
	if b.Kind() == syntax.IfLine {
		m.add(b.End, opNop, endOperands[syntax.EndIfLine])
	} else {
		end := m.add(b.End, opEndWhile, endOperands[syntax.EndWhileLine])
		m.code[end].jump = int32(b.jumps[0])
	}
	m.patchJumps(b.jumps...)
}
