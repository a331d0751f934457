package goal

import (
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// unknown says what is wrong with a word that is neither a piece nor a name, and what may have been meant.
func unknown(word string, known []string) string {
	reason := cubie.Quote(word) + " is not a piece or a goal"
	if _, ok := cubie.PieceNamed(strings.ToUpper(word)); ok {
		return reason + "; did you mean " + strings.ToUpper(word) + "?"
	}
	if strings.Trim(word, "URFDLB") == "" {
		return reason + "; a piece is named by the faces that it lies on, such as DF or DFR"
	}
	if near := nearest(word, known); near != "" {
		return reason + "; did you mean " + near + "?"
	}
	return reason + `; "cubemaze methods goals" lists the built-in ones`
}

// nearest returns the candidate that differs from a word in letter case only, or else one that the word begins,
// or else one that is a slip of the fingers away.
func nearest(word string, candidates []string) string {
	candidates = slices.Sorted(slices.Values(candidates))
	for _, alike := range []func(a, b string) bool{strings.EqualFold, begins, oneSlipApart} {
		if i := slices.IndexFunc(candidates, func(c string) bool { return alike(word, c) }); i >= 0 {
			return candidates[i]
		}
	}
	return ""
}

// begins reports whether a word of three letters or more is the start of a name.
func begins(word, name string) bool {
	return len(word) >= 3 && len(word) < len(name) && strings.EqualFold(word, name[:len(word)])
}

// oneSlipApart reports whether two words differ by a letter added, dropped or changed, or by two exchanged.
func oneSlipApart(a, b string) bool {
	const longest = 30 // bytes; the work grows with the product of the lengths
	return min(len(a), len(b)) > 1 && max(len(a), len(b)) <= longest && edlib.OSADamerauLevenshteinDistance(strings.ToLower(a), strings.ToLower(b)) <= 1
}
