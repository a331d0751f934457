package scriptcmd

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

func newFmtCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fmt SCRIPT|FOLDER...",
		Short: "Indent a script",
		Long:  "Print a script indented by two spaces a level. This never changes what it does. A script whose blocks do not match is refused. " + aboutFolder,
		Example: `cubemaze methods beginner > mine.rub
cubemaze fmt mine.rub
# Rewrite the file, keeping its encoding and line ends
cubemaze fmt -w mine.rub
# List the scripts in this folder that are not indented
cubemaze fmt --check .`,
		Args:              needsScript,
		ValidArgsFunction: CompleteScripts(),
	}
	write := cmd.Flags().BoolP("write", "w", false, "rewrite each file instead of printing it")
	check := cmd.Flags().Bool("check", false, "only list the scripts that are not indented, and fail if there are any")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		if err := cli.OnlyOne(cmd, "write", "check"); err != nil {
			return err
		}
		format := printFormatted
		if *check {
			format = listUnformatted
		}
		if *write {
			format = rewriteFormatted
			if slices.Contains(names, userfile.Stdin) {
				return cli.UsageErrorf("-w cannot rewrite standard input")
			}
		}
		scripts, err := expandFolders(cmd, names, load.CubeScript, load.DwarfScript)
		if err != nil {
			return err
		}
		return cli.ForEachFile(cmd, namesOf(scripts), func(name string) error { return format(cmd, name) })
	}
	return cmd
}

func formatted(source rublan.Source) (string, error) {
	if err := rublan.Parse(source).Err(); err != nil {
		return "", err
	}
	text := editing.Format(source.Text)
	if len(text) > rublan.MaxScriptSize {
		return "", fmt.Errorf("%s: indented, the script would pass the limit of %d MiB", source.Name, rublan.MaxScriptSize>>20)
	}
	return text, nil
}

func printFormatted(cmd *cobra.Command, name string) error {
	source, err := read(cmd.Context(), name)
	if err != nil {
		return err
	}
	text, err := formatted(source)
	// A file or a pipe gets the script as it is, or it would no longer print the same.
	if output.IsTerminal(cmd.OutOrStdout()) {
		text = safe.Lines(text)
	}
	fmt.Fprint(cmd.OutOrStdout(), text)
	return err
}

func listUnformatted(cmd *cobra.Command, name string) error {
	source, err := read(cmd.Context(), name)
	if err != nil {
		return err
	}
	text, err := formatted(source)
	if err != nil || text == source.Text {
		return err
	}
	fmt.Fprintln(cmd.OutOrStdout(), safe.Line(userfile.DisplayName(name)))
	return cli.ErrReported
}

func rewriteFormatted(cmd *cobra.Command, name string) error {
	file, err := userfile.Read(name, rublan.MaxScriptSize)
	if _, builtIn := methods.Find(name); builtIn && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is built in, so there is no file to rewrite", name)
	}
	if err != nil {
		return err
	}
	if err := load.CheckScript(name, file.Text); err != nil {
		return err
	}
	text, err := formatted(rublan.Source{Name: name, Text: file.Text})
	if err != nil || text == file.Text {
		return err
	}
	// Any text can be indented, so a note would be rewritten too.
	if kind := load.ClassifyText(name, file.Text); !kind.IsScript() {
		return &load.KindError{Name: name, Kind: kind, Wanted: "a script"}
	}
	_, err = file.Save(cmd.Context(), name, text)
	return err
}
