package mazecmd

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/maze"
)

func newConvertCommand() *cobra.Command {
	var names, about []string
	for _, format := range maze.Outputs() {
		names = append(names, format.Name)
		about = append(about, fmt.Sprintf("%s is %s.", format.Name, format.About))
	}
	cmd := &cobra.Command{
		Use:   "convert [FILE]",
		Short: "Write a maze for mms, as a picture or for print",
		Long:  "Write a maze in another format. " + strings.Join(about, " ") + "\n\n" + aboutMazeFile,
		Example: `cubemaze maze convert -o maze.svg --solution
cubemaze maze gen --algorithm micromouse > contest.dat
cubemaze maze convert contest.dat --to num`,
		Args:              cli.AtMost(1),
		ValidArgsFunction: cli.FirstOnly(cli.CompleteFiles),
	}
	var name string
	var to destination
	opts := AddReadingFlags(cmd)
	cli.AddChoiceFlag(cmd, &name, "to", "write this `FORMAT`, where the ending of -o does not tell", names...)
	cmd.Flags().StringVarP(&to.file, "output", "o", "", "write to `FILE`, not to standard output")
	cli.CompleteFlag(cmd, "output", cli.CompleteFiles)
	to.files = cli.AddForceFlag(cmd)
	solve := cmd.Flags().Bool("solution", false, "draw a shortest path too")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var known bool
		to.format, known = maze.OutputFor(to.file)
		if name != "" {
			to.format = maze.Outputs()[slices.Index(names, name)]
			known = true
		}
		switch {
		case !known:
			return cli.UsageErrorf("give --to %s, or -o with an ending such as .svg", strings.Join(names, "|"))
		case *solve && !to.format.DrawsPath:
			return cli.UsageErrorf("--solution has no place in the format %s", to.format.Name)
		}
		return convert(cmd, args, *opts, to, *solve)
	}
	return cmd
}

func convert(cmd *cobra.Command, args []string, opts maze.Options, to destination, solve bool) error {
	m, err := readMaze(cmd.Context(), args, opts)
	if err != nil {
		return err
	}
	if err := to.prepare(cmd, m.name); err != nil {
		return err
	}
	printNotes(cmd, m.name, m.Notes())
	var path maze.Path
	if solve {
		path, err = cli.Interruptible(cmd.Context(), m.ShortestPath)
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
	}
	return to.write(cmd, m, path)
}

// A destination is a file, or standard output, and the format to write there.
type destination struct {
	file   string
	format maze.Output
	files  *cli.OutputFiles
}

func (d destination) isStandardOutput() bool { return d.file == "" || d.file == "-" }

// prepare refuses, before any long work, what is sure to be refused after it.
func (d destination) prepare(cmd *cobra.Command, inputs ...string) error {
	if d.isStandardOutput() {
		if d.format.Name == "png" && output.IsTerminal(cmd.OutOrStdout()) {
			return cli.UsageErrorf("a PNG is not for a terminal: give -o FILE")
		}
		return nil
	}
	endings := d.format.Endings
	isPicture := d.format.Name == "png" || d.format.Name == "svg"
	if !isPicture && !slices.Contains(endings, ".txt") {
		endings = append(slices.Clip(endings), ".txt")
	}
	if err := cli.CheckEnding(d.file, "a maze in the format "+d.format.Name, endings...); err != nil {
		return err
	}
	return d.files.Prepare(d.file, inputs...)
}

func (d destination) write(cmd *cobra.Command, m namedMaze, path maze.Path) error {
	notes, err := d.format.Check(m.Maze)
	if err != nil {
		return fmt.Errorf("%s: %w", m.name, err)
	}
	printNotes(cmd, cmp.Or(d.file, m.name), notes)
	fill := func(w io.Writer) error { return d.format.Write(w, m.Maze, path) }
	if d.isStandardOutput() {
		return fill(cmd.OutOrStdout())
	}
	return d.files.Write(d.file, fill)
}
