package maze

import "bytes"

// Micromouse files and mms maps draw cells between posts, four columns and two lines apart:
//
//	o---o---o
//	|     G |
//	o   o---o
//	| S     |
//	o---o---o

const (
	cellColumns = 4
	posts       = "oO+.*"
)

func isLattice(whole text) bool {
	t := whole.body()
	top := t.head()
	from, to := top.span()
	row := top.cells[from:to]
	if len(row) <= cellColumns || !bytes.ContainsAny(row[:1], posts) {
		return false
	}
	post := row[0]
	for column, c := range row {
		if (c == post) != (column%cellColumns == 0) {
			return false
		}
	}
	if post != '+' && post != '.' {
		return true
	}
	// These two are also characters of block text, which has no second row of posts, or is one box.
	third := bytes.TrimLeft(t.after(2).head().cells, whiteSpace)
	isOneBox := len(row) < 2*cellColumns && t.count <= 3
	isDottedFloor := post == '.' && len(bytes.Trim(bytes.ToUpper(row), ".# SAFEGB")) == 0
	return !isOneBox && !isDottedFloor && (len(third) == 0 || third[0] == post)
}

func readLattice(whole text, opts Options) (*Draft, error) {
	t := whole.body()
	left, right := columnsOf(t, opts.Pad)
	if (right-left)%cellColumns != 1 {
		return nil, t.head().faultf(right-1, "the rows end between two posts, which stand every %d columns", cellColumns)
	}
	d, err := newDraftAt(t.head(), (right-left)/2+1, t.count)
	if err != nil {
		return nil, err
	}
	ends := marks{draft: d, opts: opts}
	for l := range t.lines() {
		if err := readLatticeRow(&ends, l, left, l.number-t.first); err != nil {
			return nil, err
		}
		if err := checkLength(l, left, right, opts.Pad); err != nil {
			return nil, err
		}
	}
	if err := checkBottom(&ends, t, left); err != nil {
		return nil, err
	}
	if ends.start.letter == 0 {
		d.start = d.cornerCell()
	}
	if ends.finish.letter == 0 {
		d.finishAtCentre()
	}
	return d, nil
}

// checkBottom refuses a file that is cut off. After a row of posts only the gaps in it show that:
// a maze with both its ends marked may have a way in and a way out, and any other is closed.
func checkBottom(ends *marks, t text, left int) error {
	if t.count%2 == 0 || t.count == 1 {
		return t.last().faultf(0, "the maze is cut off: it must end with a row of posts below its cells")
	}
	d, allowed := ends.draft, 0
	if ends.hasStart() && ends.hasFinish() {
		allowed = 2
	}
	for x := range d.Width() {
		if d.Open(Point{x, d.Height() - 1}) {
			allowed--
			if allowed < 0 {
				return t.last().faultf(left+2*x, "the maze is cut off: its bottom wall is open")
			}
		}
	}
	return nil
}

func readLatticeRow(ends *marks, l line, left, y int) error {
	_, end := l.span()
	if tab := bytes.IndexByte(l.cells[min(left, end):end], '\t'); tab >= 0 {
		return l.unknown(left+tab, "")
	}
	if y%2 == 0 && !bytes.ContainsAny(l.cells, posts) {
		return l.faultf(left, "a row of posts is missing here: every second row is one")
	}
	blank := func(column int) bool { return column >= end || l.cells[column] == ' ' }
	for x := range ends.draft.Width() {
		p, column := Point{x, y}, left+2*x
		switch {
		case x%2 == 0: // a post, or the wall between two cells of a row
			if y%2 == 1 && blank(column) {
				ends.draft.floor.Add(p)
			}
		case blank(column-1) && blank(column) && blank(column+1):
			ends.draft.floor.Add(p)
		case y%2 == 1:
			if err := readCellMark(ends, l, column, p); err != nil {
				return err
			}
		}
	}
	return nil
}

// readCellMark reads a cell that is not empty.
func readCellMark(ends *marks, l line, centre int, p Point) error {
	const advice = "a cell is empty, or has S or G at its centre"
	for column := centre - 1; column <= centre+1 && column < len(l.cells); column++ {
		c := l.cells[column : column+1]
		if isSpace(c[0]) {
			continue
		}
		if column != centre || !bytes.ContainsAny(c, "SGFEsgfe") {
			return l.faultf(column, "unknown mark %q: %s", l.runeAt(column), advice)
		}
		if _, err := ends.add(l, column, p); err != nil {
			return err
		}
	}
	return nil
}
