package maze

import (
	"bytes"
	"fmt"
	"unicode"
)

// A meaning is what a character of a grid stands for.
type meaning uint8

const (
	meansWall meaning = iota // these two are the square's bit
	meansFloor
	meansLetter // a mark of the start or the finish, or else a fault
	meansLine   // a wall that may be a drawn way
	meansWay    // floor
	meansStart
	meansFinish
)

// A legend says what each character stands for.
type legend struct {
	meanings [256]meaning
	advice   string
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

// legendFor finds out what the rows have for wall.
func (r *reading) legendFor(t text) *legend {
	l := plainLegend()
	lines := []byte{'+', '-', '|'}
	for sides := range allArms {
		lines = append(lines, foreign|byte(sides+1))
	}
	if bytes.IndexByte(t.data, '#') >= 0 || t.wide && bytes.ContainsRune(t.data, '█') {
		l.set(meansLine, lines...)
		l.set(meansWay, '*')
		return l
	}
	l.set(meansWall, lines...)
	var count [256]int
	for row := range t.lines() {
		for _, c := range row.cells {
			count[c]++
		}
	}
	wall, most := byte('#'), 0
	for _, c := range lines {
		most += count[c]
	}
	if count['0']+count['1'] > most {
		wall, most = '1', count['0']+count['1']
	}
	if wall == '1' && count['1'] == 0 && count[' '] > count['0']/4 && r.format == blockText {
		wall = '0' // the floor is spaces
	}
	for _, c := range []byte{'X', 'x', '%', '*', '@', 'W', 'O', shaded} {
		if count[c] > most {
			wall, most = c, count[c]
		}
	}
	r.useWall(l, wall, &count)
	return l
}

// useWall adds another wall character to a legend, and the characters that go with it.
func (r *reading) useWall(l *legend, wall byte, count *[256]int) {
	l.set(meansWall, wall)
	switch wall {
	case '#', shaded:
	case '1':
		l.set(meansFloor, '0')
		if count['0'] > 0 && r.format != blockText {
			l.set(meansLetter, ' ') // an empty field is a digit that is missing
		}
		l.advice = "a grid of digits has 1 for wall, 0 for floor, and may have S and F"
		r.doubt("1 was taken for wall, and 0 for floor")
	default:
		l.set(meansWall, byte(unicode.ToUpper(rune(wall))), byte(unicode.ToLower(rune(wall))))
		l.advice = fmt.Sprintf("this maze has %c for wall, and so needs a space or . for floor, S and F", wall)
		r.doubt("%c was taken for wall", wall)
	}
	if wall != '%' {
		return
	}
	// These are the layouts of the Pac-Man projects from Berkeley.
	if count['P']+count['p'] > 0 {
		l.set(meansStart, 'P', 'p')
		if count['.'] > 0 && count['G']+count['o'] > 0 {
			l.set(meansFloor, 'G', 'o')
			r.note("ghosts (G) and capsules (o) were taken for floor")
		}
	}
	if count['.'] == 1 && count['F']+count['f']+count['E']+count['e'] == 0 && (count['G'] == 0 || l.meanings['G'] == meansFloor) {
		l.set(meansFinish, '.')
	}
}

// readSign reads a character that is more than wall or floor.
func (r *reading) readSign(l line, column int, p Point, legend *legend) error {
	c := l.cells[column]
	switch legend.meanings[c] {
	case meansLine:
		r.doubt("lines among the # walls, as %q at %d:%d, were taken for walls too: if they are floor or a drawn way, make them spaces",
			l.runeAt(column), l.number, l.inText(column)+1)
		for other, means := range legend.meanings {
			if means == meansLine {
				legend.meanings[other] = meansWall
			}
		}
		return nil
	case meansWay:
		r.note("%c among the # walls was taken for a drawn way, and so for floor", c)
		legend.set(meansFloor, c)
		r.draft.floor.Add(p)
		return nil
	case meansStart:
		c = 'S'
	case meansFinish:
		c = 'F'
	}
	if !isMark(c) {
		return l.unknown(column, legend.advice)
	}
	return r.addMark(c, l, column, p)
}
