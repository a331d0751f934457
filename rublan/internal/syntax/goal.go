package syntax

import (
	"slices"
	"strings"
)

// Goal is a line "GOAL name = terms".
type Goal struct {
	Line        Ref
	Name, Terms Token
}

// ScanGoal splits a GOAL line, and reports false if it has another form.
func ScanGoal(line Line) (name, terms Token, ok bool) {
	before, _, found := strings.Cut(line.Rest(), "=")
	name = stretch(line.Text, line.Body, line.Body+len(before))
	if !found || len(Words(before)) != 1 {
		return Token{}, Token{}, false
	}
	return name, stretch(line.Text, line.Body+len(before)+len("="), len(line.Text)), true
}

// stretch returns a part of text without the white space at its ends.
func stretch(text string, start, end int) Token {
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
		c.Value, end = stretch(line.Text, c.Keyword.End(), end), c.Keyword.Offset
	}
	return stretch(line.Text, line.Body, end), clauses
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
