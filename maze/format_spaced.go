package maze

import (
	"bytes"
	"iter"
	"math"
	"slices"
)

// A spaced grid is block text with something between all its squares: spaces, or what a spreadsheet or
// a program's list has there.
//
//	# S . #    #,S,,#    [[1, 0, 0, 1],
//	# # F #    #,#,F,#    [1, 1, 0, 1]]

// A spacing is what stands between squares. For spaces, the squares stand in every pitch-th column from left.
type spacing struct {
	separator   byte
	left, pitch int
}

func isSpaced(p page) bool {
	_, ok := spacingOf(p)
	return ok
}

func spacingOf(p page) (spacing, bool) {
	top := p.head()
	for _, separator := range []byte{',', ';', '\t'} {
		if s := (spacing{separator: separator}); bytes.IndexByte(top.trimmed(), separator) >= 0 && s.strayIn(top) < 0 {
			return s, true
		}
	}
	// Spaces may be floor as well, so every row must agree.
	s, right := spacing{separator: ' ', left: math.MaxInt}, 0
	for l := range p.lines() {
		for column, c := range l.cells {
			if isPadding(c) {
				continue
			}
			if right > 0 {
				s.pitch = gcd(s.pitch, max(column-s.left, s.left-column))
			}
			if s.pitch == 1 {
				return spacing{}, false
			}
			s.left, right = min(s.left, column), max(right, column+1)
		}
	}
	if right-s.left == s.pitch+1 {
		return s, s.pitch > 0 && p.hasAny("01")
	}
	return s, (p.count > 1 || p.hasAny(".01")) && s.hasThreeInARow(p)
}

// hasThreeInARow tells a grid from a few marks in an open room, which keep a distance by chance.
func (s spacing) hasThreeInARow(p page) bool {
	for l := range s.rows(p.text) {
		for run := range bytes.FieldsSeq(l.cells) {
			if len(run) >= 3 {
				return true
			}
		}
	}
	return false
}

// checkSpacing refuses block text that begins as a spaced grid. If it is one with a slip, the way would lead through its walls.
func checkSpacing(p page) error {
	pitch, ok := pitchOfBorder(p.head().trimmed())
	if !ok {
		return nil
	}
	left, _ := p.head().span()
	for l := range p.lines() {
		for column, c := range l.cells {
			if !isSpace(c) && (column-left)%pitch != 0 {
				fault := l.faultf(column, "the first row is that of a spaced grid, but %q stands between two squares: "+
					"move it, or give --format block-text if every space is floor", l.runeAt(column))
				fault.Readings = []Reading{{blockText, "every space is floor"}}
				return fault
			}
		}
	}
	return nil
}

// pitchOfBorder returns how far apart the squares stand in a row like the first of a spaced grid, "# # #".
func pitchOfBorder(row []byte) (pitch int, ok bool) {
	pitch = postDistance(row)
	return pitch, pitch > 1 && len(row) > 2*pitch && len(bytes.Trim(row, string(row[:1])+" ")) == 0
}

// isPadding reports whether c may stand around a square.
func isPadding(c byte) bool { return padding[c] }

var padding = func() (is [256]bool) {
	for _, c := range []byte(whiteSpace + brackets + `'"`) {
		is[c] = true
	}
	return is
}()

// squares yields the column and the character of each square in a row.
func (s spacing) squares(cells []byte) iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		for from := s.left; from < len(cells) || from == len(cells) && s.separator != ' '; {
			to, next := from+1, from+s.pitch
			if s.separator != ' ' {
				field, _, _ := bytes.Cut(cells[from:], []byte{s.separator})
				to, next = from+len(field), from+len(field)+1
			}
			column, c := from, byte(' ')
			for i := to - 1; i >= from; i-- {
				if !isPadding(cells[i]) {
					column, c = i, cells[i]
				}
			}
			if !yield(column, c) {
				return
			}
			from = next
		}
	}
}

// strayIn returns the column of a second character in one square, or -1.
func (s spacing) strayIn(l line) int {
	taken := false
	for column, c := range l.cells {
		switch {
		case c == s.separator:
			taken = false
		case isPadding(c):
		case taken:
			return column
		default:
			taken = true
		}
	}
	return -1
}

// skips holds for an empty line among rows with separators. Python's csv leaves one after each row on Windows.
func (s spacing) skips(l line) bool { return s.separator != ' ' && len(bytes.Trim(l.cells, " ")) == 0 }

// rows yields the lines with only their squares.
func (s spacing) rows(t text) iter.Seq[line] {
	return func(yield func(line) bool) {
		var squares []byte
		for l := range t.lines() {
			if s.skips(l) {
				continue
			}
			squares = squares[:0]
			for _, c := range s.squares(l.cells) {
				squares = append(squares, c)
			}
			l.cells, l.written = squares, func(n int) int { return s.columnOf(l.text, n) }
			if !yield(l) {
				return
			}
		}
	}
}

// columnOf returns the column of a row's n-th square, or of its end.
func (s spacing) columnOf(row []byte, n int) int {
	cells := narrow(nil, row)
	for column := range s.squares(cells) {
		if n == 0 {
			return column
		}
		n--
	}
	return len(cells)
}

func readSpaced(r *reading, p page) error {
	s, _ := spacingOf(p)
	height := p.count
	for l := range p.lines() {
		if s.skips(l) {
			height--
		}
		if column := s.strayIn(l); column >= 0 && s.separator != ' ' {
			return l.faultf(column, "a square is one character, and %q stands between two squares", s.separator)
		}
		if _, rest, _ := bytes.Cut(l.cells, []byte("],")); p.count == 1 && slices.Contains(rest, '[') {
			return l.faultf(len(l.cells)-len(rest), "each row of a maze needs a line of its own: start a new one here")
		}
	}
	if height < p.count {
		r.note("empty lines between the rows were left out")
	}
	if s.separator == ' ' {
		r.otherCount = "--format block-text counts the spaces between them too"
	}
	return r.readRows(p, height, s.rows(p.text), r.legendFor(p, s.rows(p.text), true))
}
