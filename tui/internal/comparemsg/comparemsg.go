// Package comparemsg is what the Compare tab and the other tabs tell each other, so that none imports another.
package comparemsg

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
)

// Draft is the script in the Cube or the Puppet tab as it stands, saved or not.
type Draft struct {
	Puzzle cube.Puzzle
	// ForOthers is the puzzle that other scripts are compiled for. It may leave the colours to them.
	ForOthers cube.Puzzle
	Source    rublan.Source
}

// Debug asks the Cube or the Puppet tab to pause at the start of a script, on a cube.
type Debug struct {
	Puzzle cube.Puzzle
	Script string // a built-in's name or a path; "" keeps the script that is open
	Cube   cube.Cube
}

// Dwarves are the user's own in the Maze tab.
type Dwarves struct {
	Guests []dwarf.Entrant      // mice, and others that were given at the start
	Source func() rublan.Source // the script as it stands, saved or not; nil if there is none
	Strict bool                 // see dwarf.Setup
	Pad    bool                 // see maze.Options
}

// Watch asks the Maze tab to show a dwarf in a maze: an entrant, or else a script in the debugger.
type Watch struct {
	Maze     *maze.Maze
	Name     string // where the maze is from
	Entrants []dwarf.Entrant
	Selected int           // among them
	Options  dwarf.Options // with which they walk as they did
	Script   string        // a built-in's name or a path; "" keeps the script that is open
}
