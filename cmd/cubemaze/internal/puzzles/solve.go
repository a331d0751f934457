package puzzles

import (
	"context"
	"errors"
	"fmt"
	"io"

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

// Solution is an answer of a solve command.
type Solution struct {
	Moves cube.Sequence
	// Optimal is set if it is proved that none is shorter.
	Optimal bool
}

type solutionJSON struct {
	Moves   string `json:"moves"`
	Length  int    `json:"length"`
	Optimal bool   `json:"optimal"`
}

type errorJSON struct {
	Error string `json:"error"`
}

// SolveFunc solves one cube. Several threads may call it at once.
type SolveFunc func(context.Context, cube.State) (Solution, error)

// ListFunc finds several solutions of one cube. If it fails on the way, it returns those that it has.
type ListFunc func(context.Context, cube.State) ([]Solution, error)

// SolveCommand is what "cube solve" and "puppet solve" have in common.
type SolveCommand struct {
	Start     *StartFlags
	batch     string
	threads   *int
	MaxLength int
	// AsJSON is --json, if the command has it.
	AsJSON *bool
}

// NewSolveCommand adds the flags for the start, --batch, --threads and --max-length.
func NewSolveCommand(cmd *cobra.Command, puzzle *Flags, maxLengthUsage string) *SolveCommand {
	s := &SolveCommand{Start: AddStartFlags(cmd, puzzle), MaxLength: longestSolution, AsJSON: new(false)}
	cmd.Flags().StringVar(&s.batch, "batch", "", "answer each line of `FILE`, a state or a scramble; - is standard input")
	cli.CompleteFlag(cmd, "batch", cli.CompleteFiles)
	s.threads = cli.AddThreadsFlag(cmd)
	cmd.Flags().Var(cli.Optional(&s.MaxLength, cli.WholeNumber(0, longestSolution)), "max-length", maxLengthUsage)
	return s
}

// TakeThreads returns --threads for a solver that uses them all on one cube. A batch then has one cube at a time.
func (s *SolveCommand) TakeThreads() int {
	threads := *s.threads
	*s.threads = 1
	return threads
}

// Run prints the solution of the cube after args, or of each line of the batch.
func (s *SolveCommand) Run(cmd *cobra.Command, args []string, solve SolveFunc) error {
	return s.List(cmd, args, "", func(ctx context.Context, start cube.State) ([]Solution, error) {
		solution, err := solve(ctx, start)
		if err != nil {
			return nil, err
		}
		return []Solution{solution}, nil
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
	solutions, err := solve(cmd.Context(), cube.State{Cube: p.Cube, Scheme: p.Puzzle.Scheme})
	s.print(cmd.OutOrStdout(), solutions)
	return err
}

// print gives each solution a line. An error in writing ends the program elsewhere.
func (s *SolveCommand) print(w io.Writer, solutions []Solution) {
	for _, solution := range solutions {
		if *s.AsJSON {
			_ = output.JSON(w, solutionJSON{solution.Moves.String(), solution.Moves.Counts().Turns, solution.Optimal})
		} else {
			fmt.Fprintln(w, solution.Moves)
		}
	}
}

// printError fills the line of a batch that has no solution.
func (s *SolveCommand) printError(w io.Writer, err error) {
	if *s.AsJSON {
		_ = output.JSON(w, errorJSON{err.Error()})
	} else {
		fmt.Fprintln(w, "error:", safe.Line(err.Error()))
	}
}

// A batchAnswer is a line of a batch file with its solutions, or an error.
type batchAnswer struct {
	line      batch.Line
	note      string
	solutions []Solution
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
		solutions, err := solve(ctx, state)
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
		s.print(out, a.solutions)
		if a.err != nil {
			status = cli.ErrReported
			bar.Clear()
			located := batchError(s.batch, a.line, a.err)
			s.printError(out, located.Cause)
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
