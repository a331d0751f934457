package maze

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
)

// checkCells returns an error unless the maze is cells between thin walls: the squares whose x and y are
// odd are floor, and those whose x and y are even are posts.
func (g *grid) checkCells() error {
	const need = "it needs cells between thin walls, but "
	if g.Width()%2 == 0 || g.Height()%2 == 0 || min(g.Width(), g.Height()) == 1 {
		return fmt.Errorf(need+"the size %dx%d is not odd and at least 3", g.Width(), g.Height())
	}
	for y := range g.Height() {
		for x := y % 2; x < g.Width(); x += 2 {
			switch p := (Point{x, y}); {
			case y%2 == 1 && !g.Open(p):
				return fmt.Errorf(need+"the cell at %v is a wall", p)
			case y%2 == 0 && g.Open(p):
				return fmt.Errorf(need+"the post at %v is missing", p)
			}
		}
	}
	return nil
}

// unlikeContest returns how the maze differs from what mms has: a closed one, from the corner to the centre.
func (m *Maze) unlikeContest() (opening, start, goal string) {
	for p := range m.floor.All() {
		if m.isBorder(p) && m.At(p) == Floor {
			opening = fmt.Sprintf("the outer wall is open at %v", p)
			break
		}
	}
	contest := Draft{grid{NewSet(m.Width(), m.Height()), NewSet(m.Width(), m.Height()), nowhere}}
	contest.finishAtCentre()
	if m.start != contest.cornerCell() {
		start = fmt.Sprintf("S is at %v", m.start)
	}
	if !slices.Equal(m.finishes.words, contest.finishes.words) {
		goal = "the finish is not just the centre"
	}
	return opening, start, goal
}

func (m *Maze) checkMicromouse() (notes []string, err error) {
	if err := m.checkCells(); err != nil {
		return nil, err
	}
	if m.IsFinish(m.start) {
		return nil, errEndsMeet
	}
	bottomGaps, marksInBorder := 0, false
	for p := range m.floor.All() {
		isMarked := m.At(p) != Floor
		if isMarked && p.X%2 != p.Y%2 && !m.isBorder(p) {
			return nil, fmt.Errorf("its marks stand in cells, but the one at %v is between two", p)
		}
		if p.Y == m.Height()-1 {
			bottomGaps++
		}
		marksInBorder = marksInBorder || isMarked && m.isBorder(p)
	}
	if bottomGaps > 2 {
		return nil, errors.New("with more than two gaps in its bottom wall the file would look cut off")
	}
	opening, start, goal := m.unlikeContest()
	if opening != "" {
		notes = append(notes, opening+", and mms opens only closed mazes")
	}
	if marksInBorder {
		notes = append(notes, "the border is open for S or F, and mms takes such a mark for a wall")
	}
	if start != "" {
		notes = append(notes, start+", but in mms a mouse starts in the bottom-left cell")
	}
	if goal != "" {
		notes = append(notes, goal+", which is the goal in mms")
	}
	return notes, nil
}

func (m *Maze) writeMicromouse(w io.Writer, _ Path) error {
	// By what the square is, and then by whether its y and its x are odd.
	drawn := [...][2][2]string{
		Wall:   {{"o", "---"}, {"|", ""}},
		Floor:  {{"", "   "}, {" ", "   "}},
		Start:  {{"", " S "}, {"S", " S "}},
		Finish: {{"", " G "}, {"G", " G "}},
	}
	out := bufio.NewWriter(w)
	for y := range m.Height() {
		for x := range m.Width() {
			_, _ = out.WriteString(drawn[m.At(Point{x, y})][y%2][x%2]) // Flush tells of any error
		}
		_ = out.WriteByte('\n')
	}
	return out.Flush()
}

func (m *Maze) checkNum() ([]string, error) {
	if err := m.checkCells(); err != nil {
		return nil, err
	}
	opening, start, goal := m.unlikeContest()
	for _, cause := range []string{opening, start, goal} {
		if cause != "" {
			return nil, fmt.Errorf("it needs a closed maze that leads from the bottom-left cell to the centre, but %s (the format micromouse has marks)", cause)
		}
	}
	return nil, nil
}

// writeNum indents an odd number of lines. mms first tries every file as a map, and an odd number of lines of
// digits can pass for one; with a blank first column its west wall is open, and mms goes on to read the numbers.
func (m *Maze) writeNum(w io.Writer, _ Path) error {
	out := bufio.NewWriter(w)
	indent := ""
	if cells := (m.Width() / 2) * (m.Height() / 2); cells%2 == 1 {
		indent = " "
	}
	for x := range m.Width() / 2 {
		for y := range m.Height() / 2 {
			cell, walls := Point{2*x + 1, m.Height() - 2 - 2*y}, []byte(" 1 1 1 1\n")
			for _, side := range Directions() {
				if m.Open(cell.Step(side)) {
					walls[2*side+1] = '0'
				}
			}
			fmt.Fprintf(out, "%s%d %d%s", indent, x, y, walls)
		}
	}
	return out.Flush()
}
