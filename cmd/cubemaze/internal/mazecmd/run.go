package mazecmd

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/trails"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/load"
)

// runCommand is "maze run".
type runCommand struct {
	reading             *maze.Options
	dwarves             *DwarfFlags
	seed                *cli.Seed
	asJSON, fast, trace *bool
	picture             *pictureFlag
}

func newRunCommand() *cobra.Command {
	var r runCommand
	cmd := &cobra.Command{
		Use:   "run [FILE] [SCRIPT...]",
		Short: "Send the dwarves through a maze, and print each step",
		Long: "Print the maze, then the position of each dwarf at each step, in real time. It fails if a dwarf does not arrive. " +
			"With a dwarf's SCRIPT, or a folder of them, only scripts run unless --dwarves adds others. A mouse's log goes to standard error.\n\n" + aboutMazeFile,
		Example: `cubemaze maze run
cubemaze maze run --picture dwarves.gif
cubemaze maze gen > new.dat
cubemaze maze run new.dat --dwarves tremaux,floodfill --fast`,
		ValidArgsFunction: cli.CompleteFiles,
		RunE:              r.run,
	}
	r.reading = AddReadingFlags(cmd)
	r.dwarves = AddPacedDwarfFlags(cmd)
	r.seed = cli.AddSeedFlag(cmd)
	r.asJSON = cli.AddJSONFlag(cmd)
	r.fast = cmd.Flags().Bool("fast", false, "do not wait between steps; nor do --json and --picture")
	r.trace = cmd.Flags().Bool("trace", false, "with --json, list every square that each dwarf stood on")
	r.picture = addPictureFlag(cmd, cli.AddForceFlag(cmd), "the dwarves")
	return cmd
}

func (r *runCommand) run(cmd *cobra.Command, args []string) error {
	files, err := sortFiles(cmd, args)
	if err != nil {
		return err
	}
	mazeName, err := onlyMaze(files)
	if err != nil {
		return err
	}
	r.dwarves.log = logPrinter(cmd.ErrOrStderr())
	all, err := r.dwarves.lineup(files.Scripts, dwarf.DefaultNames())
	if err != nil {
		return err
	}
	all.printFaults(cmd)
	if len(all.broken) == len(all.entrants) && !*r.asJSON {
		return cli.ErrReported
	}
	m, err := readMaze(cmd.Context(), mazeName, *r.reading)
	if err != nil {
		return err
	}
	if err := r.picture.prepare(m.Width(), m.Height(), m.name); err != nil {
		return err
	}
	printNotes(cmd, m.name, m.Notes())
	sim, err := dwarf.NewSimulation(m.Maze, all.entrants, dwarf.Options{Seed: uint64(*r.seed), Strict: r.dwarves.Strict, Unattended: true})
	if err != nil {
		return fmt.Errorf("%s: %w", m.name, err)
	}
	defer sim.Close()
	w := walk{sim: sim, entrants: all.entrants, maze: m}
	if r.picture.isWanted() {
		w.film = trails.New(filepath.Base(m.name), m.Maze, sim)
	}
	switch {
	case *r.asJSON:
		err = w.printJSON(cmd, *r.trace)
	case *r.fast || w.film != nil:
		err = w.print(cmd, 0)
	default:
		err = w.print(cmd, r.dwarves.Step)
	}
	if err == nil && w.film != nil {
		err = r.picture.write(cmd, w.film)
	}
	if err != nil {
		return err
	}
	return walkErrors(cmd, sim.Snapshot(), all.entrants)
}

// A walk is the simulation of "maze run", with what is needed to tell of it.
type walk struct {
	sim      *dwarf.Simulation
	entrants []dwarf.Entrant
	maze     namedMaze
	film     *trails.Film // nil without --picture
}

// onlyMaze returns the name of a run's maze, in a list that is empty if there is none.
func onlyMaze(files load.RaceFiles) ([]string, error) {
	var names []string
	for _, entry := range files.Mazes {
		if entry.Kind == load.Folder {
			return nil, entry.Err
		}
		names = append(names, entry.Name)
	}
	if len(names) > 1 {
		return nil, cli.UsageErrorf("%s is a second maze beside %s; a run takes one, and 'cubemaze maze race' takes many", names[1], names[0])
	}
	return names, nil
}

// walkErrors returns the errors of the dwarves that did not arrive. It prints what went wrong with those that did.
func walkErrors(cmd *cobra.Command, end dwarf.Snapshot, entrants []dwarf.Entrant) error {
	var errs []error
	var reported error
	for i, d := range end.Dwarves {
		switch {
		case entrants[i].Err != nil:
			reported = cli.ErrReported
		case d.Mishap != nil:
			cli.PrintError(cmd, d.Mishap)
		default:
			errs = append(errs, d.Err)
		}
	}
	return cmp.Or(errors.Join(errs...), reported)
}
