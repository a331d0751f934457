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
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// States is the kind of file that [WriteBatch] writes. A list of scrambles is someone's own work, and not of this kind.
var States = userfile.Kind{Name: "a list of states", Is: func(name string) bool {
	file, err := userfile.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	for line := range batch.Lines(file) {
		if _, err := cube.ParseStickers(line.Text, cube.Western); err != nil {
			return false
		}
	}
	return true
}}

// WriteBatch writes a state on each line.
func WriteBatch(ctx context.Context, name string, cubes []cube.State) error {
	return userfile.WriteKind(ctx, name, States, func(w io.Writer) error {
		for _, c := range cubes {
			fmt.Fprintln(w, c)
		}
		return nil
	})
}

// ReadBatch returns the cubes of a file, and an error if there are none. It explains each line that is wrong and
// goes on, and its error is then [cli.ErrReported].
func ReadBatch(cmd *cobra.Command, flags *Flags, name string) ([]cube.State, error) {
	return cli.Interruptible(cmd.Context(), func() (cubes []cube.State, status error) {
		file, err := userfile.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		puzzle := flags.Puzzle()
		for line := range batch.Lines(file) {
			if line.IsBlank() {
				continue
			}
			state, err := line.Cube(puzzle, flags.ReadState)
			if err != nil {
				line.Err, status = err, cli.ErrReported
				cli.PrintError(cmd, batchError(name, line))
				continue
			}
			cli.PrintNote(cmd, linePlace(name, line), state.Note)
			cubes = append(cubes, state)
		}
		if cubes == nil && status == nil {
			status = fmt.Errorf("%s: the file has no cubes", userfile.DisplayName(name))
		}
		return cubes, status
	})
}

func batchError(file string, line batch.Line) lineError {
	fault := lineError{userfile.DisplayName(file), line.Number, 1, line.Text, line.Err.Error()}
	if syntax, ok := errors.AsType[*cube.SyntaxError](line.Err); ok {
		fault.column, fault.reason = syntax.Column, syntax.Reason
	}
	return fault
}

func linePlace(file string, line batch.Line) string {
	return fmt.Sprintf("%s:%d", userfile.DisplayName(file), line.Number)
}
