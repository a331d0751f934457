// Package screencmd is cubemaze without a command. It turns the flags and the FILE arguments into [tui.Options],
// and opens the screen with them. All files are read first, so that a mistake in one is told on the command line.
package screencmd

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/coursecmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/mazecmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/scriptcmd"
	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// The values of --tab.
const (
	cubeTab     = "cube"
	mazeTab     = "maze"
	compareTab  = "compare"
	puppetTab   = "puppet"
	learnTab    = "learn"
	practiceTab = "practice"
)

// screenCommand is cubemaze without a command.
type screenCommand struct {
	options  tui.Options
	start    *puzzles.StartFlags
	maxSteps *int64
	still    bool
	course   string
	mazes    *maze.Options
	dwarves  *mazecmd.DwarfFlags
	// hasScript is set once one of the FILEs has turned out to be a script.
	hasScript bool
}

// Command returns the root command, which opens the screen.
func Command() *cobra.Command {
	var s screenCommand
	cmd := &cobra.Command{
		Use:   "cubemaze [FILE...]",
		Short: "A Rubik's cube with a language for solving methods, and a maze with dwarves",
		Long: "A Rubik's cube with a language for solving methods, and a maze with dwarves.\n\n" +
			"Without a command it opens the screen. Each FILE is a Rublan script or a maze, and opens in its tab.",
		Example: `# Press Space to watch a solve, 2 for the dwarves, ? for every key
cubemaze
# Learn to program a dwarf, or to solve your cube
cubemaze --tab learn
# Open a script and a maze of your own
cubemaze methods beginner > mine.rub
cubemaze maze gen > new.dat
cubemaze mine.rub new.dat
# Step through a dwarf in Rublan, beside the maze
cubemaze left-hand
# Enter a Puppet Cube with I, and solve it with w
cubemaze --puzzle puppet`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: cli.CompleteFiles,
		RunE:              s.run,
	}
	cli.AddChoiceFlag(cmd, &s.options.Tab, "tab", "start on the tab `NAME`", cubeTab, mazeTab, compareTab, puppetTab, learnTab, practiceTab)
	cmd.Flags().StringVar(&s.course, "course", "", "go on with the course `NAME|FOLDER` in the Learn tab: "+english.WordSeries(course.Names(), "or")+", or a teacher's")
	cli.CompleteFlag(cmd, "course", coursecmd.Complete)
	cmd.Flags().BoolVar(&s.options.ExitWhenDone, "exit-when-done", false, "quit when the script or the dwarves have finished")
	cmd.Flags().BoolVar(&s.still, "still", false, "show no turning motion")
	s.start = puzzles.AddStartFlags(cmd, puzzles.AddFlags(cmd))
	s.maxSteps = scriptcmd.AddMaxStepsFlag(cmd)
	s.mazes = mazecmd.AddReadingFlags(cmd)
	s.dwarves = mazecmd.AddPacedDwarfFlags(cmd)
	return cmd
}

func (s *screenCommand) run(cmd *cobra.Command, files []string) error {
	options, err := cli.Interruptible(cmd.Context(), func() (tui.Options, error) { return s.prepare(cmd, files) })
	if err != nil {
		return err
	}
	if !output.IsTerminal(cmd.OutOrStdout()) {
		return errors.New("the screen needs a terminal; without one, use 'cubemaze run' or 'cubemaze maze run'")
	}
	result, err := tui.Run(cmd.Context(), options)
	if result != "" {
		fmt.Fprintln(cmd.OutOrStdout(), safe.Lines(result))
	}
	if cmd.Context().Err() != nil && err != nil {
		cli.PrintError(cmd, err) // main says nothing after a signal
	}
	return err
}

// prepare reads all that the screen starts with, so that a mistake is told before it opens.
func (s *screenCommand) prepare(cmd *cobra.Command, files []string) (tui.Options, error) {
	if err := s.prepareCourse(cmd); err != nil {
		return s.options, err
	}
	s.choosePuzzle(cmd)
	for _, name := range files {
		err := s.open(name)
		if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) && cli.SimilarCommands(cmd, name) != nil {
			err = cli.UnknownCommand(cmd, name)
		}
		if err != nil {
			return s.options, err
		}
	}
	err := s.prepareCubes()
	if err == nil {
		err = s.prepareMaze(cmd)
	}
	s.useSettings(cmd)
	return s.options, err
}

// prepareCourse loads the course of --course.
func (s *screenCommand) prepareCourse(cmd *cobra.Command) (err error) {
	if cmd.Flags().Changed("course") {
		s.preferTab(learnTab)
		s.options.Course, err = course.Open(s.course, dwarfscript.Judge{})
	}
	return err
}

// useSettings tells the screen where its settings are kept, and which of them a flag overrides.
func (s *screenCommand) useSettings(cmd *cobra.Command) {
	s.options.Folder, _ = tui.UserFolder() // without a home folder nothing is kept
	if cmd.Flags().Changed("still") {
		s.options.Still = &s.still
	}
	if cli.GivenFlags(cmd, "step", "spawn") == nil {
		s.options.Maze.Step = 0
	}
}

// preferTab chooses the tab that is shown first, unless one is chosen already.
func (s *screenCommand) preferTab(name string) { s.options.Tab = cmp.Or(s.options.Tab, name) }
