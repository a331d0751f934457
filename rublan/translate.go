package rublan

import (
	"errors"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file compiles single lines. SHOW, SOLVE, conditions and a world's actions have files of their own.

// A translator compiles single lines. The compiler has one, and a machine makes one for a line with arguments.
type translator struct {
	program *Program
	// warnings are those of the last line.
	warnings []*syntax.Fault
	// goals are those that lines have asked for, by their text.
	goals map[string]*goal.Goal
	// noHints saves the search for near misses when there are many faults.
	noHints bool
	// checkOnly saves the work of preparing moves, for a line whose instruction is not kept.
	checkOnly bool
}

// translate compiles a line in which the arguments have been substituted.
func (t *translator) translate(line syntax.Line) (opcode, *operands, *syntax.Fault) {
	t.warnings = nil
	o := &operands{text: line.Text}
	if len(line.Text) > syntax.MaxLineSize {
		return 0, nil, syntax.TooLong()
	}
	switch line.Kind {
	case syntax.EmptyLine:
		return opNop, o, nil
	case syntax.PrintLine:
		o.printed = strings.ReplaceAll(line.Rest(), "\u00a0", " ")
		return opPrint, o, nil
	case syntax.MoveLine:
		if t.program.world != nil {
			return opAct, o, t.translateActions(line, o)
		}
		op, f := t.translateMoves(line, o)
		return op, o, f
	case syntax.CallLine:
		return opLink, o, t.translateCall(line, o)
	case syntax.IfLine, syntax.ElseIfLine, syntax.WhileNotLine, syntax.ExpectLine:
		op, f := t.translateTest(line, o)
		return op, o, f
	case syntax.ShowLine, syntax.SolveLine:
		op, f := t.translateCubeLine(line, o)
		return op, o, f
	default:
		return 0, nil, t.unknownLine(line)
	}
}

// translateCubeLine compiles a statement that only the cube has.
func (t *translator) translateCubeLine(line syntax.Line, o *operands) (opcode, *syntax.Fault) {
	switch {
	case t.program.world != nil:
		return 0, t.notOfThisWorld(0, line.Keyword())
	case line.Kind == syntax.ShowLine:
		return opShow, t.translateShow(line, o)
	default:
		return opSolve, t.translateSolve(line, o)
	}
}

func (t *translator) warnf(offset int, format string, args ...any) {
	t.warnings = append(t.warnings, syntax.Warningf(offset, format, args...))
}

// translateMoves chooses the cheapest instruction that can make a line's moves.
func (t *translator) translateMoves(line syntax.Line, o *operands) (opcode, *syntax.Fault) {
	puzzle := t.program.puzzle
	text := syntax.Trim(line.Rest())
	if text == "" {
		return 0, syntax.Errorf(0, "! needs a move after it")
	}
	o.plan = puzzle.Plans[text]
	if o.plan != nil {
		return opSlowMove, nil
	}
	moves, note, err := cube.ReadMoves(line.Rest(), puzzle.Names)
	if bad, ok := errors.AsType[*cube.SyntaxError](err); ok {
		return 0, t.badMove(line, bad)
	}
	if note != "" {
		t.warnf(line.Body, "%s", note)
	}
	o.moves = moves
	if !puzzle.TurnsFreely() || t.checkOnly {
		return opSlowMove, nil
	}
	if turn, ok := asFaceTurn(moves); ok {
		o.turn = turn
		return opTurn, nil
	}
	o.permutation = newPermutation(moves)
	if len(moves) > longSequence {
		return opSlowMove, nil
	}
	return opMove, nil
}

func (t *translator) translateCall(line syntax.Line, o *operands) *syntax.Fault {
	name := syntax.FirstWord(line.Rest())
	if name == "" {
		return syntax.Errorf(0, "_ needs a macro's name right after it")
	}
	var f *syntax.Fault
	o.call, f = t.invoke(name, t.arguments(line, name))
	if f != nil {
		f.Offset = line.Body
	}
	return f
}

// arguments returns the words of a call after the macro's name. In Rubikarna a word that starts with # is an
// argument like any other, so it starts a comment only if the line has more words than the macro reads.
func (t *translator) arguments(line syntax.Line, name string) []string {
	words := syntax.Words(line.Rest())[1:]
	comment := slices.IndexFunc(words, func(word string) bool { return word[0] == '#' })
	callee := t.program.macros[name]
	switch {
	case comment < 0 || callee == nil:
		return words
	case len(words) > callee.argumentCount:
		return words[:comment]
	default:
		t.warnf(syntax.CommentAt(line.Text), "this # starts no comment: macro %s reads these words as arguments", syntax.Quote(name))
		return words
	}
}

// invoke looks a macro up for a call.
func (t *translator) invoke(name string, args []string) (*invocation, *syntax.Fault) {
	m := t.program.macros[name]
	switch {
	case m == nil:
		return nil, syntax.Errorf(0, "there is no macro %s%s", syntax.Quote(name), t.adviseOnMacro(name))
	case len(args) > maxArguments:
		return nil, syntax.Errorf(0, "a call takes at most ten arguments, and this one has %d", len(args))
	}
	return &invocation{macro: m, args: args}, nil
}
