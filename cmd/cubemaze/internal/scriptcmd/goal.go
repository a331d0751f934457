package scriptcmd

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/load"
)

// GoalFlags are a command's flags that take a goal, and --use, which gives them a script's goals.
type GoalFlags struct {
	// Use names the script, or is empty.
	Use string

	cmd   *cobra.Command
	names goal.Names
	read  bool
}

// AddUseFlag adds --use.
func AddUseFlag(cmd *cobra.Command) *GoalFlags {
	f := &GoalFlags{cmd: cmd}
	cmd.Flags().StringVar(&f.Use, "use", "", "know the goals that `SCRIPT` defines")
	cli.CompleteFlag(cmd, "use", cli.CompleteFiles)
	return f
}

// Add adds a flag that takes a goal.
func (f *GoalFlags) Add(name, byDefault, usage string) {
	f.cmd.Flags().String(name, byDefault, usage)
	cli.CompleteFlag(f.cmd, name, cli.CompleteWords(slices.DeleteFunc(goal.Words(), func(word string) bool { return goal.CheckName(word) != nil })))
}

// Goal returns the goal of a flag.
func (f *GoalFlags) Goal(name string) (*goal.Goal, error) {
	if err := f.readNames(); err != nil {
		return nil, err
	}
	return puzzles.ParseFlag(name, f.cmd.Flag(name).Value.String(), func(text string) (*goal.Goal, error) { return goal.Parse(text, f.names) })
}

// readNames reads the script of --use, but only once, since it may be standard input.
func (f *GoalFlags) readNames() error {
	if f.Use == "" || f.read {
		return nil
	}
	source, err := read(f.cmd.Context(), f.Use)
	if err != nil {
		return err
	}
	names, diagnostics := rublan.Goals(source, rublan.Options{Load: load.Used})
	if err := diagnostics.Err(); err != nil {
		return err
	}
	for _, warning := range diagnostics {
		cli.PrintError(f.cmd, warning)
	}
	f.names = names
	f.read = true
	return nil
}
