// Package scriptcmd holds the commands for Rublan scripts: run, check, fmt, methods and compare.
package scriptcmd

import "github.com/spf13/cobra"

// Commands returns the commands, which stand directly below the root.
func Commands() []*cobra.Command {
	return []*cobra.Command{newRunCommand(), newCheckCommand(), newFmtCommand(), newMethodsCommand(), newCompareCommand()}
}
