package cube

import (
	"strings"
	"unicode"
)

// LooksLikeState tells stickers from moves: a state is 40 or more bare letters or "?", and has none of Rublan's codes.
func LooksLikeState(text string) bool { return bareLetters(text) >= 40 }

// IsMisplacedState reports whether what was given as moves is a state, perhaps with a slip in it. Face letters are
// moves too, so it would get a wrong answer and no error. As many letters that stand apart and are no cube
// are left to be moves.
func IsMisplacedState(alg string) bool {
	const slip, rows = 3, 18
	letters := bareLetters(alg)
	if letters < int(Positions)-slip || letters > int(Positions)+slip {
		return false
	}
	_, err := ReadState(alg, Western)
	return err == nil || len(strings.Fields(alg)) <= rows
}

// bareLetters counts the letters and question marks of a text. It is 0 if there is anything else, a Rublan code,
// or a move such as Mi or Rv.
func bareLetters(text string) (letters int) {
	for _, r := range text {
		if unicode.IsLetter(r) && r != 'ʼ' || r == '?' {
			letters++
		} else if !unicode.IsSpace(r) {
			return 0
		}
	}
	for word := range strings.FieldsSeq(text) {
		if _, isCode := parseCode(word); isCode || len(word) == 2 && strings.ContainsAny(word[1:], "iv") {
			return 0
		}
	}
	return letters
}
