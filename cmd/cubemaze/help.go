package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
)

// The styles take the terminal's own palette, which reads on any background.
var (
	titleStyle   = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Magenta)
	commandStyle = lipgloss.NewStyle().Foreground(lipgloss.Cyan)
	flagStyle    = lipgloss.NewStyle().Foreground(lipgloss.Green)
	commentStyle = lipgloss.NewStyle().Foreground(lipgloss.BrightBlack)
)

// printHelp is the help function of every command.
func printHelp(cmd *cobra.Command, _ []string) {
	const widest = 120
	width := min(cmp.Or(output.Width(cmd.OutOrStdout()), widest), widest)
	w := output.Styled(cmd.OutOrStdout())

	fmt.Fprintln(w, lipgloss.Wrap(strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short)), width, ""))
	printSection(w, "USAGE", usageLines(cmd))
	printSection(w, "EXAMPLES", exampleLines(cmd))
	var commands []definition
	for _, child := range cmd.Commands() {
		if !child.Hidden {
			commands = append(commands, definition{name: child.Use, meaning: child.Short})
		}
	}
	printSection(w, "COMMANDS", definitionLines(commands, commandStyle, width))
	printSection(w, "FLAGS", definitionLines(flagsOf(cmd), flagStyle, width))
}

const sectionIndent = "  "

func printSection(w io.Writer, title string, lines []string) {
	if len(lines) == 0 {
		return
	}
	fmt.Fprintf(w, "\n%s\n", titleStyle.Render(title))
	for _, line := range lines {
		fmt.Fprintln(w, sectionIndent+line)
	}
}

func usageLines(cmd *cobra.Command) []string {
	var lines []string
	if cmd.RunE != nil || !cmd.HasSubCommands() {
		lines = append(lines, cmd.UseLine())
	}
	if cmd.HasSubCommands() {
		lines = append(lines, cmd.CommandPath()+" COMMAND [flags]")
	}
	return lines
}

func exampleLines(cmd *cobra.Command) []string {
	lines := strings.Split(cmd.Example, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "#") {
			lines[i] = commentStyle.Render(line)
		}
	}
	return lines
}

// A definition is a command or a flag, with what it does.
type definition struct {
	name     string
	argument string // what a flag takes, such as FILE
	meaning  string
}

func (d definition) term() string { return strings.TrimSpace(d.name + " " + d.argument) }

// flagsOf describes a command's flags for its help and for the manual page.
func flagsOf(cmd *cobra.Command) []definition {
	var flags []definition
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		argument, meaning := pflag.UnquoteUsage(flag)
		name := "--" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if !slices.Contains([]string{"", "false", "0", "[]"}, flag.DefValue) {
			meaning += " (" + flag.DefValue + ")"
		}
		flags = append(flags, definition{name, argument, meaning})
	})
	return flags
}

// definitionLines sets the terms in one column, and wraps their meanings in a second.
func definitionLines(definitions []definition, termStyle lipgloss.Style, width int) []string {
	const gap, leastRoom = 2, 24
	column := 0
	for _, d := range definitions {
		column = max(column, len(d.term())+gap)
	}
	room := max(width-len(sectionIndent)-column, leastRoom)
	var lines []string
	for _, d := range definitions {
		margin := termStyle.Render(d.term()) + strings.Repeat(" ", column-len(d.term()))
		for line := range strings.SplitSeq(lipgloss.Wrap(d.meaning, room, ""), "\n") {
			lines = append(lines, margin+line)
			margin = strings.Repeat(" ", column)
		}
	}
	return lines
}

// addHelpCommand adds cobra's help command, and makes it refuse a command that does not exist.
func addHelpCommand(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Use = "help [COMMAND]"
	help.Short = "Print the help of a command"
	help.Long = ""
	help.Example = "cubemaze help maze run"
	help.Args = func(_ *cobra.Command, words []string) error {
		if found, rest, _ := root.Find(words); len(rest) > 0 {
			return cli.UnknownCommand(found, rest[0])
		}
		return nil
	}
}
