package puzzles

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/batch"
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

// Locate puts the name of a text before an error in it. A syntax error also gets its line and column. Nil stays nil.
func Locate(name string, err error) error {
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		source, column := syntax.Excerpt()
		return &userfile.TextError{Name: name, Line: syntax.Line, Column: column, Source: source, Cause: errors.New(syntax.Reason)}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// ParseFlag reads a flag's text. A mistake in it is shown with the flag's name and a caret.
func ParseFlag[T any](name, text string, parse func(string) (T, error)) (T, error) {
	value, err := parse(text)
	return value, Locate("--"+name, err)
}

// applyAlg makes the moves of an ALG from the command line, and returns them.
func (p *Position) applyAlg(cmd *cobra.Command, name, alg string) (cube.Sequence, error) {
	source, err := readText(cmd.Context(), name, alg)
	if err != nil {
		return nil, err
	}
	if cube.LooksLikeState(source.text) {
		return nil, cli.UsageErrorf("that is a state and not moves: put --state before it, or brackets around moves")
	}
	return p.applyMoves(cmd, source)
}

func (p *Position) applyMoves(cmd *cobra.Command, source namedText) (cube.Sequence, error) {
	moves, note, err := cube.ReadMoves(source.text, p.Puzzle.Names)
	cli.PrintNote(cmd, source.name, note)
	if err == nil {
		p.Cube, err = p.Puzzle.Apply(p.Cube, moves)
	}
	return moves, Locate(source.name, err)
}

// ReadPattern reads a flag that gives a cube either by its stickers or by the moves that make it.
func ReadPattern(cmd *cobra.Command, name, text string, puzzle cube.Puzzle) (cube.State, error) {
	source, err := readText(cmd.Context(), name, text)
	if err != nil {
		return cube.State{}, err
	}
	if cube.LooksLikeState(source.text) {
		state, err := puzzle.ReadState(source.text)
		cli.PrintNote(cmd, source.name, state.Note)
		return state, Locate(source.name, err)
	}
	p := Position{Puzzle: puzzle, Cube: cube.Solved()}
	_, err = p.applyMoves(cmd, source)
	return cube.State{Cube: p.Cube, Scheme: puzzle.Scheme}, err
}

// WriteBatch writes a state on each line.
func WriteBatch(w io.Writer, cubes []cube.State) error {
	for _, c := range cubes {
		if _, err := fmt.Fprintln(w, c); err != nil {
			return err
		}
	}
	return nil
}

// ReadBatch returns the cubes of a file, and an error if there are none. It prints the error of each wrong line and
// goes on, and then returns [cli.ErrReported] with the other cubes.
func ReadBatch(cmd *cobra.Command, flags *Flags, name string) ([]cube.State, error) {
	return cli.Interruptible(cmd.Context(), func() ([]cube.State, error) { return readBatch(cmd, flags.Puzzle(), name) })
}

func readBatch(cmd *cobra.Command, puzzle cube.Puzzle, name string) ([]cube.State, error) {
	file, err := userfile.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var cubes []cube.State
	var status error
	for line := range batch.Lines(file) {
		if line.IsBlank() {
			continue
		}
		state, err := line.Cube(puzzle)
		if err != nil {
			cli.PrintError(cmd, batchError(name, line, err))
			status = cli.ErrReported
			continue
		}
		cli.PrintNote(cmd, linePlace(name, line), state.Note)
		cubes = append(cubes, state)
	}
	if cubes == nil && status == nil {
		return nil, fmt.Errorf("%s: the file has no cubes", userfile.DisplayName(name))
	}
	return cubes, status
}

// batchError gives an error its place in a line of a batch file.
func batchError(file string, line batch.Line, err error) *userfile.TextError {
	located := &userfile.TextError{Name: userfile.DisplayName(file), Line: line.Number, Column: 1, Source: line.Text, Cause: err}
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		located.Column = syntax.Column
		located.Cause = errors.New(syntax.Reason)
	}
	return located
}

func linePlace(file string, line batch.Line) string {
	return fmt.Sprintf("%s:%d", userfile.DisplayName(file), line.Number)
}
