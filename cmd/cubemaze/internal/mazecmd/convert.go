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

// convertCommand is "maze convert".
type convertCommand struct {
	reading     *maze.Options
	formatNames []string // that --to takes
	formatName  string
	to          destination
	solve       *bool
}

func newConvertCommand() *cobra.Command {
	var c convertCommand
	var about []string
	for _, format := range maze.Outputs() {
		c.formatNames = append(c.formatNames, format.Name)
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
		RunE:              c.run,
	}
	c.reading = AddReadingFlags(cmd)
	cli.AddChoiceFlag(cmd, &c.formatName, "to", "write this `FORMAT`, where the ending of -o does not tell", c.formatNames...)
	cmd.Flags().StringVarP(&c.to.file, "output", "o", "", "write to `FILE`, not to standard output")
	cli.CompleteFlag(cmd, "output", cli.CompleteFiles)
	c.to.files = cli.AddForceFlag(cmd)
	c.solve = cmd.Flags().Bool("solution", false, "draw a shortest path too")
	return cmd
}

func (c *convertCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.chooseFormat(); err != nil {
		return err
	}
	m, err := readMaze(cmd.Context(), args, *c.reading)
	if err != nil {
		return err
	}
	if err := c.to.prepare(cmd, m.name); err != nil {
		return err
	}
	printNotes(cmd, m.name, m.Notes())
	var path maze.Path
	if *c.solve {
		path, err = cli.Interruptible(cmd.Context(), m.ShortestPath)
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
	}
	return c.to.write(cmd, m, path)
}

// chooseFormat takes the format of --to, or else that of the ending of -o.
func (c *convertCommand) chooseFormat() error {
	format, known := maze.OutputFor(c.to.file)
	switch {
	case c.formatName != "":
		format = maze.Outputs()[slices.Index(c.formatNames, c.formatName)]
	case !known:
		return cli.UsageErrorf("give --to %s, or -o with an ending such as .svg", strings.Join(c.formatNames, "|"))
	}
	if *c.solve && !format.DrawsPath {
		return cli.UsageErrorf("--solution has no place in the format %s", format.Name)
	}
	c.to.format = format
	return nil
}

// A destination is a file, or standard output, and the format to write there.
type destination struct {
	file   string
	format maze.Output
	files  *cli.OutputFiles
}

func (d destination) isStandardOutput() bool { return d.file == "" || d.file == "-" }

// prepare checks that the maze may be written there, so that a refusal comes before any long work.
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
