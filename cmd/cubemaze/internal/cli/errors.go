package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/tui/safe"
)

// ErrReported ends a command with status 1 and no further message: it has printed its own.
var ErrReported = errors.New("failed")

// PrintError explains an error on standard error.
func PrintError(cmd *cobra.Command, err error) {
	fmt.Fprintln(cmd.ErrOrStderr(), safe.Explain(err))
}

// PrintNote says on standard error how doubtful input at a place was read. An empty note is left out.
func PrintNote(cmd *cobra.Command, place, note string) {
	if note != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), safe.Line(place+": note: "+note))
	}
}

// ForEachFile does a job for each name. It prints the error of a job that fails and goes on, and then returns [ErrReported].
func ForEachFile(cmd *cobra.Command, names []string, job func(name string) error) error {
	var status error
	for _, name := range names {
		err := job(name)
		if stopped := cmd.Context().Err(); stopped != nil {
			return stopped
		}
		if err != nil {
			status = ErrReported
			if !errors.Is(err, ErrReported) {
				PrintError(cmd, err)
			}
		}
	}
	return status
}
