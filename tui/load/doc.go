// Package load turns the names that a user gives into scripts, mazes and the entrants of a race.
// The commands and the screen both use it, so a file means the same in both.
//
// [Classify] tells by its content what a file is, and [Expand] does so for each file of a folder. A file of the wrong
// kind gets a [KindError], which names the command that reads it. [Script], [Dwarf] and [Maze] then load one.
// Decoding and saving are in package userfile.
package load
