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
	"github.com/cubemaze/cubemaze/tui/userfile"
)

const (
	maxRaceMazes = 1_000_000
	maxEachRows  = 500_000 // they are all held until the end
)

type raceCommand struct {
	count, threads      *int
	reading             *maze.Options
	generator           *generatorFlags
	dwarves             *DwarfFlags
	seed                *cli.Seed
	asJSON, asCSV, each *bool

	field     field
	courses   []race.Course
	generated bool
	heats     []race.Heat // whole with --each, and else only for their notes
}

func newRaceCommand() *cobra.Command {
	var r raceCommand
	cmd := &cobra.Command{
		Use:   "race [FILE...]",
		Short: "Compare the dwarves on many files or generated mazes",
		Long: "Send every dwarf through each maze, or without one through generated mazes, and count their moves. " +
			"A FILE is a maze, a dwarf's script, or a folder of either; with scripts, only they run unless --dwarves adds others. " +
			"A file that cannot be used is reported and the rest go on. It fails then, or if a dwarf does not arrive.",
		Example: `cubemaze maze race -n 500 --algorithm prim --braid 0.2
cubemaze maze gen --algorithm micromouse -n 5 -o contests
cubemaze maze race contests --dwarves left,floodfill --each`,
		ValidArgsFunction: cli.CompleteFiles,
		RunE:              r.run,
	}
	r.dwarves, r.reading = addDwarfFlags(cmd, "all"), AddReadingFlags(cmd)
	r.count, r.generator = cli.AddCountFlag(cmd, 100, maxRaceMazes, "without files, race on `N` generated mazes"), addGeneratorFlags(cmd, contestSize)
	r.seed, r.threads = cli.AddSeedFlag(cmd), cli.AddThreadsFlag(cmd)
	r.each = cmd.Flags().Bool("each", false, "give a row for each maze and dwarf")
	r.asJSON, r.asCSV = cli.AddTableFlags(cmd)
	return cmd
}

func (r *raceCommand) run(cmd *cobra.Command, files []string) error {
	if err := r.prepare(cmd, files); err != nil {
		return err
	}
	if *r.each && len(r.courses)*len(r.field.entrants) > maxEachRows {
		return fmt.Errorf("--each is past its limit of %s rows, one for each maze and dwarf", humanize.Comma(maxEachRows))
	}
	for _, err := range r.field.broken {
		cli.PrintError(cmd, err)
	}
	if len(r.field.entrants) == 0 {
		return cli.ErrReported
	}
	options := race.Options{Seed: uint64(*r.seed), Strict: r.dwarves.Strict, Threads: *r.threads}
	bar := output.NewProgress(cmd.ErrOrStderr(), "Racing")
	options.Progress = func(done int) { bar.Set(done, len(r.courses)) }
	if *r.each || !r.generated {
		r.heats = make([]race.Heat, len(r.courses))
		options.Each = func(course int, heat race.Heat) {
			heat.Maze = nil // a race holds only those that it is walking
			r.heats[course] = heat
		}
	}
	report, err := race.Run(cmd.Context(), r.courses, r.field.entrants, options)
	bar.Clear()
	if err != nil {
		return err
	}
	faults := r.printFaults(cmd, report)
	switch out := cmd.OutOrStdout(); {
	case *r.asJSON:
		err = output.JSON(out, r.asJSONValue(cmd, report))
	case report.Mazes == 0:
	case *r.asCSV && *r.each:
		output.CSV(out, r.eachRows(""))
	case *r.asCSV:
		output.CSV(out, raceAsCSV(report))
	default:
		r.print(out, report)
	}
	return cmp.Or(err, faults)
}

// prepare finds the field and the courses.
func (r *raceCommand) prepare(cmd *cobra.Command, files []string) (err error) {
	scripts, mazes := scriptsAndMazes(files)
	r.field, err = r.dwarves.field(scripts, dwarf.Names())
	if err != nil {
		return err
	}
	r.generated = len(mazes) == 0
	if !r.generated {
		r.courses = interruptible(userfile.Courses(mazes, *r.reading))
		return cli.RefuseFlags(cmd, "is for generated mazes, not for files", "count", "size", "algorithm", "braid", "contest")
	}
	r.generator.contest = r.generator.contest || len(r.dwarves.Mice) > 0 && !r.dwarves.squares && r.generator.algorithm != generate.Micromouse
	opts, err := r.generator.options()
	r.courses = race.Generated(opts, *r.count)
	return cmp.Or(cli.RefuseFlags(cmd, "is for files, not for generated mazes", "start", "finish", "pad"), err)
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
