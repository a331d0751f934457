package syntax

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Kind is what a line is, judged by how it starts.
type Kind uint8

// The kinds of line. Their order matters: from ShowLine on they start with a keyword, and from UseLine on
// they are part of a script's structure, so no argument may make one.
const (
	EmptyLine Kind = iota // blank, or a comment
	UnknownLine
	PrintLine
	MoveLine
	CallLine
	ShowLine
	SolveLine
	ExpectLine
	UseLine
	GoalLine
	MacroLine
	EndMacroLine
	IfLine
	ElseIfLine
	ElseLine
	EndIfLine
	WhileNotLine
	EndWhileLine
)

var keywords = map[string]Kind{
	"USE": UseLine, "MACRO": MacroLine, "ENDMACRO": EndMacroLine,
	"IF": IfLine, "ELSEIF": ElseIfLine, "ELSE": ElseLine, "ENDIF": EndIfLine,
	"WHILENOT": WhileNotLine, "ENDWHILE": EndWhileLine,
	"SHOW": ShowLine, "SOLVE": SolveLine, "EXPECT": ExpectLine, "GOAL": GoalLine,
}

// Keywords yields the words that start a line, in no order.
func Keywords() iter.Seq[string] { return maps.Keys(keywords) }

// IsKeyword reports whether such a line starts with a keyword.
func (k Kind) IsKeyword() bool { return k >= ShowLine }

// HasCondition reports whether a condition follows the keyword.
func (k Kind) HasCondition() bool {
	return k == IfLine || k == ElseIfLine || k == WhileNotLine || k == ExpectLine
}

// Opens reports whether the lines after such a line stand a level deeper.
func (k Kind) Opens() bool {
	return k == MacroLine || k == IfLine || k == ElseIfLine || k == ElseLine || k == WhileNotLine
}

// Closes reports whether such a line ends a branch or a block.
func (k Kind) Closes() bool {
	return k == ElseIfLine || k == ElseLine || k == EndIfLine || k == EndWhileLine
}

// Line is a line split into its parts.
type Line struct {
	Kind Kind
	// Indent is the length of the white space before Text.
	Indent int
	// Text is the line without its indent, comment and trailing white space.
	Text string
	// Body is the offset in Text of what follows the keyword or sign.
	Body int
}

// Rest returns what follows the keyword or sign.
func (l Line) Rest() string { return l.Text[l.Body:] }

// Keyword returns the line's keyword, in capitals.
func (l Line) Keyword() string { return strings.ToUpper(TrimEnd(l.Text[:l.Body])) }

// OpensMacro reports whether the line starts a macro, and is not a title such as "Macro for the cross".
func (l Line) OpensMacro() bool {
	return l.Kind == MacroLine && (strings.HasPrefix(l.Text, "MACRO") || len(Words(l.Rest())) == 1)
}

// namesScript reports whether the line is a USE, and is not a title such as "Use at your own risk".
func (l Line) namesScript() bool {
	name := strings.ToLower(l.Rest())
	isFile := strings.HasSuffix(name, ".rub") || strings.HasSuffix(name, ".txt")
	return l.Kind == UseLine && (strings.HasPrefix(l.Text, "USE") || len(Words(name)) == 1 || isFile)
}

// Scan splits one line.
func Scan(source string) Line {
	indent := span(source, isSpace)
	l := Line{Indent: indent, Text: TrimEnd(source[indent:]), Body: 1}
	switch {
	case l.Text == "" || l.Text[0] == '#':
		l.Text = ""
		l.Body = 0
	case l.Text[0] == ':':
		l.Kind = PrintLine
	case l.Text[0] == '_':
		l.Kind = CallLine
	case l.Text[0] == '!':
		l.Kind = MoveLine
		l.Text = cutComment(l.Text, 1)
	default:
		l.scanKeyword()
	}
	return l
}

// scanKeyword reads a line that starts with no sign. Only a condition may follow its keyword without a space.
func (l *Line) scanKeyword() {
	word := l.Text[:span(l.Text, unicode.IsLetter)]
	kind, known := keywords[strings.ToUpper(word)]
	body := len(word) + span(l.Text[len(word):], isSpace)
	spaced := body > len(word) || body == len(l.Text)
	if !known || !spaced && !kind.HasCondition() {
		l.Kind = UnknownLine
		l.Body = 0
		return
	}
	l.Kind = kind
	if kind == MacroLine {
		l.Text = cutComment(l.Text, body) // the name itself may start with #
	} else {
		l.Text = cutComment(l.Text, len(word))
	}
	l.Body = min(body, len(l.Text))
}

// GoalDefinition is a line "GOAL name = terms".
type GoalDefinition struct {
	Line        Ref
	Name, Terms Token
}

// ScanGoal splits a GOAL line, and reports false if it has another form.
func ScanGoal(line Line) (name, terms Token, ok bool) {
	before, _, found := strings.Cut(line.Rest(), "=")
	name = trimmedToken(line.Text, line.Body, line.Body+len(before))
	if !found || len(Words(before)) != 1 {
		return Token{}, Token{}, false
	}
	return name, trimmedToken(line.Text, line.Body+len(before)+len("="), len(line.Text)), true
}

// trimmedToken returns text[start:end] as a token, without the white space at its ends.
func trimmedToken(text string, start, end int) Token {
	start += span(text[start:end], isSpace)
	return Token{WordToken, start, TrimEnd(text[start:end])}
}

// Clause is WITH or HOLD, and what follows it.
type Clause struct{ Keyword, Value Token }

// Is reports whether the clause has a keyword.
func (c Clause) Is(keyword string) bool { return strings.EqualFold(c.Keyword.Text, keyword) }

// ScanSolve splits a line "SOLVE goal WITH moves HOLD rotations".
func ScanSolve(line Line) (goal Token, clauses []Clause) {
	for word := range Fields(strings.ReplaceAll(line.Text, "+", " "), line.Body) { // an argument has + for a space
		if c := (Clause{Keyword: word}); c.Is("WITH") || c.Is("HOLD") {
			clauses = append(clauses, c)
		}
	}
	end := len(line.Text)
	for i := range slices.Backward(clauses) {
		c := &clauses[i]
		c.Value = trimmedToken(line.Text, c.Keyword.End(), end)
		end = c.Keyword.Offset
	}
	return trimmedToken(line.Text, line.Body, end), clauses
}
