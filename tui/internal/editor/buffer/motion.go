package buffer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// lookBack is how many bytes before a position are searched for the start of its character, so that
// a step costs the same in a line of any length.
const lookBack = 256

// Clamp returns the nearest position that is inside the text and not inside a rune.
func (b *Buffer) Clamp(p Pos) Pos {
	switch {
	case p.Line < 0:
		return Pos{}
	case p.Line >= len(b.lines):
		return b.End()
	}
	return Pos{p.Line, runeStart(b.lines[p.Line], p.Byte)}
}

func runeStart(line string, i int) int {
	i = min(max(i, 0), len(line))
	for i > 0 && i < len(line) && !utf8.RuneStart(line[i]) {
		i--
	}
	return i
}

// End returns the end of the text.
func (b *Buffer) End() Pos { return b.LineEnd(len(b.lines) - 1) }

// LineEnd returns the end of a line.
func (b *Buffer) LineEnd(line int) Pos { return Pos{line, len(b.lines[line])} }

// Indentation returns the white space that a line starts with.
func Indentation(line string) string {
	return line[:len(line)-len(strings.TrimLeftFunc(line, unicode.IsSpace))]
}

// Character returns the first character of text as a reader sees it: a letter with its accents, say.
func Character(text string) string { return graphemes.FromString(text).First() }

// Right returns the position one character on.
func (b *Buffer) Right(p Pos) Pos {
	rest := b.lines[p.Line][p.Byte:]
	if rest == "" {
		return b.Clamp(Pos{p.Line + 1, 0})
	}
	return Pos{p.Line, p.Byte + len(Character(rest))}
}

// Left returns the position one character back.
func (b *Buffer) Left(p Pos) Pos {
	switch {
	case p == Pos{}:
		return p
	case p.Byte == 0:
		return b.LineEnd(p.Line - 1)
	}
	before := b.lines[p.Line][:p.Byte]
	for start := runeStart(before, len(before)-lookBack); ; {
		end := start + len(Character(before[start:]))
		if end == len(before) {
			return Pos{p.Line, start}
		}
		start = end
	}
}

// runeClass sorts runes so that a word is a run of one class.
type runeClass int

const (
	space runeClass = iota
	letter
	symbol
)

func classOf(r rune) runeClass {
	switch {
	case unicode.IsSpace(r):
		return space
	case unicode.In(r, unicode.L, unicode.N, unicode.M):
		return letter
	}
	return symbol
}

func (c runeClass) has(r rune) bool { return classOf(r) == c }

// WordRight returns the end of the next word, or the start of the next line.
func (b *Buffer) WordRight(p Pos) Pos {
	line := b.lines[p.Line]
	if p.Byte == len(line) {
		return b.Right(p)
	}
	rest := strings.TrimLeftFunc(line[p.Byte:], space.has)
	first, _ := utf8.DecodeRuneInString(rest)
	return Pos{p.Line, len(line) - len(strings.TrimLeftFunc(rest, classOf(first).has))}
}

// WordLeft returns the start of the word before, or the end of the line before.
func (b *Buffer) WordLeft(p Pos) Pos {
	if p.Byte == 0 {
		return b.Left(p)
	}
	before := strings.TrimRightFunc(b.lines[p.Line][:p.Byte], space.has)
	last, _ := utf8.DecodeLastRuneInString(before)
	return Pos{p.Line, len(strings.TrimRightFunc(before, classOf(last).has))}
}

// Word returns the letters and digits that p touches. The selection is empty if there are none.
func (b *Buffer) Word(p Pos) Selection {
	line := b.lines[p.Line]
	return Selection{
		Anchor: Pos{p.Line, len(strings.TrimRightFunc(line[:p.Byte], letter.has))},
		Cursor: Pos{p.Line, len(line) - len(strings.TrimLeftFunc(line[p.Byte:], letter.has))},
	}
}
