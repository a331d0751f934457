package mazecmd

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

// contestSize is the classic 16x16 cells, and the size of a race's mazes.
var contestSize = size{33, 33}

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
	width, height, err := generate.ParseSize(text)
	return size{width, height}, err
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
	cli.AddChoiceFlag(cmd, &f.algorithm, "algorithm", "take the generator `NAME`", generate.Algorithms()...)
	cmd.Flags().Var(cli.Optional(&f.braid, parseShare), "braid", "open this `SHARE` of the dead ends, from 0 to 1, to make loops")
	cmd.Flags().BoolVar(&f.contest, "contest", false, "close it, and lead from the bottom left to the centre, as a mouse needs")
	return f
}

// options checks the flags. A size past the limit is a failure, and any other mistake is a usage error.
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

// arguments returns the flags that make "maze gen --number" give this maze.
func (f *generatorFlags) arguments() (flags []string) {
	if f.size != contestSize {
		flags = append(flags, "--size", f.size.String())
	}
	if f.algorithm != generate.Algorithms()[0] {
		flags = append(flags, "--algorithm", f.algorithm)
	}
	if f.braid != 0 {
		flags = append(flags, "--braid", strconv.FormatFloat(f.braid, 'g', -1, 64))
	}
	if f.contest {
		flags = append(flags, "--contest")
	}
	return flags
}
