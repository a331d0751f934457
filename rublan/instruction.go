package rublan

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

type opcode uint8

const (
	opNothing opcode = iota // ENDIF, or a line that substitution left empty
	opTurn                  // a face's quarter turn
	opMove                  // a sequence, fused into one shuffle
	opIf                    // jump unless the condition holds
	opIfPair                // opIf for a condition that is a pair
	opIfPiece               // opIf for a condition on one piece
	opJump                  // the end of a branch
	opUntil                 // WHILENOT: jump if the condition holds
	opRepeat                // ENDWHILE
	opCall                  // a call whose callee is ready
	opReturn                // ENDMACRO
	opPrint                 // a line of text
	opShow

	// These ask a question, which may need a goal or a world.
	opAskIf
	opAskUntil
	opExpect
	// These are a world's.
	opAct
	opRound // ENDWHILE

	// The hot loop leaves these to its caller.
	opSlowMove   // moves under a rule, from a plan, or very many
	opSolve      // a search
	opLongCall   // a call with very long arguments
	opLongReturn // the ENDMACRO of such a call
	opFault      // a line that its arguments have spoilt
	opExpand     // a line that is yet to be compiled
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
	*action
	line syntax.Ref
}

const noJump = -1

// action is what a line's text means. It never changes, so lines with the same
// text share it.
type action struct {
	turn  faceTurn
	pair  pair
	piece term
	question
	shuffle shuffle
	moves   cube.Sequence
	plan    cube.Plan
	call    *invocation
	printed string
	shown   []shownPiece
	solve   *solveLine
	actions []worldAction
	fault   *syntax.Fault
	// text is the line after substitution.
	text string
}

// goals returns those that the line searches for or tests.
func (a *action) goals() (goals []*goal.Goal) {
	if a.solve != nil {
		return []*goal.Goal{a.solve.goal}
	}
	for _, p := range a.probes {
		if p.goal != nil {
			goals = append(goals, p.goal)
		}
	}
	return goals
}
