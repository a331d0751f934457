package maze

import (
	"iter"
	"maps"
	"math"
	"slices"
)

// Block text has a character for each square. It is the format of maze.dat:
//
//	#S###
//	#   F
//	#####

func readBlocks(r *reading, p page) error {
	if r.opts.Format == "" {
		if err := checkSpacing(p); err != nil {
			return err
		}
	}
	return r.readRows(p, p.count, p.lines(), r.legendFor(p, p.lines(), false))
}

// asBlocks reads the page again as a maze.dat, and reports whether it is one. A drawing of cells may be that as well.
func (r *reading) asBlocks(p page) (_ reading, ok bool) {
	blocks := reading{origin: origin{format: blockText}, opts: r.opts, used: r.used}
	err := blocks.readRows(p, p.count, p.lines(), plainLegend())
	return blocks, err == nil && p.header.count == 0 && blocks.shortRow == nil
}

// readRows reads the rows of the page, in which each cell is a square.
func (r *reading) readRows(p page, height int, rows iter.Seq[line], legend *legend) error {
	left, right := columnsOf(rows, r.opts.Pad)
	if err := r.begin(p.head(), right-left, height); err != nil {
		return err
	}
	y := 0
	for l := range rows {
		_, stop := l.span()
		if !r.opts.Pad {
			stop = max(stop, min(len(l.cells), right))
		}
		// A tab or a stray character is the likely cause of a wrong length, so it is reported first.
		if err := r.readSquares(l, left, stop, y, legend); err != nil {
			return err
		}
		if err := r.checkLength(l, left, right); err != nil {
			return err
		}
		for column := max(stop, left); column < right; column++ {
			r.draft.floor.Add(Point{column - left, y})
		}
		y++
	}
	return nil
}

// readSquares reads the columns from left up to stop into row y. It checks those past the width too.
func (r *reading) readSquares(l line, left, stop, y int, legend *legend) error {
	floor := r.draft.floor
	for from := left; from < stop; from += 64 {
		cells := l.cells[from:min(from+64, stop)]
		open, hasSigns := legend.floorOf(cells)
		for column := from; hasSigns && column < from+len(cells); column++ {
			if err := r.readSign(l, column, Point{column - left, y}, legend); err != nil {
				return err
			}
		}
		if x := from - left; x < floor.width {
			floor.words.setWord(floor.index(Point{x, y}), open&(^uint64(0)>>max(x+64-floor.width, 0)))
		}
	}
	return nil
}

// columnsOf returns the columns between which the rows lie. White space outside them is margin.
// Where the rows disagree, and are not to be padded, the right one is that of most rows.
func columnsOf(rows iter.Seq[line], pad bool) (left, right int) {
	left, shortest := math.MaxInt, math.MaxInt
	for l := range rows {
		if from, to := l.span(); to > 0 {
			left, right = min(left, from), max(right, to)
		}
		shortest = min(shortest, len(l.cells))
	}
	if shortest < right && !pad {
		right = commonEnd(rows)
	}
	return min(left, right), right
}

// commonEnd returns the column where most rows can end. White space at the end of a row may be floor
// or margin, so a row fits any column from its last character to the end of its line.
func commonEnd(rows iter.Seq[line]) int {
	change := map[int]int{} // in the number of rows that fit, by column
	for l := range rows {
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
