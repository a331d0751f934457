package cube

import (
	"strings"
	"testing"
)

func TestLooksLikeState(t *testing.T) {
	for text, want := range map[string]bool{
		strings.Repeat("U", 39):         false,
		strings.Repeat("u r f d l ", 8): true,
		strings.Repeat("U", 54):         true,
		strings.Repeat("R?", 27):        true,
		strings.Repeat("R'", 54):        false,
		strings.Repeat("Rʼ", 54):        false,
		strings.Repeat("FRaCW ", 9):     false,
	} {
		if got := LooksLikeState(text); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestAStateWithASlipIsNoAlgorithm(t *testing.T) {
	const state = "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB"
	for alg, want := range map[string]bool{
		state + "\n":    true,
		state[1:]:       true,
		state[9:]:       true,
		"F" + state[1:]: true,
		strings.Join(strings.Split(state, ""), " "): true,
		strings.Repeat("R U ", 27):                  false,
		strings.Repeat("RU", 105):                   false,
		state + "'":                                 false,
	} {
		if got := LooksLikeState(alg); got != want {
			t.Errorf("%q: got %v", alg, got)
		}
	}
}
