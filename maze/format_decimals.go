package maze

import (
	"bytes"
	"iter"
	"strconv"
)

// NumPy and MATLAB save an array of 0 and 1 in decimals, unless they are told otherwise:
//
//	1.000000000000000000e+00 0.000000000000000000e+00    [[1. 0.]    1.0,0.0

func isDecimals(p page) bool {
	words := 0
	for _, word := range wordsOf(p.head().cells) {
		if _, ok := digitOf(word); !ok || bytes.IndexByte(word, '.') != 1 {
			return false
		}
		words++
	}
	return words > 1
}

// wordsOf yields the column and the text of each word between separators and brackets.
func wordsOf(cells []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		from := 0
		for to := range len(cells) + 1 {
			if to < len(cells) && !isPadding(cells[to]) && cells[to] != ',' && cells[to] != ';' {
				continue
			}
			if from < to && !yield(from, cells[from:to]) {
				return
			}
			from = to + 1
		}
	}
}

// digitOf reads a number that is 0 or 1.
func digitOf(word []byte) (isOne, ok bool) {
	value, err := strconv.ParseFloat(string(word[:min(len(word), 100)]), 64)
	return value == 1, err == nil && (value == 0 || value == 1)
}

func readDecimals(r *reading, p page) error {
	width := 0
	for range wordsOf(p.head().cells) {
		width++
	}
	if err := r.begin(p.head(), width, p.count); err != nil {
		return err
	}
	zeroIsWall := r.zeroIsWall()
	for l := range p.lines() {
		at := Point{0, l.number - p.first}
		for column, word := range wordsOf(l.cells) {
			isOne, ok := digitOf(word)
			if !ok {
				return l.faultf(column, "a square is 1 for wall or 0 for floor")
			}
			if isOne == zeroIsWall {
				r.draft.floor.Add(at)
			}
			at.X++
		}
		if at.X != width {
			return l.faultf(len(l.cells), "this row is %d long, but the first is %d", at.X, width)
		}
	}
	return nil
}
