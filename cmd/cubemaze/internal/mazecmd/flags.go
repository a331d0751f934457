package mazecmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/load"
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

// namedMaze is a maze with words for where it came from.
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

// generatorFlags describe a maze to generate.
type generatorFlags struct {
	size      size
	algorithm string
	braid     float64
	contest   bool
}

type size struct{ width, height int }

func (s size) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

func parseSize(text string) (size, error) {
	left, right, _ := strings.Cut(strings.ToLower(text), "x")
	width, errWidth := strconv.Atoi(left)
	height, errHeight := strconv.Atoi(right)
	if errWidth != nil || errHeight != nil {
		return size{}, errors.New("want a width and a height, such as 41x21")
	}
	return size{width, height}, nil
}

func parseShare(text string) (float64, error) {
	if share, err := strconv.ParseFloat(text, 64); err == nil && share >= 0 && share <= 1 {
		return share, nil
	}
	return 0, errors.New("want a number from 0 to 1, such as 0.25")
}

// addGeneratorFlags adds --size, --algorithm, --braid and --contest.
func addGeneratorFlags(cmd *cobra.Command, byDefault size) *generatorFlags {
	f := &generatorFlags{size: byDefault, algorithm: generate.Algorithms()[0]}
	cmd.Flags().Var(cli.WithDefault(&f.size, parseSize), "size", "make it `WxH` squares, both odd")
	cli.AddChoiceFlag(cmd, &f.algorithm, "algorithm", "take the generator `NAME`", append(generate.Algorithms(), generate.Micromouse)...)
	cmd.Flags().Var(cli.Optional(&f.braid, parseShare), "braid", "open this `SHARE` of the dead ends, from 0 to 1, to make loops")
	cmd.Flags().BoolVar(&f.contest, "contest", false, "close it, and lead from the bottom left to the centre, as a mouse needs")
	return f
}

// options tells a job that is past the limit from flags that are simply wrong.
func (f *generatorFlags) options() (generate.Options, error) {
	opts := generate.Options{Width: f.size.width, Height: f.size.height, Algorithm: f.algorithm, Braid: f.braid, Contest: f.contest}
	if err := maze.CheckSize(max(opts.Width, 1), max(opts.Height, 1)); err != nil {
		return opts, err
	}
	err := opts.Check()
	if err != nil && !errors.Is(err, generate.ErrLimit) {
		err = cli.UsageError{Err: err}
	}
	return opts, err
}
