package rublan

import (
	"cmp"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

// hint suggests the candidate nearest to a misspelt word, if one is near.
func hint(word string, candidates iter.Seq[string]) string {
	const longestWord = 60
	typed := []rune(strings.ToLower(word))
	if len(typed) > longestWord {
		return ""
	}
	var best nearMiss
	for candidate := range candidates {
		if miss, near := compareWords(typed, candidate); near && (best.name == "" || miss.before(best)) {
			best = miss
		}
	}
	if best.name == "" {
		return ""
	}
	return "; did you mean " + best.name + "?"
}

// nearMiss is a name that a typed word may have been meant for.
type nearMiss struct {
	name string
	// slips is the edit distance from the word to the name, or to its start.
	slips int
	// untyped counts the characters of the name that follow that start.
	untyped int
}

// before orders near misses. Ties go by name, because the candidates may come from a map.
func (m nearMiss) before(other nearMiss) bool {
	return cmp.Or(m.slips-other.slips, m.untyped-other.untyped, strings.Compare(m.name, other.name)) < 0
}

// compareWords measures a word in small letters against a name, and against the start of a longer name.
// So a name that the word begins has no slips, and comes before one that differs by a letter.
func compareWords(typed []rune, name string) (miss nearMiss, near bool) {
	const (
		shortestStart         = 3 // fewer characters begin too many names
		shortestMisspeltStart = 8
	)
	allowed := min(len(typed)/3, 2)
	lower := strings.ToLower(name)
	untyped := utf8.RuneCountInString(lower) - len(typed)
	miss = nearMiss{name: name, slips: allowed + 1}
	if -allowed <= untyped && untyped <= allowed {
		miss.slips = edlib.OSADamerauLevenshteinDistance(string(typed), lower)
	}
	if untyped > 0 && len(typed) >= shortestStart {
		slips := edlib.OSADamerauLevenshteinDistance(string(typed), string([]rune(lower)[:len(typed)]))
		if slips < miss.slips && (slips == 0 || slips == 1 && len(typed) >= shortestMisspeltStart) {
			miss = nearMiss{name, slips, untyped}
		}
	}
	return miss, miss.slips <= allowed
}
