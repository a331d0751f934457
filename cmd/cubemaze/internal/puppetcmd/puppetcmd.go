// Package puppetcmd holds the commands below "cubemaze puppet", each in a file of its name.
// What they have in common with the cube's commands is in package puzzles.
package puppetcmd

import (
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
)

// Command returns "puppet" with the commands below it.
func Command() *cobra.Command {
	return cli.NewGroup("puppet", "Show, solve and study the Puppet Cube", `cubemaze puppet show "R D B"`,
		newShowCommand(), newSolveCommand(), newScrambleCommand(),
		newAlgsCommand(), newFindCommand(), newShapesCommand())
}
