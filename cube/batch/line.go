package batch

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/cubemaze/cubemaze/cube"
)

// Line is a line of a batch file.
type Line struct {
	Number int
	Text   string
	Err    error // it is too long, or could not be read

	inHeader bool // the lines above it are a timer's header
}

// IsBlank reports whether the line has nothing but perhaps a comment, or is part of the header that a timer puts
// above its list. As a scramble, that is the solved cube.
func (l Line) IsBlank() bool {
	text := withoutComment(l.Text)
	return l.Err == nil && (strings.TrimSpace(text) == "" || isHeader(text, l.inHeader))
}

// continuesHeader reports whether the next line stands in a timer's header.
func (l Line) continuesHeader() bool {
	return l.IsBlank() && (l.inHeader || strings.TrimSpace(withoutComment(l.Text)) != "")
}

// Cube reads the line as a state, or as a scramble of the puzzle. Either may have a timer's number and time
// before it, and a date or a comment after it. The column of a [*cube.SyntaxError] is one of the whole line.
func (l Line) Cube(puzzle cube.Puzzle) (cube.State, error) {
	if l.Err != nil {
		return cube.State{}, l.Err
	}
	text := WithoutTimes(l.Text)
	bare := withoutComment(text)
	switch {
	case l.IsBlank():
		return cube.State{Cube: cube.Solved(), Scheme: puzzle.Scheme}, nil
	case strings.TrimSpace(bare) == "":
		return cube.State{}, errors.New("this is a timer's line without its scramble")
	case cube.LooksLikeState(bare):
		return puzzle.ReadState(bare)
	}
	moves, note, err := cube.ReadMoves(text, puzzle.Names)
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok && hasColumns(bare) {
		syntax.Reason += "; if this is a row of a table, keep only the column with the scramble"
	}
	if err != nil {
		return cube.State{}, err
	}
	if err := CheckNotTitle(withoutComment(l.Text), puzzle.Names); err != nil {
		return cube.State{}, err
	}
	c, err := puzzle.Apply(cube.Solved(), moves)
	return cube.State{Cube: c, Scheme: puzzle.Scheme, Note: cmp.Or(joinedNote(bare), note)}, err
}

// titleWord is a word with nothing of the notation in it, or one of the names that cubers write with a digit.
var titleWord = regexp.MustCompile(`^(?:\d?\pL+|[Ff]2[LlBb])\.?$`)

// CheckNotTitle returns a [*cube.SyntaxError] for a line of words that only happen to spell moves, such as "BLD" or
// "Buddy": each is several moves, with no space or prime between them. The names may be nil.
func CheckNotTitle(line string, names cube.Names) error {
	var moves cube.Sequence
	for word := range strings.FieldsSeq(line) {
		if !titleWord.MatchString(word) || names[word] != nil || cube.LooksLikeState(line) {
			return nil
		}
		spelt, _ := cube.Parse(word, nil) // what is no move spells none
		if len(spelt) < 2 {
			return nil
		}
		moves = append(moves, spelt...)
	}
	if moves == nil {
		return nil
	}
	title := strings.TrimSpace(line)
	indent, _, _ := strings.Cut(line, title)
	return &cube.SyntaxError{
		Line:   1,
		Column: 1 + utf8.RuneCountInString(indent),
		Source: line,
		Reason: fmt.Sprintf("%.40q may be a title or the moves %.60s: put // before a title, or spaces between moves", title, moves),
	}
}

func withoutComment(text string) string {
	bare, _, _ := strings.Cut(text, "//")
	return bare
}

func hasColumns(text string) bool {
	return strings.ContainsAny(text, ";\t") || strings.Contains(text, ",") && !strings.Contains(text, "[")
}

func joinedNote(text string) string {
	if !strings.Contains(strings.Trim(text, "| \t"), "|") {
		return ""
	}
	return "the scrambles between | are joined into one cube; for a cube each, give each a line"
}
