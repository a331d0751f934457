// Package mazecmd holds the commands below "cubemaze maze", and their flags, which the screen takes too.
package mazecmd

import (
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
)

// Command returns "maze" with the commands below it.
func Command() *cobra.Command {
	return cli.NewGroup("maze", "Run, solve, generate, convert and race mazes", "cubemaze maze solve",
		newRunCommand(), newSolveCommand(), newGenCommand(), newConvertCommand(), newRaceCommand())
}
