package maze

import (
	"slices"
	"strings"
	"unicode"
)

// The letters that mark the ends of a maze, in order of rank: a lower rank counts only in a file
// without a higher one.
var (
	startRanks  = []string{"S", "A"}
	finishRanks = []string{"F", "EG", "B"}
)

// rankOf returns the rank of a capital letter, or -1.
func rankOf(letter rune, ranks []string) int {
	return slices.IndexFunc(ranks, func(letters string) bool { return strings.ContainsRune(letters, letter) })
}

// marksAgree reports whether two different capitals can both be marks in one maze.
func marksAgree(a, b rune) bool {
	finishA, finishB := rankOf(a, finishRanks), rankOf(b, finishRanks)
	return finishA >= 0 && (finishB == finishA || rankOf(b, startRanks) >= 0) || finishB >= 0 && rankOf(a, startRanks) >= 0
}

// A mark is a letter in a file. The zero value is none.
type mark struct {
	letter rune
	rank   int
	line   line
	column int
}

// isMark reports whether c is a letter for the start or the finish.
func isMark(c byte) bool { return c >= 'A' && strings.IndexByte("SAFEGBsafegb", c) >= 0 }

// addMark makes p the start or a finish, by a letter in a column of l, and checks that the marks agree.
func (r *reading) addMark(c byte, l line, column int, p Point) error {
	letter := unicode.ToUpper(rune(c))
	if rank := rankOf(letter, startRanks); rank >= 0 {
		r.draft.Set(p, Start)
		return r.addStart(mark{letter, rank, l, column})
	}
	r.draft.Set(p, Finish)
	return r.addFinish(mark{letter, rankOf(letter, finishRanks), l, column})
}

func (r *reading) addStart(found mark) error {
	switch {
	case r.start.letter == 0 || r.opts.Start != nil:
		r.start = found
		return nil
	case r.start.rank != found.rank:
		return clash("start", r.start, found)
	}
	return found.line.faultf(found.column, "a second start (%c): the first is on line %d, column %d",
		unicode.ToUpper(found.line.runeAt(found.column)), r.start.line.number, r.start.line.inText(r.start.column)+1)
}

func (r *reading) addFinish(found mark) error {
	if r.finish.letter == 0 || r.opts.Finish != nil {
		r.finish = found
	}
	if r.finish.rank != found.rank {
		return clash("finish", r.finish, found)
	}
	return nil
}

// clash blames the lower of two marks for the same end.
func clash(end string, high, low mark) error {
	if high.rank > low.rank {
		high, low = low, high
	}
	return low.line.faultf(low.column, "unknown character %q: it is the %s only in a maze without %c",
		low.line.runeAt(low.column), end, high.letter)
}
