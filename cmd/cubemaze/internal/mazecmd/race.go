package mazecmd

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

const maxRaceMazes = 1_000_000

type raceCommand struct {
	count, threads *int
	reading        *maze.Options
	generator      *generatorFlags
	dwarves        *DwarfFlags
	seed           *cli.Seed
	asJSON, asCSV  *bool
}

func newRaceCommand() *cobra.Command {
	var r raceCommand
	cmd := &cobra.Command{
		Use:   "race [FILE...]",
		Short: "Compare the dwarves on many files or generated mazes",
		Long: "Send every dwarf through each FILE, or without one through generated mazes, and count their moves. " +
			"A file that cannot be used is reported and the rest go on. It fails then, or if a dwarf does not arrive.",
		Example: `cubemaze maze race -n 500 --algorithm prim --braid 0.2
cubemaze maze gen > new.dat
cubemaze maze race new.dat --dwarves left,floodfill --csv`,
		ValidArgsFunction: cli.CompleteFiles,
		RunE:              r.run,
	}
	r.dwarves, r.reading = addDwarfFlags(cmd, "all"), AddReadingFlags(cmd)
	r.count, r.generator = cli.AddCountFlag(cmd, 100, maxRaceMazes, "without files, race on `N` generated mazes"), addGeneratorFlags(cmd, contestSize)
	r.seed, r.threads = cli.AddSeedFlag(cmd), cli.AddThreadsFlag(cmd)
	r.asJSON, r.asCSV = cli.AddTableFlags(cmd)
	return cmd
}

func (r *raceCommand) run(cmd *cobra.Command, files []string) error {
	if r.dwarves.names == nil {
		r.dwarves.names = dwarf.Names()
	}
	entrants, err := r.dwarves.Entrants()
	if err != nil {
		return err
	}
	courses, err := r.courses(cmd, files)
	if err != nil {
		return err
	}
	options := race.Options{Seed: uint64(*r.seed), Strict: r.dwarves.Strict, Threads: *r.threads}
	bar := output.NewProgress(cmd.ErrOrStderr(), "Racing")
	options.Progress = func(done int) { bar.Set(done, len(courses)) }
	report, err := race.Run(cmd.Context(), courses, entrants, options)
	bar.Clear()
	if err != nil {
		return err
	}
	faults := printRaceFaults(cmd, report)
	switch out := cmd.OutOrStdout(); {
	case *r.asJSON:
		err = output.JSON(out, raceAsJSON(report, options.Seed))
	case *r.asCSV:
		output.CSV(out, raceAsCSV(report))
	default:
		printRace(out, report, options.Seed)
	}
	return cmp.Or(err, faults)
}

func (r *raceCommand) courses(cmd *cobra.Command, files []string) ([]race.Course, error) {
	if len(files) > 0 {
		return fileCourses(files, *r.reading),
			cli.RefuseFlags(cmd, "is for generated mazes, not for files", "count", "size", "algorithm", "braid", "contest")
	}
	r.generator.contest = r.generator.contest || len(r.dwarves.Mice) > 0
	opts, err := r.generator.options()
	return generatedCourses(*r.count, opts), cmp.Or(cli.RefuseFlags(cmd, "is for files, not for generated mazes", "start", "finish", "pad"), err)
}

func fileCourses(files []string, opts maze.Options) []race.Course {
	courses := make([]race.Course, len(files))
	for i, file := range files {
		courses[i] = race.Course{Name: userfile.DisplayName(file), Load: func(ctx context.Context, _ *rand.Rand) (*maze.Maze, error) {
			m, err := readMaze(ctx, []string{file}, opts)
			return m.Maze, err
		}}
	}
	return courses
}

func generatedCourses(count int, opts generate.Options) []race.Course {
	load := func(ctx context.Context, random *rand.Rand) (*maze.Maze, error) {
		return generate.New(ctx, opts, random)
	}
	courses := make([]race.Course, count)
	for i := range courses {
		courses[i] = race.Course{Name: "maze " + strconv.Itoa(i+1), Load: load}
	}
	return courses
}
