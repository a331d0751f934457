// Package maze holds a maze as a grid of squares, reads and writes it, and finds shortest paths in it.
//
// A square is wall or floor. One square of floor is the start, and one or more are finishes. A [Point] counts
// from 0,0 at the top left, and outside the grid is wall. A step goes up, right, down or left.
//
// A [Maze] never changes, so any number of goroutines may share one. A [Draft] is a maze that can be changed, and
// may still lack its ends. Both are a [Grid], which is all that drawing them needs.
//
// [Read] takes a file in any of the [Formats], and tells them apart by content. [Outputs] are those that can be
// written. The parsers and writers themselves lie in the package internal/format, whose doc says how to add one.
//
// [Maze.ShortestPath] is a breadth-first search. [Maze.Distance] finds just the length, by a bidirectional search.
//
// Package search has the searches of the textbooks, A* among them. Package generate makes random mazes, package edit
// changes one with undo, and package picture draws what happens in one.
package maze
