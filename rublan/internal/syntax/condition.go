package syntax

import "strings"

// maxBrackets is how deep the brackets of a condition may be nested.
const maxBrackets = 200

// Condition is a list of operands. All operators have one precedence, so it is
// folded from the left.
type Condition []Operand

// Operand is a value with the operator and the NOTs before it.
type Operand struct {
	// Operator is AndToken, OrToken or XorToken, and zero for the first operand.
	Operator TokenKind
	Negated  bool
	Value    Value
}

// Value is a [Constant], a [Test], a [Solved], or a [Condition] in brackets.
type Value interface{ value() }

// Constant is 0 or 1.
type Constant bool

// Test is "SUBJECT ison PLACE", with further places after commas.
type Test struct {
	Subject Token
	Places  []Token
}

// Solved is "SOLVED(goal)", which starts at Offset.
type Solved struct {
	Offset int
	Goal   Token
}

func (Solved) value() {}

func (Constant) value() {}

func (Test) value() {}

func (Condition) value() {}

// Wording says in a message what may stand on each side of ison.
type Wording struct{ Subject, Place string }

// BadSubject is the fault that no operand starts at an offset of text.
func (w Wording) BadSubject(text string, offset int) *Fault {
	return Expected(w.Subject+", 0, 1, NOT or (", text, offset)
}

// ParseCondition reads text from an offset to its end. With a fault it returns the tree up to
// there, so that the compiler can report an unknown word in it first.
func ParseCondition(text string, offset int, wording Wording) (Condition, *Fault) {
	p := conditionParser{text, wording, tokenAt(text, offset)}
	condition, f := p.condition(0)
	if f == nil && p.next.Kind != EndToken {
		f = p.expected("&, | or x")
	}
	return condition, f
}

// conditionParser is a recursive descent parser with one token of lookahead.
type conditionParser struct {
	text    string
	wording Wording
	next    Token
}

func (p *conditionParser) take() Token {
	taken := p.next
	p.next = tokenAt(p.text, taken.End())
	return taken
}

// spokenWords has a hint for each word that beginners write in a condition as they would say it.
var spokenWords = map[string]string{
	"is":  "; ison is one word",
	"and": `; the sign for "and" is &`,
	"or":  `; the sign for "or" is |`,
}

func (p *conditionParser) expected(what string) *Fault {
	f := Expected(what, p.text, p.next.Offset)
	f.Reason += spokenWords[strings.ToLower(p.next.Text)]
	return f
}

// condition reads operands for as long as an operator follows. depth counts the brackets around it.
func (p *conditionParser) condition(depth int) (Condition, *Fault) {
	var (
		condition Condition
		operator  TokenKind
	)
	for {
		operand := Operand{Operator: operator}
		for p.next.Kind == NotToken {
			p.take()
			operand.Negated = !operand.Negated
		}
		var f *Fault
		operand.Value, f = p.value(depth)
		if operand.Value != nil {
			condition = append(condition, operand)
		}
		operator = p.next.Kind
		if f != nil || operator != AndToken && operator != OrToken && operator != XorToken {
			return condition, f
		}
		p.take()
	}
}

func (p *conditionParser) value(depth int) (Value, *Fault) {
	switch p.next.Kind {
	case FalseToken, TrueToken:
		digit := p.take()
		if digit.Kind == FalseToken && p.next.Kind == IsonToken {
			return nil, Errorf(digit.Offset, "0 is a whole condition, and cannot stand before ison; did you mean the letter O?")
		}
		return Constant(digit.Kind == TrueToken), nil
	case OpenToken:
		return p.brackets(depth)
	case SolvedToken:
		token := p.take()
		goal, f := token.Goal()
		if f != nil {
			return nil, f
		}
		return Solved{token.Offset, goal}, nil
	case WordToken:
		return p.test()
	default:
		return nil, p.wording.BadSubject(p.text, p.next.Offset)
	}
}

func (p *conditionParser) brackets(depth int) (Condition, *Fault) {
	open := p.take()
	if depth == maxBrackets {
		return nil, Errorf(open.Offset, "brackets are nested more than %d deep", maxBrackets)
	}
	inside, f := p.condition(depth + 1)
	switch {
	case f != nil:
	case p.next.Kind == EndToken:
		f = Errorf(open.Offset, "this bracket is never closed")
	case p.next.Kind != CloseToken:
		f = p.expected("&, |, x or )")
	default:
		p.take()
	}
	return inside, f
}

func (p *conditionParser) test() (Test, *Fault) {
	test := Test{Subject: p.take()}
	if p.next.Kind != IsonToken {
		return test, p.expected("ison")
	}
	for more := true; more; more = p.next.Kind == CommaToken {
		p.take()
		if p.next.Kind != WordToken {
			return test, p.expected(p.wording.Place)
		}
		test.Places = append(test.Places, p.take())
	}
	return test, nil
}
