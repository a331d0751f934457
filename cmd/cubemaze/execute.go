package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"charm.land/fang/v2"
	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
)

// version is set by the linker in a release build.
var version string

// execute runs the command that the arguments name. What fails before a command starts is a [cli.UsageError].
func execute(ctx context.Context, root *cobra.Command) (err error) {
	defer cli.RecoverInto(&err)

	// Before it prints help or an error, fang asks the terminal for its colours, and waits seconds if no answer
	// comes. It asks only if standard output is one, so that is hidden until fang wants our colours or a command starts.
	stdout := os.Stdout
	os.Stdout = nil
	defer func() { os.Stdout = stdout }()
	colors := func(lipgloss.LightDarkFunc) fang.ColorScheme {
		os.Stdout = stdout
		return helpColors()
	}
	cobra.MousetrapHelpText = "" // a double click on Windows opens the screen
	width := output.Width(root.OutOrStdout())
	forEachCommand(root, func(cmd *cobra.Command) {
		fitHelp(cmd, width)
		if run := cmd.RunE; run != nil {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				os.Stdout = stdout
				if runtime.GOOS == "windows" {
					args = expandPatterns(args)
				}
				err = cmd.ValidateArgs(args)
				if err == nil {
					err = run(cmd, args)
				}
				return nil
			}
		}
	})
	wrong := fang.Execute(ctx, root,
		fang.WithVersion(buildVersion()),
		fang.WithColorSchemeFunc(colors),
		fang.WithErrorHandler(func(io.Writer, fang.Styles, error) {}), // main prints errors, unstyled
		fang.WithoutManpage(),                                         // its page has neither the examples nor what a flag takes
	)
	if wrong != nil {
		return cli.UsageError{Err: wrong}
	}
	return err
}

// expandPatterns does what Windows shells leave to programs. A word that matches no file stays, as moves must.
func expandPatterns(args []string) (expanded []string) {
	for _, arg := range args {
		names, _ := filepath.Glob(strings.ReplaceAll(arg, "[", "[[]")) // so escaped, every pattern is sound
		if len(names) == 0 || !strings.ContainsAny(arg, "*?") {
			names = []string{arg}
		}
		expanded = append(expanded, names...)
	}
	return expanded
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
