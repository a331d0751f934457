package maze

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"unicode"
)

// A meaning is what a character of a grid stands for.
type meaning uint8

// The lowest bit says whether it is floor. The others are signs, which need a closer look.
const (
	meansWall   meaning = 0
	meansFloor  meaning = 1
	meansLetter meaning = 2 // a mark of the start or the finish, or else a fault
	meansLine   meaning = 4 // a wall that may be a drawn way
	meansWay    meaning = 8 | meansFloor
	meansStart  meaning = 16
	meansFinish meaning = 32
)

// A legend says what each character stands for.
type legend struct {
	meanings [256]meaning
	advice   string
	told     meaning // the bits of the signs that have had their note
}

// floorOf returns a bit for each of up to 64 characters that is floor, and whether any is a sign.
func (l *legend) floorOf(cells []byte) (floor uint64, hasSigns bool) {
	var all meaning
	for _, c := range slices.Backward(cells) {
		all |= l.meanings[c]
		floor = floor<<1 | uint64(l.meanings[c]&meansFloor)
	}
	return floor, all&^l.told > meansFloor
}

func (l *legend) set(means meaning, characters ...byte) {
	for _, c := range characters {
		l.meanings[c] = means
	}
}

// plainLegend is that of maze.dat.
func plainLegend() *legend {
	l := &legend{advice: "a maze has # for wall, a space for floor, S and F"}
	for c := range l.meanings {
		l.meanings[c] = meansLetter
	}
	l.set(meansWall, '#', '+', '-', '|')
	l.set(meansFloor, ' ', '.')
	return l
}

// wallLines are walls in maze.dat, but among other walls they may be a drawn way.
var wallLines = func() []byte {
	lines := []byte{'+', '-', '|'}
	for sides := range allArms {
		lines = append(lines, foreign|byte(sides+1))
	}
	return lines
}()

// A census says how often each character stands in a grid.
type census [256]int

func (c *census) sum(characters ...byte) (n int) {
	for _, character := range characters {
		n += c[character]
	}
	return n
}

// legendFor finds out what the rows of a page have for wall and for floor.
func (r *reading) legendFor(p page, rows iter.Seq[line], isSpaced bool) *legend {
	l, wall := plainLegend(), byte('#')
	hasHash := p.hasAny("#█")
	var count census
	if !hasHash { // beside #, each character has a fixed meaning
		for row := range rows {
			for _, c := range row.trimmed() {
				count[c]++
			}
		}
	}
	dashIsFloor := count['-'] > 0 && count.sum(wallLines...)+count.sum(' ', '.', '0') == count['-']
	if dashIsFloor {
		count['-'] = 0
	}
	if !hasHash {
		wall = count.commonestWall(!isSpaced)
	}
	l.set(meansWall, wallLines...)
	if hasHash || wall != '#' {
		l.set(meansLine, wallLines...)
		l.set(meansWay, '*')
	}
	if r.format == drawnWay {
		l.set(meansFloor, wallLines...)
	}
	r.useWall(l, wall, &count)
	if wall == '1' && count['0'] > 0 && isSpaced {
		l.set(meansLetter, ' ') // an empty field is a digit that is missing
	}
	if dashIsFloor {
		l.set(meansFloor, '-')
		r.note("- was taken for floor, as there is no other")
	}
	return l
}

// commonestWall returns '#' where the walls are lines, or there are none.
func (c *census) commonestWall(isBlockText bool) byte {
	wall, most := byte('#'), c.sum(wallLines...)
	if digits := c.sum('0', '1'); digits > most {
		wall, most = '1', digits
	}
	if wall == '1' && c['1'] == 0 && c[' '] > c['0']/4 && isBlockText {
		wall = '0' // the floor is spaces
	}
	for _, other := range []byte{'X', 'x', '%', '*', '@', 'W', 'O', shaded} {
		if c[other] > most {
			wall, most = other, c[other]
		}
	}
	return wall
}

// useWall adds another wall character to a legend, and the characters that go with it.
func (r *reading) useWall(l *legend, wall byte, count *census) {
	l.set(meansWall, wall)
	switch wall {
	case '#', shaded:
	case '1':
		l.set(meansFloor, '0')
		l.set(meansLetter, '+', '-') // as in -1
		l.advice = "a grid of digits has 1 and 0, and may have S and F"
		if r.zeroIsWall() {
			l.set(meansWall, '0')
			l.set(meansFloor, '1')
		}
	default:
		l.set(meansWall, byte(unicode.ToUpper(rune(wall))), byte(unicode.ToLower(rune(wall))))
		l.advice = fmt.Sprintf("this maze has %c for wall, and so needs a space or . for floor, S and F", wall)
		r.note("%c was taken for wall", wall)
	}
	if wall != '%' {
		return
	}
	// These are the layouts of the Pac-Man projects from Berkeley.
	if count.sum('P', 'p') > 0 {
		l.set(meansStart, 'P', 'p')
		if count['.'] > 0 && count.sum('G', 'o') > 0 {
			l.set(meansFloor, 'G', 'o')
			r.note("ghosts (G) and capsules (o) were taken for floor")
		}
	}
	if count['.'] == 1 && count.sum('F', 'f', 'E', 'e') == 0 && (count['G'] == 0 || l.meanings['G'] == meansFloor) {
		l.set(meansFinish, '.')
	}
}

// readSign reads a character that is more than wall or floor, and does nothing for any other.
func (r *reading) readSign(l line, column int, p Point, legend *legend) error {
	c := l.cells[column]
	switch means := legend.meanings[c]; {
	case means&^legend.told <= meansFloor:
	case means == meansLine:
		legend.told |= means
		r.rival = cmp.Or(r.rival, drawnWay)
		r.note("lines among the walls, as %q at %d:%d, were taken for walls too; with --format drawn-way they are floor",
			l.runeAt(column), l.number, l.inText(column)+1)
	case means == meansWay:
		legend.told |= means
		r.note("%c among the walls was taken for a drawn way, and so for floor", c)
	case means == meansStart:
		return r.addMark('S', l, column, p)
	case means == meansFinish:
		return r.addMark('F', l, column, p)
	case isMark(c):
		return r.addMark(c, l, column, p)
	default:
		return l.unknown(column, legend.advice)
	}
	return nil
}

// zeroIsWall tells which digit is wall. Unless the user chose, it is 1, and 0 is tried as its rival.
func (r *reading) zeroIsWall() bool {
	if r.opts.Format == "" {
		r.rival = zeroWalls
		r.note("1 was taken for wall, and 0 for floor; --format zero-walls swaps them")
	}
	return r.format == zeroWalls
}
