package cube

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// This file has the notation's brackets, and the ways to repeat what they hold.

const oneLength = `\d+ ?(?:[fhqs]|(?i:[ehqs]tm|moves?))?\*?`

var (
	// lengthRemark is what solvers print at the end of a line: (21f), (18f*), (14f, 18q).
	lengthRemark = regexp.MustCompile(`^(\(` + oneLength + `(?:[,/] ?` + oneLength + `)*\))[\t\pZ]*(?:$|[\r\n|]|/[/*])`)
	// bracketedFaces is the inside of [r] or [U'], which some write for a rotation.
	bracketedFaces = regexp.MustCompile(`^(?:([urfdlb][2` + primes + ` ]*)+|([URFDLB])[2` + primes + `]*)$`)
	// timesSign is what cannot be a move between a group and its count: * 3, ×3, ^3, x 3.
	timesSign = regexp.MustCompile(`^[\t\pZ]*(?:[*×^][\t\pZ]*\d|[xX][\t\pZ]+\d+(?:[^\w-]|$))`)
	// lastCount is a rotation that nobody writes, where it looks like a count of the whole line: R U x3.
	lastCount = regexp.MustCompile(`^x[3-9]\)?[\t\pZ]*(?:$|[\r\n]|//)`)
	// xAndNumber is either a count or a rotation: (R U)x3, (R U) x2, (R U)x2'.
	xAndNumber = regexp.MustCompile(`^([\t\pZ]*)[xX](\d+)([` + primes + `i]?)`)
)

func (p *notationParser) brackets() error {
	if length := p.remarkLength(); length > 0 {
		p.at += length
		return nil
	}
	open := p.at
	first := len(p.moves)
	p.nesting++
	if p.nesting > maxNesting {
		return p.errorf(open, "brackets are nested more than %d deep", maxNesting)
	}
	p.at++
	inside := p.sequence
	closing := ")"
	switch p.text[open] {
	case '[':
		inside = p.squareBrackets
		closing = "]"
	case '{':
		closing = "}"
	}
	if err := inside(); err != nil {
		return err
	}
	if p.at == len(p.text) {
		return p.errorf(open, "this bracket is never closed: %q is missing", closing)
	}
	closed := p.accept(closing)
	if !closed {
		return p.unexpected()
	}
	p.nesting--
	if err := p.repeat(first, open); err != nil {
		return err
	}
	sign := p.countSign()
	if sign == 0 {
		return nil
	}
	p.at += sign
	return p.repeat(first, open)
}

// remarkLength returns the length of a solver's count that starts here, or 0.
func (p *notationParser) remarkLength() int {
	rest := p.text[p.at:]
	if p.nesting > 0 || len(rest) < 2 || !isDigit(rune(rest[1])) {
		return 0
	}
	if match := lengthRemark.FindStringSubmatch(rest); match != nil {
		return len(match[1])
	}
	return 0
}

// squareBrackets reads the inside of a commutator, a conjugate or a plain group.
func (p *notationParser) squareBrackets() error {
	p.openSquares++
	defer func() { p.openSquares-- }()
	open := p.at - 1
	first := len(p.moves)
	p.lastSquare = open
	if err := p.sequence(); err != nil {
		return err
	}
	second := len(p.moves)
	separator := p.peek()
	if separator != ',' && separator != ':' {
		return p.checkPlainSquare(open)
	}
	p.at++
	if err := p.sequence(); err != nil {
		return err
	}
	a, b := p.moves[first:second], p.moves[second:]
	if separator == ':' {
		b = nil
	}
	if err := p.add(open, a.Inverse()...); err != nil {
		return err
	}
	return p.add(open, b.Inverse()...)
}

// checkPlainSquare refuses square brackets that were hardly meant as a plain group.
func (p *notationParser) checkPlainSquare(open int) error {
	if p.lastSquare != open {
		return p.errorf(open, "square brackets around others need a comma, as in [R, U], or a colon, as in [R: U]")
	}
	inside := strings.TrimSpace(p.text[open+1 : p.at])
	switch faces := bracketedFaces.FindStringSubmatch(inside); {
	case faces == nil || p.peek() != ']' || p.names[inside] != nil:
	case faces[1] != "":
		return p.errorf(open, "[%s] may be an old way to write a rotation: write x, y or z, or (%[1]s) for a wide turn", clip(inside))
	default:
		p.notef("[%s] is read as a turn of that face; for a rotation write x, y or z", clip(inside))
	}
	return nil
}

// countSign returns the length of the sign that stands between a group and its count, or 0 if none follows.
func (p *notationParser) countSign() int {
	rest := p.text[p.at:]
	if next, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(rest, isSpace)); !strings.ContainsRune("*×^xX", next) {
		return 0 // the usual case, which needs no regular expression
	}
	if sign := timesSign.FindString(rest); sign != "" {
		return strings.IndexFunc(sign, isDigit)
	}
	match := xAndNumber.FindStringSubmatch(rest)
	if match == nil {
		return 0
	}
	apart := match[1] != ""
	number := match[2]
	primed := match[3] != ""
	switch {
	case primed, apart && (number == "1" || number == "2"): // plainly a rotation
	case apart:
		p.notef("x%s after a group is read as a rotation; to repeat the group, write (…)%[1]s", clip(number))
	default:
		return len("x")
	}
	return 0
}

// repeat applies the amount that follows a group to the moves from first on.
func (p *notationParser) repeat(first, offset int) error {
	n, err := p.amount(primes)
	if err != nil {
		return err
	}
	group := p.moves[first:]
	switch {
	case n == 0:
		p.moves = p.moves[:first]
	case n < 0:
		group.invert()
		n = -n
	}
	for ; n > 1 && len(group) > 0; n-- {
		if err := p.add(offset, group...); err != nil {
			return err
		}
	}
	return nil
}
