package main

import (
	"context"
	"io"
	"os"
	"runtime/debug"

	"charm.land/fang/v2"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
)

// version is set by the linker in a release build.
var version string

// execute runs the command that the arguments name. What fails before a command starts is a usageError.
func execute(ctx context.Context, root *cobra.Command) (err error) {
	defer cli.RecoverInto(&err)

	// Fang asks the terminal for its colours before it prints help or an error, and waits seconds if no answer
	// comes. It cannot ask without standard input, so that is put back only for a command, whose error fang never sees.
	stdin := os.Stdin
	os.Stdin = nil
	root.SetIn(stdin)
	width := output.Width(root.OutOrStdout())
	forEachCommand(root, func(cmd *cobra.Command) {
		fitHelp(cmd, width)
		if run := cmd.RunE; run != nil {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				os.Stdin = stdin
				err = run(cmd, args)
				return nil
			}
		}
	})
	wrong := fang.Execute(ctx, root,
		fang.WithVersion(buildVersion()),
		fang.WithColorSchemeFunc(helpColors),
		fang.WithErrorHandler(func(io.Writer, fang.Styles, error) {}), // main prints errors, unstyled
		fang.WithoutManpage(),                                         // its page has neither the examples nor what a flag takes
	)
	if wrong != nil {
		return cli.UsageError{Err: wrong}
	}
	return err
}

func forEachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, child := range cmd.Commands() {
		forEachCommand(child, visit)
	}
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
