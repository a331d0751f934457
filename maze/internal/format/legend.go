package format

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"
	"unicode"
)

// A meaning is what a character of a grid stands for.
type meaning uint8

// The lowest bit says whether it is floor. Any other bit makes it special: it needs a closer look, by parseSpecial.
const (
	meansWall   meaning = 0
	meansFloor  meaning = 1
	meansLetter meaning = 2              // a mark, or else a fault
	meansLine   meaning = 4              // a wall that may be a drawn way
	meansWay    meaning = 8 | meansFloor // a drawn way
	meansStart  meaning = 16
	meansFinish meaning = 32
)

// A legend says what each character of a grid stands for.
type legend struct {
	meanings [256]meaning
	advice   string  // for a character that has no meaning
	noted    meaning // the special meanings that have had their note, and need no second look
}

func (l *legend) set(means meaning, chars ...byte) {
	for _, c := range chars {
		l.meanings[c] = means
	}
}

// floorBits returns a bit for each of up to 64 characters that is floor, and whether any is special.
func (l *legend) floorBits(chars []byte) (floor uint64, hasSpecial bool) {
	var union meaning
	for _, c := range slices.Backward(chars) {
		union |= l.meanings[c]
		floor = floor<<1 | uint64(l.meanings[c]&meansFloor)
	}
	return floor, union&^l.noted > meansFloor
}

// datLegend is that of a plain maze.dat.
func datLegend() *legend {
	l := &legend{advice: "a maze has # for wall, a space for floor, S and F"}
	for c := range l.meanings {
		l.meanings[c] = meansLetter
	}
	l.set(meansWall, '#', '+', '-', '|')
	l.set(meansFloor, ' ', '.')
	return l
}

// lineChars are walls, but among other walls they may be a drawn way.
var lineChars = func() []byte {
	chars := []byte{'+', '-', '|'}
	for sides := armUp; sides <= allArms; sides++ {
		chars = append(chars, boxChar(sides))
	}
	return chars
}()

// A histogram says how often each character stands in a grid.
type histogram [256]int

func (h *histogram) sum(chars ...byte) int {
	total := 0
	for _, c := range chars {
		total += h[c]
	}
	return total
}

// commonestWall returns the character that the walls are drawn in. It is '#' if they are lines, or there are none.
func (h *histogram) commonestWall(grid Name) byte {
	wall := byte('#')
	most := h.sum(lineChars...)
	if digits := h.sum('0', '1'); digits > most {
		wall = '1'
		most = digits
		if grid == BlockText && h['1'] == 0 && h[' '] > h['0']/4 {
			wall = '0' // the floor is spaces
		}
	}
	for _, other := range []byte{'X', 'x', '%', '*', '@', 'W', 'O', shadedChar} {
		if h[other] > most {
			wall = other
			most = h[other]
		}
	}
	return wall
}

// inferLegend finds out what the rows of block text or of a spaced grid have for wall and for floor.
func (p *parser) inferLegend(pg page, rows iter.Seq[line], grid Name) *legend {
	hasHash := pg.containsAny("#█")
	var count histogram
	if !hasHash { // beside #, each character has a fixed meaning, and nothing needs counting
		for row := range rows {
			for _, c := range row.trimmed() {
				count[c]++
			}
		}
	}
	dashIsFloor := count['-'] > 0 && count.sum(lineChars...)+count.sum(' ', '.', '0') == count['-']
	if dashIsFloor {
		count['-'] = 0
	}
	wall := count.commonestWall(grid)

	l := datLegend()
	l.set(meansWall, lineChars...)
	if hasHash || wall != '#' {
		l.set(meansLine, lineChars...)
		l.set(meansWay, '*')
	}
	if p.Format == DrawnWay {
		l.set(meansFloor, lineChars...)
	}
	l.set(meansWall, wall)
	switch wall {
	case '#', shadedChar:
	case '1':
		p.addDigits(l)
		if grid == SpacedGrid && count['0'] > 0 {
			l.set(meansLetter, ' ') // an empty field is a digit that is missing
		}
	default:
		l.set(meansWall, byte(unicode.ToUpper(rune(wall))), byte(unicode.ToLower(rune(wall))))
		l.advice = fmt.Sprintf("this maze has %c for wall, and so needs a space or . for floor, S and F", wall)
		p.note("%c was taken for wall", wall)
	}
	if wall == '%' {
		p.addPacMan(l, &count)
	}
	if dashIsFloor {
		l.set(meansFloor, '-')
		p.note("- was taken for floor, as there is no other")
	}
	return l
}

func (p *parser) addDigits(l *legend) {
	wall := p.wallDigit()
	l.set(meansFloor, '0', '1')
	l.set(meansWall, wall)
	l.set(meansLetter, '+', '-') // as in -1
	l.advice = "a grid of digits has 1 and 0, and may have S and F"
}

// wallDigit returns '1' unless the user chose otherwise. If nobody chose, checkRival will try the other.
func (p *parser) wallDigit() byte {
	if p.Format == ZeroWalls {
		return '0'
	}
	if p.opts.Format == "" {
		p.rival = ZeroWalls
		p.note("1 was taken for wall, and 0 for floor; --format zero-walls swaps them")
	}
	return '1'
}

// addPacMan adds the characters of the layouts of the Pac-Man projects from Berkeley.
func (p *parser) addPacMan(l *legend, count *histogram) {
	if count.sum('P', 'p') > 0 {
		l.set(meansStart, 'P', 'p')
		if count['.'] > 0 && count.sum('G', 'o') > 0 {
			l.set(meansFloor, 'G', 'o')
			p.note("ghosts (G) and capsules (o) were taken for floor")
		}
	}
	hasFinishMark := count.sum('F', 'f', 'E', 'e') > 0 || count['G'] > 0 && l.meanings['G'] != meansFloor
	if count['.'] == 1 && !hasFinishMark {
		l.set(meansFinish, '.')
	}
}

// parseSpecial handles a character that is more than wall or floor, and does nothing for any other.
func (p *parser) parseSpecial(l line, column int, at image.Point, legend *legend) error {
	c := l.chars[column]
	switch means := legend.meanings[c]; {
	case means&^legend.noted <= meansFloor:
	case means == meansLine:
		legend.noted |= means
		p.rival = cmp.Or(p.rival, DrawnWay)
		p.note("lines among the walls, as %q at %d:%d, were taken for walls too; with --format drawn-way they are floor",
			l.runeAt(column), l.number, l.sourceColumn(column)+1)
	case means == meansWay:
		legend.noted |= means
		p.note("%c among the walls was taken for a drawn way, and so for floor", c)
	case means == meansStart:
		return p.addMark('S', l, column, at)
	case means == meansFinish:
		return p.addMark('F', l, column, at)
	case isMark(c):
		return p.addMark(c, l, column, at)
	default:
		return l.unexpected(column, legend.advice)
	}
	return nil
}

// checkRival refuses a grid that is as good a maze with another legend.
func (p *parser) checkRival(pg page) error {
	if p.rival == "" {
		return nil
	}
	if floor, all := p.Layout.borderFloor(); p.rival == ZeroWalls && 2*floor <= all {
		return nil // the ones make the better border
	}
	rival := &parser{opts: Options{Format: p.rival, Pad: p.opts.Pad}, body: p.body}
	parses := rival.parseChosen(pg) == nil
	switch {
	case parses && p.rival == DrawnWay && linesJoinEnds(rival.Layout, p.Layout):
		return ambiguous(Reading{p.Format, "+, - and | are walls"}, Reading{DrawnWay, "they are a way drawn on the floor"})
	case parses && p.rival == ZeroWalls && rival.isClosedMaze(p.Layout):
		return ambiguous(Reading{p.Format, "1 is wall"}, Reading{ZeroWalls, "0 is wall"})
	}
	return nil
}

// linesJoinEnds reports whether the lines lead from the start to a finish. They are what is floor in only one layout.
func linesJoinEnds(asFloor, asWalls *Layout) bool {
	if asFloor.Start == nowhere {
		return false
	}
	isLine := func(at image.Point) bool { return asFloor.Floor.Has(at) && !asWalls.Floor.Has(at) }
	way := asFloor.floodFill(asFloor.Start, isLine)
	for finish := range asFloor.Finishes.All() {
		for _, step := range steps {
			if at := finish.Add(step); way.Has(at) && isLine(at) {
				return true
			}
		}
	}
	return false
}

// isClosedMaze reports whether the parser found more of a border than another layout has, and a way between its own ends.
func (p *parser) isClosedMaze(other *Layout) bool {
	m := p.Layout
	gaps := m.gaps()
	if len(gaps) == 2 && m.isUnmarked() {
		p.useGaps(gaps[0], gaps[1])
	}
	floor, _ := m.borderFloor()
	otherFloor, _ := other.borderFloor()
	if len(gaps) > 2 || m.Start == nowhere || floor >= otherFloor {
		return false
	}
	reached := m.floodFill(m.Start, m.Floor.Has)
	for finish := range m.Finishes.All() {
		if reached.Has(finish) {
			return true
		}
	}
	return false
}
