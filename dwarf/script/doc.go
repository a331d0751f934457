// Package script walks a dwarf by a script in Rublan.
//
// The line USE dwarf puts a script in the maze, if it is compiled with [Worlds]. [Entrant]
// then makes it a dwarf like any other, and [Debug] steps through it with Rublan's
// own debugger. This package adds only the world: a [Dwarf] and its words.
package script
