package rublan

import (
	"cmp"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// compileCondition reads text from an offset to its end.
func (t *translator) compileCondition(text string, offset int) (question, *syntax.Fault) {
	c := conditionCompiler{translator: t, text: text, test: (*conditionCompiler).stickers}
	wording := cubeWording
	if world := t.program.world; world != nil {
		c.test, wording = (*conditionCompiler).senses, world.wording()
	}
	tree, badForm := syntax.ParseCondition(text, offset, wording)
	if f := cmp.Or(c.chain(tree), badForm); f != nil {
		t.warnings = nil
		return question{}, t.adviseOnGoal(f, text, offset)
	}
	return c.question, nil
}

// conditionCompiler flattens a condition's tree into terms.
type conditionCompiler struct {
	*translator
	text string
	// test adds the terms of an ison, in the words of the script's world.
	test func(*conditionCompiler, syntax.Test, truthTable) *syntax.Fault
	// negated is set under an odd number of NOTs.
	negated bool
	question
}

var operators = [...]truthTable{0: takeOperand, syntax.AndToken: and, syntax.OrToken: or, syntax.XorToken: xor}

func (c *conditionCompiler) chain(tree syntax.Condition) *syntax.Fault {
	negated := c.negated
	for _, operand := range tree {
		logic := operators[operand.Operator]
		c.negated = negated != operand.Negated
		if operand.Negated {
			logic = logic.negated()
		}
		if f := c.value(operand.Value, logic); f != nil {
			return f
		}
	}
	return nil
}

func (c *conditionCompiler) value(value syntax.Value, logic truthTable) *syntax.Fault {
	switch value := value.(type) {
	case syntax.Constant:
		if !value {
			logic = logic.neverHolds()
		}
		c.terms = append(c.terms, term{logic: logic, want: cellsOf(firstColor), have: cellsOf(firstColor)})
	case syntax.Condition:
		return c.bracket(logic, func() *syntax.Fault { return c.chain(value) })
	case syntax.Solved:
		if c.program.world != nil {
			return c.notOfThisWorld(value.Offset, "SOLVED")
		}
		g, f := c.goal(value.Goal)
		return cmp.Or(f, c.addProbe(probe{goal: g, negated: c.negated}, logic, value.Offset))
	case syntax.Test:
		if logic == and || len(value.Places) == 1 {
			return c.test(c, value, logic)
		}
		return c.bracket(logic, func() *syntax.Fault { return c.test(c, value, takeOperand) })
	}
	return nil
}

// bracket makes one operand of the terms that inside adds.
func (c *conditionCompiler) bracket(logic truthTable, inside func() *syntax.Fault) *syntax.Fault {
	if logic == takeOperand || logic == takeOperand.negated() { // at the start, folding from the left already groups
		f := inside()
		if last := len(c.terms) - 1; logic != takeOperand && last >= 0 {
			c.terms[last].logic = c.terms[last].logic.opposite()
		}
		return f
	}
	c.terms = append(c.terms, term{kind: openBracket})
	f := inside()
	c.terms = append(c.terms, term{kind: closeBracket, logic: logic})
	return f
}

// stickers adds a term for each position of "COLOURS ison POSITION,...".
func (c *conditionCompiler) stickers(test syntax.Test, logic truthTable) *syntax.Fault {
	word, ofPiece := test.Subject.CutPieceMark()
	colors, ok := readColors(word.Text, c.program.puzzle.Scheme)
	if !ok {
		return cmp.Or(c.ofAnotherWorld(test.Subject), c.badSubject(test.Subject))
	}
	if f := c.checkPiece(colors, test.Subject.Offset, "this never holds"); f != nil {
		return f
	}
	for _, place := range test.Places {
		word, marked := place.CutPieceMark()
		position, ok := cube.ParsePosition(word.Text)
		if !ok {
			return cmp.Or(c.ofAnotherWorld(place), c.badPlace(test.Subject, place))
		}
		t, have := term{logic: logic}, []cell{cellOf[position]}
		if ofPiece || marked {
			t.kind, have = pieceTerm, cellsOfPiece(position)
		}
		switch {
		case len(have) == len(colors):
		case t.kind == stickerTerm:
			return syntax.Errorf(test.Subject.Offset, "a sticker has one colour; put a c before the colours to test a piece")
		default:
			t.logic = logic.neverHolds()
			c.warnf(word.Offset, "this never holds: %v is on %s, and the colours are those of %s",
				position, pieceKinds[len(have)], pieceKinds[len(colors)])
		}
		t.want, t.have = cellsOf(colors...), cellsOf(have...)
		c.terms, logic = append(c.terms, t), and
	}
	return nil
}
