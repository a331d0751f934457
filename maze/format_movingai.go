package maze

import (
	"strconv"
	"strings"
)

// The maps of Nathan Sturtevant's Moving AI benchmarks have four header lines and no start or finish:
//
//	type octile
//	height 2
//	width 4
//	map
//	..@.
//	T...

func isMovingAI(p page) bool {
	_, ok := movingAIHeader(p.whole)
	return ok
}

// movingAIHeader returns the text from the header on, past any title.
func movingAIHeader(t text) (text, bool) {
	for l := range t.lines() {
		if words := headerWords(l); len(words) == 2 && words[0] == "type" {
			rest := t.after(l.number - t.first)
			next := headerWords(rest.after(1).head())
			return rest, words[1] == "octile" || len(next) > 0 && (next[0] == "height" || next[0] == "width")
		}
		if !l.isMargin() || l.number-t.first == maxMargin {
			break
		}
	}
	return t, false
}

func headerWords(l line) []string {
	from, to := l.span()
	return strings.Fields(strings.ToLower(string(l.cells[from:min(to, from+100)])))
}

func readMovingAI(r *reading, p page) error {
	t, _ := movingAIHeader(p.whole)
	if err := readMovingAISize(r, t); err != nil {
		return err
	}
	d, y := r.draft, 0
	previous := t.after(3).head()
	for l := range t.after(4).lines() {
		_, end := l.span()
		switch {
		case y == d.Height() && !isMapRow(l) && l.isMargin(), end == 0:
			continue
		case y == d.Height():
			return l.faultf(0, "a row too many: the header says height %d", d.Height())
		}
		if err := readMovingAIRow(d, l, y, r.opts.Pad); err != nil {
			return err
		}
		y, previous = y+1, l
	}
	if y < d.Height() {
		return previous.faultf(0, "the map is cut off: it has %d of the %d rows that its header says", y, d.Height())
	}
	if r.opts.Start == nil || r.opts.Finish == nil {
		return t.head().faultf(0, "a Moving AI map marks no start or finish: give --start X,Y and --finish X,Y")
	}
	r.used = t.between(t.first, previous.number)
	return nil
}

// readMovingAISize reads the header, and begins a draft of the size that it claims.
func readMovingAISize(r *reading, t text) error {
	size := map[string]int{}
	for i := 1; i <= 2; i++ {
		l := t.after(i).head()
		words := headerWords(l)
		if len(words) != 2 || words[0] != "height" && words[0] != "width" || size[words[0]] != 0 {
			return l.faultf(0, `the header needs the lines "height N" and "width N" here`)
		}
		n, err := strconv.Atoi(words[1])
		if err != nil || n < 1 {
			return l.faultf(0, "the %s must be a number from 1 up to %s", words[0], theLimit)
		}
		size[words[0]] = n
	}
	if l := t.after(3).head(); strings.Join(headerWords(l), " ") != "map" {
		return l.faultf(0, `the header must end with the line "map"`)
	}
	return r.begin(t.after(2).head(), size["width"], size["height"])
}

func isMapRow(l line) bool {
	from, to := l.span()
	return to > 0 && strings.Trim(string(l.cells[from:to]), ".GS@OTW") == ""
}

func readMovingAIRow(d *Draft, l line, y int, pad bool) error {
	from, to := l.span()
	for column := from; column < to; column++ {
		switch l.cells[column] {
		case '.', 'G', 'S', 'g', 's':
			d.floor.Add(Point{column - from, y})
		case '@', 'O', 'T', 'W', 'o', 't', 'w':
		default:
			return l.unknown(column, "ground is . G or S, and @ O T and W are blocked")
		}
	}
	if length := to - from; length > d.Width() || length < d.Width() && !pad {
		return l.faultf(from+min(length, d.Width()), "this row is %d long, but the header says width %d (--pad fills short rows with floor)", length, d.Width())
	}
	for x := to - from; x < d.Width(); x++ {
		d.floor.Add(Point{x, y})
	}
	return nil
}
