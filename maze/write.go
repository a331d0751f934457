package maze

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// Write writes the maze as a maze.dat, which Read turns into the same maze.
func (m *Maze) Write(w io.Writer) error {
	if m.IsFinish(m.start) {
		return errors.New("a maze.dat cannot have S and F on one square")
	}
	out := bufio.NewWriterSize(w, 64<<10)
	if err := m.writeRows(out); err != nil {
		return err
	}
	return out.Flush()
}

// String returns the maze as a maze.dat.
func (m *Maze) String() string {
	var text strings.Builder
	_ = m.writeRows(&text) // a Builder does not fail
	return text.String()
}

func (m *Maze) writeRows(w io.Writer) error {
	right, bottom := m.Width()-1, m.Height()-1
	// A side that is all floor would be read as margin, unless it is written in dots.
	dotLeft, dotRight := m.allFloor(Point{0, 0}, Down), m.allFloor(Point{right, 0}, Down)
	// And every second column all floor would be read as the spaces between squares.
	dotSecond := m.Width() >= 5
	for x := 1; x < m.Width() && dotSecond; x += 2 {
		dotSecond = m.allFloor(Point{x, 0}, Down)
	}
	row := make([]byte, m.Width()+1)
	row[m.Width()] = '\n'
	for y := range m.Height() {
		floor := byte(' ')
		if (y == 0 || y == bottom) && m.allFloor(Point{0, y}, Right) {
			floor = '.'
		}
		m.fillRow(row[:m.Width()], y, floor)
		if dotLeft {
			row[0] = '.'
		}
		if dotSecond {
			row[1] = '.'
		}
		if dotRight {
			row[right] = '.'
		}
		if _, err := w.Write(row); err != nil {
			return err
		}
	}
	return nil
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
