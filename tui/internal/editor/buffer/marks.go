package buffer

import (
	"maps"
	"slices"
	"strings"
)

// Marks returns the marked lines, each with its label. The editor keeps its breakpoints there. The caller may
// change the map, which is valid until the text next changes.
func (b *Buffer) Marks() map[int]string { return b.marks }

// A lineChange is a splice seen as whole lines: added takes the place of old, which starts at line first.
type lineChange struct {
	first      int
	old, added []string
	head, tail string // what is left of the first and of the last old line
}

// A markMove records where a mark went when its line was joined, split or deleted. Undo needs it, because the
// text alone does not tell where the mark came from.
type markMove struct {
	from, to int
	gone     bool
	label    string
}

// moveMarks returns the marks after the change.
func (c lineChange) moveMarks(marks map[int]string) (moved map[int]string, markMoves []markMove) {
	moved = make(map[int]string, len(marks))
	for _, line := range slices.Sorted(maps.Keys(marks)) { // so that the same mark always wins a shared line
		to, ok := c.move(line)
		if ok {
			moved[to] = marks[line]
		}
		if len(c.old) != len(c.added) && line >= c.first && line < c.first+len(c.old) {
			markMoves = append(markMoves, markMove{from: line, to: to, gone: !ok, label: marks[line]})
		}
	}
	return moved, markMoves
}

// unsplice is the splice that undoes another. The marks that the other one moved go back, unless they have been
// cleared since.
func (b *Buffer) unsplice(from, to Pos, text string, markMoves []markMove) []markMove {
	markMoves = slices.DeleteFunc(markMoves, func(t markMove) bool {
		_, marked := b.marks[t.to]
		return !t.gone && !marked
	})
	for _, t := range markMoves {
		if !t.gone {
			delete(b.marks, t.to)
		}
	}
	added := b.splice(from, to, text)
	for _, t := range markMoves {
		b.marks[t.from] = t.label
	}
	return added
}

// move returns where a line is after the change, or false if it is gone.
func (c lineChange) move(line int) (int, bool) {
	i := line - c.first
	switch {
	case i < 0:
		return line, true
	case i >= len(c.old):
		return line + len(c.added) - len(c.old), true
	}
	// A deleted line must not be mistaken for another with the same text, so each has to be the other's best match.
	if match := bestMatch(c.old, i, c.added); match >= 0 && bestMatch(c.added, match, c.old) == i {
		return c.first + match, true
	}
	switch {
	case len(c.old) == len(c.added), i == 0 && strings.TrimSpace(c.head) != "":
		return line, true
	case i == len(c.old)-1 && strings.TrimSpace(c.tail) != "":
		return c.first + len(c.added) - 1, true
	}
	return 0, false
}

// bestMatch returns the index of the line in others that corresponds to lines[i], or -1. That line has the same
// text, or else stands between the same neighbours. Of several, the one with the most matching neighbours wins, and
// then the nearest.
func bestMatch(lines []string, i int, others []string) int {
	best := -1
	most := 0
	for j := range others {
		above := matchingNeighbours(lines, i, others, j, -1)
		below := matchingNeighbours(lines, i, others, j, 1)
		score := above + below
		if sameText(lines[i], others[j]) {
			score += 2
		} else if above == 0 || below == 0 {
			continue
		}
		if score > most || score == most && max(i-j, j-i) < max(i-best, best-i) {
			best = j
			most = score
		}
	}
	return best
}

// matchingNeighbours counts the lines with the same text in one direction from a[i] and b[j]. If both lists end
// there, that counts as one more.
func matchingNeighbours(a []string, i int, b []string, j, direction int) int {
	const enough = 32
	for count := range enough {
		i += direction
		j += direction
		inA := i >= 0 && i < len(a)
		inB := j >= 0 && j < len(b)
		switch {
		case !inA && !inB:
			return count + 1
		case !inA || !inB || !sameText(a[i], b[j]):
			return count
		}
	}
	return enough
}

func sameText(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }
