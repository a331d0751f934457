package buffer

import (
	"maps"
	"slices"
	"strings"
)

// Marks returns the marked lines, each with its label. The caller may change the map, which is good
// until the next change of the text.
func (b *Buffer) Marks() map[int]string { return b.marks }

// change is a splice seen as whole lines: fresh takes the place of old, which starts at line first.
type change struct {
	first      int
	old, fresh []string
	head, tail string // what is left of the first and of the last old line
}

// A trace is what a change that joins, splits or deletes lines did to the mark of one of them. The text alone
// cannot tell how to reverse that.
type trace struct {
	from, to int
	gone     bool
	label    string
}

// moveAll returns the marks after the change.
func (c change) moveAll(marks map[int]string) (moved map[int]string, traces []trace) {
	moved = make(map[int]string, len(marks))
	for _, line := range slices.Sorted(maps.Keys(marks)) { // so that the same mark always wins a shared line
		to, ok := c.move(line)
		if ok {
			moved[to] = marks[line]
		}
		if len(c.old) != len(c.fresh) && line >= c.first && line < c.first+len(c.old) {
			traces = append(traces, trace{from: line, to: to, gone: !ok, label: marks[line]})
		}
	}
	return moved, traces
}

// reverse is the splice that takes back one that left traces. Their marks return, unless they were cleared since.
func (b *Buffer) reverse(from, to Pos, text string, traces []trace) []trace {
	traces = slices.DeleteFunc(traces, func(t trace) bool {
		_, marked := b.marks[t.to]
		return !t.gone && !marked
	})
	for _, t := range traces {
		if !t.gone {
			delete(b.marks, t.to)
		}
	}
	fresh := b.splice(from, to, text)
	for _, t := range traces {
		b.marks[t.from] = t.label
	}
	return fresh
}

// move returns where a line is after the change, or false if it is gone.
func (c change) move(line int) (int, bool) {
	i := line - c.first
	switch {
	case i < 0:
		return line, true
	case i >= len(c.old):
		return line + len(c.fresh) - len(c.old), true
	}
	// A line that is gone must not pass for another that says the same, so the likeness has to be mutual.
	if twin := likest(c.old, i, c.fresh); twin >= 0 && likest(c.fresh, twin, c.old) == i {
		return c.first + twin, true
	}
	switch {
	case len(c.old) == len(c.fresh), i == 0 && strings.TrimSpace(c.head) != "":
		return line, true
	case i == len(c.old)-1 && strings.TrimSpace(c.tail) != "":
		return c.first + len(c.fresh) - 1, true
	}
	return 0, false
}

// likest returns the line of others that is most like lines[i], or -1. It says the same, or else stands between the
// same neighbours. Of several, the one with the most like neighbours wins, and then the nearest.
func likest(lines []string, i int, others []string) int {
	best, most := -1, 0
	for j := range others {
		above, below := likeNeighbours(lines, i, others, j, -1), likeNeighbours(lines, i, others, j, 1)
		likeness := above + below
		if alike(lines[i], others[j]) {
			likeness += 2
		} else if above == 0 || below == 0 {
			continue
		}
		if likeness > most || likeness == most && max(i-j, j-i) < max(i-best, best-i) {
			best, most = j, likeness
		}
	}
	return best
}

// likeNeighbours counts the lines that are alike in one direction from a[i] and b[j]. Ending together counts as one.
func likeNeighbours(a []string, i int, b []string, j, way int) int {
	const enough = 32
	for count := range enough {
		i, j = i+way, j+way
		inA, inB := i >= 0 && i < len(a), j >= 0 && j < len(b)
		switch {
		case !inA && !inB:
			return count + 1
		case !inA || !inB || !alike(a[i], b[j]):
			return count
		}
	}
	return enough
}

func alike(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }
