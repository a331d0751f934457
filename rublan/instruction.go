package rublan

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

type opcode uint8

const (
	opNothing opcode = iota // ENDIF, or a line that substitution left empty
	opTurn                  // a face's quarter turn
	opMove                  // a sequence, fused into one shuffle
	opIf                    // jump unless the condition holds
	opIfPair                // opIf for a condition that is a pair
	opJump                  // the end of a branch
	opUntil                 // WHILENOT: jump if the condition holds
	opRepeat                // ENDWHILE
	opCall                  // a call whose callee is ready
	opReturn                // ENDMACRO
	opPrint                 // a line of text
	opShow

	// The hot loop leaves these to its caller.
	opSlowMove   // moves under a rule, from a plan, or very many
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
	turn      faceTurn
	pair      pair
	condition condition
	shuffle   shuffle
	moves     cube.Sequence
	plan      cube.Plan
	call      *invocation
	printed   string
	shown     []shownPiece
	fault     *syntax.Fault
	// text is the line after substitution.
	text string
}

// translator compiles single lines, both before a run and during it.
type translator struct {
	program *Program
	// warnings are those of the last line.
	warnings []*syntax.Fault
	// noHints saves the search for near misses when there are many faults.
	noHints bool
	// checkOnly saves the work on actions that will not be run.
	checkOnly bool
}

func (t *translator) translate(line syntax.Line) (opcode, *action, *syntax.Fault) {
	t.warnings = nil
	a := &action{text: line.Text}
	if len(line.Text) > syntax.MaxLineSize {
		return 0, nil, syntax.TooLong()
	}
	switch line.Kind {
	case syntax.EmptyLine:
		return opNothing, a, nil
	case syntax.PrintLine:
		a.printed = strings.ReplaceAll(line.Rest(), "\u00a0", " ")
		return opPrint, a, nil
	case syntax.MoveLine:
		op, f := t.moves(line, a)
		return op, a, f
	case syntax.CallLine:
		return opLink, a, t.call(line, a)
	case syntax.IfLine, syntax.ElseIfLine:
		f := t.condition(line, a)
		if p, ok := a.condition.asPair(); ok {
			a.pair = p
			return opIfPair, a, f
		}
		return opIf, a, f
	case syntax.ShowLine:
		return opShow, a, t.show(line, a)
	case syntax.WhileNotLine:
		return opUntil, a, t.condition(line, a)
	default:
		return 0, nil, t.unknown(line)
	}
}

func (t *translator) warnf(offset int, format string, args ...any) {
	t.warnings = append(t.warnings, syntax.Warningf(offset, format, args...))
}

func (t *translator) condition(line syntax.Line, a *action) (f *syntax.Fault) {
	a.condition, f = t.compileCondition(line.Text, line.Body)
	return f
}

func (t *translator) moves(line syntax.Line, a *action) (opcode, *syntax.Fault) {
	puzzle, text := t.program.puzzle, syntax.Trim(line.Rest())
	if text == "" {
		return 0, syntax.Errorf(0, "! needs a move after it")
	}
	if a.plan = puzzle.Plans[text]; a.plan != nil {
		return opSlowMove, nil
	}
	moves, note, err := cube.ReadScriptMoves(line.Rest(), puzzle.Names)
	if bad, ok := errors.AsType[*cube.SyntaxError](err); ok {
		known := slices.Concat(cube.Codes(), strings.Fields("U D L R F B M E S Uw Dw Lw Rw Fw Bw"))
		known = slices.AppendSeq(slices.AppendSeq(known, maps.Keys(puzzle.Names)), maps.Keys(puzzle.Plans))
		before := string([]rune(line.Rest())[:bad.Column-1])
		return 0, syntax.Errorf(line.Body+min(len(before), len(line.Rest())), "%s%s", bad.Reason, hint(bad.Word, slices.Values(known)))
	}
	if note != "" {
		t.warnf(line.Body, "%s", note)
	}
	a.moves = moves
	if puzzle.Rule != nil || t.checkOnly {
		return opSlowMove, nil
	}
	if turn, ok := asFaceTurn(moves); ok {
		a.turn = turn
		return opTurn, nil
	}
	if a.shuffle = newShuffle(moves); len(moves) > longSequence {
		return opSlowMove, nil
	}
	return opMove, nil
}

func (t *translator) call(line syntax.Line, a *action) *syntax.Fault {
	name := syntax.FirstWord(line.Rest())
	if name == "" {
		return syntax.Errorf(0, "_ needs a macro's name right after it")
	}
	if i := syntax.CommentAt(line.Text); i >= 0 {
		t.warnf(i, "on a call, # starts no comment: these words are arguments")
	}
	var f *syntax.Fault
	if a.call, f = t.invoke(name, syntax.Words(line.Rest())[1:]); f != nil {
		f.Offset = line.Body
	}
	return f
}

// maxHinted is the most macros that are searched for a near miss.
const maxHinted = 5000

func (t *translator) invoke(name string, args []string) (*invocation, *syntax.Fault) {
	m := t.program.macros[name]
	switch {
	case m == nil && (t.noHints || len(t.program.macros) > maxHinted):
		return nil, syntax.Errorf(0, "there is no macro %s", syntax.Quote(name))
	case m == nil:
		return nil, syntax.Errorf(0, "there is no macro %s%s", syntax.Quote(name), hint(name, maps.Keys(t.program.macros)))
	case len(args) > maxArguments:
		return nil, syntax.Errorf(0, "a call takes at most ten arguments, and this one has %d", len(args))
	}
	return &invocation{macro: m, args: args}, nil
}
