package rublan

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file compiles single lines. SHOW, SOLVE, conditions and a world's actions have files of their own.

// translator compiles single lines, both before a run and during it.
type translator struct {
	program *Program
	// warnings are those of the last line.
	warnings []*syntax.Fault
	// goals are those that lines have asked for, by their text.
	goals map[string]*goal.Goal
	// noHints saves the search for near misses when there are many faults.
	noHints bool
	// checkOnly saves the work on actions that will not be run.
	checkOnly bool
}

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
			return opAct, o, t.actions(line, o)
		}
		op, f := t.moves(line, o)
		return op, o, f
	case syntax.CallLine:
		return opLink, o, t.call(line, o)
	case syntax.IfLine, syntax.ElseIfLine, syntax.WhileNotLine, syntax.ExpectLine:
		op, f := t.conditionLine(line, o)
		return op, o, f
	case syntax.ShowLine, syntax.SolveLine:
		op, f := t.cubeLine(line, o)
		return op, o, f
	default:
		return 0, nil, t.unknown(line)
	}
}

func (t *translator) cubeLine(line syntax.Line, o *operands) (opcode, *syntax.Fault) {
	switch {
	case t.program.world != nil:
		return 0, t.notOfThisWorld(0, line.Keyword())
	case line.Kind == syntax.ShowLine:
		return opShow, t.show(line, o)
	default:
		return opSolve, t.solve(line, o)
	}
}

func (t *translator) warnf(offset int, format string, args ...any) {
	t.warnings = append(t.warnings, syntax.Warningf(offset, format, args...))
}

func (t *translator) moves(line syntax.Line, o *operands) (opcode, *syntax.Fault) {
	puzzle, text := t.program.puzzle, syntax.Trim(line.Rest())
	if text == "" {
		return 0, syntax.Errorf(0, "! needs a move after it")
	}
	o.plan = puzzle.Plans[text]
	if o.plan != nil {
		return opSlowMove, nil
	}
	moves, note, err := cube.ReadMoves(line.Rest(), puzzle.Names)
	if bad, ok := errors.AsType[*cube.SyntaxError](err); ok {
		known := slices.Concat(cube.Codes(), strings.Fields("U D L R F B M E S Uw Dw Lw Rw Fw Bw"))
		known = slices.AppendSeq(slices.AppendSeq(known, maps.Keys(puzzle.Names)), maps.Keys(puzzle.Plans))
		f := faultIn(syntax.Token{Offset: line.Body, Text: line.Rest()}, bad)
		f.Reason += hint(bad.Word, slices.Values(known))
		return 0, cmp.Or(t.wordOfAnotherWorld(line), f)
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

func (t *translator) call(line syntax.Line, o *operands) *syntax.Fault {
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
	case len(words) > callee.reads:
		return words[:comment]
	default:
		t.warnf(syntax.CommentAt(line.Text), "this # starts no comment: macro %s reads these words as arguments", syntax.Quote(name))
		return words
	}
}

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
