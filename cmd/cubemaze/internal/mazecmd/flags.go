package mazecmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// AddReadingFlags adds --start, --finish and --pad.
func AddReadingFlags(cmd *cobra.Command) *maze.Options {
	opts := &maze.Options{}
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
		m.Maze, m.name, err = userfile.ReadMaze(name, opts)
		return m, err
	})
}

// DwarfFlags choose the dwarves, and their pace.
type DwarfFlags struct {
	names       []string // nil unless the user chose
	Mice        []string
	Strict      bool
	spawn, Step time.Duration
}

// addDwarfFlags adds --dwarves, --mouse and --strict.
func addDwarfFlags(cmd *cobra.Command, byDefault string) *DwarfFlags {
	f := &DwarfFlags{spawn: dwarf.DefaultSpawn, Step: dwarf.DefaultStep}
	cmd.Flags().StringSliceVar(&f.names, "dwarves", nil,
		fmt.Sprintf("send the dwarves of these `NAMES` instead of %s of %s", byDefault, strings.Join(dwarf.Names(), ", ")))
	cli.CompleteFlag(cmd, "dwarves", cli.CompleteList(dwarf.Names()))
	cmd.Flags().StringArrayVar(&f.Mice, "mouse", nil,
		"send a `COMMAND` written for the mms simulator, such as \"python3 Main.py\"; may be repeated")
	cli.CompleteFlag(cmd, "mouse", cli.CompleteFiles)
	cmd.Flags().BoolVar(&f.Strict, "strict", false, "stop a wall follower that circles")
	return f
}

// AddPacedDwarfFlags also adds --spawn and --step, for a run that is watched.
func AddPacedDwarfFlags(cmd *cobra.Command) *DwarfFlags {
	f := addDwarfFlags(cmd, "the first four")
	cmd.Flags().Var(cli.WithDefault(&f.spawn, timeFrom(0)), "spawn", "leave this `TIME` between one dwarf's start and the next")
	cmd.Flags().Var(cli.WithDefault(&f.Step, timeFrom(time.Nanosecond)), "step", "take this `TIME` for a step")
	return f
}

func timeFrom(least time.Duration) func(string) (time.Duration, error) {
	return func(text string) (time.Duration, error) {
		d, err := time.ParseDuration(text)
		if err != nil || d < least {
			return 0, errors.New("want a time such as 100ms or 5s")
		}
		return d, nil
	}
}

// Gap returns the ticks between one dwarf's start and the next.
func (f *DwarfFlags) Gap() int { return int(f.spawn.Round(f.Step) / f.Step) }

// Entrants returns the chosen dwarves, then the mice. With neither, it returns the default four.
func (f *DwarfFlags) Entrants() ([]dwarf.Entrant, error) {
	const longestGap = 1 << 24
	switch {
	case f.spawn/f.Step > longestGap:
		return nil, cli.UsageErrorf("--spawn may be at most %d times --step", longestGap)
	case f.names != nil && len(f.names)+len(f.Mice) == 0:
		return nil, cli.UsageErrorf("--dwarves names no dwarf")
	}
	names := f.names
	if len(names)+len(f.Mice) == 0 {
		names = dwarf.DefaultNames()
	}
	dwarves, err := dwarf.Lineup(names, f.Gap())
	if err != nil {
		return nil, cli.UsageError{Err: err}
	}
	mice, err := mms.Lineup(f.Mice, mms.Limits{})
	if err != nil {
		return nil, cli.UsageError{Err: err}
	}
	return append(dwarves, mice...), nil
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
