package main

import (
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
)

// addCompletionCommand adds cobra's own, with examples like every other command's.
// Where no function below says otherwise, nothing is offered: few words of a command line are files.
func addCompletionCommand(root *cobra.Command) {
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.InitDefaultCompletionCmd()
	group, _, _ := root.Find([]string{"completion"})
	group.Short, group.Example = "Print the completion script for a shell", "source <(cubemaze completion bash)"
	group.Long = "Print the completion script for a shell. The help of each shell's command tells where to put it."
	cli.MakeGroup(group)
	for _, shell := range group.Commands() {
		shell.Short, shell.Example = "Print the completion script for "+shell.Name(), shell.CommandPath()+" > cubemaze."+shell.Name()
		shell.Args = cli.AtMost(0)
	}
}
