package puzzles

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// maxText limits moves or a state on standard input. The most moves that notation allows fit in it.
const maxText = 8 << 20

// namedText is moves or a state, with the name that messages give it.
type namedText struct{ name, text string }

// readText returns text from the command line, or standard input if it is "-".
func readText(ctx context.Context, name, text string) (namedText, error) {
	if text != userfile.Stdin {
		return namedText{name, text}, nil
	}
	file, err := cli.Interruptible(ctx, func() (userfile.File, error) { return userfile.Read(text, maxText) })
	return namedText{userfile.DisplayName(text), file.Text}, err
}

// blame puts the text's name before an error in it, and its line and column if the error has them.
func (t namedText) blame(err error) error {
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		source, column := syntax.Excerpt()
		return lineError{t.name, syntax.Line, column, source, syntax.Reason}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", t.name, err)
	}
	return nil
}

// lineError is an error at a place in a text. [userfile.Explain] shows it with its line and a caret.
type lineError struct {
	name           string
	line, column   int
	source, reason string
}

func (e lineError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.name, e.line, e.column, e.reason)
}

func (e lineError) Excerpt() (line string, column int) { return e.source, e.column }

// turn makes the moves of an ALG from the command line.
func (p *Position) turn(ctx context.Context, name, alg string) (cube.Sequence, error) {
	source, err := readText(ctx, name, alg)
	if err != nil {
		return nil, err
	}
	if isMisplacedState(source.text) {
		return nil, cli.UsageErrorf("that is a state and not moves: put --state before it")
	}
	moves, err := p.apply(source.text)
	return moves, source.blame(err)
}

// apply reads moves and makes them under the puzzle's rule.
func (p *Position) apply(text string) (cube.Sequence, error) {
	moves, err := cube.Parse(text, p.Puzzle.Names)
	if err == nil {
		p.Cube, err = p.Puzzle.Apply(p.Cube, moves)
	}
	return moves, err
}

// looksLikeState tells stickers from moves: a state is 40 or more bare letters or "?", and has none of Rublan's codes.
func looksLikeState(text string) bool { return bareLetters(text) >= 40 }

// isMisplacedState reports whether an ALG is a state, perhaps with a slip in it. Face letters are moves too, so it
// would get a wrong answer and no error. As many letters that stand apart and are no cube are left to be moves.
func isMisplacedState(alg string) bool {
	const slip, rows = 3, 18
	letters := bareLetters(alg)
	if letters < int(cube.Positions)-slip || letters > int(cube.Positions)+slip {
		return false
	}
	_, _, err := cube.ParseState(alg, cube.Rubikarna)
	return err == nil || len(strings.Fields(alg)) <= rows
}

// bareLetters counts the letters and question marks of a text. It is 0 if there is anything else, or a Rublan code.
func bareLetters(text string) (letters int) {
	for _, r := range text {
		if unicode.IsLetter(r) && r != 'ʼ' || r == '?' {
			letters++
		} else if !unicode.IsSpace(r) {
			return 0
		}
	}
	codes := cube.Codes()
	for word := range strings.FieldsSeq(text) {
		if len(word) > 1 && slices.Contains(codes, word) {
			return 0
		}
	}
	return letters
}
