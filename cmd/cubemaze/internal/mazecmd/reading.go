package mazecmd

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// AddReadingFlags adds --format, --start, --finish and --pad.
func AddReadingFlags(cmd *cobra.Command) *maze.Options {
	opts := &maze.Options{}
	var formats []string
	for _, format := range maze.Formats() {
		formats = append(formats, format.Flag())
	}
	cmd.Flags().Var(cli.Optional(&opts.Format, maze.ParseFormat), "format", "read the maze as the format `NAME`, such as block-text, lattice or pixels")
	cli.CompleteFlag(cmd, "format", cli.CompleteWords(formats))
	cmd.Flags().Var(cli.Optional(&opts.Start, parsePoint), "start", "start on the square `X,Y`, counted from 0,0 at the top left")
	cmd.Flags().Var(cli.Optional(&opts.Finish, parsePoint), "finish", "finish on the square `X,Y`")
	cmd.Flags().BoolVar(&opts.Pad, "pad", false, "fill short rows of the maze with floor")
	return opts
}

func parsePoint(text string) (*maze.Point, error) {
	p, err := maze.ParsePoint(text)
	return &p, err
}

// A namedMaze is a maze, and the name by which messages call it.
type namedMaze struct {
	*maze.Maze

	name string
}

// readMaze reads the maze that a command's one optional argument names.
func readMaze(ctx context.Context, args []string, opts maze.Options) (namedMaze, error) {
	var name string
	if len(args) > 0 {
		name = args[0]
		if name == "" {
			return namedMaze{}, cli.UsageErrorf("the name of the maze is empty")
		}
	}
	return cli.Interruptible(ctx, func() (m namedMaze, err error) {
		m.Maze, m.name, err = load.Maze(name, opts)
		return m, err
	})
}

// aboutMazeFile ends the help of the commands that read one maze.
const aboutMazeFile = "FILE is a grid of characters such as maze.dat, a drawing of cells, a micromouse or mms file, a Moving AI map or a PNG. " +
	"Without one it takes maze.dat from the working folder or from beside the program, or else a built-in maze."

// heading returns the line that is printed above a maze.
func (m namedMaze) heading() string {
	heading := fmt.Sprintf("%s, %dx%d", safe.Line(m.name), m.Width(), m.Height())
	if m.name == load.BuiltinMaze {
		return heading
	}
	return heading + ", read as " + string(m.Format())
}

func printNotes(cmd *cobra.Command, name string, notes []string) {
	for _, note := range notes {
		cli.PrintNote(cmd, name, note)
	}
}
