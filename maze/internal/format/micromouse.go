package format

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
)

// Micromouse text draws cells between posts, four columns and two lines apart:
//
//	o---o---o
//	|     G |
//	o   o---o
//	| S     |
//	o---o---o

const (
	mousePitchX = 4
	mousePitchY = 2
)

func isMicromouse(pg page) bool {
	top := pg.firstLine().trimmed()
	if postPitch(top) != mousePitchX || !isOneOf(top[0], postChars) {
		return false
	}
	if !isOneOf(top[0], "+.") {
		return true
	}
	// These two are also characters of block text, which has no second row of posts, or is one box.
	third := pg.lineAt(2).trimmed()
	isOneBox := len(top) < 2*mousePitchX && pg.count <= 3
	return !isOneBox && !isDottedFloor(top) && (len(third) == 0 || third[0] == top[0])
}

func parseMicromouse(p *parser, pg page) error {
	g := lattice{pitchX: mousePitchX, pitchY: mousePitchY, postChars: postChars, isMicromouse: true}
	g.left, g.right = columnRange(pg.lines(), p.opts.Pad)
	return p.parseLattice(pg, g)
}

// parseAsMMS takes any page for cells of that size, with posts or without, as mms does.
func parseAsMMS(p *parser, pg page) error {
	g := lattice{pitchX: mousePitchX, pitchY: mousePitchY, isMicromouse: true}
	g.left, g.right = columnRange(pg.lines(), true)
	return p.parseLattice(pg, g)
}

// The mms simulator looks only at the middle of each wall, and takes any character there. So an mms map
// needs no posts:
//
//	#########    +-------+     --- ---
//	#       #    |       |    |       |
//	#   #####    |   +---+         ---
//	#       #    |       |    |       |
//	#########    +-------+     --- ---

func isMMSMap(pg page) bool {
	_, ok := measureMMSMap(pg)
	return ok
}

func measureMMSMap(pg page) (lattice, bool) {
	// With a pitch of 2, as in +-+-+, each character is a square already.
	if pg.count%2 == 0 || pg.count == 1 || postPitch(pg.firstLine().trimmed()) == 2 {
		return lattice{}, false
	}
	pitches := []int{mousePitchX}
	if bytes.IndexByte(pg.lineAt(1).chars, '|') >= 0 { // lines are no blocks, however far apart
		pitches = append(pitches, 3, 5, 6)
	}
	left, right := columnRange(pg.lines(), true)
	for _, pitch := range pitches {
		g := lattice{left: left, right: right, pitchX: pitch, pitchY: mousePitchY, isMicromouse: pitch == mousePitchX}
		if (right-left)%pitch == 1 && (g.hasInnerColumn() || pg.count > 3) && g.fitsMMSMap(pg) {
			return g, true
		}
	}
	return lattice{}, false
}

// fitsMMSMap reports whether the top is closed but for a gap, the cells are empty, and something is drawn inside.
func (g lattice) fitsMMSMap(pg page) bool {
	isBlank := func(c byte) bool { return c == ' ' || isMark(c) }
	second := pg.lineAt(1)
	from, _ := second.span()
	verticalWall := second.at(from)
	topGaps := 0
	hasInnerWall := false
	for l := range pg.lines() {
		y := l.number - pg.first
		for post := g.left; post+1 < g.right && (y == 0 || post < len(l.chars)); post += g.pitchX {
			middle := l.at(post + g.pitchX/2)
			for column := post + 1; column < post+g.pitchX; column++ {
				c := l.at(column)
				isInCell := y%2 == 1 && !isBlank(c)
				isGridFloor := c == '.' || c == '0'
				// A lone block in the middle of a door is a post of block text.
				isBesideBlock := y%2 == 0 && isBlank(c) && !isBlank(middle) && middle == verticalWall
				if isInCell || isGridFloor || isBesideBlock {
					return false
				}
			}
			if y == 0 && middle == ' ' {
				topGaps++
			}
			if y > 0 && y < pg.count-1 && (post > g.left && !isBlank(l.at(post)) || !isBlank(middle)) {
				hasInnerWall = true
			}
		}
	}
	return hasInnerWall && (topGaps == 0 || topGaps == 1 && g.hasInnerColumn())
}

// hasInnerPosts reports whether the third line has a post between any two cells, and not just a piece of wall.
func (g lattice) hasInnerPosts(pg page) bool {
	l := pg.lineAt(2)
	for post := g.left + g.pitchX; post+1 < g.right; post += g.pitchX {
		if !isOneOf(l.at(post), "+oO") {
			return false
		}
	}
	return g.hasInnerColumn()
}

func parseMMSMap(p *parser, pg page) error {
	g, _ := measureMMSMap(pg)
	leaksAsBlocks := hasBlankPosts(pg)
	if byWalls, _ := measureByWalls(pg); leaksAsBlocks && byWalls.pitchX != g.pitchX {
		return parseBlankPosts(p, pg)
	}
	blocks, ok := p.asBlocks(pg)
	isMarkedDat := ok && blocks.start.exists() && blocks.finish.exists()
	switch {
	case !isMarkedDat || leaksAsBlocks || g.hasInnerPosts(pg):
		return p.parseLatticeOrBlocks(pg, g)
	case g.borderHasNoPosts(pg):
		return ambiguous(Reading{MMSMap, "the walls meet at their blank corners"}, Reading{BlockText, "each character is a square"})
	}
	// With marks of its own and no posts, it is a maze.dat with wide corridors.
	*p = *blocks
	return nil
}

// contestDifferences say how a maze differs from what mms has: a closed one, from the corner to the centre.
// Each is empty if it does not.
type contestDifferences struct{ opening, start, goal string }

func compareWithContest(m *Layout) contestDifferences {
	var d contestDifferences
	for at := range m.Floor.All() {
		if m.isBorder(at) && m.at(at) == floorSquare {
			d.opening = "the outer wall is open at " + position(at)
			break
		}
	}
	start, finishes := ContestEnds(m.width(), m.height())
	if m.Start != start {
		d.start = "S is at " + position(m.Start)
	}
	if !slices.Equal(slices.Collect(m.Finishes.All()), finishes) {
		d.goal = "the finish is not just the centre"
	}
	return d
}

// CheckMicromouse returns an error if micromouse text cannot hold the maze, or else notes on what mms would make of it.
func CheckMicromouse(m *Layout) (notes []string, _ error) {
	if err := m.checkCells(); err != nil {
		return nil, err
	}
	if err := m.checkEndsDiffer(); err != nil {
		return nil, err
	}
	bottomGaps := 0
	hasMarkInBorder := false
	for at := range m.Floor.All() {
		if at.Y == m.height()-1 {
			bottomGaps++
		}
		switch isDoor := at.X%2 != at.Y%2; {
		case m.at(at) == floorSquare:
		case m.isBorder(at):
			hasMarkInBorder = true
		case isDoor:
			return nil, fmt.Errorf("its marks stand in cells, but the one at %s is between two", position(at))
		}
	}
	if bottomGaps > 2 {
		return nil, errors.New("with more than two gaps in its bottom wall the file would look cut off")
	}
	d := compareWithContest(m)
	if d.opening != "" {
		notes = append(notes, d.opening+", and mms opens only closed mazes")
	}
	if hasMarkInBorder {
		notes = append(notes, "the border is open for S or F, and mms takes such a mark for a wall")
	}
	if d.start != "" {
		notes = append(notes, d.start+", but in mms a mouse starts in the bottom-left cell")
	}
	if d.goal != "" {
		notes = append(notes, d.goal+", which is the goal in mms")
	}
	return notes, nil
}

// WriteMicromouse writes micromouse text, which has no place for a path.
func WriteMicromouse(w io.Writer, m *Layout, _ Path) error {
	// By what the square is, and then by whether its y and its x are odd.
	drawn := [...][2][2]string{
		wallSquare:   {{"o", "---"}, {"|", ""}},
		floorSquare:  {{"", "   "}, {" ", "   "}},
		startSquare:  {{"", " S "}, {"S", " S "}},
		finishSquare: {{"", " G "}, {"G", " G "}},
	}
	out := bufio.NewWriter(w)
	for y := range m.height() {
		for x := range m.width() {
			_, _ = out.WriteString(drawn[m.at(image.Pt(x, y))][y%2][x%2]) // Flush tells of any error
		}
		_ = out.WriteByte('\n')
	}
	return out.Flush()
}
