package format

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

// The ends of a maze come from the first of these that has them: the options, the file's marks, two gaps in the
// border, and for a lattice the rules of micromouse contests.

// The letters that mark the ends, in order of rank: a lower rank counts only in a file without a higher one.
var (
	startRanks  = []string{"S", "A"}
	finishRanks = []string{"F", "EG", "B"}
)

// isMark reports whether c is a letter for the start or the finish.
func isMark(c byte) bool { return c >= 'A' && isOneOf(c, "SAFEGBsafegb") }

// rankOf returns the rank of a capital letter, or -1.
func rankOf(letter rune, ranks []string) int {
	return slices.IndexFunc(ranks, func(letters string) bool { return strings.ContainsRune(letters, letter) })
}

// marksAgree reports whether two different capitals can both be marks in one maze.
func marksAgree(a, b rune) bool {
	isStart := func(letter rune) bool { return rankOf(letter, startRanks) >= 0 }
	finishA, finishB := rankOf(a, finishRanks), rankOf(b, finishRanks)
	if finishA >= 0 {
		return finishB == finishA || isStart(b)
	}
	return finishB >= 0 && isStart(a)
}

// A mark is a letter in a file. The zero value is none.
type mark struct {
	letter rune
	rank   int
	line   line
	column int
}

func (m mark) exists() bool { return m.letter != 0 }

// addMark makes a square the start or a finish, by the letter c in a column of l, and checks that the marks agree.
func (p *parser) addMark(c byte, l line, column int, at image.Point) error {
	letter := unicode.ToUpper(rune(c))
	if rank := rankOf(letter, startRanks); rank >= 0 {
		p.Layout.set(at, startSquare)
		return p.addStart(mark{letter, rank, l, column})
	}
	p.Layout.set(at, finishSquare)
	return p.addFinish(mark{letter, rankOf(letter, finishRanks), l, column})
}

func (p *parser) addStart(found mark) error {
	first := p.start
	switch {
	case !first.exists() || p.opts.Start != nil:
		p.start = found
		return nil
	case first.rank != found.rank:
		return rankError("start", first, found)
	}
	return found.line.errorf(found.column, "a second start (%c): the first is on line %d, column %d",
		unicode.ToUpper(found.line.runeAt(found.column)), first.line.number, first.line.sourceColumn(first.column)+1)
}

func (p *parser) addFinish(found mark) error {
	if !p.finish.exists() || p.opts.Finish != nil {
		p.finish = found
	}
	if p.finish.rank != found.rank {
		return rankError("finish", p.finish, found)
	}
	return nil
}

// rankError blames the lower of two marks for the same end.
func rankError(end string, high, low mark) error {
	if high.rank > low.rank {
		high, low = low, high
	}
	return low.line.errorf(low.column, "unknown character %q: it is the %s only in a maze without %c",
		low.line.runeAt(low.column), end, high.letter)
}

func (p *parser) hasStart() bool { return p.opts.Start != nil || p.Layout.Start != nowhere }

func (p *parser) hasFinish() bool { return p.opts.Finish != nil || !p.Layout.Finishes.IsEmpty() }

func (o Options) givesAnEnd() bool { return o.Start != nil || o.Finish != nil }

// supplyEnds finds a start and a finish that a text does not mark, or refuses it at its first row.
func (p *parser) supplyEnds(firstRow line) error {
	var gaps []gap
	if p.Layout.isUnmarked() {
		gaps = p.Layout.gaps()
	}
	if len(gaps) == 2 {
		p.useGaps(gaps[0], gaps[1])
	} else if p.shortRow != nil {
		return p.shortRow
	}
	if p.shortRow != nil {
		p.note("a short row was taken for a gap in the right wall")
	}
	if p.lattice != nil {
		if err := p.checkBottomWall(); err != nil {
			return err
		}
		p.useContestEnds(p.lattice.isMicromouse)
	}
	switch {
	case !p.hasStart():
		return firstRow.errorf(0, "no start: mark a square with S, or give --start X,Y")
	case !p.hasFinish():
		return firstRow.errorf(0, "no finish: mark a square with F, or give --finish X,Y")
	}
	return nil
}

// useGaps leads the way from the first of two gaps to the other, unless a given end says otherwise.
func (p *parser) useGaps(entrance, exit gap) {
	start, finish := p.opts.Start, p.opts.Finish
	if start != nil && slices.Contains(exit, *start) || finish != nil && slices.Contains(entrance, *finish) {
		entrance, exit = exit, entrance
	}
	if start == nil || finish == nil {
		p.note("no start or finish is marked, so the two gaps in the border were taken for them")
	}
	p.Layout.Start = entrance[0]
	for _, at := range exit {
		p.Layout.Finishes.Add(at)
	}
}

// ContestEnds returns where micromouse contests have the ends in a lattice of so many squares: in the
// bottom-left cell, and in the 1, 2 or 4 cells at the centre, in reading order.
func ContestEnds(width, height int) (start image.Point, finishes []image.Point) {
	columns, rows := width/2, height/2
	for y := (rows - 1) / 2; y <= rows/2; y++ {
		for x := (columns - 1) / 2; x <= columns/2; x++ {
			finishes = append(finishes, image.Pt(2*x+1, 2*y+1))
		}
	}
	return image.Pt(1, height-2), finishes
}

// useContestEnds supplies the ends that are still missing. In a format of mice that goes without saying.
func (p *parser) useContestEnds(isMicromouse bool) {
	const centre = "no goal is marked, so the centre was assumed: give --finish X,Y for another"
	start, finishes := ContestEnds(p.Layout.width(), p.Layout.height())
	if !p.hasStart() {
		p.Layout.Start = start
		if !isMicromouse {
			p.note("no start is marked, so the bottom-left cell was assumed: give --start X,Y for another")
		}
	}
	if p.hasFinish() {
		return
	}
	for _, at := range finishes {
		p.Layout.Floor.Add(at)
		p.Layout.Finishes.Add(at)
	}
	if isMicromouse {
		p.NoPathHint = centre
	} else {
		p.note(centre)
	}
}

// placeGivenEnds puts the ends of the options in place of the file's own.
func (p *parser) placeGivenEnds() error {
	m := p.Layout
	err := m.checkFloor("start", p.opts.Start)
	if err == nil {
		err = m.checkFloor("finish", p.opts.Finish)
	}
	if err != nil {
		if p.positionHint != "" {
			p.note("positions count the maze's %dx%d squares; %s", m.width(), m.height(), p.positionHint)
		}
		return err
	}
	if p.opts.Start != nil {
		m.Start = *p.opts.Start
	}
	if p.opts.Finish != nil {
		m.Finishes = bitgrid.New(m.width(), m.height())
		m.Finishes.Add(*p.opts.Finish)
	}
	return nil
}

// checkFloor returns an error if an end is given, and is no floor.
func (m *Layout) checkFloor(end string, at *image.Point) error {
	switch {
	case at == nil:
		return nil
	case !m.Floor.Contains(*at):
		return errorf("the %s %s is outside the maze, which runs from 0,0 to %d,%d", end, position(*at), m.width()-1, m.height()-1)
	case !m.Floor.Has(*at):
		return errorf("the %s %s is a wall", end, position(*at))
	}
	return nil
}
