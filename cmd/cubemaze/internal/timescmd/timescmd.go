// Package timescmd holds "cubemaze times" and the commands below it. They are the only ones that read the files which
// the screen keeps. Package [times] has the formats and the figures.
package timescmd

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Command returns "times" with the commands below it.
func Command() *cobra.Command {
	cmd := newFiguresCommand()
	cmd.AddCommand(newImportCommand(), newExportCommand())
	cmd.PersistentPreRun = collectGarbageEarly
	return cmd
}

// collectGarbageEarly halves the memory for a long history, beside which Go would let as much garbage pile up.
func collectGarbageEarly(*cobra.Command, []string) {
	const earlyPercent = 10
	debug.SetGCPercent(earlyPercent)
}

func userFile() (times.File, error) {
	folder, err := tui.UserFolder()
	return times.File(filepath.Join(folder, times.FileName)), err
}

// readKept returns the user's attempts. Damage to the file is an error only if it leaves none.
func readKept(cmd *cobra.Command, wanted func(times.Subject) bool) ([]times.Attempt, error) {
	file, err := userFile()
	if err != nil {
		return nil, err
	}
	attempts, err := file.Read(wanted)
	if err != nil && len(attempts) > 0 {
		cli.PrintError(cmd, err)
		return attempts, nil
	}
	return attempts, err
}

func newImportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE",
		Short: "Add your solves from csTimer or Twisty Timer",
		Long: "Add the whole solves in csTimer's export (JSON or CSV) or in Twisty Timer's, with their dates and penalties. " +
			"It adds all of the file or nothing, and none that you have already. Sessions of other puzzles are left out, and named.",
		Example:           "cubemaze times export > solves.csv\ncubemaze times import solves.csv",
		Args:              cli.AtMost(1),
		ValidArgsFunction: cli.FirstOnly(cli.CompleteFiles),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cli.UsageErrorf("name the FILE that the timer has exported")
			}
			file, err := userFile()
			if err != nil {
				return err
			}
			sessions, err := cli.Interruptible(cmd.Context(), func() ([]times.Session, error) { return readExport(args[0]) })
			if err != nil {
				return err
			}
			report, err := file.Import(sessions)
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), safe.Lines(report.String()))
			return nil
		},
	}
}

func readExport(name string) ([]times.Session, error) {
	export, err := userfile.Read(name, times.MaxExportSize)
	if err != nil {
		return nil, err
	}
	sessions, err := times.ReadExport(userfile.DisplayName(name), export.Text, time.Local)
	if err != nil {
		return nil, cmp.Or(load.CheckExport(name, export.Text), err)
	}
	return sessions, nil
}

func newExportCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "export",
		Short:   "Print your whole solves as csTimer's CSV",
		Long:    "Print your whole solves as csTimer's CSV, which it reads with \"Import session(s) from other timers\".",
		Example: "cubemaze times export > solves.csv",
		Args:    cli.AtMost(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			attempts, err := readKept(cmd, times.Subject.IsWholeSolve)
			if err != nil {
				return err
			}
			return times.WriteCSTimer(cmd.OutOrStdout(), attempts, time.Local)
		},
	}
}
