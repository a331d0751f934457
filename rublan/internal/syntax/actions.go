package syntax

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxActions is the most actions in one line, once its groups are expanded.
const maxActions = 100_000

// ParseActions reads a world's actions from an offset to the end of text, and returns them in the order in
// which they are done. They are grouped and repeated as the cube's moves are: step2, (step left)4, (step)x3.
// With a fault it returns the words up to there, so that the compiler can report an unknown one first.
func ParseActions(text string, offset int) ([]Token, *Fault) {
	p := actionParser{text: text, at: offset}
	f := p.sequence(0)
	if f == nil && p.at < len(text) {
		f = Errorf(p.at, "this bracket closes nothing")
	}
	return p.actions, f
}

type actionParser struct {
	text    string
	at      int
	actions []Token
	// expanded counts all actions so far, also those that a count of 0 took back.
	expanded int
}

var closingBracket = map[rune]string{'(': ")", '[': "]", '{': "}"}

// sequence reads up to a closing bracket or the end.
func (p *actionParser) sequence(depth int) *Fault {
	for {
		p.at += span(p.text[p.at:], func(r rune) bool { return isSpace(r) || r == ',' })
		next, _ := utf8.DecodeRuneInString(p.text[p.at:])
		if p.at == len(p.text) || strings.ContainsRune(")]}", next) {
			return nil
		}
		start := p.at
		first := len(p.actions)
		var f *Fault
		switch {
		case closingBracket[next] != "":
			f = p.group(closingBracket[next], depth+1)
		case unicode.IsLetter(next):
			f = p.word()
		case unicode.IsDigit(next):
			f = p.strayCount()
		case next == '!':
			f = Errorf(start, "a line has only one !, at its start; put a space or a new line between two actions")
		default:
			f = Expected("an action", p.text, start)
		}
		if f == nil {
			f = p.repeat(first, start)
		}
		if f != nil {
			return f
		}
	}
}

// strayCount explains a count that touches no action. Its example is the action beside it, if there is one.
func (p *actionParser) strayCount() *Fault {
	count := p.text[p.at:][:span(p.text[p.at:], unicode.IsDigit)]
	before := strings.TrimRightFunc(p.text[:p.at], isSpace)
	wordBefore := before[len(strings.TrimRightFunc(before, unicode.IsLetter)):]
	after := strings.TrimLeftFunc(p.text[p.at+len(count):], isSpace)
	wordAfter := after[:span(after, unicode.IsLetter)]
	example := Clip(cmp.Or(wordBefore, wordAfter, "(…)"), 20) + Clip(count, 20)
	return Errorf(p.at, "a count follows its action or group without a space, as in %s", example)
}

func (p *actionParser) word() *Fault {
	start := p.at
	p.at += span(p.text[start:], unicode.IsLetter)
	return p.add(start, Token{WordToken, start, p.text[start:p.at]})
}

func (p *actionParser) group(closing string, depth int) *Fault {
	open := p.at
	if depth > maxBrackets {
		return Errorf(open, "brackets are nested more than %d deep", maxBrackets)
	}
	p.at++
	if f := p.sequence(depth); f != nil {
		return f
	}
	if !strings.HasPrefix(p.text[p.at:], closing) {
		return Errorf(open, "this bracket is never closed: %q is missing", closing)
	}
	p.at++
	return nil
}

var (
	// repeatCount is 3, x3, * 3, ×3, ^3, ² or ³.
	repeatCount  = regexp.MustCompile(`^(?:[\t\pZ]*[*×^xX][\t\pZ]*)?(\d+|[²³])`)
	superscripts = strings.NewReplacer("²", "2", "³", "3")
)

// repeat applies the count that follows, if one does, to the actions from first on.
func (p *actionParser) repeat(first, offset int) *Fault {
	match := repeatCount.FindStringSubmatch(p.text[p.at:])
	if match == nil {
		return nil
	}
	p.at += len(match[0])
	count, _ := strconv.Atoi(superscripts.Replace(match[1])) // too large a number becomes the largest int
	group := p.actions[first:]
	if count == 0 {
		p.actions = p.actions[:first]
	}
	for ; count > 1 && len(group) > 0; count-- {
		if f := p.add(offset, group...); f != nil {
			return f
		}
	}
	return nil
}

func (p *actionParser) add(offset int, actions ...Token) *Fault {
	p.expanded += len(actions)
	if p.expanded > maxActions {
		return Errorf(offset, "this expands to more than the limit of 100,000 actions")
	}
	p.actions = append(p.actions, actions...)
	return nil
}
