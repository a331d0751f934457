package scriptcmd

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/load"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check SCRIPT|FOLDER...",
		Short: "List a script's errors and warnings",
		Long:  "List every error and warning without running the script. It is silent when all is well, and fails only for errors. " + aboutFolder,
		Example: `cubemaze methods beginner > mine.rub
cubemaze check mine.rub`,
		Args:              needsScript,
		ValidArgsFunction: CompleteScripts(),
	}
	flags := puzzles.AddFlags(cmd)
	entry := addMacroFlag(cmd)
	asJSON := cli.AddJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		scripts, err := expandFolders(cmd, names, load.CubeScript, load.DwarfScript)
		if err != nil {
			return err
		}
		scripts = withoutLibraries(cmd, scripts)
		result := checkJSON{Messages: []messageJSON{}}
		status := cli.ForEachFile(cmd, namesOf(scripts), func(name string) error {
			_, diagnostics, err := compile(cmd.Context(), name, flags.PuzzleForScript(), *entry)
			for _, d := range diagnostics {
				if *asJSON {
					result.Messages = append(result.Messages, messageJSON{d.File, d.Line, d.Column, d.Warning, d.Reason})
				} else {
					cli.PrintError(cmd, d)
				}
			}
			if diagnostics.Err() != nil {
				return cli.ErrReported
			}
			if err != nil && *asJSON { // a file that cannot be read has no line to point to
				result.Messages = append(result.Messages, messageJSON{File: userfile.DisplayName(name), Text: err.Error()})
			}
			return err
		})
		if *asJSON {
			return cmp.Or(output.JSON(cmd.OutOrStdout(), result), status)
		}
		return status
	}
	return cmd
}

type checkJSON struct {
	Messages []messageJSON `json:"messages"`
}

type messageJSON struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Warning bool   `json:"warning"`
	Text    string `json:"text"`
}
