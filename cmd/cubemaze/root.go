package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cubecmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/mazecmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puppetcmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/screencmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
)

func init() { cobra.EnableCommandSorting = false }

// newRootCommand returns the screen command with all others below it, in the order in which help lists them.
func newRootCommand(out io.Writer) *cobra.Command {
	root := screencmd.Command()
	root.SetOut(out)
	root.AddCommand(scriptcmd.Commands()...)
	root.AddCommand(cubecmd.Command(), puppetcmd.Command(), mazecmd.Command(), newManCommand())
	addCompletionCommand(root)
	addHelpCommand(root)
	forEachCommand(root, func(cmd *cobra.Command) { cmd.Flags().SortFlags = false })
	return root
}
