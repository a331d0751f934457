package review

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/userfile"
)

var (
	// A colon outside square brackets ends a label, unless it is one of a time such as 1:02.31. Stars make it bold.
	labelPattern   = regexp.MustCompile(`^([^\[:\n]*[^\[:\d\n]|[^\[:@\n]*\pL[ #]*\d+):\**`)
	commentPattern = regexp.MustCompile(`//[^\n]*|(?s:/\*.*?\*/)`)
	timestamp      = regexp.MustCompile(`@[\d.]+s?`)
	// regrip is the marks for where the thumb is: on top, at the bottom or in front.
	regrip        = regexp.MustCompile(`[\x{2190}-\x{21ff}⬆⬇·•∙⋅・]\x{fe0f}?`)
	grouping      = regexp.MustCompile(`[(\[{,:]|[)\]}]\PL*`)
	capitalised   = regexp.MustCompile(`^[A-Z][a-z]+$`)
	scrambleLabel = regexp.MustCompile(`(?i)^\W*(scramble|setup)\W*$`)
	solutionLabel = regexp.MustCompile(`(?i)^\W*(solution|solve|reconstruction)\W*$`)
	// "F2L" is a heading that could be taken for moves.
	stageLabel = regexp.MustCompile(`(?i)^\W*(inspection|x*-?cross|f2l|pair|oll|pll|cmll|lse|auf)[\W\d]*$`)
)

// A writtenLine is a line of a solve, or several that a bracket holds together.
type writtenLine struct {
	number         int
	source         string
	label, comment string
	// moves is the source with spaces in place of its label and comments, so that columns stay true.
	moves string
}

// blame gives a syntax error in the line's moves its place in the whole text.
func (l writtenLine) blame(err error) error {
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		sources := strings.Split(l.source, "\n")
		syntax.Source = sources[min(syntax.Line, len(sources))-1]
		syntax.Line += l.number - 1
	}
	return err
}

// linesWithMoves drops the other lines. A heading becomes the label of the line below it, and the note names the
// first line of other words.
func linesWithMoves(text string) (lines []writtenLine, note string) {
	var heading string
	for _, line := range splitLines(text) {
		words := strings.TrimSpace(line.moves)
		switch {
		case words == "":
			heading = cmp.Or(line.label, headingIn(line.comment), heading)
		case headingIn(words) != "":
			heading = words
		case isProse(words):
			note = cmp.Or(note, fmt.Sprintf("line %d is not moves, and was skipped", line.number))
		default:
			line.label = cmp.Or(line.label, heading)
			heading = ""
			lines = append(lines, line)
		}
	}
	return lines, note
}

func headingIn(words string) string {
	if scrambleLabel.MatchString(words) || solutionLabel.MatchString(words) || stageLabel.MatchString(words) {
		return words
	}
	return ""
}

// isProse reports whether most words are not moves. In any other line such a word is a mistake.
func isProse(text string) bool {
	words := slices.DeleteFunc(strings.Fields(text), isFigure)
	moves := 0
	for _, word := range words {
		if looksLikeMoves(word) {
			moves++
		}
	}
	if len(words) == 0 { // a time or a rule, unless it is a bracket of the moves around it
		return openBrackets(text) == 0
	}
	return 2*moves < len(words) && !cube.LooksLikeState(text)
}

// isFigure reports whether a word is signs or a number, with or without a unit: "=", "1.25", "7STM", "5.60TPS".
func isFigure(word string) bool {
	unit := strings.IndexFunc(word, unicode.IsLetter)
	return unit < 0 || strings.ContainsFunc(word[:unit], unicode.IsDigit) && !looksLikeMoves(word[unit:])
}

// looksLikeMoves is false for "My" and "By", though each could be two moves.
func looksLikeMoves(word string) bool {
	word = strings.TrimSpace(blankOut(grouping, blankOut(timestamp, word))) // a group could stand for a million moves
	moves, err := cube.Parse(word, nil)
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		return syntax.Word == ""
	}
	return len(moves) < 2 || !capitalised.MatchString(word)
}

func splitLines(text string) (lines []writtenLine) {
	text = userfile.PlainLineEnds(text)
	sources := strings.Split(text, "\n")
	bare := strings.Split(blankOut(regrip, blankOut(commentPattern, text)), "\n")
	for first := 0; first < len(bare); {
		end := first + 1
		open := openBrackets(bare[first])
		if open > 0 && isProse(bare[first]) {
			open = 0
		}
		for ; open > 0 && end < len(bare); end++ {
			open += openBrackets(bare[end])
		}
		source := strings.Join(sources[first:end], "\n")
		line := writtenLine{number: first + 1, source: source, moves: strings.Join(bare[first:end], "\n")}
		line.comment = strings.Join(strings.Fields(strings.Trim(commentPattern.FindString(source), "/*")), " ")
		if label := labelPattern.FindStringSubmatch(line.moves); label != nil {
			line.label = strings.Trim(label[1], " \t*_#>-")
			line.moves = spaces(label[0]) + line.moves[len(label[0]):]
		}
		lines = append(lines, line)
		first = end
	}
	return lines
}

func openBrackets(text string) int {
	return strings.Count(text, "(") + strings.Count(text, "[") - strings.Count(text, ")") - strings.Count(text, "]")
}

// splitOffScramble takes the line that is labelled as the scramble, or else the first, together with those between
// it and a line that is labelled as the solution.
func splitOffScramble(lines []writtenLine) (scramble, rest []writtenLine) {
	labelled := func(label *regexp.Regexp) int {
		return slices.IndexFunc(lines, func(l writtenLine) bool { return label.MatchString(l.label) })
	}
	first := max(labelled(scrambleLabel), 0)
	end := max(labelled(solutionLabel), first+1)
	return lines[first:end], slices.Concat(lines[:first], lines[end:])
}

func blankOut(pattern *regexp.Regexp, text string) string {
	return pattern.ReplaceAllStringFunc(text, spaces)
}

// spaces returns a space for each character, and keeps line ends.
func spaces(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}, text)
}
