package maze

import "bytes"

// The num format of the mms simulator has a line for each cell, "X Y N E S W": its position from the
// bottom left, then 1 for each side that has a wall.

var compass = [4]string{Up: "north", Right: "east", Down: "south", Left: "west"}

// A numCell is one line of the file.
type numCell struct {
	x, y    int
	walls   [4]bool
	columns [4]int // where each wall is written
}

// isNum tells the format from a grid of digits that is six wide. That has only 0 and 1, or at least
// repeats what would be the positions of its cells.
func isNum(p page) bool {
	const sample = 64
	t := numRows(p.text)
	if top := t.head().trimmed(); len(top) > 100 || len(bytes.Trim(top, "0123456789"+whiteSpace)) > 0 || len(bytes.Fields(top)) != 6 {
		return false
	}
	positions, lines, isBinary := map[string]bool{}, 0, true
	for l := range t.between(t.first, min(t.first+sample, t.lastNumber())).lines() {
		if fields := bytes.Fields(l.cells); len(fields) > 1 {
			positions[string(fields[0])+" "+string(fields[1])] = true
			lines, isBinary = lines+1, isBinary && len(bytes.Trim(l.cells, "01"+whiteSpace)) == 0
		}
	}
	if isBinary {
		return t.count <= sample && readNum(&reading{}, p) == nil
	}
	return 4*len(positions) > 3*lines
}

// numRows leaves out a heading that names the columns.
func numRows(t text) text {
	if head := t.head().cells; len(head) < 100 && bytes.EqualFold(bytes.Join(bytes.Fields(head), nil), []byte("XYNESW")) {
		return bodyOf(t.after(1))
	}
	return t
}

func readNum(r *reading, p page) error {
	t := numRows(p.text)
	var columns, rows int
	err := eachNumCell(t, func(l line, c numCell) error {
		columns, rows = max(columns, c.x+1), max(rows, c.y+1)
		if err := CheckSize(2*columns+1, 2*rows+1); err != nil {
			return l.faultf(0, "%v", err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := r.begin(t.head(), 2*columns+1, 2*rows+1); err != nil {
		return err
	}
	if err := eachNumCell(t, func(l line, c numCell) error { return c.carve(r.draft, l) }); err != nil {
		return err
	}
	for x := range columns {
		for y := range rows {
			if !r.draft.Open(numCell{x: x, y: y}.square(r.draft)) {
				return t.last().faultf(0, "the file ends without cell %d %d of its %dx%d", x, y, columns, rows)
			}
		}
	}
	r.assumeContest()
	return nil
}

func eachNumCell(t text, visit func(line, numCell) error) error {
	for l := range t.lines() {
		if _, to := l.span(); to == 0 {
			continue
		}
		c, err := parseNumCell(l)
		if err == nil {
			err = visit(l, c)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func parseNumCell(l line) (numCell, error) {
	const advice = "a line has six numbers, X Y N E S W"
	var c numCell
	column, end := l.span()
	for field := range 6 {
		if column == end {
			return c, l.faultf(column, "the line ends early: %s", advice)
		}
		from, value := column, 0
		for ; column < end && !isSpace(l.cells[column]); column++ {
			digit := l.cells[column] - '0'
			if digit > 9 {
				return c, l.unknown(column, advice)
			}
			value = min(value, MaxSquares/10+1)*10 + int(digit) // stays just past the limit, however long
		}
		switch {
		case field == 0:
			c.x = value
		case field == 1:
			c.y = value
		case value > 1:
			return c, l.faultf(from, "a side is 1 for a wall or 0 for none")
		default:
			c.walls[field-2], c.columns[field-2] = value == 1, from
		}
		for column < end && isSpace(l.cells[column]) {
			column++
		}
	}
	if column < end {
		return c, l.faultf(column, "the line goes on: %s", advice)
	}
	return c, nil
}

func (c numCell) square(d *Draft) Point { return Point{2*c.x + 1, d.Height() - 2 - 2*c.y} }

// carve opens the cell and its open sides, and checks them against the cells that came before.
func (c numCell) carve(d *Draft, l line) error {
	p := c.square(d)
	if d.Open(p) {
		return l.faultf(0, "cell %d %d is listed twice", c.x, c.y)
	}
	d.floor.Add(p)
	for _, side := range Directions() {
		gap, beyond := p.Step(side), p.Step(side).Step(side)
		switch {
		case !d.Contains(beyond) && !c.walls[side]:
			return l.faultf(c.columns[side], "cell %d %d has no %s wall and no cell beyond it: is the file cut off?", c.x, c.y, compass[side])
		case d.Open(beyond) && d.Open(gap) == c.walls[side]:
			return l.faultf(c.columns[side], "cell %d %d and the cell to its %s disagree about the wall between them", c.x, c.y, compass[side])
		case !c.walls[side]:
			d.floor.Add(gap)
		}
	}
	return nil
}
