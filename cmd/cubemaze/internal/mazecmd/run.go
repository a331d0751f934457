package mazecmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/dwarf"
)

func newRunCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [FILE] [SCRIPT...]",
		Short: "Send the dwarves through a maze, and print each step",
		Long: "Print the maze, then the position of each dwarf at each step, in real time. It fails if a dwarf does not arrive. " +
			"With a dwarf's SCRIPT, only scripts run unless --dwarves adds others.\n\n" + aboutMazeFile,
		Example: `cubemaze maze run
cubemaze maze gen > new.dat
cubemaze maze run new.dat --dwarves tremaux,floodfill --fast`,
		ValidArgsFunction: cli.CompleteFiles,
	}
	opts, dwarves, seed, asJSON := AddReadingFlags(cmd), AddPacedDwarfFlags(cmd), cli.AddSeedFlag(cmd), cli.AddJSONFlag(cmd)
	fast := cmd.Flags().Bool("fast", false, "do not wait between steps")
	trace := cmd.Flags().Bool("trace", false, "with --json, list every square that each dwarf stood on")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		scripts, files := scriptsAndMazes(args)
		if err := cli.AtMost(1)(cmd, files); err != nil {
			return err
		}
		entrants, err := dwarves.Entrants(scripts...)
		if err != nil {
			return err
		}
		m, err := readMaze(cmd.Context(), files, *opts)
		if err != nil {
			return err
		}
		printNotes(cmd, m.name, m.Notes())
		sim, err := dwarf.NewSimulation(m.Maze, entrants, dwarf.Options{Seed: uint64(*seed), Strict: dwarves.Strict, Unattended: true})
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		defer sim.Close()
		switch {
		case *asJSON:
			err = printWalkJSON(cmd, sim, entrants, m.name, *trace)
		case *fast:
			err = printWalk(cmd, sim, entrants, m, 0)
		default:
			err = printWalk(cmd, sim, entrants, m, dwarves.Step)
		}
		if err != nil {
			return err
		}
		return walkErrors(sim.Snapshot())
	}
	return cmd
}

// walkErrors returns the errors of the dwarves that did not arrive.
func walkErrors(end dwarf.Snapshot) error {
	var errs []error
	for _, d := range end.Dwarves {
		errs = append(errs, d.Err)
	}
	return errors.Join(errs...)
}
