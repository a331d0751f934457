package format

import (
	"bufio"
	"bytes"
	"image"
	"io"
	"iter"
)

// Block text has a character for each square. It is the format of maze.dat:
//
//	#S###
//	#   F
//	#####

func parseBlocks(p *parser, pg page) error {
	if p.opts.Format == "" {
		if err := checkNotSpaced(pg); err != nil {
			return err
		}
	}
	return p.parseGrid(pg, pg.count, pg.lines(), p.inferLegend(pg, pg.lines(), BlockText))
}

// asBlocks parses the page anew as a maze.dat, and reports whether it is one. A lattice may be that as well.
func (p *parser) asBlocks(pg page) (_ *parser, ok bool) {
	blocks := &parser{Result: Result{Format: BlockText}, opts: p.opts, body: p.body}
	err := blocks.parseGrid(pg, pg.count, pg.lines(), datLegend())
	return blocks, err == nil && pg.header.count == 0 && blocks.shortRow == nil
}

// parseGrid parses rows in which each character is a square.
func (p *parser) parseGrid(pg page, height int, rows iter.Seq[line], legend *legend) error {
	left, right := columnRange(rows, p.opts.Pad)
	if err := p.allocate(pg.firstLine(), right-left, height); err != nil {
		return err
	}
	y := 0
	for l := range rows {
		_, end := l.span()
		if !p.opts.Pad {
			end = max(end, min(len(l.chars), right))
		}
		// A tab or a stray character is the likely cause of a wrong length, so it is reported first.
		if err := p.parseGridRow(l, left, end, y, legend); err != nil {
			return err
		}
		if err := p.checkLength(l, left, right); err != nil {
			return err
		}
		for column := max(end, left); column < right; column++ {
			p.Layout.Floor.Add(image.Pt(column-left, y))
		}
		y++
	}
	return nil
}

// parseGridRow parses the columns from left up to end into row y, 64 at a time. It checks those past the width too.
func (p *parser) parseGridRow(l line, left, end, y int, legend *legend) error {
	for from := left; from < end; from += 64 {
		to := min(from+64, end)
		floor, hasSpecial := legend.floorBits(l.chars[from:to])
		for column := from; hasSpecial && column < to; column++ {
			if err := p.parseSpecial(l, column, image.Pt(column-left, y), legend); err != nil {
				return err
			}
		}
		if x := from - left; x < p.Layout.width() {
			p.Layout.Floor.AddWord(image.Pt(x, y), floor)
		}
	}
	return nil
}

var datSymbols = symbolTable{wallSquare: '#', floorSquare: ' ', startSquare: 'S', finishSquare: 'F', pathSquare: '.'}

// CheckDat returns an error if a maze.dat cannot hold the maze.
func CheckDat(m *Layout) (notes []string, _ error) { return nil, m.checkEndsDiffer() }

// WriteDat writes a maze.dat. A dot is floor too: it draws the path, and stands wherever a space would be misread.
func WriteDat(w io.Writer, m *Layout, path Path) error {
	out := bufio.NewWriterSize(w, min(64<<10, (m.width()+1)*m.height()))
	dotted := m.columnsToDot()
	onPath := m.squaresOf(path)
	row := make([]byte, m.width(), m.width()+1)
	for y := range m.height() {
		symbols := datSymbols
		if m.needsDots(y) {
			symbols[floorSquare] = '.'
		}
		m.drawRow(row, y, symbols, onPath)
		for _, x := range dotted {
			row[x] = '.'
		}
		if _, err := out.Write(append(row, '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}

// needsDots reports whether a row with spaces would be read as margin, or as the first row of a spaced grid.
func (m *Layout) needsDots(y int) bool {
	if (y == 0 || y == m.height()-1) && m.isAllFloor(image.Pt(0, y), stepRight) {
		return true
	}
	if y > 0 {
		return false
	}
	row := make([]byte, m.width())
	m.drawRow(row, 0, datSymbols, nil)
	_, looksSpaced := spacedBorderPitch(bytes.TrimSpace(row))
	return looksSpaced
}

// columnsToDot returns the columns of floor that would be misread as spaces: a side for margin, and one
// of those between evenly spaced walls for what stands between the squares of a spaced grid.
func (m *Layout) columnsToDot() []int {
	var columns []int
	pitch := m.width() - 1
	for x := 1; x < m.width() && pitch > 1; x++ {
		if !m.isAllFloor(image.Pt(x, 0), stepDown) {
			pitch = gcd(pitch, x)
		}
	}
	if pitch > 1 && pitch < m.width()-1 {
		columns = append(columns, 1)
	}
	for _, x := range []int{0, m.width() - 1} {
		if m.isAllFloor(image.Pt(x, 0), stepDown) {
			columns = append(columns, x)
		}
	}
	return columns
}

// isAllFloor reports whether there is only unmarked floor from a square to the edge.
func (m *Layout) isAllFloor(from, step image.Point) bool {
	for m.at(from) == floorSquare {
		from = from.Add(step)
	}
	return !m.Floor.Contains(from)
}
