// Package reference shows the manual's text on Rublan on the screen.
package reference

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/cubemaze/cubemaze/docs"
	"github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// The titles of the sections that name the stickers, the terms of goals and a dwarf's words.
const (
	positions = "Positions"
	goals     = "Goals"
	dwarves   = "Dwarves"
)

// page is the language's own, and the sections on goals and on the cube that it refers to.
var page = sync.OnceValue(func() []passage {
	cube := parse(docs.Cube)
	return slices.Concat(parse(docs.Rublan), section(parse(docs.Search), goals), section(cube, positions), section(cube, "Moves"))
})

// Open returns the reference, at its start.
func Open() tab.Dialog { return openAt(-1) }

// LookUp returns the reference, at the word that has a column of a script's line, or else at that kind of line.
// The column counts characters from 1.
func LookUp(line string, column int) tab.Dialog { return openAt(find(page(), topics(line, column))) }

func openAt(index int) tab.Dialog {
	passages := make([]dialog.Passage, len(page()))
	for i, p := range page() {
		passages[i] = dialog.Passage{Text: p.term + " " + p.text, Attached: p.kind == row, Draw: p.draw}
	}
	return dialog.Reader("Rublan reference", passages, index)
}

// signs start the lines that have no keyword, and arguments.
const signs = "!_:#$"

// topics returns the words or signs to look for, the best first.
func topics(line string, column int) (topics []string) {
	runes := []rune(line)
	at := len(string(runes[:min(max(column-1, 0), len(runes))]))
	for _, token := range slices.Backward(rublan.Tokens(line)) { // at a border, the token that starts there wins
		if at < token.Start || at > token.End {
			continue
		}
		if isOfTheMaze(line[token.Start:token.End]) && token.Kind != rublan.TextToken {
			topics = append(topics, dwarves)
		}
		switch token.Kind {
		case rublan.GoalToken:
			topics = append(topics, goals)
		case rublan.CommentToken:
			topics = append(topics, "#")
		case rublan.ArgumentToken:
			topics = append(topics, "$")
		case rublan.PositionToken:
			topics = append(topics, positions)
		case rublan.ColorToken:
			topics = append(topics, "ison")
		case rublan.NameToken, rublan.MoveToken, rublan.TextToken: // the user's own words
		default:
			topics = append(topics, words(line[token.Start:token.End])...)
		}
	}
	if all := words(line); len(all) > 0 {
		topics = append(topics, all[0])
	}
	return topics
}

// isOfTheMaze reports whether a token starts with one of a dwarf's words.
func isOfTheMaze(token string) bool {
	word, _, _ := strings.Cut(strings.TrimLeft(token, "! "), " ")
	return slices.ContainsFunc(script.Worlds(), func(v *rublan.Vocabulary) bool {
		return word == v.Name || slices.ContainsFunc(slices.Concat(v.Actions, v.Things, v.Places), func(w string) bool { return strings.EqualFold(w, word) })
	})
}

// words splits Rublan into its words. One that starts with a sign is just that sign.
func words(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()[],", r) })
	for i, word := range words {
		if strings.ContainsAny(word[:1], signs) {
			words[i] = word[:1]
		}
	}
	return words
}

// find returns the passage that best explains the first topic that any explains, or -1.
func find(passages []passage, topics []string) int {
	for _, topic := range topics {
		for _, explains := range []func(passage) bool{
			func(p passage) bool { return p.kind == heading && p.text == topic },
			func(p passage) bool { return p.kind == row && quotes(p.term, topic) },
			func(p passage) bool { return p.kind == paragraph && quotes(p.text, topic) },
		} {
			if i := slices.IndexFunc(passages, explains); i >= 0 {
				return i
			}
		}
	}
	return -1
}

// quotes reports whether a text has a word in back quotes, in any letter case.
func quotes(text, word string) bool {
	for part, isCode := range quoted(text) {
		if isCode && slices.ContainsFunc(words(part), func(w string) bool { return strings.EqualFold(w, word) }) {
			return true
		}
	}
	return false
}
