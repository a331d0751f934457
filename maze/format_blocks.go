package maze

import (
	"maps"
	"math"
	"slices"
)

// Block text has a character for each square. It is the format of maze.dat:
//
//	#S###
//	#   F
//	#####

func readBlocks(whole text, opts Options) (*Draft, error) {
	t := whole.body()
	if t.head().isMargin() {
		return nil, whole.head().faultf(0, "no maze: the file is empty or holds only words (a wall is #)")
	}
	left, right := columnsOf(t, opts.Pad)
	d, err := newDraftAt(t.head(), right-left, t.count)
	if err != nil {
		return nil, err
	}
	ends := marks{draft: d, opts: opts}
	for l := range t.lines() {
		if err := readBlockRow(&ends, l, left, right, l.number-t.first); err != nil {
			return nil, err
		}
	}
	return d, ends.require(t.head())
}

// readBlockRow reads the columns from left to right as row y.
func readBlockRow(ends *marks, l line, left, right, y int) error {
	_, stop := l.span()
	if !ends.opts.Pad {
		stop = max(stop, min(len(l.cells), right))
	}
	// A tab or a stray character is the likely cause of a wrong length, so it is reported first.
	if err := readSquares(ends, l, left, stop, y); err != nil {
		return err
	}
	if err := checkLength(l, left, right, ends.opts.Pad); err != nil {
		return err
	}
	for column := max(stop, left); column < right; column++ {
		ends.draft.floor.Add(Point{column - left, y})
	}
	return nil
}

// readSquares reads the columns from left up to stop into row y. It checks those past the width too.
func readSquares(ends *marks, l line, left, stop, y int) error {
	for column := left; column < stop; column++ {
		switch p := (Point{column - left, y}); l.cells[column] {
		case '#', '+', '-', '|':
		case ' ', '.':
			ends.draft.floor.Add(p)
		default:
			isMark, err := ends.add(l, column, p)
			if err != nil {
				return err
			}
			if !isMark {
				return l.unknown(column, "a maze has # for wall, a space for floor, S and F")
			}
		}
	}
	return nil
}

// columnsOf returns the columns between which the rows lie. White space outside them is margin.
// Where the rows disagree, and are not to be padded, the right one is that of most rows.
func columnsOf(t text, pad bool) (left, right int) {
	left, shortest := math.MaxInt, math.MaxInt
	for l := range t.lines() {
		if from, to := l.span(); to > 0 {
			left, right = min(left, from), max(right, to)
		}
		shortest = min(shortest, len(l.cells))
	}
	if shortest < right && !pad {
		right = commonEnd(t)
	}
	return left, right
}

// commonEnd returns the column where most rows can end. White space at the end of a row may be floor
// or margin, so a row fits any column from its last character to the end of its line.
func commonEnd(t text) int {
	change := map[int]int{} // in the number of rows that fit, by column
	for l := range t.lines() {
		if _, to := l.span(); to > 0 {
			change[to]++
			change[len(l.cells)+1]--
		}
	}
	var best, most, fit int
	for _, column := range slices.Sorted(maps.Keys(change)) {
		fit += change[column]
		if fit >= most && change[column] >= 0 {
			best, most = column, fit
		}
	}
	return best
}

// checkLength refuses a row that does not end in column right.
func checkLength(l line, left, right int, pad bool) error {
	_, end := l.span()
	if end <= right && (pad || right <= len(l.cells)) {
		return nil
	}
	if end < right {
		end = len(l.cells)
	}
	return l.faultf(min(end, right), "this row is %d long, but most are %d (--pad fills short rows with floor)",
		max(end-left, 0), right-left)
}
