package puzzles

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/batch"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// longestSolution is the highest --max-length, and more than any solver takes.
const longestSolution = 1000

// SolveFunc solves one cube. Several threads may call it at once.
type SolveFunc func(context.Context, cube.Cube) (cube.Sequence, error)

// ListFunc finds several solutions of one cube. If it fails on the way, it returns those that it has.
type ListFunc func(context.Context, cube.Cube) ([]cube.Sequence, error)

// SolveCommand is what "cube solve" and "puppet solve" have in common.
type SolveCommand struct {
	Start     *StartFlags
	batch     string
	threads   *int
	MaxLength int
}

// NewSolveCommand adds the flags for the start, --batch, --threads and --max-length.
func NewSolveCommand(cmd *cobra.Command, puzzle *Flags, maxLengthUsage string) *SolveCommand {
	s := &SolveCommand{Start: AddStartFlags(cmd, puzzle), MaxLength: longestSolution}
	cmd.Flags().StringVar(&s.batch, "batch", "", "answer each line of `FILE`, a state or a scramble; - is standard input")
	cli.CompleteFlag(cmd, "batch", cli.CompleteFiles)
	s.threads = cli.AddThreadsFlag(cmd)
	cmd.Flags().Var(cli.Optional(&s.MaxLength, cli.WholeNumber(0, longestSolution)), "max-length", maxLengthUsage)
	return s
}

// Run prints the solution of the cube after args, or of each line of the batch.
func (s *SolveCommand) Run(cmd *cobra.Command, args []string, solve SolveFunc) error {
	return s.List(cmd, args, "", func(ctx context.Context, c cube.Cube) ([]cube.Sequence, error) {
		solution, err := solve(ctx, c)
		if err != nil {
			return nil, err
		}
		return []cube.Sequence{solution}, nil
	})
}

// List is like Run for several solutions, one a line. In a batch, the separator is printed after those of each cube.
func (s *SolveCommand) List(cmd *cobra.Command, args []string, separator string, solve ListFunc) error {
	if cmd.Flags().Changed("batch") {
		if s.Start.Given() || len(args) > 0 {
			return cli.UsageErrorf("--batch takes its cubes from the file: give no ALG, --scramble, --state or --random")
		}
		return s.answerBatch(cmd, separator, solve)
	}
	p, _, err := s.Start.PositionAfter(args)
	if err != nil {
		return err
	}
	solutions, err := solve(cmd.Context(), p.Cube)
	for _, solution := range solutions {
		fmt.Fprintln(cmd.OutOrStdout(), solution)
	}
	return err
}

// A batchAnswer is a line of a batch file with its solutions, or an error.
type batchAnswer struct {
	line      batch.Line
	note      string
	solutions []cube.Sequence
	err       error
}

// answerBatch prints a line for each line of the file: its solution, or "error:" and the cause.
func (s *SolveCommand) answerBatch(cmd *cobra.Command, separator string, solve ListFunc) error {
	ctx := cmd.Context()
	file, err := cli.Interruptible(ctx, func() (*userfile.Stream, error) { return userfile.Open(s.batch) })
	if err != nil {
		return err
	}
	defer file.Close()

	puzzle := s.Start.Puzzle()
	answer := func(line batch.Line) batchAnswer {
		state, err := line.Cube(puzzle)
		if err != nil {
			return batchAnswer{line: line, note: state.Note, err: err}
		}
		solutions, err := solve(ctx, state.Cube)
		return batchAnswer{line: line, note: state.Note, solutions: solutions, err: err}
	}

	out := cmd.OutOrStdout()
	bar := output.NewProgress(cmd.ErrOrStderr(), "Solving")
	defer bar.Clear()
	needsBar := !output.IsTerminal(out) // on a terminal the answers themselves show the progress
	bytesRead := 0
	var status error
	emit := func(a batchAnswer) {
		if a.note != "" {
			bar.Clear()
			cli.PrintNote(cmd, linePlace(s.batch, a.line), a.note)
		}
		for _, solution := range a.solutions {
			fmt.Fprintln(out, solution)
		}
		if a.err != nil {
			status = cli.ErrReported
			bar.Clear()
			located := batchError(s.batch, a.line, a.err)
			fmt.Fprintln(out, "error:", safe.Line(located.Cause.Error()))
			cli.PrintError(cmd, located)
		}
		if separator != "" {
			fmt.Fprint(out, separator)
		}
		bytesRead += len(a.line.Text) + 1
		if needsBar {
			bar.Set(bytesRead, int(file.Size()))
		}
	}
	err = cli.InOrder(ctx, *s.threads, batch.Lines(file), answer, emit)
	return errors.Join(err, status)
}

// WatchTable shows the building of a solver's table as a bar on standard error, until finish is called.
func WatchTable(cmd *cobra.Command) (observer tablestore.Observer, finish func()) {
	bar := output.NewProgress(cmd.ErrOrStderr(), "Building the table")
	note := func(note error) {
		bar.Clear()
		cli.PrintError(cmd, note)
	}
	return tablestore.Observer{Progress: bar.Set, Note: note}, bar.Clear
}
