package screencmd

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/load"
)

func (s *screenCommand) openMaze(name string, content io.Reader) (err error) {
	tab := &s.options.Maze
	if tab.Maze != nil {
		return cli.UsageErrorf("%s is a second maze; the screen opens one script and one maze", name)
	}
	s.preferTab(mazeTab)
	tab.Name = userfile.DisplayName(name)
	tab.Maze, err = maze.Read(tab.Name, content, *s.mazes)
	return err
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
	if (tab.Script != nil || tab.BuiltIn != "") && !cmd.Flags().Changed("dwarves") && len(s.dwarves.Mice) == 0 {
		tab.Entrants = nil // a script walks alone unless it is given company
	}
	tab.Step, tab.Gap, tab.Strict, tab.Pad = s.dwarves.Step, s.dwarves.Gap(), s.dwarves.Strict, s.mazes.Pad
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
		tab.Maze, tab.Problem = nil, err
		return nil
	}
	return err
}

// tryMaze refuses a maze in which the dwarves cannot run.
func (s *screenCommand) tryMaze() error {
	tab := s.options.Maze
	simulation, err := dwarf.NewSimulation(tab.Maze, tab.Entrants, dwarf.Options{})
	if err != nil {
		for _, note := range tab.Maze.Notes() { // what was assumed may be the cause
			err = fmt.Errorf("%w; %s", err, note)
		}
		return fmt.Errorf("%s: %w", tab.Name, err)
	}
	return simulation.Close()
}
