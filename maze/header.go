package maze

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"unicode"
)

// A header is a few lines of numbers above the rows: the size, and perhaps the start and the finish.

var numberLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\d{1,9}([\s,;xX×*]+\d{1,9}){0,3}[\s,;]*$`) })

// headerOf returns the lines of a few numbers at the top, as far as they are no rows of a grid of digits.
func headerOf(body text) text {
	const most = 8
	middle, last := body.after(min(body.count/2, 2*most)).head(), body.last()
	count := 0
	for l := range body.lines() {
		if count == 0 && !bytes.ContainsAny(l.cells, "123456789") { // noughts are walls, and no size
			break
		}
		if count == min(most, body.count-1) || len(l.text) > 200 || !numberLine().Match(bytes.ReplaceAll(l.text, []byte("\u00a0"), []byte(" "))) ||
			l.hasNumbersLike(last) || body.count > 2*most && l.hasNumbersLike(middle) {
			break
		}
		count++
	}
	return body.between(body.first, body.first+count-1)
}

func (l line) hasNumbersLike(row line) bool {
	from, to := l.span()
	rowFrom, rowTo := row.span()
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	isAlike := len(bytes.Trim(l.trimmed(), "01 ")) == 0 || len(bytes.FieldsFunc(l.cells, isSeparator)) == len(bytes.FieldsFunc(row.cells, isSeparator))
	return to-from == rowTo-rowFrom && bytes.ContainsAny(row.cells, "01") && isAlike
}

func (l line) numbers() (numbers []int) {
	for digits := range bytes.FieldsFuncSeq(l.text, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(string(digits)) // a header has only short ones
		numbers = append(numbers, n)
	}
	return numbers
}

// checkHeader holds the size in a header against the maze. Further numbers are likely its ends, but some
// count rows first and some from 1, so they are never used.
func (r *reading) checkHeader(p page) error {
	if p.header.count == 0 {
		return nil
	}
	var numbers []int
	for l := range p.header.lines() {
		numbers = append(numbers, l.numbers()...)
	}
	top := p.header.head()
	size := numbers[:min(len(numbers), 2)]
	if len(top.numbers()) == 1 && len(p.header.after(1).head().numbers()) != 1 {
		size = size[:1]
	}
	width, height := r.draft.Width(), r.draft.Height()
	left, right := columnsOf(p.lines(), true)
	fits := func(w, h int) bool {
		return slices.Equal(size, []int{w, h}[:len(size)]) || slices.Equal(size, []int{h, w}[:len(size)])
	}
	switch {
	case !fits(width, height) && !fits(right-left, p.count) && (width*height%2 == 0 || !fits(width/2, height/2)):
		return top.faultf(0, "this header is not the size of the maze below it, which is %d wide and %d high", width, height)
	case len(numbers) == len(size):
		r.note("the header on line %d was taken for the size", top.number)
	case r.hasStart() && r.hasFinish():
		r.note("the header from line %d was taken for the size, and its other numbers were left out", top.number)
	default:
		return p.header.last().faultf(0, "of a header only the size is read, as its places may be x,y or row,column: "+
			"give --start X,Y and --finish X,Y, or mark S and F")
	}
	return nil
}
