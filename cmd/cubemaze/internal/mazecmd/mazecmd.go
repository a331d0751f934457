// Package mazecmd holds the commands below "cubemaze maze", and their flags, which the screen takes too.
//
// Each command is a struct of its flags, in a file of its name. What they share is the flags for reading a maze
// (reading.go), those for generating one (generator_flags.go), and those that choose the dwarves (dwarf_flags.go and lineup.go).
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
