package cube

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxMoves   = 1_000_000 // in one amount, and in the whole expansion
	maxNesting = 100
	primes     = "'’‘′´ʼ`"
)

// Names gives names to sequences, for use wherever moves are read.
type Names map[string]Sequence

// Parse reads moves in standard notation or in Rublan's codes, and expands
// groups (R U)3, commutators [R, U] and conjugates [R: U]. A whole word that
// is in names, which may be nil, stands for that sequence. An error is a
// [*SyntaxError].
func Parse(text string, names Names) (Sequence, error) {
	p := notationParser{text: text, names: names}
	if err := p.sequence(); err != nil {
		return nil, err
	}
	if p.at < len(text) {
		return nil, p.unexpected()
	}
	return p.moves, nil
}

// notationParser expands in place at the end of moves, so that the limit on
// their number also bounds its memory.
type notationParser struct {
	text    string
	at      int
	names   Names
	moves   Sequence
	nesting int // open brackets
	squares int // open square brackets, inside which a comma has a meaning
}

// sequence reads up to a closing bracket, a separator or the end.
func (p *notationParser) sequence() error {
	for {
		p.skipFiller()
		var err error
		switch {
		case p.at == len(p.text) || strings.ContainsRune(")],:", p.peek()):
			return nil
		case p.peek() == '(' || p.peek() == '[':
			err = p.brackets()
		default:
			err = p.word()
		}
		if err != nil {
			return err
		}
	}
}

func (p *notationParser) skipFiller() {
	for p.at < len(p.text) {
		switch r := p.peek(); {
		case isSpace(r), r == '|', r == ',' && p.squares == 0:
			p.at += utf8.RuneLen(r)
		case strings.HasPrefix(p.text[p.at:], "//"):
			p.at = p.end(func(r rune) bool { return r == '\n' || r == '\r' })
		default:
			return
		}
	}
}

func (p *notationParser) brackets() error {
	open, first := p.at, len(p.moves)
	p.nesting++
	if p.nesting > maxNesting {
		return p.errorf(open, "brackets are nested more than %d deep", maxNesting)
	}
	p.at++
	inside, closing := p.sequence, ")"
	if p.text[open] == '[' {
		inside, closing = p.pair, "]"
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
	return p.repeat(first, open)
}

// pair reads the inside of a commutator or a conjugate.
func (p *notationParser) pair() error {
	p.squares++
	defer func() { p.squares-- }()
	open, first := p.at-1, len(p.moves)
	if err := p.sequence(); err != nil {
		return err
	}
	second, commutator := len(p.moves), p.accept(",")
	conjugate := !commutator && p.accept(":")
	if !commutator && !conjugate {
		return p.errorf(open, "square brackets need a comma, as in [R, U], or a colon, as in [R: U]")
	}
	if err := p.sequence(); err != nil {
		return err
	}
	a, b := p.moves[first:second], p.moves[second:]
	if !commutator {
		b = nil
	}
	if err := p.add(open, a.Inverse()...); err != nil {
		return err
	}
	return p.add(open, b.Inverse()...)
}

// word reads a name, a Rublan code, or moves written without spaces.
func (p *notationParser) word() error {
	start, end, first := p.at, p.end(endsWord), len(p.moves)
	word := p.text[start:end]
	if word == "" {
		return p.unexpected()
	}
	named, ok := p.names[word]
	if code, isCode := parseCode(word); !ok && isCode {
		named, ok = Sequence{code}, true
	}
	if ok {
		p.at = end
		if err := p.add(start, named...); err != nil {
			return err
		}
		return p.repeat(first, start)
	}
	for p.at < end {
		layer, ok := p.layer()
		if !ok {
			err := p.errorf(p.at, "%q is not a move", clip(word))
			err.Word = word
			return err
		}
		quarters, err := p.amount()
		if err != nil {
			return err
		}
		if err := p.add(start, Move{layer, int32(quarters)}); err != nil {
			return err
		}
	}
	return nil
}

func (p *notationParser) layer() (Layer, bool) {
	// The letters stand in the order of the layers, then X, Y and Z again.
	i := strings.IndexByte("URFDLBurfdlbMESxyzXYZ", p.text[p.at])
	if i < 0 {
		return 0, false
	}
	p.at++
	switch layer := Layer(i); {
	case layer >= Layers:
		return layer - Layers + X, true
	case layer <= B && p.accept("w"):
		return layer + Uw, true
	default:
		return layer, true
	}
}

// amount reads a number and a prime, each optional, in either order.
func (p *notationParser) amount() (int, error) {
	inverse, start, n := p.accept(primes), p.at, 0
	for ; '0' <= p.peek() && p.peek() <= '9'; p.at++ {
		n = n*10 + int(p.peek()-'0')
		if n > maxMoves {
			return 0, p.errorf(start, "the amount is over the limit of 1,000,000")
		}
	}
	switch {
	case p.at == start:
		n = 1
	case n == 0:
		return 0, p.errorf(start, "an amount is at least 1")
	}
	inverse = inverse || p.accept(primes)
	if inverse {
		n = -n
	}
	return n, nil
}

// repeat applies the amount that follows a group to the moves from first on.
func (p *notationParser) repeat(first, offset int) error {
	n, err := p.amount()
	if err != nil {
		return err
	}
	group := p.moves[first:]
	if n < 0 {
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

func (p *notationParser) add(offset int, moves ...Move) error {
	if len(p.moves)+len(moves) > maxMoves {
		return p.errorf(offset, "this expands to more than the limit of 1,000,000 moves")
	}
	p.moves = append(p.moves, moves...)
	return nil
}

func (p *notationParser) peek() rune {
	r, _ := utf8.DecodeRuneInString(p.text[p.at:])
	return r
}

// accept consumes the next character if it is one of set.
func (p *notationParser) accept(set string) bool {
	r := p.peek()
	if !strings.ContainsRune(set, r) {
		return false
	}
	p.at += utf8.RuneLen(r)
	return true
}

// end returns the offset of the next character that stops, or of the end.
func (p *notationParser) end(stops func(rune) bool) int {
	if i := strings.IndexFunc(p.text[p.at:], stops); i >= 0 {
		return p.at + i
	}
	return len(p.text)
}

func (p *notationParser) unexpected() error {
	return p.errorf(p.at, "%q does not belong here", string(p.peek()))
}

func (p *notationParser) errorf(offset int, format string, args ...any) *SyntaxError {
	return newSyntaxError(p.text, offset, fmt.Sprintf(format, args...))
}

func endsWord(r rune) bool { return isSpace(r) || strings.ContainsRune("()[],:|/"+primes, r) }

// isSpace includes the invisible characters that come along when text is
// copied from a web page.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r)
}
