package maze

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// The margin is the blank lines and the titles above and below a maze.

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
	for _, r := range string(text) {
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
