// Package cubecmd holds the commands below "cubemaze cube", each in a file of its name. A command reads its flags,
// calls an engine and prints the answer. What it has in common with the Puppet Cube's commands is in package puzzles.
package cubecmd

import (
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
)

// Command returns "cube" with the commands below it.
func Command() *cobra.Command {
	return cli.NewGroup("cube", "Show, solve and scramble the cube", `cubemaze cube show "R U R' U'"`,
		newShowCommand(), newSolveCommand(), newScrambleCommand(), newCasesCommand(), newReviewCommand())
}
