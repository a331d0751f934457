package puzzles

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/batch"
	"github.com/cubemaze/cubemaze/cube/userfile"
)

// WriteBatch writes a state on each line.
func WriteBatch(w io.Writer, cubes []cube.State) error {
	for _, c := range cubes {
		if _, err := fmt.Fprintln(w, c); err != nil {
			return err
		}
	}
	return nil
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
			state, err := line.Cube(puzzle)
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

func batchError(file string, line batch.Line) *userfile.TextError {
	fault := &userfile.TextError{Name: userfile.DisplayName(file), Line: line.Number, Column: 1, Source: line.Text, Cause: line.Err}
	if syntax, ok := errors.AsType[*cube.SyntaxError](line.Err); ok {
		fault.Column = syntax.Column
		fault.Cause = errors.New(syntax.Reason)
	}
	return fault
}

func linePlace(file string, line batch.Line) string {
	return fmt.Sprintf("%s:%d", userfile.DisplayName(file), line.Number)
}
