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
}

const whiteSpace = " \t\f\v"

// narrow appends a byte for each character of text, so that an index is a column. A full block
// becomes '#', any wider kind of space ' ', and the rest beyond ASCII a byte that no format knows.
func narrow(cells, text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		switch {
		case r < utf8.RuneSelf:
			cells = append(cells, byte(r))
		case r == '█':
			cells = append(cells, '#')
		case unicode.Is(unicode.Zs, r):
			cells = append(cells, ' ')
		default:
			cells = append(cells, utf8.RuneSelf)
		}
	}
	return cells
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

func isSpace(c byte) bool { return c == ' ' || c < ' ' && strings.IndexByte(whiteSpace, c) >= 0 }

// isMargin reports whether the line is blank or a title.
func (l line) isMargin() bool { return len(bytes.TrimSpace(l.text)) == 0 || hasWord(l.text) }

// hasWord looks for two different letters side by side that cannot be a maze's marks, as those in
// "#SF#" can. One letter repeated, as in "+xxx+", is a wall or a slip, and no word.
func hasWord(text []byte) bool {
	var previous rune
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		if r < 'A' || !unicode.IsLetter(r) {
			previous = 0
			continue
		}
		r = unicode.ToUpper(r)
		if previous != 0 && r != previous && !marksAgree(previous, r) {
			return true
		}
		previous = r
	}
	return false
}

// runeAt returns the character in a column, counted from 0.
func (l line) runeAt(column int) rune {
	r, _ := utf8.DecodeRune(skipRunes(l.text, column))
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
