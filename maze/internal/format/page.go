package format

import (
	"bytes"
	"iter"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

// A page is a text file, taken apart. Its own text is the rows of the maze.
//
//	My maze    margin: titles and blank lines
//	5 3        header: the size, and perhaps more numbers
//	#S###      rows
//	#   F
//	#####
//	by me      margin
type page struct {
	text

	header text
	whole  text
}

func newPage(whole text) (page, error) {
	const tooMany = "the maze is past the limit of 100,000 blank lines or titles %s it"
	body := trimMargins(whole)
	switch {
	case body.count == 0 && isMovingAI(page{whole: whole}): // its rows may all look like words
	case body.count == 0:
		return page{}, whole.firstLine().errorf(0, "no maze: the file is empty or holds only words (a wall is #)")
	case body.first-whole.first > maxMargin:
		return page{}, body.firstLine().errorf(0, tooMany, "above")
	case whole.lastNumber()-body.lastNumber() > maxMargin:
		return page{}, body.lastLine().errorf(0, tooMany, "below")
	}
	header := findHeader(body)
	pg := page{text: body.dropFirst(header.count), header: header, whole: whole}
	for pg.count > 1 && pg.firstLine().isBlank() {
		pg.text = pg.dropFirst(1)
	}
	if pg.count > bitgrid.MaxRows && !isNum(pg) {
		return page{}, pg.firstLine().errorf(0, "the maze is past %s", bitgrid.RowLimit)
	}
	return pg, nil
}

func (pg page) withHeader() text { return pg.whole.between(pg.header.first, pg.lastNumber()) }

// trimMargins returns the text without the blank lines and titles above and below it. A line with a word in
// it is a title, unless it lies against the rows and is as wide as they are.
func trimMargins(whole text) text {
	body := whole
	for body.count > 0 && body.firstLine().isMargin() {
		body = body.dropFirst(1)
	}
	if body.count == 0 {
		body = firstRowOfLetters(whole)
	}
	for body.count > 1 && body.lastLine().isMargin() {
		body = body.dropLast(1)
	}
	if body.count == 0 {
		return body
	}

	top := body.firstLine()
	above := whole.between(whole.first, body.first-1)
	for above.count > 0 && above.lastLine().isRowLike(top) {
		above = above.dropLast(1)
	}
	bottom := body.lastLine()
	below := whole.dropFirst(body.lastNumber() + 1 - whole.first)
	for below.count > 0 && below.firstLine().isRowLike(bottom) {
		below = below.dropFirst(1)
	}
	return whole.between(above.lastNumber()+1, below.first-1)
}

// firstRowOfLetters returns the first row of a grid that has a word in every row, or nothing.
func firstRowOfLetters(t text) text {
	for ; t.count > 1; t = t.dropFirst(1) {
		l := t.firstLine()
		isOneWord := !bytes.ContainsAny(bytes.TrimSpace(l.chars), whiteSpace)
		if isOneWord && t.lineAt(1).isRowLike(l) && l.isRowLike(l) {
			return t.between(t.first, t.first)
		}
	}
	return text{first: t.first}
}

// isBlank also holds for what a spreadsheet saves of an empty row, for the brackets around a list of rows,
// and for the Ctrl+Z that ends a file of DOS.
func (l line) isBlank() bool { return consistsOf(l.chars, whiteSpace+",;`\x1a"+brackets) }

// isMargin reports whether the line is blank or has a word.
func (l line) isMargin() bool {
	return l.isBlank() || len(bytes.TrimSpace(l.source)) == 0 || l.hasWord()
}

// hasWord looks for two different letters side by side that cannot be a maze's marks, as those in
// "#SF#" can. One letter repeated, as in "+xxx+", is a wall or a slip, and no word.
func (l line) hasWord() bool {
	var previous rune
	for _, r := range string(l.source) {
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

// isRowLike reports whether a line with a word in it has the shape of a row.
func (l line) isRowLike(row line) bool {
	if !l.hasWord() {
		return false
	}
	_, end := l.span()
	_, rowEnd := row.span()
	if (end == rowEnd || len(l.chars) == len(row.chars)) && !l.isProse() {
		return true
	}
	commas := func(l line) int { return bytes.Count(bytes.TrimRight(l.trimmed(), ","), []byte{','}) }
	return commas(row) > 1 && commas(l) == commas(row)
}

// isProse reports whether the line begins as "Maze #3", "Level", "my maze" or "# maze1" do, and no row does.
func (l line) isProse() bool {
	all := strings.TrimSpace(string(l.source[:min(len(l.source), 1000)]))
	isComment := false
	for _, opening := range []string{"# ", "//", "```"} {
		if after, found := strings.CutPrefix(all, opening); found && !strings.Contains(after, "#") {
			all = strings.TrimSpace(after)
			isComment = true
		}
	}
	rest := strings.TrimLeftFunc(all, unicode.IsLetter)
	word := []rune(strings.TrimSuffix(all, rest))
	hasSquares := strings.Contains(rest, "..") || strings.Contains(rest, "##") || strings.ContainsAny(rest, "[{")
	if len(word) < 2 || hasSquares || distinctLetters(all) < 3 {
		return false
	}
	isCapitalised := unicode.IsUpper(word[0]) && string(word[1:]) == strings.ToLower(string(word[1:]))
	touchesSquare := strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "#")
	hasNextWord := strings.HasPrefix(rest, " ") && !strings.HasPrefix(rest, "  ")
	return isComment || hasNextWord || isCapitalised && !touchesSquare
}

func distinctLetters(s string) int {
	letters := map[rune]bool{}
	for _, r := range strings.ToUpper(s) {
		if unicode.IsLetter(r) {
			letters[r] = true
		}
	}
	return len(letters)
}

// noteTitles names the lines with words that were left out.
func (p *parser) noteTitles(whole text) {
	const longest = 40 // characters of a title that are quoted
	above := whole.between(whole.first, p.body.first-1)
	below := whole.dropFirst(p.body.lastNumber() + 1 - whole.first)
	for _, margin := range []text{above, below} {
		var first line
		titles := 0
		for l := range margin.lines() {
			if !l.hasWord() {
				continue
			}
			if titles == 0 {
				first = l
			}
			titles++
		}
		title := bytes.TrimSpace(first.source)
		if rest := skipRunes(title, longest); len(rest) > 0 {
			title = slices.Concat(title[:len(title)-len(rest)], []byte("…"))
		}
		if titles == 1 {
			p.note("line %d, %q, was left out as a title", first.number, title)
		} else if titles > 1 {
			p.note("%d lines from line %d, %q, were left out as titles", titles, first.number, title)
		}
	}
}

var headerLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*\d{1,9}([\s,;xX×*]+\d{1,9}){0,3}[\s,;]*$`)
})

// findHeader returns the lines of a few numbers at the top, as far as they are no rows of a grid of digits.
func findHeader(body text) text {
	const maxHeader = 8 // lines
	isLong := body.count > 2*maxHeader
	middle := body.lineAt(min(body.count/2, 2*maxHeader))
	last := body.lastLine()
	count := 0
	for l := range body.lines() {
		isNoughts := count == 0 && !bytes.ContainsAny(l.chars, "123456789") // they are walls, and no size
		if isNoughts || count == min(maxHeader, body.count-1) || !l.hasFewNumbers() {
			break
		}
		if l.hasDigitsLike(last) || isLong && l.hasDigitsLike(middle) {
			break
		}
		count++
	}
	return body.between(body.first, body.first+count-1)
}

func (l line) hasFewNumbers() bool {
	return len(l.source) <= 200 && headerLine().Match(bytes.ReplaceAll(l.source, []byte("\u00a0"), []byte(" ")))
}

// hasDigitsLike reports whether the line may belong to the same grid of digits as a row.
func (l line) hasDigitsLike(row line) bool {
	if len(l.trimmed()) != len(row.trimmed()) || !bytes.ContainsAny(row.chars, "01") {
		return false
	}
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	fields := func(l line) int { return len(bytes.FieldsFunc(l.chars, isSeparator)) }
	return consistsOf(l.trimmed(), "01 ") || fields(l) == fields(row)
}

func (l line) numbers() []int {
	var numbers []int
	for digits := range bytes.FieldsFuncSeq(l.source, func(r rune) bool { return r < '0' || r > '9' }) {
		n, _ := strconv.Atoi(string(digits)) // a header has only short ones
		numbers = append(numbers, n)
	}
	return numbers
}

// checkHeader compares the size in a header with the maze. Further numbers are likely its ends, but some
// count rows first and some from 1, so they are never used.
func (p *parser) checkHeader(pg page) error {
	if pg.header.count == 0 {
		return nil
	}
	var numbers []int
	for l := range pg.header.lines() {
		numbers = append(numbers, l.numbers()...)
	}
	top := pg.header.firstLine()
	size := numbers[:min(len(numbers), 2)]
	if len(top.numbers()) == 1 && len(pg.header.lineAt(1).numbers()) != 1 {
		size = size[:1]
	}
	isSize := func(w, h int) bool {
		return slices.Equal(size, []int{w, h}[:len(size)]) || slices.Equal(size, []int{h, w}[:len(size)])
	}
	width, height := p.Layout.width(), p.Layout.height()
	left, right := columnRange(pg.lines(), true)
	countsSquares := isSize(width, height)
	countsCharacters := isSize(right-left, pg.count)
	countsCells := width*height%2 == 1 && isSize(width/2, height/2)
	switch {
	case !countsSquares && !countsCharacters && !countsCells:
		return top.errorf(0, "this header is not the size of the maze below it, which is %d wide and %d high", width, height)
	case len(numbers) == len(size):
		p.note("the header on line %d was taken for the size", top.number)
	case p.hasStart() && p.hasFinish():
		p.note("the header from line %d was taken for the size, and its other numbers were left out", top.number)
	default:
		return pg.header.lastLine().errorf(0, "of a header only the size is read, as its places may be x,y or row,column: "+
			"give --start X,Y and --finish X,Y, or mark S and F")
	}
	return nil
}

// columnRange returns the columns between which the rows lie. White space outside them is margin.
// Where the rows disagree, and are not to be padded, the right one is that of most rows.
func columnRange(rows iter.Seq[line], pad bool) (left, right int) {
	left = math.MaxInt
	shortest := math.MaxInt
	for l := range rows {
		if from, to := l.span(); to > 0 {
			left = min(left, from)
			right = max(right, to)
		}
		shortest = min(shortest, len(l.chars))
	}
	if shortest < right && !pad {
		right = commonestEnd(rows)
	}
	return min(left, right), right
}

// commonestEnd returns the column where most rows can end. White space at the end of a row may be floor
// or margin, so a row fits any column from its last character to the end of its line.
func commonestEnd(rows iter.Seq[line]) int {
	change := map[int]int{} // in the number of rows that fit, by column
	for l := range rows {
		if _, to := l.span(); to > 0 {
			change[to]++
			change[len(l.chars)+1]--
		}
	}
	var best, mostRows, rowsThatFit int
	for _, column := range slices.Sorted(maps.Keys(change)) {
		rowsThatFit += change[column]
		if rowsThatFit >= mostRows && change[column] >= 0 {
			best = column
			mostRows = rowsThatFit
		}
	}
	return best
}
