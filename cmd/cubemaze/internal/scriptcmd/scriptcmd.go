// Package scriptcmd holds the commands for Rublan scripts: run, check, fmt, methods and compare, each in a file of its name.
//
// It also lends the other commands what they need of scripts: [CompileToRun] loads one and prints its warnings,
// and flags.go has --use, --max-steps and the completion of scripts' names.
package scriptcmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
)

// Commands returns the commands, which stand directly below the root.
func Commands() []*cobra.Command {
	return []*cobra.Command{newRunCommand(), newCheckCommand(), newFmtCommand(), newMethodsCommand(), newCompareCommand()}
}

// read reads a file, standard input or a built-in script.
func read(ctx context.Context, name string) (rublan.Source, error) {
	return cli.Interruptible(ctx, func() (rublan.Source, error) { return load.Script(name) })
}

// compile compiles a file or a built-in for a run that starts at entry, or at main if that is empty, with some arguments.
func compile(ctx context.Context, name string, puzzle cube.Puzzle, entry string, args ...string) (*rublan.Program, rublan.Diagnostics, error) {
	source, err := read(ctx, name)
	if err != nil {
		return nil, nil, err
	}
	if method, ok := methods.Find(source.Name); ok && method.Puzzle == cube.Puppet && puzzle.Kind != cube.Puppet {
		return nil, nil, fmt.Errorf("%s solves the Puppet Cube: add --puzzle puppet", name)
	}
	options := load.ScriptOptions(puzzle)
	options.Entry = entry
	options.Args = args
	analysis := editing.Analyze(source, options)
	return analysis.Program, analysis.Diagnostics, analysis.Diagnostics.Err()
}

// CompileToRun is compile for a command that runs the script. It prints the warnings.
func CompileToRun(cmd *cobra.Command, name string, puzzle cube.Puzzle, entry string, args ...string) (*rublan.Program, error) {
	program, diagnostics, err := compile(cmd.Context(), name, puzzle, entry, args...)
	if err != nil {
		return nil, err
	}
	if program.World() != nil {
		refusal := rublan.NewMachine(program).Start(cube.Solved(), entry)
		return nil, errors.Join(refusal, errors.New("'cubemaze maze run --dwarves SCRIPT' walks a dwarf's script"))
	}
	for _, warning := range diagnostics {
		cli.PrintError(cmd, warning)
	}
	return program, nil
}

func needsScript(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return cli.UsageErrorf("give a SCRIPT: a path, or one of those that 'cubemaze methods' lists")
	}
	return nil
}
