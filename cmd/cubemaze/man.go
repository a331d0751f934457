package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
)

const manEnd = `.SH EXIT STATUS
0 when done, 1 when input is refused or a job fails, 2 for wrong usage.
After SIGINT, SIGTERM, SIGHUP or SIGQUIT it cleans up and dies of that signal.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Show letters instead of colours.
.TP
.BR VISUAL ", " EDITOR
The editor that the screen hands a script to.
.SH FILES
.TP
.I maze.dat
The maze when no FILE names one, from the working folder or else from beside the program.
.TP
.I scripts/default.txt
The script that the screen opens when no FILE names one.
.TP
.I ~/.cache/cubemaze
The optimal Puppet solver's table. It may be deleted.
.TP
.I ~/.local/state/cubemaze
What the screen remembers: settings, a painted cube, drill times and rescued text. XDG_STATE_HOME moves it.
`

func newManCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "man",
		Short:   "Print the manual page",
		Example: "cubemaze man > cubemaze.1",
		Args:    cli.AtMost(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			printManPage(cmd.OutOrStdout(), newRootCommand(io.Discard)) // cobra has added hidden commands to the running one
			return nil
		},
	}
}

func printManPage(w io.Writer, root *cobra.Command) {
	fmt.Fprintf(w, ".TH CUBEMAZE 1 \"\" \"cubemaze %s\"\n.nh\n.ad l\n", buildVersion())
	fmt.Fprintf(w, ".SH NAME\ncubemaze \\- %s\n", roff(root.Short))
	fmt.Fprintf(w, ".SH SYNOPSIS\n%s [FLAGS]\n.br\ncubemaze COMMAND [ARG...] [FLAGS]\n.SH DESCRIPTION\n", roff(root.Use))
	printManEntry(w, root)
	fmt.Fprintln(w, ".SH COMMANDS")
	forEachCommand(root, func(cmd *cobra.Command) {
		if !cmd.HasSubCommands() {
			fmt.Fprintf(w, ".SS %s %s\n", cmd.Parent().CommandPath(), roff(cmd.Use))
			printManEntry(w, cmd)
		}
	})
	fmt.Fprint(w, manEnd)
}

func printManEntry(w io.Writer, cmd *cobra.Command) {
	for paragraph := range strings.SplitSeq(cmp.Or(cmd.Long, cmd.Short+"."), "\n\n") {
		fmt.Fprintf(w, ".PP\n%s\n", roff(paragraph))
	}
	for _, flag := range flagsOf(cmd) {
		fmt.Fprintf(w, ".TP\n.BI \"%s \" \"%s\"\n%s\n", roff(flag.name), flag.argument, roff(flag.meaning))
	}
	fmt.Fprintf(w, ".PP\n.RS\n.nf\n%s\n.fi\n.RE\n", roff(cmd.Example))
}

// roff escapes text so that it shows, and can be copied, as it is.
var roff = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "\n.", "\n\\&.").Replace
