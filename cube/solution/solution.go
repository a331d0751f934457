// Package solution makes moves fit for a person to follow: in rows, merged, and from a grip.
//
// A [Recorder] takes the rows from a script's run, and [Arrange] turns rows from any source into a [Solution].
package solution

import (
	"errors"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// A Row is moves that belong together.
type Row struct {
	// Stage names the part of the method that the row is in, if there are parts.
	Stage string
	Moves cube.Sequence
}

// A Solution is rows of moves, and how to hold the puzzle for them.
type Solution struct {
	// Grip is the rotations before the first row.
	Grip cube.Sequence
	Rows []Row
}

// Moves returns every move, those of the grip first.
func (s Solution) Moves() cube.Sequence {
	moves := slices.Clone(s.Grip)
	for _, row := range s.Rows {
		moves = append(moves, row.Moves...)
	}
	return moves
}

// Arrange makes rows that start from c fit to follow by hand. Neighbouring turns are merged, the rotations at the
// start become the grip, those at the end go, and each half turn is written in a direction that the puzzle allows.
func Arrange(puzzle cube.Puzzle, c cube.Cube, rows []Row) Solution {
	var s Solution
	steps := merge(rows)
	for len(steps) > 0 && steps[len(steps)-1].move.Layer.IsRotation() {
		steps = steps[:len(steps)-1]
	}
	for len(steps) > 0 && steps[0].move.Layer.IsRotation() {
		s.Grip, steps = append(s.Grip, steps[0].move), steps[1:]
	}
	c = c.Apply(s.Grip)
	for _, step := range steps {
		s.Rows = appendMoves(s.Rows, step.stage, freeWay(puzzle, c, step.move))
		c = c.Turn(step.move)
	}
	return s
}

// freeWay returns a move, or its inverse if it is a half turn that the puzzle allows only the other way.
func freeWay(puzzle cube.Puzzle, c cube.Cube, move cube.Move) cube.Move {
	_, err := puzzle.Apply(c, cube.Sequence{move})
	if refusal, ok := errors.AsType[*cube.MoveError](err); ok && refusal.OtherWay {
		return move.Inverse()
	}
	return move
}

// appendMoves adds moves to the last row, or to a new one if that is of another stage.
func appendMoves(rows []Row, stage string, moves ...cube.Move) []Row {
	if len(rows) == 0 || rows[len(rows)-1].Stage != stage {
		rows = append(rows, Row{Stage: stage})
	}
	last := &rows[len(rows)-1]
	last.Moves = append(last.Moves, moves...)
	return rows
}

// A step is one move of a solution.
type step struct {
	move  cube.Move
	stage string
}

// merge joins neighbouring turns, also across rows: the earlier row keeps such a turn.
func merge(rows []Row) []step {
	var (
		moves cube.Sequence
		steps []step
	)
	for _, row := range rows {
		moves = slices.Concat(moves, row.Moves).Merged()
		kept := 0
		for kept < min(len(steps), len(moves)) && steps[kept].move.Layer == moves[kept].Layer {
			steps[kept].move = moves[kept]
			kept++
		}
		steps = steps[:kept]
		for _, move := range moves[kept:] {
			steps = append(steps, step{move, row.Stage})
		}
	}
	return steps
}
