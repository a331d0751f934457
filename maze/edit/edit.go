// Package edit changes a maze as a person does: at a cursor or by dragging, with undo.
package edit

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cubemaze/cubemaze/maze"
)

var (
	errStartCovered  = errors.New("the start is here: put it somewhere else first")
	errFinishCovered = errors.New("the only finish is here: put it somewhere else first")
)

// An Editor changes a draft, with undo. The draft always keeps its S and an F, so it can be saved at any time.
type Editor struct {
	draft        *maze.Draft
	cursor       maze.Point
	done, undone []step
	saved        int // len(done) when it was saved; -1 if undo and redo cannot get there

	brush   maze.Square // what a drag of the mouse paints
	joining bool        // the next change belongs to the last step, as in a drag
}

// A step is what one undo takes back.
type step []change

type change struct {
	at       maze.Point
	from, to maze.Square
}

// New returns an editor of a copy of m, with its cursor on S.
func New(m *maze.Maze) *Editor { return &Editor{draft: m.Edit(), cursor: m.Start()} }

// Grid returns the draft. It follows the changes.
func (e *Editor) Grid() maze.Grid { return e.draft }

// Maze returns the draft as it stands.
func (e *Editor) Maze() *maze.Maze {
	m, _ := e.draft.Maze() // it has its S and F
	return m
}

// Modified reports whether the draft is not where it was at the start, or at the last MarkSaved.
func (e *Editor) Modified() bool { return e.saved != len(e.done) }

// MarkSaved notes that the draft has been saved as it stands.
func (e *Editor) MarkSaved() { e.saved = len(e.done) }

// Cursor returns the square that the next change is made to.
func (e *Editor) Cursor() maze.Point { return e.cursor }

// MoveTo puts the cursor on p, or on the nearest square of the maze.
func (e *Editor) MoveTo(p maze.Point) {
	e.cursor = maze.Point{X: min(max(p.X, 0), e.draft.Width()-1), Y: min(max(p.Y, 0), e.draft.Height()-1)}
}

// opposite returns floor for a wall, and a wall for the rest.
func opposite(s maze.Square) maze.Square {
	if s == maze.Wall {
		return maze.Floor
	}
	return maze.Wall
}

// put changes the square under the cursor, and turns the squares in lifted into floor.
func (e *Editor) put(s maze.Square, lifted ...maze.Point) error {
	was := e.draft.At(e.cursor)
	switch {
	case was == s:
		return nil
	case was == maze.Start:
		return errStartCovered
	case was == maze.Finish && len(slices.Collect(e.draft.Finishes())) == 1:
		return errFinishCovered
	}
	if e.saved > len(e.done) {
		e.saved = -1
	}
	if !e.joining || e.saved == len(e.done) {
		e.done = append(e.done, nil)
	}
	e.undone = nil
	for _, p := range lifted {
		e.set(p, maze.Floor)
	}
	e.set(e.cursor, s)
	return nil
}

func (e *Editor) set(p maze.Point, s maze.Square) {
	last := &e.done[len(e.done)-1]
	*last = append(*last, change{p, e.draft.At(p), s})
	e.draft.Set(p, s)
}

// putAlone is put as a step of its own, which ends any drag.
func (e *Editor) putAlone(s maze.Square, lifted ...maze.Point) error {
	e.joining = false
	return e.put(s, lifted...)
}

// ToggleWall builds or removes a wall. Like the other changes, it refuses to cover S or the only F.
func (e *Editor) ToggleWall() error { return e.putAlone(opposite(e.draft.At(e.cursor))) }

// MoveStart moves S to the cursor.
func (e *Editor) MoveStart() error { return e.putAlone(maze.Start, e.draft.Start()) }

// AddFinish puts another F at the cursor.
func (e *Editor) AddFinish() error { return e.putAlone(maze.Finish) }

// MoveFinish makes the cursor's square the only F.
func (e *Editor) MoveFinish() error {
	return e.putAlone(maze.Finish, slices.Collect(e.draft.Finishes())...)
}

// Press starts a drag: on S or an F it picks that up, and elsewhere it toggles the wall and paints the result.
func (e *Editor) Press(p maze.Point) {
	e.MoveTo(p)
	e.brush, e.joining = e.draft.At(e.cursor), false
	if e.brush == maze.Wall || e.brush == maze.Floor {
		e.brush = opposite(e.brush)
		e.applyBrush()
	}
}

// Drag goes on to p. A wall or floor is painted all the way, because a quick mouse skips squares.
func (e *Editor) Drag(p maze.Point) {
	from := e.cursor
	e.MoveTo(p)
	to := e.cursor
	if e.brush == maze.Start || e.brush == maze.Finish {
		if here := e.draft.At(to); here == maze.Floor {
			e.applyBrush(from)
		} else {
			e.cursor = from // it stays on the floor, and leaves no holes in walls
		}
		return
	}
	for e.cursor = from; e.cursor != to; {
		if dx, dy := to.X-e.cursor.X, to.Y-e.cursor.Y; dx*dx >= dy*dy {
			e.cursor.X += cmp.Compare(dx, 0)
		} else {
			e.cursor.Y += cmp.Compare(dy, 0)
		}
		if here := e.draft.At(e.cursor); here == opposite(e.brush) {
			e.applyBrush()
		}
	}
}

// applyBrush puts the brush on a wall or floor, which is never refused, as part of the drag's one step.
func (e *Editor) applyBrush(lifted ...maze.Point) { e.joining = e.put(e.brush, lifted...) == nil }

// Undo takes back a change, or a whole drag.
func (e *Editor) Undo() error {
	e.joining = false
	if len(e.done) == 0 {
		return errors.New("nothing to undo")
	}
	last := e.done[len(e.done)-1]
	e.done, e.undone = e.done[:len(e.done)-1], append(e.undone, last)
	for _, c := range slices.Backward(last) {
		e.draft.Set(c.at, c.from)
		e.cursor = c.at
	}
	return nil
}

// Redo makes again what Undo took back.
func (e *Editor) Redo() error {
	e.joining = false
	if len(e.undone) == 0 {
		return errors.New("nothing to redo")
	}
	last := e.undone[len(e.undone)-1]
	e.done, e.undone = append(e.done, last), e.undone[:len(e.undone)-1]
	for _, c := range last {
		e.draft.Set(c.at, c.to)
		e.cursor = c.at
	}
	return nil
}
