// Package solution makes moves fit for a person to follow: in rows, each with its reason.
//
// Package rublan/record takes the rows from a script's run, and [Arrange] turns rows from any source into a [Solution].
// A [Walk] is someone's way through one, with turns of their own. When their cube does not look as it should,
// [FindSlips] tells what went wrong.
package solution

import (
	"errors"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// A Row is a line of text and the moves that follow it. Any of its fields may be empty.
type Row struct {
	// Stage is the heading of the part of the method that the row is in.
	Stage string
	// Note is a remark on the whole stage. That of the stage's first row counts.
	Note string
	// Aim names the pieces that this row works on, often together with its neighbours.
	Aim string
	// Shown are the stickers of those pieces, on the solved cube.
	Shown []cube.Position
	// Text is the reason for the moves, or their name.
	Text  string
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

// Arrange makes rows that start from c fit to follow by hand. Turns are merged within a row and never across two,
// so an algorithm stays whole. The rotations at the start become the grip. It drops the rotations at the end, the
// stages without a move, and the rows after the last move.
func Arrange(puzzle cube.Puzzle, c cube.Cube, rows []Row) Solution {
	s := Solution{Rows: slices.Clone(rows)}
	for i, row := range s.Rows {
		s.Rows[i].Moves = merge(puzzle, c, row.Moves)
		c = c.Apply(row.Moves)
	}
	s.dropLastRotations()
	s.takeGrip()
	moving := map[string]bool{}
	for _, row := range s.Rows {
		moving[row.Stage] = moving[row.Stage] || len(row.Moves) > 0
	}
	s.Rows = slices.DeleteFunc(s.Rows, func(row Row) bool { return !moving[row.Stage] })
	return s
}

func isTurn(move cube.Move) bool { return !move.Layer.IsRotation() }

func (s *Solution) dropLastRotations() {
	for len(s.Rows) > 0 {
		switch last := &s.Rows[len(s.Rows)-1]; {
		case len(last.Moves) == 0:
			s.Rows = s.Rows[:len(s.Rows)-1]
		case isTurn(last.Moves[len(last.Moves)-1]):
			return
		default:
			last.Moves = last.Moves[:len(last.Moves)-1]
		}
	}
}

// takeGrip moves the first rotations to the grip, and drops a row that had nothing else.
func (s *Solution) takeGrip() {
	for i := 0; i < len(s.Rows); {
		switch moves := s.Rows[i].Moves; {
		case len(moves) == 0:
			i++
		case slices.ContainsFunc(moves, isTurn):
			first := slices.IndexFunc(moves, isTurn)
			s.Grip = append(s.Grip, moves[:first]...).Merged()
			s.Rows[i].Moves = moves[first:]
			return
		default:
			s.Grip = append(s.Grip, moves...)
			s.Rows = slices.Delete(s.Rows, i, i+1)
		}
	}
}

// merge joins neighbouring turns, and writes each half turn in a direction that the puzzle allows from c.
// If the puzzle refuses the shorter way round, the moves stay as they are.
func merge(puzzle cube.Puzzle, c cube.Cube, moves cube.Sequence) cube.Sequence {
	merged := slices.Clone(moves.Merged())
	for i, move := range merged {
		_, err := puzzle.Apply(c, cube.Sequence{move})
		if refusal, ok := errors.AsType[*cube.MoveError](err); ok && refusal.OtherWay {
			merged[i] = move.Inverse()
		} else if ok {
			return moves
		}
		c = c.Turn(move)
	}
	return merged
}
