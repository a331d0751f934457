package format

import (
	"bytes"
	"image"
	"iter"
	"math"
	"slices"
	"strconv"
)

// A spaced grid is block text with something between all its squares: spaces, or what a spreadsheet or
// a program's list has there.
//
//	# S . #    #,S,,#    [[1, 0, 0, 1],
//	# # F #    #,#,F,#    [1, 1, 0, 1]]

// A spacing is what stands between squares.
type spacing struct {
	separator   byte
	left, pitch int // for spaces: the squares stand in every pitch-th column from left
}

// isPadding says which characters may stand around a square.
var isPadding = func() (table [256]bool) {
	for _, c := range []byte(whiteSpace + brackets + `'"`) {
		table[c] = true
	}
	return table
}()

func isSpaced(pg page) bool {
	_, ok := findSpacing(pg)
	return ok
}

func findSpacing(pg page) (spacing, bool) {
	top := pg.firstLine()
	for _, separator := range []byte{',', ';', '\t'} {
		s := spacing{separator: separator}
		if bytes.IndexByte(top.trimmed(), separator) >= 0 && s.findStray(top) < 0 {
			return s, true
		}
	}
	// Spaces may be floor as well, so every row must agree.
	s := spacing{separator: ' ', left: math.MaxInt}
	right := 0
	for l := range pg.lines() {
		for column, c := range l.chars {
			if isPadding[c] {
				continue
			}
			if right > 0 {
				s.pitch = gcd(s.pitch, abs(column-s.left))
			}
			if s.pitch == 1 {
				return spacing{}, false
			}
			s.left = min(s.left, column)
			right = max(right, column+1)
		}
	}
	if isTwoWide := right-s.left == s.pitch+1; isTwoWide {
		return s, s.pitch > 0 && pg.containsAny("01")
	}
	return s, (pg.count > 1 || pg.containsAny(".01")) && s.hasThreeInARow(pg)
}

// hasThreeInARow tells a grid from a few marks in an open room, which keep a distance by chance.
func (s spacing) hasThreeInARow(pg page) bool {
	for l := range s.rows(pg.text) {
		for run := range bytes.FieldsSeq(l.chars) {
			if len(run) >= 3 {
				return true
			}
		}
	}
	return false
}

// checkNotSpaced refuses block text that begins as a spaced grid. If it is one with a slip, the way would lead through its walls.
func checkNotSpaced(pg page) error {
	pitch, ok := spacedBorderPitch(pg.firstLine().trimmed())
	if !ok {
		return nil
	}
	left, _ := pg.firstLine().span()
	for l := range pg.lines() {
		for column, c := range l.chars {
			if !isSpace(c) && (column-left)%pitch != 0 {
				err := l.errorf(column, "the first row is that of a spaced grid, but %q stands between two squares: "+
					"move it, or give --format block-text if every space is floor", l.runeAt(column))
				err.Readings = []Reading{{BlockText, "every space is floor"}}
				return err
			}
		}
	}
	return nil
}

// spacedBorderPitch returns how far apart the squares stand in a row like the first of a spaced grid, "# # #".
func spacedBorderPitch(row []byte) (pitch int, ok bool) {
	pitch = postPitch(row)
	return pitch, pitch > 1 && len(row) > 2*pitch && consistsOf(row, string(row[:1])+" ")
}

// squares yields the column and the character of each square in a row.
func (s spacing) squares(chars []byte) iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		// After a separator at the end of the row comes one more field, which is empty.
		for from := s.left; from < len(chars) || from == len(chars) && s.separator != ' '; {
			to := from + 1
			next := from + s.pitch
			if s.separator != ' ' {
				field, _, _ := bytes.Cut(chars[from:], []byte{s.separator})
				to = from + len(field)
				next = to + 1
			}
			column := from
			c := byte(' ')
			if i := slices.IndexFunc(chars[from:to], func(c byte) bool { return !isPadding[c] }); i >= 0 {
				column = from + i
				c = chars[column]
			}
			if !yield(column, c) {
				return
			}
			from = next
		}
	}
}

// findStray returns the column of a second character in one field, or -1.
func (s spacing) findStray(l line) int {
	isFilled := false
	for column, c := range l.chars {
		switch {
		case c == s.separator:
			isFilled = false
		case isPadding[c]:
		case isFilled:
			return column
		default:
			isFilled = true
		}
	}
	return -1
}

// skips holds for an empty line among rows with separators. Python's csv leaves one after each row on Windows.
func (s spacing) skips(l line) bool { return s.separator != ' ' && consistsOf(l.chars, " ") }

// rows yields the lines with only their squares.
func (s spacing) rows(t text) iter.Seq[line] {
	return func(yield func(line) bool) {
		var squares []byte
		for l := range t.lines() {
			if s.skips(l) {
				continue
			}
			squares = squares[:0]
			for _, c := range s.squares(l.chars) {
				squares = append(squares, c)
			}
			l.chars = squares
			l.toSource = func(n int) int { return s.columnOf(l.source, n) }
			if !yield(l) {
				return
			}
		}
	}
}

// columnOf returns the column of a row's n-th square, or of its end.
func (s spacing) columnOf(source []byte, n int) int {
	chars := appendChars(nil, source)
	for column := range s.squares(chars) {
		if n == 0 {
			return column
		}
		n--
	}
	return len(chars)
}

func parseSpaced(p *parser, pg page) error {
	s, _ := findSpacing(pg)
	height := pg.count
	for l := range pg.lines() {
		if s.skips(l) {
			height--
		}
		if column := s.findStray(l); column >= 0 && s.separator != ' ' {
			return l.errorf(column, "a square is one character, and %q stands between two squares", s.separator)
		}
		if _, rest, _ := bytes.Cut(l.chars, []byte("],")); pg.count == 1 && slices.Contains(rest, '[') {
			return l.errorf(len(l.chars)-len(rest), "each row of a maze needs a line of its own: start a new one here")
		}
	}
	if height < pg.count {
		p.note("empty lines between the rows were left out")
	}
	if s.separator == ' ' {
		p.positionHint = "--format block-text counts the spaces between them too"
	}
	rows := s.rows(pg.text)
	return p.parseGrid(pg, height, rows, p.inferLegend(pg, rows, SpacedGrid))
}

// A grid of decimals is how NumPy and MATLAB save an array of 0 and 1, unless they are told otherwise:
//
//	1.000000000000000000e+00 0.000000000000000000e+00    [[1. 0.]    1.0,0.0

func isDecimals(pg page) bool {
	count := 0
	for _, field := range fields(pg.firstLine().chars) {
		if _, ok := decimalToDigit(field); !ok || bytes.IndexByte(field, '.') != 1 {
			return false
		}
		count++
	}
	return count > 1
}

// fields yields the column and the text of each word between separators and padding.
func fields(chars []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		from := 0
		for to := range len(chars) + 1 {
			if to < len(chars) && !isPadding[chars[to]] && chars[to] != ',' && chars[to] != ';' {
				continue
			}
			if from < to && !yield(from, chars[from:to]) {
				return
			}
			from = to + 1
		}
	}
}

// decimalToDigit returns '0' or '1' for a number with that value.
func decimalToDigit(field []byte) (digit byte, ok bool) {
	value, err := strconv.ParseFloat(string(field[:min(len(field), 100)]), 64)
	if err != nil || value != 0 && value != 1 {
		return 0, false
	}
	return '0' + byte(value), true
}

func parseDecimals(p *parser, pg page) error {
	width := 0
	for range fields(pg.firstLine().chars) {
		width++
	}
	if err := p.allocate(pg.firstLine(), width, pg.count); err != nil {
		return err
	}
	wall := p.wallDigit()
	for l := range pg.lines() {
		at := image.Pt(0, l.number-pg.first)
		for column, field := range fields(l.chars) {
			digit, ok := decimalToDigit(field)
			if !ok {
				return l.errorf(column, "a square is 1 for wall or 0 for floor")
			}
			if digit != wall {
				p.Layout.Floor.Add(at)
			}
			at.X++
		}
		if at.X != width {
			return l.errorf(len(l.chars), "this row is %d long, but the first is %d", at.X, width)
		}
	}
	return nil
}
