package syntax

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Ref says where a line is in its text. A script may have millions of lines,
// so nothing more is kept of each: it is scanned again when it is needed.
type Ref struct{ Number, Offset int32 }

// In returns the line, without its end.
func (r Ref) In(text string) string {
	line := text[r.Offset:]
	if end := strings.IndexAny(line, "\r\n"); end >= 0 {
		return line[:end]
	}
	return line
}

// Lines yields the lines of a text, which may end in LF, CRLF or CR.
func Lines(text string) iter.Seq2[Ref, string] {
	return func(yield func(Ref, string) bool) {
		for at := (Ref{Number: 1}); int(at.Offset) < len(text); at.Number++ {
			line := at.In(text)
			if !yield(at, line) {
				return
			}
			at.Offset += int32(len(line))
			if strings.HasPrefix(text[at.Offset:], "\r\n") {
				at.Offset++
			}
			at.Offset++
		}
	}
}

// isSpace reports whether a character is white space. That includes the byte order mark and the zero-width space, which a
// writer cannot see.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || '\t' <= r && r <= '\r'
	}
	return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B'
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// span returns the length of the longest start of text whose characters all pass a test.
func span(text string, test func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, test))
}

// Trim drops the white space at both ends.
func Trim(text string) string { return strings.TrimFunc(text, isSpace) }

// TrimEnd drops the white space at the end.
func TrimEnd(text string) string { return strings.TrimRightFunc(text, isSpace) }

// Words splits a text at white space.
func Words(text string) []string { return strings.FieldsFunc(text, isSpace) }

// FirstWord returns what stands before the first white space.
func FirstWord(text string) string {
	if end := strings.IndexFunc(text, isSpace); end >= 0 {
		return text[:end]
	}
	return text
}

// CommentAt returns the offset of the first # after white space, or -1.
func CommentAt(text string) int {
	for from := 0; ; {
		i := strings.IndexByte(text[from:], '#')
		if i < 0 {
			return -1
		}
		if before, _ := utf8.DecodeLastRuneInString(text[:from+i]); isSpace(before) {
			return from + i
		}
		from += i + 1
	}
}

func cutComment(text string, from int) string {
	if i := CommentAt(text[from:]); i >= 0 {
		return TrimEnd(text[:from+i])
	}
	return text
}
