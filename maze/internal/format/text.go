package format

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

// The limits of a text file.
const (
	// maxText leaves room for the largest maze at two characters a square, as micromouse files have.
	maxText = 640 << 20
	// maxLine is the longest row with some margin.
	maxLine = bitgrid.MaxSquares + 1<<20
	// maxMargin is how many blank lines and titles are passed over, above a maze and below it.
	maxMargin = 100_000
	// maxLines leaves room for a line for each cell, as mms num has.
	maxLines = bitgrid.MaxSquares/4 + 2*maxMargin
)

// A newlineReader turns CRLF and CR into LF.
type newlineReader struct {
	source  io.Reader
	afterCR bool
}

func (r *newlineReader) Read(buffer []byte) (int, error) {
	n, err := r.source.Read(buffer)
	kept := 0
	for rest := buffer[:n]; len(rest) > 0; {
		if r.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var before []byte
		before, rest, r.afterCR = bytes.Cut(rest, []byte{'\r'})
		kept += copy(buffer[kept:], before)
		if r.afterCR {
			buffer[kept] = '\n'
			kept++
		}
	}
	return kept, err
}

// A text is a run of lines of a file. It has no index of them, which would cost more than a thin maze does.
type text struct {
	data       []byte // each line is ended by "\n"
	first      int    // the number of the first line
	count      int    // how many lines there are
	hasUnicode bool   // whether any character of the file is beyond ASCII
}

// readText reads all of a file whose lines end in "\n". It expects size bytes, if that is not 0.
func readText(file io.Reader, size int) (text, error) {
	const chunkSize = 64 << 10
	t := text{first: 1, data: make([]byte, 0, size+bytes.MinRead)}
	lineStart := 0
	for {
		length := len(t.data)
		if length == cap(t.data) {
			t.data = slices.Grow(t.data, min(3*length, maxText+1-length))
		}
		n, err := file.Read(t.data[length:min(length+chunkSize, cap(t.data))])
		chunk, _, isBinary := bytes.Cut(t.data[length:length+n], []byte{0})
		t.data = t.data[:length+len(chunk)]
		t.hasUnicode = t.hasUnicode || !isASCII(chunk)
		if end := bytes.LastIndexByte(chunk, '\n'); end >= 0 {
			t.count += bytes.Count(chunk, []byte{'\n'})
			lineStart = length + end + 1
		}
		current := line{number: t.count + 1, source: t.data[lineStart:]}
		switch {
		case isBinary:
			return text{}, current.errorf(utf8.RuneCount(current.source), "this is binary data, not a maze")
		case t.count > maxLines:
			return text{}, current.errorf(0, "the maze is past %s", bitgrid.RowLimit)
		case len(t.data) > maxText || len(current.source) > maxLine:
			return text{}, current.errorf(0, "the file is too large for %s", bitgrid.SquareLimit)
		case errors.Is(err, io.EOF):
			if len(current.source) > 0 {
				t.data = append(t.data, '\n')
				t.count++
			}
			t.data = bytes.TrimPrefix(t.data, []byte("\ufeff"))
			return t, nil
		case err != nil:
			return text{}, err
		}
	}
}

// lines yields the lines. The chars of one are valid only until the next.
func (t text) lines() iter.Seq[line] {
	return func(yield func(line) bool) {
		var scratch []byte
		l := line{number: t.first}
		for rest := t.data; len(rest) > 0; l.number++ {
			end := bytes.IndexByte(rest, '\n')
			l.source = rest[:end]
			l.chars = l.source
			rest = rest[end+1:]
			if t.hasUnicode && !isASCII(l.source) {
				scratch = appendChars(scratch[:0], l.source)
				l.chars = scratch
			}
			if !yield(l) {
				return
			}
		}
	}
}

// containsAny reports whether one of some characters stands anywhere in the text.
func (t text) containsAny(characters string) bool {
	return strings.ContainsFunc(characters, func(r rune) bool {
		return (r < utf8.RuneSelf || t.hasUnicode) && bytes.ContainsRune(t.data, r)
	})
}

// firstLine returns the first line, or an empty one.
func (t text) firstLine() line {
	for l := range t.lines() {
		return l
	}
	return line{number: t.first}
}

// lineAt returns the line that has n others above it, or an empty one.
func (t text) lineAt(n int) line { return t.dropFirst(n).firstLine() }

// lastLine returns the last line, or an empty one.
func (t text) lastLine() line {
	above := t.dropLast(1)
	t.data = t.data[len(above.data):]
	t.first += above.count
	return t.firstLine()
}

func (t text) lastNumber() int { return t.first + t.count - 1 }

// dropFirst returns the text without its first n lines.
func (t text) dropFirst(n int) text {
	for range min(n, t.count) {
		t.data = t.data[bytes.IndexByte(t.data, '\n')+1:]
		t.first++
		t.count--
	}
	return t
}

// dropLast returns the text without its last n lines.
func (t text) dropLast(n int) text {
	if keep := max(t.count-n, 0); keep < n { // the cut is nearer to the top
		t.data = t.data[:len(t.data)-len(t.dropFirst(keep).data)]
		t.count = keep
		return t
	}
	for range n {
		t.data = t.data[:bytes.LastIndexByte(t.data[:len(t.data)-1], '\n')+1]
		t.count--
	}
	return t
}

// between returns the lines with the numbers from first to last.
func (t text) between(first, last int) text {
	return t.dropFirst(first - t.first).dropLast(t.lastNumber() - last)
}

// A line is one line of a file, without its end.
type line struct {
	number int
	source []byte // as written, for messages
	chars  []byte // one byte for each character, so that an index is a column: see appendChars
	// toSource maps a column of chars to one of source. It is nil unless a format has added or dropped characters.
	toSource func(column int) int
}

const (
	whiteSpace = " \t\f\v"
	brackets   = "[]{}()"
)

// The chars that stand for characters beyond ASCII. Between the two lie the box lines: see boxChar.
const (
	otherChar  byte = 0x80
	shadedChar byte = 0x90
)

// appendChars appends a byte for each character of source. What looks like a character of ASCII becomes that.
func appendChars(chars, source []byte) []byte {
	for len(source) > 0 {
		r, size := utf8.DecodeRune(source)
		source = source[size:]
		switch {
		case r < utf8.RuneSelf:
			chars = append(chars, byte(r))
		case r == '█':
			chars = append(chars, '#')
		case r >= firstBoxLine && r < firstBoxLine+rune(len(boxArms)):
			chars = append(chars, boxChar(boxArms[r-firstBoxLine]))
		case unicode.Is(unicode.Zs, r):
			chars = append(chars, ' ')
		case strings.ContainsRune("▓▒■⬛", r):
			chars = append(chars, shadedChar)
		case strings.ContainsRune("·□⬜", r):
			chars = append(chars, '.')
		default:
			chars = append(chars, otherChar)
		}
	}
	return chars
}

// at returns the character in a column. Any white space is a space, and so is all beyond the line's ends.
func (l line) at(column int) byte {
	if column < 0 || column >= len(l.chars) || isSpace(l.chars[column]) {
		return ' '
	}
	return l.chars[column]
}

// span returns the columns where the line begins and ends, white space aside. For a blank line both are 0.
func (l line) span() (from, to int) {
	to = len(l.chars)
	for to > 0 && isSpace(l.chars[to-1]) {
		to--
	}
	for from < to && isSpace(l.chars[from]) {
		from++
	}
	return from, to
}

// trimmed returns the chars of the span.
func (l line) trimmed() []byte {
	from, to := l.span()
	return l.chars[from:to]
}

// checkTabs refuses a tab between the column left and the line's last character.
func (l line) checkTabs(left int) error {
	_, end := l.span()
	if tab := bytes.IndexByte(l.chars[min(left, end):end], '\t'); tab >= 0 {
		return l.unexpected(left+tab, "")
	}
	return nil
}

// sourceColumn returns where a character of chars was written.
func (l line) sourceColumn(column int) int {
	if l.toSource == nil {
		return column
	}
	return l.toSource(column)
}

// runeAt returns the character in a column as it was written.
func (l line) runeAt(column int) rune {
	r, _ := utf8.DecodeRune(skipRunes(l.source, l.sourceColumn(column)))
	return r
}

func skipRunes(source []byte, n int) []byte {
	for ; n > 0 && len(source) > 0; n-- {
		_, size := utf8.DecodeRune(source)
		source = source[size:]
	}
	return source
}

func isSpace(c byte) bool { return c == ' ' || c < ' ' && isOneOf(c, whiteSpace) }

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// consistsOf reports whether all the chars are in the set.
func consistsOf(chars []byte, set string) bool { return len(bytes.Trim(chars, set)) == 0 }

// eachByte times a byte is a word with that byte eight times over.
const eachByte = 0x0101010101010101

// isASCII looks at 32 bytes at a time, since every byte of a file passes through it.
func isASCII(source []byte) bool {
	var union uint64
	for le := binary.LittleEndian; len(source) >= 32; source = source[32:] {
		union |= le.Uint64(source) | le.Uint64(source[8:]) | le.Uint64(source[16:]) | le.Uint64(source[24:])
	}
	for _, c := range source {
		union |= uint64(c)
	}
	return union&(utf8.RuneSelf*eachByte) == 0
}
