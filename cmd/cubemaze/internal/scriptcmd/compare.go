package scriptcmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/safe"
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
	goals         *GoalFlags
	cases         bool
	batch, failed string
	files         *cli.OutputFiles
}

func newCompareCommand() *cobra.Command {
	var c compareCommand
	cmd := &cobra.Command{
		Use:   "compare [SCRIPT|FOLDER...]",
		Short: "Compare solving methods on the same random cubes",
		Long: "Run each script on the same random cubes, and count its moves. It fails if a script leaves a cube unsolved.\n\n" +
			"SCRIPT is a path, the name of a built-in script, or \"solver\". Without one it takes the puzzle's solver and every method that a person can carry out. " + aboutFolder,
		Example: `cubemaze compare -n 100
cubemaze methods beginner > mine.rub
cubemaze compare cfop mine.rub -n 10000 --csv
# Count each case, and keep the cubes that fail to try them again
cubemaze compare mine.rub --cases --failed hard.txt`,
		ValidArgsFunction: CompleteScripts(cobra.CompletionWithDesc(solverName, "The solver of the puzzle")),
		RunE:              c.run,
	}
	c.cubes = cli.AddCountFlag(cmd, 1000, math.MaxInt32, "give each script `N` cubes")
	c.puzzle = puzzles.AddFlags(cmd)
	c.goals = AddUseFlag(cmd)
	c.goals.Add("goal", "", "count a cube as solved when `GOAL` holds, to measure part of a method")
	cmd.Flags().BoolVar(&c.cases, "cases", false, "count each text that a script prints, with its moves and failures")
	cmd.Flags().StringVar(&c.batch, "batch", "", "take the cubes from `FILE`, a state or a scramble on each line")
	cmd.Flags().StringVar(&c.failed, "failed", "", "write the cubes that a script fails on to `FILE`, for --batch")
	cli.CompleteFlag(cmd, "batch", cli.CompleteFiles)
	cli.CompleteFlag(cmd, "failed", cli.CompleteFiles)
	c.files = cli.AddForceFlag(cmd)
	c.seed = cli.AddSeedFlag(cmd)
	c.threads = cli.AddThreadsFlag(cmd)
	c.maxSteps = AddMaxStepsFlag(cmd)
	c.asJSON, c.asCSV = cli.AddTableFlags(cmd)
	return cmd
}

func (c *compareCommand) run(cmd *cobra.Command, names []string) error {
	if err := c.checkFiles(cmd, names); err != nil {
		return err
	}
	options := compare.Options{
		Puzzle:     c.puzzle.Puzzle(),
		Cubes:      *c.cubes,
		Seed:       uint64(*c.seed),
		Threads:    *c.threads,
		MaxSteps:   *c.maxSteps,
		Cases:      c.cases,
		KeepFailed: c.failed != "",
	}
	lineup, err := c.lineup(cmd, names)
	if err != nil {
		return err
	}
	entries := lineup.runnable()
	options.Goal, err = c.goal(cmd, entries)
	if err != nil {
		return err
	}
	var batchErr error
	if c.batch != "" {
		options.Starts, batchErr = puzzles.ReadBatch(cmd, c.puzzle, c.batch)
		options.Cubes = len(options.Starts)
		if options.Cubes == 0 {
			return batchErr
		}
	}
	bar := output.NewProgress(cmd.ErrOrStderr(), "Comparing")
	if output.IsTerminal(cmd.ErrOrStderr()) {
		options.Progress = func(r compare.Report) { bar.Set(r.Cubes, options.Cubes) }
	}
	report, err := compare.Run(cmd.Context(), entries, options)
	bar.Clear()
	if err != nil {
		return err
	}
	// The figures come first, so that trouble with the file does not cost them.
	results := lineup.results(report)
	if err := c.print(cmd.OutOrStdout(), results); err != nil {
		return err
	}
	if c.failed != "" {
		err = c.files.Write(c.failed, func(w io.Writer) error { return puzzles.WriteBatch(w, report.Failed) })
	}
	return cmp.Or(errors.Join(err, results.failures()), batchErr)
}

// goal returns the test of --goal, or nil without that flag. It knows the goals that the scripts define;
// where two define one name, the first script's counts for all, so that all are measured alike.
func (c *compareCommand) goal(cmd *cobra.Command, entries []compare.Entry) (func(cube.Cube) bool, error) {
	if !cmd.Flags().Changed("goal") {
		return nil, cli.RefuseFlags(cmd, "only gives names to --goal", "use")
	}
	c.goals.names = goal.Names{}
	for _, entry := range slices.Backward(entries) {
		if entry.Program != nil {
			maps.Copy(c.goals.names, entry.Program.Goals())
		}
	}
	g, err := c.goals.Goal("goal")
	if err != nil {
		return nil, err
	}
	return g.Holds, nil
}

// checkFiles finds trouble with --batch and --failed before any work is done.
func (c *compareCommand) checkFiles(cmd *cobra.Command, scripts []string) error {
	switch {
	case c.batch == "" && cmd.Flags().Changed("batch"), c.failed == "" && cmd.Flags().Changed("failed"):
		return cli.UsageErrorf("the name of the file is empty")
	case c.failed == userfile.Stdin:
		return cli.UsageErrorf("--failed needs a file: standard output has the figures")
	}
	if err := cli.OnlyOne(cmd, "batch", "count"); err != nil || c.failed == "" {
		return err
	}
	if err := cli.CheckEnding(c.failed, "a list of cubes", ".txt", ".csv"); err != nil {
		return err
	}
	return c.files.Prepare(c.failed, append([]string{c.batch, c.goals.Use}, scripts...)...)
}

func (c *compareCommand) print(w io.Writer, report comparison) error {
	switch {
	case *c.asJSON:
		return output.JSON(w, comparisonAsJSON(report, uint64(*c.seed), c.cases))
	case *c.asCSV && c.cases:
		output.CSV(w, casesAsCSV(report))
	case *c.asCSV:
		output.CSV(w, comparisonAsCSV(report))
	case c.batch != "":
		printComparison(w, report, output.Count(report.Cubes, "cube")+" from "+safe.Line(userfile.DisplayName(c.batch)))
	default:
		printComparison(w, report, fmt.Sprintf("%s, seed %d", output.Count(report.Cubes, "random cube"), *c.seed))
	}
	return nil
}
