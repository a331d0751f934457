package main

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/fang/v2"
	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
)

// helpColors takes the terminal's own palette, which reads on any background.
func helpColors() fang.ColorScheme {
	plain := lipgloss.NoColor{}
	return fang.ColorScheme{
		Base: plain, Description: plain, Codeblock: plain, Argument: plain, DimmedArgument: plain,
		FlagDefault: plain, Help: plain, Dash: plain,
		Title: lipgloss.Magenta, Program: plain, Command: lipgloss.Cyan, Flag: lipgloss.Green,
		QuotedString: plain, Comment: lipgloss.BrightBlack,
	}
}

// fitHelp does what fang leaves undone. It takes the back quotes out of the descriptions of a command's flags,
// and wraps those and its commands' summaries to a terminal's width, unless that is 0.
func fitHelp(cmd *cobra.Command, width int) {
	const margins, leastRoom = 6, 24
	names := len("-v --version")
	for _, child := range cmd.Commands() {
		names = max(names, len(child.Use+" [--flags]"))
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = max(names, len("-x --"+flag.Name)) })
	wrap := func(text, after string) string {
		if width == 0 {
			return text
		}
		return lipgloss.Wrap(text, max(width-margins-names-len(after), leastRoom), "")
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		flag.Usage = wrap(strings.ReplaceAll(flag.Usage, "`", ""), shownDefault(flag))
	})
	for _, child := range cmd.Commands() {
		child.Long, child.Short = cmp.Or(child.Long, child.Short), wrap(child.Short, "")
	}
}

// shownDefault returns what fang puts after a flag's description.
func shownDefault(flag *pflag.Flag) string {
	if slices.Contains([]string{"", "false", "0", "[]"}, flag.DefValue) {
		return ""
	}
	return " (" + flag.DefValue + ")"
}

// addHelpCommand adds cobra's own, and makes it refuse a command that does not exist.
func addHelpCommand(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Use, help.Short, help.Long, help.Example = "help [COMMAND]", "Print the help of a command", "", "cubemaze help maze run"
	help.Args = func(_ *cobra.Command, words []string) error {
		if found, rest, _ := root.Find(words); len(rest) > 0 {
			return cli.UnknownCommand(found, rest[0])
		}
		return nil
	}
}
