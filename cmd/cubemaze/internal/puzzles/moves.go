package puzzles

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/userfile"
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
		return &userfile.TextError{Name: t.name, Line: syntax.Line, Column: column, Source: source, Cause: errors.New(syntax.Reason)}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", t.name, err)
	}
	return nil
}

// ParseFlag reads a flag's text. A mistake in it is shown with the flag's name and a caret.
func ParseFlag[T any](name, text string, parse func(string) (T, error)) (T, error) {
	value, err := parse(text)
	return value, namedText{"--" + name, text}.blame(err)
}

// Blame puts the name of a text before an error in it, and shows a mistake in moves with a caret. Nil stays nil.
func Blame(name string, err error) error { return namedText{name: name}.blame(err) }

// turn makes the moves of an ALG from the command line.
func (p *Position) turn(cmd *cobra.Command, name, alg string) (cube.Sequence, error) {
	source, err := readText(cmd.Context(), name, alg)
	if err != nil {
		return nil, err
	}
	if cube.IsMisplacedState(source.text) {
		return nil, cli.UsageErrorf("that is a state and not moves: put --state before it")
	}
	moves, note, err := cube.ReadMoves(source.text, p.Puzzle.Names)
	cli.PrintNote(cmd, source.name, note)
	if err == nil {
		p.Cube, err = p.Puzzle.Apply(p.Cube, moves)
	}
	return moves, source.blame(err)
}
