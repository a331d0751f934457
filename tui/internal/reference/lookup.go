package reference

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/rublan/editing"
)

// topic is a word or a sign to look for, in the section with a title or else anywhere.
type topic struct{ word, section string }

// topics returns what to look for at a column of a line, the best first.
func topics(line string, column int) (topics []topic) {
	add := func(section string, words ...string) {
		for _, word := range words {
			topics = append(topics, topic{word, section})
		}
	}
	runes := []rune(line)
	at := len(string(runes[:min(max(column-1, 0), len(runes))]))
	for _, token := range slices.Backward(editing.Tokens(line)) { // at a border, the token that starts there wins
		if at < token.Start || at > token.End {
			continue
		}
		switch text := line[token.Start:token.End]; token.Kind {
		case editing.CommentToken, editing.ArgumentToken:
			add("", text[:1])
		case editing.PositionToken:
			add(dwarves, text)
			add("", positions)
		case editing.ColorToken:
			add(dwarves, text)
			add("", "ison")
		case editing.MoveToken:
			add(dwarves, words(strings.TrimPrefix(text, "!"))...)
		case editing.GoalToken:
			add(goals, append(words(text), goals)...)
		case editing.NameToken:
			if text == "dwarf" {
				add("", dwarves)
			}
		case editing.TextToken: // the user's own words
		default:
			add("", words(text)...)
		}
	}
	if all := words(line); len(all) > 0 {
		add("", all[0])
	}
	return topics
}

// find returns the passage that best explains the first topic that any explains, or -1.
func find(passages []passage, topics []topic) int {
	for _, topic := range topics {
		from := 0
		among := passages
		if topic.section != "" {
			from = slices.Index(passages, passage{kind: heading, text: topic.section})
			among = section(passages, topic.section)
		}
		for _, word := range []string{topic.word, strings.ToUpper(topic.word), strings.ToLower(topic.word)} {
			if i := bestPassage(among, word); i >= 0 {
				return from + i
			}
		}
	}
	return -1
}

// bestPassage returns the index of the heading that is the word, or else of the table row about it, or else of
// any passage that quotes it, or else -1.
func bestPassage(passages []passage, word string) int {
	for _, explains := range []func(passage) bool{
		func(p passage) bool { return p.kind == heading && p.text == word },
		func(p passage) bool { return p.kind == row && hasCodeWord(p.term, word) },
		func(p passage) bool { return p.kind != code && hasCodeWord(p.text, word) },
	} {
		if i := slices.IndexFunc(passages, explains); i >= 0 {
			return i
		}
	}
	return -1
}

// signs are the characters that start an argument, or a line without a keyword.
const signs = "!_:#$"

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

// hasCodeWord reports whether a text has a word in back quotes.
func hasCodeWord(text, word string) bool {
	for part, isCode := range codeSpans(text) {
		if isCode && slices.Contains(words(part), word) {
			return true
		}
	}
	return false
}
