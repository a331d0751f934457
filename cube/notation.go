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
	primes     = "'’‘‛′´ʼ＇`"
)

// Names gives names to sequences, for use wherever moves are read.
type Names map[string]Sequence

// split reads a word as names that are written without spaces, taking the longest name each time. It returns nil
// unless they make up the whole word.
func (n Names) split(word string) (parts []Sequence) {
	const longestPart = 16 // bytes; it keeps the work linear in a long word
	if named, ok := n[word]; ok {
		return []Sequence{named}
	}
	for word != "" {
		length := min(len(word), longestPart)
		for length > 0 && n[word[:length]] == nil {
			length--
		}
		if length == 0 {
			return nil
		}
		parts = append(parts, n[word[:length]])
		word = word[length:]
	}
	return parts
}

// Parse reads moves in standard notation or in Rublan's codes, and expands
// groups (R U)3, commutators [R, U] and conjugates [R: U]. A whole word that
// is in names, which may be nil, stands for that sequence. An error is a
// [*SyntaxError].
func Parse(text string, names Names) (Sequence, error) {
	moves, _, err := ReadMoves(text, names)
	return moves, err
}

// ReadMoves is [Parse] for what a person typed or pasted. If some of it has
// two meanings, the note says which was taken, and should be shown.
func ReadMoves(text string, names Names) (moves Sequence, note string, err error) {
	return (&notationParser{text: text, names: names}).read()
}

// notationParser expands in place at the end of moves, so that the limit on
// their number also bounds its memory.
type notationParser struct {
	text  string
	names Names

	at          int
	moves       Sequence
	expanded    int    // counts the moves, also those that a count of 0 has removed again
	note        string // on the first thing that was doubtful
	nesting     int    // open brackets
	openSquares int    // open square brackets, inside which a comma has a meaning
	lastSquare  int    // the offset of the square bracket that was opened last
}

func (p *notationParser) read() (Sequence, string, error) {
	if err := p.sequence(); err != nil {
		return nil, "", err
	}
	if p.at < len(p.text) {
		return nil, "", p.unexpected()
	}
	return p.moves, p.note, nil
}

// sequence reads up to a closing bracket, a separator or the end.
func (p *notationParser) sequence() error {
	for {
		p.skipFiller()
		var err error
		switch {
		case p.at == len(p.text) || strings.ContainsRune(")]},:", p.peek()):
			return nil
		case strings.HasPrefix(p.text[p.at:], "/*"):
			err = p.comment()
		case strings.ContainsRune("([{", p.peek()):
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
		case isSpace(r), r == '|', r == '.', r == '…', r == ',' && p.openSquares == 0:
			p.at += utf8.RuneLen(r)
		case strings.HasPrefix(p.text[p.at:], "//"):
			p.at = p.end(func(r rune) bool { return r == '\n' || r == '\r' })
		default:
			return
		}
	}
}

func (p *notationParser) comment() error {
	inside, _, closed := strings.Cut(p.text[p.at+len("/*"):], "*/")
	if !closed {
		return p.errorf(p.at, `this comment is never closed: "*/" is missing`)
	}
	p.at += len("/*") + len(inside) + len("*/")
	return nil
}

// word reads a name, a Rublan code, or moves written without spaces.
func (p *notationParser) word() error {
	start := p.at
	first := len(p.moves)
	word := strings.TrimRight(p.text[start:p.end(endsWord)], ".")
	if word == "" {
		return p.unexpected()
	}
	end := start + len(word)
	parts := p.names.split(word)
	if code, isCode := parseCode(word); parts == nil && isCode {
		parts = []Sequence{{code}}
	}
	if parts != nil {
		p.at = end
		for _, part := range parts {
			first = len(p.moves) // a prime or a count after the word belongs to its last name
			if err := p.add(start, part...); err != nil {
				return err
			}
		}
		return p.repeat(first, start)
	}
	if len(word) == 2 && word[0] == 'x' && first > 0 && lastCount.MatchString(p.text[start:]) {
		p.notef("%s at the end of a line is read as a rotation; to repeat moves, write (…)%s", word, word[1:])
	}
	for p.at < end {
		if p.peek() == '.' {
			p.at++
			continue
		}
		quarter, err := p.quarterTurn(word)
		if err != nil {
			return err
		}
		n, err := p.amount(primes + "i")
		if err == nil && n != 0 {
			err = p.add(start, Move{quarter.Layer, quarter.Quarters * int32(n)})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *notationParser) add(offset int, moves ...Move) error {
	p.expanded += len(moves)
	if p.expanded > maxMoves {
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

func (p *notationParser) notef(format string, args ...any) {
	if p.note == "" {
		p.note = fmt.Sprintf(format, args...)
	}
}

func (p *notationParser) errorf(offset int, format string, args ...any) *SyntaxError {
	return newSyntaxError(p.text, offset, fmt.Sprintf(format, args...))
}

func endsWord(r rune) bool { return isSpace(r) || strings.ContainsRune("()[]{},:|/…"+primes, r) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isSpace includes the invisible characters that come along when text is
// copied from a web page.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r)
}
