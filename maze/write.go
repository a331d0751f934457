package maze

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
)

var errEndsMeet = errors.New("its S and F are one square")

// Write writes the maze as a maze.dat, which Read turns into the same maze.
func (m *Maze) Write(w io.Writer) error {
	if m.IsFinish(m.start) {
		return errors.New("a maze.dat cannot have S and F on one square")
	}
	return m.writeDat(w, Path{})
}

// String returns the maze as a maze.dat.
func (m *Maze) String() string {
	var text strings.Builder
	_ = m.writeDat(&text, Path{}) // a Builder does not fail
	return text.String()
}

func (m *Maze) checkMarks() ([]string, error) {
	if m.IsFinish(m.start) {
		return nil, errEndsMeet
	}
	return nil, nil
}

// writeDat draws the path in dots, which are floor.
func (m *Maze) writeDat(w io.Writer, path Path) error {
	out := bufio.NewWriterSize(w, min(64<<10, (m.Width()+1)*m.Height()))
	dotted, walked := m.dottedColumns(), m.squaresOf(path)
	row := make([]byte, m.Width()+1)
	row[m.Width()] = '\n'
	for y := range m.Height() {
		floor := byte(' ')
		if (y == 0 || y == m.Height()-1) && m.allFloor(Point{0, y}, Right) { // or it would be read as margin
			floor = '.'
		}
		m.fillRow(row[:m.Width()], y, floor)
		if y == 0 {
			if _, ok := pitchOfBorder(bytes.TrimSpace(row)); ok { // or it would be doubted as a spaced grid
				m.fillRow(row[:m.Width()], y, '.')
			}
		}
		for _, x := range dotted {
			row[x] = '.'
		}
		for x := 0; x < m.Width() && len(path.Steps) > 0; x++ {
			if row[x] == ' ' && walked.Has(Point{x, y}) {
				row[x] = '.'
			}
		}
		if _, err := out.Write(row); err != nil {
			return err
		}
	}
	return out.Flush()
}

// dottedColumns returns the columns of floor that would be misread as spaces: a side for margin, and one
// of those between evenly spaced walls for what stands between the squares of a spaced grid.
func (m *Maze) dottedColumns() (columns []int) {
	pitch := m.Width() - 1
	for x := 1; x < m.Width() && pitch > 1; x++ {
		if !m.allFloor(Point{x, 0}, Down) {
			pitch = gcd(pitch, x)
		}
	}
	if pitch > 1 && pitch < m.Width()-1 {
		columns = append(columns, 1)
	}
	for _, x := range []int{0, m.Width() - 1} {
		if m.allFloor(Point{x, 0}, Down) {
			columns = append(columns, x)
		}
	}
	return columns
}

// squaresOf returns the squares of a path, which are none if it has no steps.
func (m *Maze) squaresOf(path Path) *Set {
	if len(path.Steps) == 0 {
		return NewSet(m.Width(), m.Height())
	}
	return path.Squares(m)
}

func (g *grid) fillRow(row []byte, y int, floor byte) {
	letters := [4]byte{'#', floor, 'F', 'F'} // by the floor bit plus twice the finish bit
	for x := 0; x < len(row); x += 64 {
		i := g.floor.index(Point{x, y})
		open, finish := g.floor.words.word(i), g.finishes.words.word(i)
		for k := x; k < min(x+64, len(row)); k++ {
			row[k] = letters[open&1|finish&1<<1]
			open, finish = open>>1, finish>>1
		}
	}
	if g.start.Y == y {
		row[g.start.X] = 'S'
	}
}

// allFloor reports whether there is only unmarked floor from p to the edge.
func (m *Maze) allFloor(p Point, d Direction) bool {
	for m.At(p) == Floor {
		p = p.Step(d)
	}
	return !m.Contains(p)
}
