package maze

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line is one line of a file, without its end.
type line struct {
	number int
	text   []byte // as written
	cells  []byte // one byte for each character: see narrow
	// written, if set, gives the column in text of each of the cells, which leave out what is between squares.
	written func(column int) int
}

const (
	whiteSpace = " \t\f\v"
	brackets   = "[]{}()"
)

// What cells hold for characters beyond ASCII. Between the two lie the box lines: see armsOf.
const (
	foreign byte = 0x80
	shaded  byte = 0x90
)

// narrow appends a byte for each character of text, so that an index is a column.
func narrow(cells, text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		switch {
		case r < utf8.RuneSelf:
			cells = append(cells, byte(r))
		case r == '█':
			cells = append(cells, '#')
		case r >= firstBoxLine && r < firstBoxLine+rune(len(boxArms)):
			cells = append(cells, foreign|byte(boxArms[r-firstBoxLine]))
		case unicode.Is(unicode.Zs, r):
			cells = append(cells, ' ')
		case strings.ContainsRune("▓▒■⬛", r):
			cells = append(cells, shaded)
		case strings.ContainsRune("·□⬜", r):
			cells = append(cells, '.')
		default:
			cells = append(cells, foreign)
		}
	}
	return cells
}

// at returns the cell in a column. Past its end a line is blank.
func (l line) at(column int) byte {
	if column < 0 || column >= len(l.cells) || isSpace(l.cells[column]) {
		return ' '
	}
	return l.cells[column]
}

// span returns the columns where the line's first character stands and its last one ends, white
// space aside. For a blank line both are 0.
func (l line) span() (from, to int) {
	for to = len(l.cells); to > 0 && isSpace(l.cells[to-1]); {
		to--
	}
	for from < to && isSpace(l.cells[from]) {
		from++
	}
	return from, to
}

// trimmed returns the cells of the span.
func (l line) trimmed() []byte {
	from, to := l.span()
	return l.cells[from:to]
}

func isSpace(c byte) bool { return c == ' ' || c < ' ' && strings.IndexByte(whiteSpace, c) >= 0 }

// checkTabs refuses a tab between the column left and the line's last character.
func (l line) checkTabs(left int) error {
	_, end := l.span()
	if tab := bytes.IndexByte(l.cells[min(left, end):end], '\t'); tab >= 0 {
		return l.unknown(left+tab, "")
	}
	return nil
}

// inText returns the column of the text in which a cell was written.
func (l line) inText(column int) int {
	if l.written == nil {
		return column
	}
	return l.written(column)
}

// runeAt returns the character in a column, counted from 0.
func (l line) runeAt(column int) rune {
	r, _ := utf8.DecodeRune(skipRunes(l.text, l.inText(column)))
	return r
}

func skipRunes(text []byte, n int) []byte {
	for ; n > 0 && len(text) > 0; n-- {
		_, size := utf8.DecodeRune(text)
		text = text[size:]
	}
	return text
}

// eachByte times a byte is that byte eight times over.
const eachByte = 0x0101010101010101

func isASCII(text []byte) bool {
	var all uint64
	for le := binary.LittleEndian; len(text) >= 32; text = text[32:] {
		all |= le.Uint64(text) | le.Uint64(text[8:]) | le.Uint64(text[16:]) | le.Uint64(text[24:])
	}
	for _, c := range text {
		all |= uint64(c)
	}
	return all&(utf8.RuneSelf*eachByte) == 0
}
