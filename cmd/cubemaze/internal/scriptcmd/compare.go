package scriptcmd

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	puppetsolver "github.com/cubemaze/cubemaze/cube/puppet/solver"
	"github.com/cubemaze/cubemaze/cube/solver"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// solverName stands for the puzzle's solver among the scripts.
const solverName = "solver"

type compareCommand struct {
	puzzle        *puzzles.Flags
	cubes         *int
	seed          *cli.Seed
	threads       *int
	maxSteps      *int64
	asJSON, asCSV *bool
}

func newCompareCommand() *cobra.Command {
	var c compareCommand
	cmd := &cobra.Command{
		Use:   "compare [SCRIPT...]",
		Short: "Compare solving methods on the same random cubes",
		Long: "Run each script on the same random cubes, and count its moves. It fails if a script leaves a cube unsolved.\n\n" +
			"SCRIPT is a path, the name of a built-in script, or \"solver\". Without one it takes every method for the puzzle, and its solver.",
		Example: `cubemaze compare -n 100
cubemaze methods beginner > mine.rub
cubemaze compare cfop mine.rub -n 10000 --csv`,
		ValidArgsFunction: CompleteScripts(cobra.CompletionWithDesc(solverName, "The solver of the puzzle")),
		RunE:              c.run,
	}
	c.cubes, c.puzzle = cli.AddCountFlag(cmd, 1000, math.MaxInt32, "give each script `N` cubes"), puzzles.AddFlags(cmd)
	c.seed, c.threads, c.maxSteps = cli.AddSeedFlag(cmd), cli.AddThreadsFlag(cmd), AddMaxStepsFlag(cmd)
	c.asJSON, c.asCSV = cli.AddTableFlags(cmd)
	return cmd
}

func (c *compareCommand) run(cmd *cobra.Command, names []string) error {
	puzzle := c.puzzle.Puzzle()
	entries, err := c.entries(cmd.Context(), puzzle, names)
	if err != nil {
		return err
	}
	options := compare.Options{Puzzle: puzzle, Cubes: *c.cubes, Seed: uint64(*c.seed), Threads: *c.threads, MaxSteps: *c.maxSteps}
	bar := output.NewProgress(cmd.ErrOrStderr(), "Comparing")
	options.Progress = func(r compare.Report) { bar.Set(r.Cubes, *c.cubes) }
	report, err := compare.Run(cmd.Context(), entries, options)
	bar.Clear()
	if err != nil {
		return err
	}
	switch out := cmd.OutOrStdout(); {
	case *c.asJSON:
		err = output.JSON(out, comparisonAsJSON(report, options.Seed))
	case *c.asCSV:
		output.CSV(out, comparisonAsCSV(report))
	default:
		printComparison(out, report, options.Seed)
	}
	for _, result := range report.Methods {
		if result.Failed > 0 {
			err = errors.Join(err, fmt.Errorf("%s failed on %d of %s", result.Name, result.Failed, english.Plural(report.Cubes, "cube", "")))
		}
	}
	return err
}

func (c *compareCommand) entries(ctx context.Context, puzzle cube.Puzzle, names []string) ([]compare.Entry, error) {
	kind, solve := methods.Cube, func(start cube.Cube) (cube.Sequence, error) { return solver.Solve(ctx, start) }
	if c.puzzle.Kind == puzzles.Puppet {
		kind, solve = methods.Puppet, func(start cube.Cube) (cube.Sequence, error) {
			return puppetsolver.Quick().Solve(ctx, c.puzzle.Grip, start)
		}
	}
	if len(names) == 0 {
		for _, method := range methods.All() {
			if method.Kind == kind {
				names = append(names, method.Name)
			}
		}
		names = append(names, solverName)
	}
	var (
		entries []compare.Entry
		faults  []error
	)
	for _, name := range names {
		if name == solverName {
			entries = append(entries, compare.Entry{Name: name, Solver: solve})
			continue
		}
		program, _, err := Compile(ctx, name, puzzle, "")
		entries, faults = append(entries, compare.Entry{Name: userfile.DisplayName(name), Program: program}), append(faults, err)
	}
	return entries, errors.Join(faults...)
}
