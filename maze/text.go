package maze

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// maxText leaves room for the largest maze at two characters a square, as micromouse files have.
	maxText = 640 << 20
	// maxLine is the longest row with some margin.
	maxLine = MaxSquares + 1<<20
	// maxMargin is how many blank lines and titles are passed over, above a maze and below it.
	maxMargin = 100_000
	// maxLines leaves room for a line for each cell, as mms num has.
	maxLines = MaxSquares/4 + 2*maxMargin
)

// A text is a run of lines.
type text struct {
	data  []byte // each line is ended by "\n"
	first int    // the number of the first line
	count int    // how many lines there are
	wide  bool   // whether any character is beyond ASCII
}

// readText reads all of r, whose lines end in "\n". It expects size bytes, if that is not 0.
func readText(r io.Reader, size int) (text, error) {
	const chunk = 64 << 10
	t := text{first: 1, data: make([]byte, 0, size+bytes.MinRead)}
	lineStart := 0
	for {
		old := len(t.data)
		if old == cap(t.data) {
			t.data = slices.Grow(t.data, min(3*old, maxText+1-old))
		}
		n, err := r.Read(t.data[old:min(old+chunk, cap(t.data))])
		more, _, isBinary := bytes.Cut(t.data[old:old+n], []byte{0})
		t.data, t.wide = t.data[:old+len(more)], t.wide || !isASCII(more)
		if end := bytes.LastIndexByte(more, '\n'); end >= 0 {
			t.count, lineStart = t.count+bytes.Count(more, []byte{'\n'}), old+end+1
		}
		current := line{number: t.count + 1, text: t.data[lineStart:]}
		switch {
		case isBinary:
			return text{}, current.faultf(utf8.RuneCount(current.text), "this is binary data, not a maze")
		case t.count > maxLines:
			return text{}, current.faultf(0, "the maze is past %s", theRowLimit)
		case len(t.data) > maxText || len(current.text) > maxLine:
			return text{}, current.faultf(0, "the file is too large for %s", theLimit)
		case errors.Is(err, io.EOF):
			if len(current.text) > 0 {
				t.data, t.count = append(t.data, '\n'), t.count+1
			}
			t.data = bytes.TrimPrefix(t.data, []byte("\ufeff"))
			return t, nil
		case err != nil:
			return text{}, err
		}
	}
}

// lines yields the lines. The cells of one are valid only until the next.
func (t text) lines() iter.Seq[line] {
	return func(yield func(line) bool) {
		var scratch []byte
		l := line{number: t.first}
		for rest := t.data; len(rest) > 0; l.number++ {
			end := bytes.IndexByte(rest, '\n')
			l.text, l.cells, rest = rest[:end], rest[:end], rest[end+1:]
			if t.wide && !isASCII(l.text) {
				scratch = narrow(scratch[:0], l.text)
				l.cells = scratch
			}
			if !yield(l) {
				return
			}
		}
	}
}

// hasAny reports whether one of some characters stands anywhere in the text.
func (t text) hasAny(characters string) bool {
	return strings.ContainsFunc(characters, func(r rune) bool { return (r < utf8.RuneSelf || t.wide) && bytes.ContainsRune(t.data, r) })
}

// head returns the first line, or an empty one.
func (t text) head() line {
	for l := range t.lines() {
		return l
	}
	return line{number: t.first}
}

// last returns the last line, or an empty one.
func (t text) last() line {
	before := t.before(1)
	return text{t.data[len(before.data):], t.first + before.count, 1, t.wide}.head()
}

// after returns the text without its first n lines.
func (t text) after(n int) text {
	for range min(n, t.count) {
		t.data, t.first, t.count = t.data[bytes.IndexByte(t.data, '\n')+1:], t.first+1, t.count-1
	}
	return t
}

// before returns the text without its last n lines.
func (t text) before(n int) text {
	if keep := max(t.count-n, 0); keep < n { // nearer from the top
		t.data, t.count = t.data[:len(t.data)-len(t.after(keep).data)], keep
		return t
	}
	for range n {
		t.data, t.count = t.data[:bytes.LastIndexByte(t.data[:len(t.data)-1], '\n')+1], t.count-1
	}
	return t
}

// between returns the lines with the numbers from first to last.
func (t text) between(first, last int) text {
	return t.after(first - t.first).before(t.lastNumber() - last)
}

func (t text) lastNumber() int { return t.first + t.count - 1 }
