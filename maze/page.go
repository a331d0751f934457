package maze

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A page is a text file, taken apart. As a text it is the rows of the maze.
type page struct {
	text

	header text // lines of numbers right above the rows
	whole  text // with the margins: blank lines and titles
}

func newPage(whole text) (page, error) {
	const tooMany = "the maze is past the limit of 100,000 blank lines or titles %s it"
	body := bodyOf(whole)
	switch {
	case body.count == 0 && isMovingAI(page{whole: whole}):
	case body.count == 0:
		return page{}, whole.head().faultf(0, "no maze: the file is empty or holds only words (a wall is #)")
	case body.first-whole.first > maxMargin:
		return page{}, body.head().faultf(0, tooMany, "above")
	case whole.lastNumber()-body.lastNumber() > maxMargin:
		return page{}, body.last().faultf(0, tooMany, "below")
	}
	header := headerOf(body)
	p := page{body.after(header.count), header, whole}
	for p.count > 1 && p.head().isBlank() {
		p.text = p.after(1)
	}
	if p.count > maxRows && !isNum(p) {
		return page{}, p.head().faultf(0, "the maze is past %s", theRowLimit)
	}
	return p, nil
}

func (p page) withHeader() text { return p.whole.between(p.header.first, p.lastNumber()) }

// bodyOf returns the text without the blank lines and titles above and below it. A line with a word in
// it is a title, unless it lies against the rows and is as wide as they are.
func bodyOf(whole text) text {
	body := whole
	for body.count > 0 && body.head().isMargin() {
		body = body.after(1)
	}
	if body.count == 0 {
		body = wordyRows(whole)
	}
	for body.count > 1 && body.last().isMargin() {
		body = body.before(1)
	}
	if body.count == 0 {
		return body
	}
	top, bottom, first, last := body.head(), body.last(), body.first, body.lastNumber()
	for above := whole.between(whole.first, first-1); above.count > 0 && above.last().isRowBeside(top); above = above.before(1) {
		first--
	}
	for below := whole.after(last + 1 - whole.first); below.count > 0 && below.head().isRowBeside(bottom); below = below.after(1) {
		last++
	}
	return whole.between(first, last)
}

// wordyRows returns the first row of a grid that has a word in every row, or nothing.
func wordyRows(t text) text {
	for ; t.count > 1; t = t.after(1) {
		if l := t.head(); !bytes.ContainsAny(bytes.TrimSpace(l.cells), whiteSpace) && t.after(1).head().isRowBeside(l) && l.isRowBeside(l) {
			return t.between(t.first, t.first)
		}
	}
	return text{first: t.first}
}

// isBlank also holds for what a spreadsheet saves of an empty row, for the brackets around a list of rows,
// and for the Ctrl+Z that ends a file of DOS.
func (l line) isBlank() bool { return len(bytes.Trim(l.cells, whiteSpace+",;`\x1a"+brackets)) == 0 }

// isMargin reports whether the line is blank or has a word.
func (l line) isMargin() bool {
	return l.isBlank() || len(bytes.TrimSpace(l.text)) == 0 || hasWord(l.text)
}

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

// isRowBeside reports whether a line with letters in it has the shape of a row that it lies against.
func (l line) isRowBeside(row line) bool {
	_, end := l.span()
	_, rowEnd := row.span()
	commas := func(l line) int { return bytes.Count(bytes.TrimRight(l.trimmed(), ","), []byte{','}) }
	sameWidth := end == rowEnd || len(l.cells) == len(row.cells)
	return hasWord(l.text) && (sameWidth && !l.isProse() || commas(row) > 1 && commas(l) == commas(row))
}

// isProse reports whether the line begins as "Maze #3", "Level", "my maze" or "# maze1" do, and no row does.
func (l line) isProse() bool {
	all := strings.TrimSpace(string(l.text[:min(len(l.text), 1000)]))
	isComment := false
	for _, opening := range []string{"# ", "//", "```"} {
		if after, found := strings.CutPrefix(all, opening); found && !strings.Contains(after, "#") {
			all, isComment = strings.TrimSpace(after), true
		}
	}
	rest := strings.TrimLeftFunc(all, unicode.IsLetter)
	word := []rune(all[:len(all)-len(rest)])
	if len(word) < 2 || strings.Contains(rest, "..") || strings.Contains(rest, "##") || strings.ContainsAny(rest, "[{") {
		return false
	}
	isName := unicode.IsUpper(word[0]) && string(word[1:]) == strings.ToLower(string(word[1:]))
	goesOn := strings.HasPrefix(rest, " ") && !strings.HasPrefix(rest, "  ")
	letters := slices.Compact(slices.Sorted(slices.Values([]rune(strings.ToUpper(string(word) + rest)))))
	letters = slices.DeleteFunc(letters, func(r rune) bool { return !unicode.IsLetter(r) })
	return len(letters) >= 3 && (isComment || goesOn || isName && !strings.HasPrefix(rest, ".") && !strings.HasPrefix(rest, "#"))
}

// noteTitles names the lines with words that were left out.
func (r *reading) noteTitles(whole text) {
	const longest = 40
	for _, margin := range []text{whole.between(whole.first, r.used.first-1), whole.after(r.used.lastNumber() + 1 - whole.first)} {
		var first line
		titles := 0
		for l := range margin.lines() {
			if hasWord(l.text) {
				if titles == 0 {
					first = l
				}
				titles++
			}
		}
		title := bytes.TrimSpace(first.text)
		if rest := skipRunes(title, longest); len(rest) > 0 {
			title = slices.Concat(title[:len(title)-len(rest)], []byte("…"))
		}
		if titles == 1 {
			r.note("line %d, %q, was left out as a title", first.number, title)
		} else if titles > 1 {
			r.note("%d lines from line %d, %q, were left out as titles", titles, first.number, title)
		}
	}
}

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
