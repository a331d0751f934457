package mazecmd

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/load"
)

const (
	maxRaceMazes = 1_000_000
	maxEachRows  = 500_000 // they are all held until the end
)

// raceCommand is "maze race".
type raceCommand struct {
	count, threads      *int
	reading             *maze.Options
	generator           *generatorFlags
	dwarves             *DwarfFlags
	seed                *cli.Seed
	asJSON, asCSV, each *bool

	files     load.RaceFiles
	lineup    lineup
	courses   []race.Course
	generated bool
	heats     []*race.Heat // kept for --each, and for the notes on files
}

func newRaceCommand() *cobra.Command {
	var r raceCommand
	cmd := &cobra.Command{
		Use:   "race [FILE...]",
		Short: "Compare the dwarves on many files or generated mazes",
		Long: "Send every dwarf through each maze, or without one through generated mazes, and count their moves. " +
			"A FILE is a maze, a dwarf's script, or a folder of them; with scripts or mice, only they run unless --dwarves adds others. " +
			"A file that cannot be used is reported and the rest go on. It fails then, or if a dwarf does not arrive.",
		Example: `cubemaze maze race -n 500 --algorithm prim --braid 0.2
cubemaze maze gen --algorithm micromouse -n 5 -o contests
cubemaze maze race contests --dwarves left,floodfill --each`,
		ValidArgsFunction: cli.CompleteFiles,
		RunE:              r.run,
	}
	r.dwarves = addDwarfFlags(cmd, "all")
	r.reading = AddReadingFlags(cmd)
	r.count = cli.AddCountFlag(cmd, 100, maxRaceMazes, "without files, race on `N` generated mazes")
	r.generator = addGeneratorFlags(cmd, contestSize)
	r.seed = cli.AddSeedFlag(cmd)
	r.threads = cli.AddThreadsFlag(cmd)
	r.each = cmd.Flags().Bool("each", false, "give a row for each maze and dwarf")
	r.asJSON, r.asCSV = cli.AddTableFlags(cmd)
	return cmd
}

func (r *raceCommand) run(cmd *cobra.Command, args []string) error {
	if err := r.prepare(cmd, args); err != nil {
		return err
	}
	if *r.each && len(r.courses)*len(r.lineup.entrants) > maxEachRows {
		return fmt.Errorf("--each is past its limit of %s rows, one for each maze and dwarf", humanize.Comma(maxEachRows))
	}
	r.lineup.printFaults(cmd)
	report, err := r.race(cmd)
	if err != nil {
		return err
	}
	faults := r.printFaults(cmd, report)
	switch out := cmd.OutOrStdout(); {
	case *r.asJSON:
		err = output.JSON(out, r.newRaceJSON(cmd, report))
	case *r.asCSV:
		output.CSV(out, r.csvRows(report))
	case report.Mazes > 0:
		r.printTables(out, report)
	}
	return cmp.Or(err, faults)
}

func (r *raceCommand) race(cmd *cobra.Command) (race.Report, error) {
	bar := output.NewProgress(cmd.ErrOrStderr(), "Racing")
	defer bar.Clear()
	opts := race.Options{Seed: uint64(*r.seed), Strict: r.dwarves.Strict, Threads: *r.threads}
	opts.Progress = func(tally *race.Tally) { bar.SetAndCount(tally.Done(), len(r.courses), tally.Moves(), "moves") }
	if *r.each || !r.generated {
		r.heats = make([]*race.Heat, len(r.courses))
		opts.Each = func(heat *race.Heat) { r.heats[heat.Course] = heat }
	}
	return race.Run(cmd.Context(), r.courses, r.lineup.entrants, opts)
}

// prepare finds the lineup and the courses.
func (r *raceCommand) prepare(cmd *cobra.Command, args []string) (err error) {
	r.files, err = sortFiles(cmd, args)
	if err != nil {
		return err
	}
	r.lineup, err = r.dwarves.lineup(r.files.Scripts, dwarf.Names())
	if err != nil {
		return err
	}
	r.generated = len(r.files.Mazes) == 0
	if !r.generated {
		r.courses = interruptible(r.files.Courses(*r.reading))
		return cli.RefuseFlags(cmd, "is for generated mazes, not for files", "count", "size", "algorithm", "braid", "contest")
	}
	if len(r.dwarves.Mice) > 0 && !r.dwarves.squares && r.generator.algorithm != generate.Micromouse {
		r.generator.contest = true // mice can run in no other
	}
	opts, err := r.generator.options()
	r.courses = race.Generated(opts, *r.count)
	return cmp.Or(cli.RefuseFlags(cmd, "is for files, not for generated mazes", "format", "start", "finish", "pad"), err)
}

// interruptible lets a signal end the wait for a file, which may be a terminal or a pipe.
func interruptible(courses []race.Course) []race.Course {
	for i, course := range courses {
		courses[i].Load = func(ctx context.Context, random *rand.Rand) (*maze.Maze, error) {
			return cli.Interruptible(ctx, func() (*maze.Maze, error) { return course.Load(ctx, random) })
		}
	}
	return courses
}
