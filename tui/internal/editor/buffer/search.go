package buffer

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Query is text to look for within a line. Letter case counts only if it has a capital.
type Query string

// In yields the byte at which each match in line starts. Every match is as long as the query.
func (q Query) In(line string) iter.Seq[int] { return occurrences(q.foldCase(line), string(q)) }

// foldCase returns text in lower case if the query ignores case. Every byte keeps its offset.
func (q Query) foldCase(text string) string {
	if strings.ContainsFunc(string(q), unicode.IsUpper) || !utf8.ValidString(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if lower := unicode.ToLower(r); utf8.RuneLen(lower) == utf8.RuneLen(r) {
			return lower
		}
		return r
	}, text)
}

func occurrences(text, part string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; part != ""; at += len(part) {
			i := strings.Index(text[at:], part)
			at += i
			if i < 0 || !yield(at) {
				return
			}
		}
	}
}

// Match is one of the places where a query was found.
type Match struct {
	Selection
	Number, Total int // Number counts from 1; both are 0 if nothing was found
}

// Next finds the first match at or after p, going round the end of the text.
func (b *Buffer) Next(q Query, p Pos) Match { return b.find(q, p, 0) }

// Previous finds the last match before p, going round the start of the text.
func (b *Buffer) Previous(q Query, p Pos) Match { return b.find(q, p, -1) }

// find numbers the matches, and returns the one that lies offset places from the first at or after p.
func (b *Buffer) find(q Query, p Pos, offset int) Match {
	text := q.foldCase(b.Text())
	part := string(q)
	origin := totalBytes(b.lines[:p.Line]) + p.Byte
	before := 0
	total := 0
	for at := range occurrences(text, part) {
		total++
		if at < origin {
			before++
		}
	}
	number := 0
	for at := range occurrences(text, part) {
		number++
		if number-1 == (before+offset+total)%total {
			start := Pos{}.after(text[:at])
			return Match{Selection{start, start.after(part)}, number, total}
		}
	}
	return Match{}
}

// ReplaceAll puts text in place of every match, as one step, and returns how many there were.
func (b *Buffer) ReplaceAll(q Query, text string) (count int) {
	var result strings.Builder
	old := b.Text()
	done := 0
	for at := range q.In(old) {
		result.WriteString(old[done:at])
		result.WriteString(text)
		done = at + len(q)
		count++
	}
	b.Replace(result.String() + old[done:])
	return count
}
