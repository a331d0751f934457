package syntax

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// TokenKind is the role of a token in a condition.
type TokenKind uint8

// The kinds of token.
const (
	// EndToken is the empty token after the last.
	EndToken TokenKind = iota
	// WordToken is what stands before or after ison. The compiler gives it its meaning.
	WordToken
	FalseToken
	TrueToken
	// SolvedToken is SOLVED with its goal in brackets.
	SolvedToken
	NotToken
	IsonToken
	AndToken
	OrToken
	XorToken
	OpenToken
	CloseToken
	CommaToken
	// StrayToken is a character that belongs in no condition.
	StrayToken
)

// Token is a part of a line's text, at a byte offset.
type Token struct {
	Kind   TokenKind
	Offset int
	Text   string
}

// End returns the offset just past the token.
func (t Token) End() int { return t.Offset + len(t.Text) }

var symbols = [...]string{
	FalseToken: "0", TrueToken: "1", SolvedToken: "SOLVED", NotToken: "NOT", IsonToken: "ison",
	AndToken: "&", OrToken: "|", XorToken: "x", OpenToken: "(", CloseToken: ")", CommaToken: ",",
}

// Lex yields the tokens of text from an offset on.
func Lex(text string, offset int) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for t := tokenAt(text, offset); t.Kind != EndToken && yield(t); {
			t = tokenAt(text, t.End())
		}
	}
}

// tokenAt returns the first token at or after an offset.
func tokenAt(text string, offset int) Token {
	offset += span(text[offset:], isSpace)
	rest := text[offset:]
	if rest == "" {
		return Token{EndToken, offset, ""}
	}
	if startsWith(rest, SolvedToken) {
		return Token{SolvedToken, offset, rest[:solvedLength(rest)]}
	}
	for kind := FalseToken; kind < StrayToken; kind++ {
		if startsWith(rest, kind) {
			return Token{kind, offset, rest[:len(symbols[kind])]}
		}
	}
	if length := wordLength(rest); length > 0 {
		return Token{WordToken, offset, rest[:length]}
	}
	_, length := utf8.DecodeRuneInString(rest)
	return Token{StrayToken, offset, rest[:length]}
}

func startsWith(text string, kind TokenKind) bool {
	symbol := symbols[kind]
	return len(text) >= len(symbol) && strings.EqualFold(text[:len(symbol)], symbol)
}

// wordLength measures the word that text starts with. Spaces are optional, so it
// also ends before ison or x. A $ counts as part of it, because an editor lexes lines before substitution.
func wordLength(text string) int {
	for i, r := range text {
		if !isWordPart(r) && r != '$' || startsWith(text[i:], IsonToken) || startsWith(text[i:], XorToken) {
			return i
		}
	}
	return len(text)
}

// Fields yields the words of text from an offset on, as white space separates them.
func Fields(text string, offset int) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for {
			offset += span(text[offset:], isSpace)
			word := Token{WordToken, offset, FirstWord(text[offset:])}
			if word.Text == "" || !yield(word) {
				return
			}
			offset = word.End()
		}
	}
}

// CutPieceMark takes off the c that makes a word stand for a whole piece.
func (t Token) CutPieceMark() (rest Token, marked bool) {
	if t.Text[0] != 'c' && t.Text[0] != 'C' {
		return t, false
	}
	return Token{t.Kind, t.Offset + 1, t.Text[1:]}, true
}

// solvedLength measures SOLVED with the brackets after it, which reach the end of text if they are not closed.
func solvedLength(text string) int {
	open := len("SOLVED") + span(text[len("SOLVED"):], isSpace)
	if !strings.HasPrefix(text[open:], "(") {
		return len("SOLVED")
	}
	depth := 0
	for i := open; i < len(text); i++ {
		switch text[i] {
		case '(':
			depth++
		case ')':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// Goal returns what stands in the brackets of a SolvedToken, as far as it goes.
func (t Token) Goal() (Token, *Fault) {
	open := strings.IndexByte(t.Text, '(')
	if open < 0 {
		return Token{WordToken, t.End(), ""}, Errorf(t.Offset, "SOLVED needs its goal in brackets, as in SOLVED(cross)")
	}
	inside := Token{WordToken, t.Offset + open + 1, t.Text[open+1:]}
	if strings.Count(t.Text, "(") > strings.Count(t.Text, ")") {
		return inside, Errorf(t.Offset+open, "this bracket is never closed")
	}
	inside.Text = strings.TrimSuffix(inside.Text, ")")
	return inside, nil
}
