package screencmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui"
	"github.com/cubemaze/cubemaze/tui/load"
)

// choosePuzzle lets --tab puppet and --puzzle puppet each stand for the other, unless that is given too.
func (s *screenCommand) choosePuzzle(cmd *cobra.Command) {
	if s.options.Tab == puppetTab && !cmd.Flags().Changed("puzzle") {
		s.start.Kind = cube.Puppet
	}
	if s.start.Kind == cube.Puppet {
		s.preferTab(puppetTab)
	}
}

// prepareCubes gives the state and the script to the tab of the chosen puzzle.
func (s *screenCommand) prepareCubes() error {
	p, err := s.start.Position()
	if err != nil {
		return err
	}
	o := &s.options
	if s.start.Given() {
		o.Cube.State = &p.Cube
		s.preferTab(cubeTab)
	}
	o.Seed = uint64(*s.start.Seed)
	o.MaxSteps = *s.maxSteps
	if s.start.Kind == cube.Puppet {
		o.Puppet = o.Cube
		o.Cube = tui.CubeOptions{}
		p.Puzzle.Scheme = s.start.Scheme // --scheme is then for the Cube tab
	}
	if p.SchemeGiven {
		o.Scheme = p.Puzzle.Scheme
	}
	o.Tables = tablestore.New()
	if o.Cube.Script == nil && o.Cube.BuiltIn == "" {
		s.openDefaultScript()
	}
	return nil
}

// prepareMaze completes the Maze tab's options. Without a FILE for it, it looks for maze.dat.
func (s *screenCommand) prepareMaze(cmd *cobra.Command) (err error) {
	tab := &s.options.Maze
	tab.Mice = s.dwarves.MouseOptions()
	tab.Entrants, err = s.dwarves.Entrants(cmd)
	if err != nil {
		return err
	}
	for i, e := range tab.Entrants {
		tab.Entrants[i].New = func(setup dwarf.Setup) (dwarf.Strategy, error) {
			setup.Unattended = setup.Unattended || s.options.ExitWhenDone
			return e.New(setup)
		}
	}
	hasScript := tab.Script != nil || tab.BuiltIn != ""
	if hasScript && !cmd.Flags().Changed("dwarves") && len(s.dwarves.Mice) == 0 {
		tab.Entrants = nil // the built-in dwarves run beside a script only if they are asked for
	}
	tab.Step = s.dwarves.Step
	tab.Gap = s.dwarves.Gap()
	tab.Strict = s.dwarves.Strict
	tab.Pad = s.mazes.Pad
	if tab.Maze != nil {
		return s.tryMaze()
	}

	tab.Maze, tab.Name, err = load.Maze("", *s.mazes)
	if err == nil {
		err = s.tryMaze()
	}
	if tab.Name != load.BuiltinMaze || len(s.dwarves.Mice) > 0 {
		s.preferTab(mazeTab)
	}
	if err != nil && s.options.Tab != mazeTab && tab.Name != load.BuiltinMaze {
		// A broken maze.dat that merely lies in the folder does not keep anyone from their script.
		tab.Maze = nil
		tab.Problem = err
		return nil
	}
	return err
}

// tryMaze refuses a maze in which the dwarves cannot run. One that only lacks a way opens with the offer to edit it,
// unless nobody will be there to take that.
func (s *screenCommand) tryMaze() error {
	tab := &s.options.Maze
	simulation, err := dwarf.NewSimulation(tab.Maze, tab.Entrants, dwarf.Options{})
	if err != nil {
		for _, note := range tab.Maze.Notes() { // what was assumed may be the cause
			err = fmt.Errorf("%w; %s", err, note)
		}
		err = fmt.Errorf("%s: %w", tab.Name, err)
		if errors.Is(err, maze.ErrNoPath) && !s.options.ExitWhenDone {
			tab.Problem = err
			return nil
		}
		return err
	}
	return simulation.Close()
}
