package rublan

import (
	"cmp"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file compiles a condition's syntax tree to the terms of condition.go.

// translateTest chooses the cheapest instruction that can test a line's condition.
func (t *translator) translateTest(line syntax.Line, o *operands) (op opcode, f *syntax.Fault) {
	o.condition, f = t.compileCondition(line.Text, line.Body)
	isLoop := line.Kind == syntax.WhileNotLine
	probed := len(o.probes) > 0
	switch p, isPair := o.terms.asStickerPair(); {
	case line.Kind == syntax.ExpectLine:
		return opExpect, f
	case isLoop && probed:
		return opWhileNotProbed, f
	case isLoop:
		return opWhileNot, f
	case probed:
		return opIfProbed, f
	case isPair:
		o.stickerPair = p
		return opIfPair, f
	case len(o.terms) == 1:
		o.piece = o.terms[0]
		return opIfPiece, f
	default:
		return opIf, f
	}
}

// compileCondition reads text from an offset to its end.
func (t *translator) compileCondition(text string, offset int) (condition, *syntax.Fault) {
	c := conditionCompiler{translator: t, text: text, test: (*conditionCompiler).addCubeTest}
	wording := cubeWording
	if world := t.program.world; world != nil {
		c.test = (*conditionCompiler).addWorldTest
		wording = world.wording()
	}
	tree, badForm := syntax.ParseCondition(text, offset, wording)
	if f := cmp.Or(c.addOperands(tree), badForm); f != nil {
		t.warnings = nil
		return condition{}, t.adviseOnGoal(f, text, offset)
	}
	return c.condition, nil
}

// conditionCompiler flattens a condition's tree into terms.
type conditionCompiler struct {
	*translator
	text string
	// test adds the terms of an ison, in the words of the script's world.
	test func(*conditionCompiler, syntax.Test, truthTable) *syntax.Fault
	// negated is set under an odd number of NOTs.
	negated bool
	condition
}

var truthTables = [...]truthTable{0: takeOperand, syntax.AndToken: and, syntax.OrToken: or, syntax.XorToken: xor}

// addOperands adds the terms of a condition, or of the inside of a bracket.
func (c *conditionCompiler) addOperands(tree syntax.Condition) *syntax.Fault {
	negated := c.negated
	for _, operand := range tree {
		logic := truthTables[operand.Operator]
		c.negated = negated != operand.Negated
		if operand.Negated {
			logic = logic.negated()
		}
		if f := c.addValue(operand.Value, logic); f != nil {
			return f
		}
	}
	return nil
}

// addValue adds the terms of one operand, which logic joins to the value so far.
func (c *conditionCompiler) addValue(value syntax.Value, logic truthTable) *syntax.Fault {
	switch value := value.(type) {
	case syntax.Constant:
		// The term compares a cell with itself, which always holds.
		if !value {
			logic = logic.neverHolds()
		}
		c.terms = append(c.terms, term{logic: logic, want: cellsOf(firstColor), have: cellsOf(firstColor)})
	case syntax.Condition:
		return c.addBracket(logic, func() *syntax.Fault { return c.addOperands(value) })
	case syntax.Solved:
		if c.program.world != nil {
			return c.notOfThisWorld(value.Offset, "SOLVED")
		}
		g, f := c.parseGoal(value.Goal)
		return cmp.Or(f, c.addProbe(probe{goal: g, negated: c.negated}, logic, value.Offset))
	case syntax.Test:
		// A list of places means "and", so after any other operator it needs brackets.
		if logic == and || len(value.Places) == 1 {
			return c.test(c, value, logic)
		}
		return c.addBracket(logic, func() *syntax.Fault { return c.test(c, value, takeOperand) })
	}
	return nil
}

// addBracket makes one operand of the terms that inside adds.
func (c *conditionCompiler) addBracket(logic truthTable, inside func() *syntax.Fault) *syntax.Fault {
	// At the start, folding from the left groups the terms already, and a NOT can go on the last one.
	if logic == takeOperand || logic == takeOperand.negated() {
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

// addCubeTest adds a term for each position of "COLOURS ison POSITION,...".
func (c *conditionCompiler) addCubeTest(test syntax.Test, logic truthTable) *syntax.Fault {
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
		t := term{logic: logic}
		have := []cell{cellOf[position]}
		if ofPiece || marked {
			t.kind = pieceTerm
			have = cellsOfPiece(position)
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
		t.want = cellsOf(colors...)
		t.have = cellsOf(have...)
		c.terms = append(c.terms, t)
		logic = and
	}
	return nil
}

// addWorldTest adds a term for each place of "THING ison PLACE,...".
func (c *conditionCompiler) addWorldTest(test syntax.Test, logic truthTable) *syntax.Fault {
	world := c.program.world
	thing := indexOfWord(world.Things, test.Subject.Text)
	if thing < 0 {
		f := world.wording().BadSubject(c.text, test.Subject.Offset)
		switch isPlace := indexOfWord(world.Places, test.Subject.Text) >= 0; {
		case isPlace && len(test.Places) == 0:
			f.Reason += "; each test starts with what to look for, as in " + world.Things[0] + " ison " + test.Subject.Text
			return f
		case isPlace && indexOfWord(world.Things, test.Places[0].Text) >= 0:
			return swapped(f, test.Subject, test.Places[0])
		default:
			return c.adviseInWorld(f, test.Subject, world.Things)
		}
	}
	for _, word := range test.Places {
		place := indexOfWord(world.Places, word.Text)
		if place < 0 {
			return c.adviseInWorld(syntax.Expected(world.wording().Place, c.text, word.Offset), word, world.Places)
		}
		if f := c.addProbe(probe{Sense: Sense{thing, place}}, logic, word.Offset); f != nil {
			return f
		}
		logic = and
	}
	return nil
}

// addProbe adds the term that reads a probe's answer.
func (c *conditionCompiler) addProbe(p probe, logic truthTable, offset int) *syntax.Fault {
	i := slices.Index(c.probes, p)
	if i < 0 {
		i = len(c.probes)
		c.probes = append(c.probes, p)
	}
	if i == maxProbes {
		return syntax.Errorf(offset, "a condition may ask for at most %d different goals", maxProbes)
	}
	c.terms = append(c.terms, term{logic: logic, want: cellsOf(firstColor), have: cellsOf(firstProbe + cell(i))})
	return nil
}

var cubeWording = syntax.Wording{
	Subject: "a colour (R G O Y B W), a position (FR0 to BO8)",
	Place:   "a position (FR, RI, BA, LE, TO or BO, and 0 to 8)",
}

const positionLength = len("FR0")

var pieceKinds = [...]string{1: "a centre", 2: "an edge", 3: "a corner"}

// readColors reads colours' letters, and positions that stand for their colours.
func readColors(word string, scheme cube.Scheme) (colors []cell, ok bool) {
	for word != "" {
		if position, ok := cube.ParsePosition(word[:min(positionLength, len(word))]); ok {
			colors = append(colors, cellOf[position])
			word = word[positionLength:]
			continue
		}
		color, ok := cube.ParseColor(rune(word[0]))
		if !ok {
			return nil, false
		}
		colors = append(colors, firstColor+cell(scheme.Face(color)))
		word = word[1:]
	}
	return colors, len(colors) > 0
}

// cellsOfPiece returns the cells of the piece that owns a position.
func cellsOfPiece(position cube.Position) (cells []cell) {
	for _, sticker := range position.Piece() {
		cells = append(cells, cellOf[sticker])
	}
	return cells
}

// checkPiece refuses too many colours, and warns of two that no piece has together.
func (t *translator) checkPiece(colors []cell, offset int, consequence string) *syntax.Fault {
	if len(colors) > 3 {
		return syntax.Errorf(offset, "a piece has at most three colours")
	}
	scheme := t.program.puzzle.Scheme
	for i, a := range colors {
		for _, b := range colors[:i] {
			if a < firstColor || b < firstColor {
				continue
			}
			if one, other := cube.Face(b-firstColor), cube.Face(a-firstColor); other == one || other == one.Opposite() {
				t.warnf(offset, "%s: no piece is both %s and %s in the %v scheme", consequence, scheme[one].Name(), scheme[other].Name(), scheme)
				return nil
			}
		}
	}
	return nil
}
