package mazecmd

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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
			"A FILE is a maze, a folder of mazes, or a dwarf's script; with scripts, only they run unless --dwarves adds others. " +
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
		options.Each = func(course int, heat race.Heat) { r.heats[course] = heat }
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
	var scripts, mazes []string
	for _, name := range files {
		if isScript(name) {
			scripts = append(scripts, name)
		} else {
			mazes = append(mazes, name)
		}
	}
	if r.dwarves.names == nil && scripts == nil {
		r.dwarves.names = dwarf.Names()
	}
	r.field, err = r.dwarves.field(scripts)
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

// isScript does not look into a pipe, which could not be read again.
func isScript(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return err != nil && slices.Contains(dwarfNames()[len(dwarf.Names()):], name)
	}
	is, _ := userfile.IsScript(name) // a file that cannot be opened is reported as a maze
	return is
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

// opener returns the command that shows one entrant in one course, on the screen.
func (r *raceCommand) opener(cmd *cobra.Command, course, entrant int) string {
	flags := slices.Clone(r.field.flags[entrant])
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		isMouse := r.field.entrants[entrant].Kind == dwarf.Mouse
		switch {
		case flag.Name == "strict" && r.dwarves.Strict, flag.Name == "pad" && r.reading.Pad, flag.Name == "squares" && isMouse && r.dwarves.squares:
			flags = append(flags, "--"+flag.Name)
		case flag.Name == "start":
			flags = append(flags, "--start", r.reading.Start.String())
		case flag.Name == "finish":
			flags = append(flags, "--finish", r.reading.Finish.String())
		case flag.Name == "patience" && isMouse:
			flags = append(flags, "--patience", r.dwarves.patience.String())
		}
	})
	if !r.generated {
		return commandLine(append([]string{asFile(cmd, r.courses[course].Name)}, flags...))
	}
	gen := slices.Concat([]string{"maze", "gen"}, r.generator.flags(), []string{"--seed", fmt.Sprint(*r.seed), "--number", strconv.Itoa(course + 1)})
	return commandLine(gen) + " | " + commandLine(append([]string{"-"}, flags...))
}
