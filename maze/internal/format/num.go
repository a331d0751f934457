package format

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

// The num format of the mms simulator has a line for each cell, "X Y N E S W": its position from the
// bottom left, then 1 for each side that has a wall.

// compass names the sides of a cell, in the order of steps.
var compass = [4]string{"north", "east", "south", "west"}

// A numCell is one line of the file.
type numCell struct {
	x, y    int
	walls   [4]bool
	columns [4]int // where each wall is written
}

// numSquare returns the square of a cell whose position is counted from the bottom left.
func numSquare(m *Layout, x, y int) image.Point { return image.Pt(2*x+1, m.height()-2-2*y) }

// isNum tells the format from a grid of digits that is six wide. That has only 0 and 1, or at least
// repeats what would be the positions of its cells.
func isNum(pg page) bool {
	const sampleLines = 64
	t := withoutNumHeading(pg.text)
	if top := t.firstLine().trimmed(); len(top) > 100 || !consistsOf(top, "0123456789"+whiteSpace) || len(bytes.Fields(top)) != 6 {
		return false
	}
	positions := map[string]bool{}
	lines := 0
	isBinary := true
	for l := range t.between(t.first, min(t.first+sampleLines, t.lastNumber())).lines() {
		if numbers := bytes.Fields(l.chars); len(numbers) > 1 {
			positions[string(numbers[0])+" "+string(numbers[1])] = true
			lines++
			isBinary = isBinary && consistsOf(l.chars, "01"+whiteSpace)
		}
	}
	if isBinary {
		return t.count <= sampleLines && parseNum(&parser{}, pg) == nil
	}
	return 4*len(positions) > 3*lines
}

// withoutNumHeading leaves out a line that names the columns.
func withoutNumHeading(t text) text {
	first := t.firstLine().chars
	if len(first) < 100 && bytes.EqualFold(bytes.Join(bytes.Fields(first), nil), []byte("XYNESW")) {
		return trimMargins(t.dropFirst(1))
	}
	return t
}

// parseNum goes through the cells twice: for the size, and then for the walls.
func parseNum(p *parser, pg page) error {
	t := withoutNumHeading(pg.text)
	var columns, rows int
	err := forEachNumCell(t, func(l line, c numCell) error {
		columns = max(columns, c.x+1)
		rows = max(rows, c.y+1)
		if err := bitgrid.CheckSize(2*columns+1, 2*rows+1); err != nil {
			return l.errorf(0, "%v", err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := p.allocate(t.firstLine(), 2*columns+1, 2*rows+1); err != nil {
		return err
	}
	if err := forEachNumCell(t, p.Layout.carveNumCell); err != nil {
		return err
	}
	for x := range columns {
		for y := range rows {
			if !p.Layout.Floor.Has(numSquare(p.Layout, x, y)) {
				return t.lastLine().errorf(0, "the file ends without cell %d %d of its %dx%d", x, y, columns, rows)
			}
		}
	}
	p.useContestEnds(true)
	return nil
}

func forEachNumCell(t text, visit func(line, numCell) error) error {
	for l := range t.lines() {
		if len(l.trimmed()) == 0 {
			continue
		}
		c, err := parseNumCell(l)
		if err != nil {
			return err
		}
		if err := visit(l, c); err != nil {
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
			return c, l.errorf(column, "the line ends early: %s", advice)
		}
		from := column
		value := 0
		for ; column < end && !isSpace(l.chars[column]); column++ {
			digit := l.chars[column] - '0'
			if digit > 9 {
				return c, l.unexpected(column, advice)
			}
			value = min(value, bitgrid.MaxSquares/10+1)*10 + int(digit) // stays just past the limit, however long
		}
		switch {
		case field == 0:
			c.x = value
		case field == 1:
			c.y = value
		case value > 1:
			return c, l.errorf(from, "a side is 1 for a wall or 0 for none")
		default:
			c.walls[field-2] = value == 1
			c.columns[field-2] = from
		}
		for column < end && isSpace(l.chars[column]) {
			column++
		}
	}
	if column < end {
		return c, l.errorf(column, "the line goes on: %s", advice)
	}
	return c, nil
}

// carveNumCell opens a cell and its open sides, and checks them against the cells that came before.
func (m *Layout) carveNumCell(l line, c numCell) error {
	cell := numSquare(m, c.x, c.y)
	if m.Floor.Has(cell) {
		return l.errorf(0, "cell %d %d is listed twice", c.x, c.y)
	}
	m.Floor.Add(cell)
	for side, step := range steps {
		door := cell.Add(step)
		neighbour := door.Add(step)
		switch {
		case !m.Floor.Contains(neighbour) && !c.walls[side]:
			return l.errorf(c.columns[side], "cell %d %d has no %s wall and no cell beyond it: is the file cut off?", c.x, c.y, compass[side])
		case m.Floor.Has(neighbour) && m.Floor.Has(door) == c.walls[side]:
			return l.errorf(c.columns[side], "cell %d %d and the cell to its %s disagree about the wall between them", c.x, c.y, compass[side])
		case !c.walls[side]:
			m.Floor.Add(door)
		}
	}
	return nil
}

// CheckNum returns an error if the num format cannot hold the maze. It has no marks.
func CheckNum(m *Layout) (notes []string, _ error) {
	if err := m.checkCells(); err != nil {
		return nil, err
	}
	d := compareWithContest(m)
	if cause := cmp.Or(d.opening, d.start, d.goal); cause != "" {
		return nil, fmt.Errorf("it needs a closed maze that leads from the bottom-left cell to the centre, but %s (the format micromouse has marks)", cause)
	}
	return nil, nil
}

// WriteNum writes the num format, which has no place for a path.
//
// It indents an odd number of lines. mms first tries every file as a map, and an odd number of lines of digits
// can pass for one. With a blank first column that map's west wall is open, and mms goes on to read the numbers.
func WriteNum(w io.Writer, m *Layout, _ Path) error {
	columns, rows := m.width()/2, m.height()/2
	indent := ""
	if columns*rows%2 == 1 {
		indent = " "
	}
	out := bufio.NewWriter(w)
	for x := range columns {
		for y := range rows {
			walls := []byte("1 1 1 1")
			for side, step := range steps {
				if m.Floor.Has(numSquare(m, x, y).Add(step)) {
					walls[2*side] = '0'
				}
			}
			fmt.Fprintf(out, "%s%d %d %s\n", indent, x, y, walls)
		}
	}
	return out.Flush()
}
