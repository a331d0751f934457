package main

import (
	"context"
	"io"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/coursecmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cubecmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/mazecmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puppetcmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/screencmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/timescmd"
)

// version is set by the linker in a release build.
var version string

func init() {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows opens the screen
}

// newRootCommand returns the screen command with all others below it, in the order in which help lists them.
func newRootCommand(out io.Writer) *cobra.Command {
	root := screencmd.Command()
	root.Version = buildVersion()
	root.SilenceErrors = true // main prints them
	root.SilenceUsage = true
	root.SetOut(out)
	root.SetHelpFunc(printHelp)
	root.AddCommand(scriptcmd.Commands()...)
	root.AddCommand(cubecmd.Command(), puppetcmd.Command(), mazecmd.Command(), coursecmd.Command(), timescmd.Command(), newManCommand())
	addCompletionCommand(root)
	addHelpCommand(root)
	forEachCommand(root, func(cmd *cobra.Command) { cmd.Flags().SortFlags = false })
	return root
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "unknown"
}

// addCompletionCommand adds cobra's completion command, and gives it examples like every other command.
func addCompletionCommand(root *cobra.Command) {
	// Few words of a command line are files, so the shell offers them only where a command says so.
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.InitDefaultCompletionCmd()
	group, _, _ := root.Find([]string{"completion"})
	group.Short = "Print the completion script for a shell"
	group.Long = "Print the completion script for a shell. The help of each shell's command tells where to put it."
	group.Example = "source <(cubemaze completion bash)"
	cli.MakeGroup(group)
	for _, shell := range group.Commands() {
		shell.Short = "Print the completion script for " + shell.Name()
		shell.Example = shell.CommandPath() + " > cubemaze." + shell.Name()
		shell.Args = cli.AtMost(0)
	}
}

// execute runs the command that the arguments name. What fails before a command starts is a [cli.UsageError].
func execute(ctx context.Context, root *cobra.Command) (err error) {
	defer cli.RecoverInto(&err)

	started := false
	forEachCommand(root, func(cmd *cobra.Command) {
		run := cmd.RunE
		if run == nil {
			return
		}
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			started = true
			if runtime.GOOS == "windows" {
				args = expandPatterns(args)
				if err := cmd.ValidateArgs(args); err != nil { // there may be too many now
					return err
				}
			}
			return run(cmd, args)
		}
	})
	err = root.ExecuteContext(ctx)
	if err != nil && !started {
		return cli.UsageError{Err: err}
	}
	return err
}

// expandPatterns expands * and ?, which Windows shells leave to programs. A word that matches no file stays, since it may be moves.
func expandPatterns(args []string) []string {
	var expanded []string
	for _, arg := range args {
		names, _ := filepath.Glob(strings.ReplaceAll(arg, "[", "[[]")) // with brackets escaped, every pattern is valid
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
