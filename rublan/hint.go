package rublan

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

// hint suggests the candidate nearest to a misspelt word, if one is near.
func hint(word string, candidates iter.Seq[string]) string {
	const longest = 60
	typed, length := strings.ToLower(word), utf8.RuneCountInString(word)
	if length > longest {
		return ""
	}
	best, least := "", min(length/3, 2)
	for candidate := range candidates {
		if n := utf8.RuneCountInString(candidate); n > length+least || n < length-least {
			continue
		}
		// Ties go by name, because the candidates may come from a map.
		slips := edlib.OSADamerauLevenshteinDistance(typed, strings.ToLower(candidate))
		if slips < least || slips == least && (best == "" || candidate < best) {
			best, least = candidate, slips
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}
