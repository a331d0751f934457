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
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/load"
)

func newConvertCommand() *cobra.Command {
	var names, about []string
	for _, format := range maze.Outputs() {
		names, about = append(names, format.Name), append(about, fmt.Sprintf("%s is %s.", format.Name, format.About))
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
	cli.AddChoiceFlag(cmd, &name, "to", "write this `FORMAT`, whatever the ending of -o", names...)
	cmd.Flags().StringVarP(&to.file, "output", "o", "", "write to `FILE`, not to standard output")
	cli.CompleteFlag(cmd, "output", cli.CompleteFiles)
	solve := cmd.Flags().Bool("solution", false, "draw a shortest path too")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var known bool
		to.format, known = maze.OutputFor(to.file)
		if name != "" {
			to.format, known = maze.Outputs()[slices.Index(names, name)], true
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
	if err := to.check(cmd); err != nil {
		return err
	}
	m, err := readMaze(cmd.Context(), args, opts)
	if err != nil {
		return err
	}
	if userfile.Same(to.file, m.name) {
		return fmt.Errorf("%s: the output would replace the maze that it is made from; give -o another name", to.file)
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
}

func (d destination) isStandardOutput() bool { return d.file == "" || d.file == "-" }

// check refuses, before any long work, what is sure to be refused after it.
func (d destination) check(cmd *cobra.Command) error {
	switch {
	case !d.isStandardOutput():
		return load.MazeKind(d.format).Guard(d.file)
	case d.format.Name == "png" && output.IsTerminal(cmd.OutOrStdout()):
		return cli.UsageErrorf("a PNG is not for a terminal: give -o FILE")
	}
	return nil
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
	return load.WriteKind(cmd.Context(), d.file, load.MazeKind(d.format), fill)
}
