package cli

import "github.com/spf13/cobra"

// NewGroup returns a command that only holds others.
func NewGroup(name, short, example string, commands ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{Use: name, Short: short, Example: example}
	group.AddCommand(commands...)
	MakeGroup(group)
	return group
}

// MakeGroup lets a command that only holds others print its help, and refuse a word that is none of them.
func MakeGroup(group *cobra.Command) {
	group.Run = func(cmd *cobra.Command, _ []string) { _ = cmd.Help() }
	group.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return UnknownCommand(cmd, args[0])
		}
		return nil
	}
}
