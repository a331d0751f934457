package tui

import (
	"time"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/store"
)

// Options say what the screen starts with.
type Options struct {
	Tab          string // the title of the first tab shown, in any letter case; empty for the first in the bar
	ExitWhenDone bool   // end when a script or the dwarves have finished
	Seed         uint64 // of everything random
	MaxSteps     int64  // of a script's run; 0 is no limit

	// Folder is where settings, painted cubes, times and lessons are kept; see [UserFolder]. If it is empty,
	// nothing is kept or loaded. An option that is given wins over a setting.
	Folder string
	Still  *bool // cubes jump from state to state, and are not seen turning

	Cube, Puppet CubeOptions
	Maze         MazeOptions
	Course       *course.Course // for the Learn tab to open where the user left off; may be nil
	Scheme       cube.Scheme    // of the Cube tab; the zero Scheme leaves it to the script and the setting
	// Tables keeps the optimal solvers' tables. If it is nil, they are built in memory.
	Tables tablestore.Loader
}

// UserFolder returns the usual [Options.Folder]: cubemaze in $XDG_STATE_HOME, or in the system's place for such files.
func UserFolder() (string, error) { return store.UserFolder() }

// CubeOptions say what the Cube or the Puppet tab starts with. The zero value is the puzzle's first built-in
// method on a random state.
type CubeOptions struct {
	Script  *userfile.File
	BuiltIn string // the built-in script to open if there is no Script
	Problem error  // why the script that was meant is not this one; told when the tab is first shown
	// State must be one that the puzzle can reach, for the Puppet Cube in the colours of grip RDB. Nil is a
	// random state for a built-in method, and else the solved one.
	State *cube.Cube
}

// MazeOptions say what the Maze tab starts with. The zero value is the usual four dwarves in the built-in maze.
type MazeOptions struct {
	Maze     *maze.Maze
	Name     string // where the maze is from
	Problem  error  // why the maze that was meant is not this one; told when the tab is first shown
	Entrants []dwarf.Entrant
	Step     time.Duration // the length of a tick; 0 is the usual one
	Gap      int           // the ticks between dwarves that are chosen in the tab
	Strict   bool          // see [dwarf.Setup]
	Pad      bool          // see [maze.Options]; for files that are opened in the tab
	Mice     mms.Options   // for those that are started in the tab

	// Script is a dwarf's, to be debugged beside the maze. Without one, BuiltIn may name a built-in script.
	// With either, nil Entrants are none.
	Script  *userfile.File
	BuiltIn string
}
