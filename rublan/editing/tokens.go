package editing

import (
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// TokenKind is the role of a part of a line.
type TokenKind uint8

// The kinds of token.
const (
	CommentToken TokenKind = iota + 1
	KeywordToken
	// NameToken is the name of a macro or of a used script.
	NameToken
	MoveToken
	// TextToken is printed text.
	TextToken
	// ArgumentToken is $0 to $9.
	ArgumentToken
	ColorToken
	PositionToken
	OperatorToken
	// GoalToken is a goal's name or its terms.
	GoalToken
)

// Token is a part of a line, between two byte offsets.
type Token struct {
	Kind       TokenKind
	Start, End int
}

// Tokens splits one line for highlighting. The tokens are in order and do not
// overlap; what lies between them is plain. A line at fault gets a best guess.
func Tokens(line string) []Token {
	s := syntax.Scan(line)
	t := tokenizer{line: line}
	start := s.Indent
	body := s.Indent + s.Body
	end := s.Indent + len(s.Text)
	switch {
	case s.Kind == syntax.PrintLine:
		t.add(TextToken, start, end)
	case s.Kind == syntax.MoveLine:
		t.add(MoveToken, start, end)
	case s.Kind == syntax.CallLine:
		name := start + len(syntax.FirstWord(s.Text))
		if comment := syntax.CommentAt(s.Text); comment >= 0 { // only the compiler knows if it is arguments after all
			end = start + comment
		}
		t.add(NameToken, start, name)
		t.add(plain, name, end)
	case s.Kind.IsKeyword():
		t.add(KeywordToken, start, start+len(syntax.TrimEnd(s.Text[:s.Body])))
		t.afterKeyword(syntax.Line{Kind: s.Kind, Text: line[:end], Body: body})
	default:
		t.add(plain, start, end)
	}
	if i := strings.IndexByte(line[end:], '#'); i >= 0 {
		t.emit(CommentToken, end+i, len(syntax.TrimEnd(line)))
	}
	return t.tokens
}

// GoalWord reports whether a goal's name may stand at a byte of a line, and where the word there starts and ends.
func GoalWord(line string, at int) (start, end int, ok bool) {
	tokens := Tokens(line[:at] + "a") // so that there is a word, even if nothing has been typed
	last := len(tokens) - 1
	if last < 0 || tokens[last].Kind != GoalToken || tokens[last].End <= at {
		return at, at, false
	}
	inName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_' }
	start = max(len(strings.TrimRightFunc(line[:at], inName)), tokens[last].Start)
	return start, len(line) - len(strings.TrimLeftFunc(line[at:], inName)), true
}

// plain is the kind of text that gets no token.
const plain TokenKind = 0

// A tokenizer collects the tokens of one line, from left to right.
type tokenizer struct {
	line   string
	tokens []Token
}

// emit adds a token, or extends the last one if that has the same kind and touches it.
func (t *tokenizer) emit(kind TokenKind, start, end int) {
	switch last := len(t.tokens) - 1; {
	case kind == plain || start == end:
	case last >= 0 && t.tokens[last].Kind == kind && t.tokens[last].End == start:
		t.tokens[last].End = end
	default:
		t.tokens = append(t.tokens, Token{kind, start, end})
	}
}

// add emits a part of the line, with the arguments in it as tokens of their own.
func (t *tokenizer) add(kind TokenKind, start, end int) {
	for literal, n := range syntax.Segments(t.line[start:end]) {
		t.emit(kind, start, start+len(literal))
		start += len(literal)
		if n != syntax.NoArgument {
			t.emit(ArgumentToken, start, start+len("$0"))
			start += len("$0")
		}
	}
}

// afterKeyword emits what follows a keyword. The offsets of line count from the start of the indent.
func (t *tokenizer) afterKeyword(line syntax.Line) {
	kind := line.Kind
	start := line.Body
	end := len(line.Text)
	switch {
	case kind.HasCondition():
		t.condition(start, end)
	case kind == syntax.MacroLine || kind == syntax.UseLine:
		t.emit(NameToken, start, end)
	case kind == syntax.GoalLine:
		if name, terms, ok := syntax.ScanGoal(line); ok {
			t.emit(NameToken, name.Offset, name.End())
			t.emit(GoalToken, terms.Offset, terms.End())
		}
	case kind == syntax.SolveLine:
		terms, clauses := syntax.ScanSolve(line)
		t.add(GoalToken, terms.Offset, terms.End())
		for _, clause := range clauses {
			t.emit(KeywordToken, clause.Keyword.Offset, clause.Keyword.End())
			t.add(MoveToken, clause.Value.Offset, clause.Value.End())
		}
	case kind == syntax.ShowLine:
		for word := range syntax.Fields(t.line[:end], start) {
			t.subject(word)
		}
	}
}

func (t *tokenizer) condition(start, end int) {
	previous := syntax.EndToken
	for token := range syntax.Lex(t.line[:end], start) {
		switch token.Kind {
		case syntax.WordToken:
			if previous == syntax.IsonToken || previous == syntax.CommaToken {
				t.add(PositionToken, token.Offset, token.End())
			} else {
				t.subject(token)
			}
		case syntax.NotToken, syntax.IsonToken:
			t.emit(KeywordToken, token.Offset, token.End())
		case syntax.SolvedToken:
			terms, _ := token.Goal()
			t.emit(KeywordToken, token.Offset, token.Offset+len("SOLVED"))
			t.add(GoalToken, terms.Offset, terms.End())
		case syntax.FalseToken, syntax.TrueToken, syntax.StrayToken:
		default:
			t.emit(OperatorToken, token.Offset, token.End())
		}
		previous = token.Kind
	}
}

// subject splits a word that stands before ison, such as cWFR4, into its colours and its positions.
func (t *tokenizer) subject(word syntax.Token) {
	colors := word.Offset
	first, _ := word.CutPieceMark()
	for at := first.Offset; at < word.End(); at++ {
		length := positionLengthIn(t.line[at:word.End()])
		if length == 0 {
			continue
		}
		start := at
		if at == first.Offset {
			start = word.Offset
		}
		t.add(ColorToken, colors, start)
		t.add(PositionToken, start, at+length)
		colors = at + length
		at += length - 1
	}
	t.add(ColorToken, colors, word.End())
}

// positionLengthIn measures the position that text starts with, whose digit may be an argument.
func positionLengthIn(text string) int {
	const positionLength = len("FR0")
	name := text[:min(positionLength, len(text))]
	length := positionLength
	if syntax.NextArgument(text[:min(len("FR$0"), len(text))]) == len("FR") {
		name = text[:len("FR")] + "0"
		length = len("FR$0")
	}
	if _, ok := cube.ParsePosition(name); !ok {
		return 0
	}
	return length
}
