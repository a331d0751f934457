package course

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/record"
)

// This file finds the ways that the hints of a lesson by hand lead along.

// A way is rows of moves from a cube to a lesson's goal. Every row has a move.
type way struct {
	start cube.Cube
	rows  []solution.Row
}

// A place is how far a cube has come on a way: in which row, and the moves of that row before and after it.
// A half turn that has been begun stands on both sides as a quarter turn.
type place struct {
	row        int
	made, left cube.Sequence
}

func (p place) isBeyond(q place) bool {
	return cmp.Or(p.row-q.row, len(p.made)-len(q.made), len(q.left)-len(p.left)) > 0
}

// wayBy returns the way of a single row.
func wayBy(start cube.Cube, reason string, moves cube.Sequence) *way {
	return &way{start, []solution.Row{{Text: reason, Moves: moves}}}
}

// moves returns those of the rows from one on.
func (w *way) moves(row int) (all cube.Sequence) {
	for _, r := range w.rows[row:] {
		all = append(all, r.Moves...)
	}
	return all
}

// beginning returns the place of the way's first cube.
func (w *way) beginning() place {
	if len(w.rows) == 0 {
		return place{}
	}
	return place{left: w.rows[0].Moves}
}

// locate finds a cube on the way, before its end. A way may pass one twice, as when an algorithm begins by taking back
// the turn before it. Then the first place beyond another counts or, without any, the last.
func (w *way) locate(c cube.Cube, beyond place) (at place, found bool) {
	for passed, p := range w.places {
		if passed != c {
			continue
		}
		if p.isBeyond(beyond) {
			return p, true
		}
		at = p
		found = true
	}
	return at, found
}

// places yields each cube on the way with its place, also those in the middle of a half turn.
func (w *way) places(yield func(cube.Cube, place) bool) {
	c := w.start
	for row, r := range w.rows {
		for i, move := range r.Moves {
			if !yield(c, place{row, r.Moves[:i], r.Moves[i:]}) {
				return
			}
			for _, quarter := range halves(move) {
				made := append(slices.Clone(r.Moves[:i]), quarter)
				if !yield(c.Turn(quarter), place{row, made, append(cube.Sequence{quarter}, r.Moves[i+1:]...)}) {
					return
				}
			}
			c = c.Turn(move)
		}
	}
}

// halves returns the two quarter turns of which either, made twice, is a half turn. Any other move has none.
func halves(move cube.Move) cube.Sequence {
	if move.Quarters%2 != 0 {
		return nil
	}
	return cube.Sequence{{Layer: move.Layer, Quarters: 1}, {Layer: move.Layer, Quarters: -1}}
}

// upright returns a cube with its centres at home. A lesson by hand is judged so: its goal names pieces by their
// colours, however the pupil holds the cube.
func upright(c cube.Cube) cube.Cube { return c.Apply(c.Upright()) }

// whiteFirst is the beginner's method without its regard for a cross of another colour, which no lesson counts.
const whiteFirst = `USE beginner
MACRO main
  _cross
  _corners
  _middle
  _topCross
  _topFace
  _topCorners
  _topEdges
ENDMACRO
MACRO beginner.keepSolved
ENDMACRO
`

// A tutor knows the beginner's method, for a cube of some colours. It is not safe for concurrent use.
type tutor struct{ recorder *record.Recorder }

func newTutor(scheme cube.Scheme) (tutor, error) {
	program, diagnostics := rublan.Compile(rublan.Source{Name: "hints", Text: whiteFirst}, rublan.Options{Puzzle: cube.Puzzle{Scheme: scheme}})
	if err := diagnostics.Err(); err != nil {
		return tutor{}, err
	}
	return tutor{record.New(program, 0)}, nil
}

// way returns the method's rows, up to the move after which a goal holds.
func (t tutor) way(c cube.Cube, to *goal.Goal) (*way, error) {
	rows, err := t.recorder.Rows(context.Background(), c)
	if err != nil {
		return nil, err
	}
	w := &way{start: c}
	for _, row := range rows {
		for i, move := range row.Moves {
			if c = c.Turn(move); to.Holds(upright(c)) {
				row.Moves = row.Moves[:i+1]
				w.rows = append(w.rows, row)
				return w, nil
			}
		}
		if len(row.Moves) > 0 {
			w.rows = append(w.rows, row)
		}
	}
	return nil, fmt.Errorf("the beginner's method has no way to the goal %v", to)
}

// stages has what the beginner's method solves, stage by stage, as parts that are solved one at a time.
var stages = [][]*goal.Goal{
	goals("DF", "DR", "DB", "DL"),
	goals("DFR", "DFL", "DBR", "DBL"),
	goals("FR", "FL", "BR", "BL"),
	goals("oriented(edges)"),
	goals("oriented(corners)"),
}

func goals(texts ...string) (parsed []*goal.Goal) {
	for _, text := range texts {
		g, err := goal.Parse(text, nil)
		if err != nil {
			panic(err) // the texts are constants
		}
		parsed = append(parsed, g)
	}
	return parsed
}

// solvedParts returns what a pupil has to keep of a cube: what the lesson starts from, and the parts of its goal in the
// stages so far. A piece of a later stage that is at home by chance does not count.
func (l *Lesson) solvedParts(c cube.Cube) (solved []*goal.Goal) {
	c = upright(c)
	if l.From != nil && l.From.Holds(c) {
		solved = append(solved, l.From)
	}
	wanted := l.Goal.Placed()
	for _, stage := range stages {
		before := len(solved)
		for _, part := range stage {
			pieces := part.Placed()
			isWanted := len(wanted) == cubePieces || len(pieces) == 1 && slices.Contains(wanted, pieces[0])
			if isWanted && part.Holds(c) {
				solved = append(solved, part)
			}
		}
		if len(solved)-before < len(stage) {
			break
		}
	}
	return solved
}

// cubePieces counts the edges and the corners.
const cubePieces = 20
