// Package edit changes a maze as a person does: at a cursor or by dragging, with undo and redo.
//
// An [Editor] knows no keys and no screen. The Maze tab turns keys and the mouse into calls of its methods.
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
	draft     *maze.Draft
	cursor    maze.Point
	undoStack []step
	redoStack []step
	savedAt   int // len(undoStack) when it was saved; -1 if undo and redo cannot get there

	brush       maze.Square // what a drag of the mouse paints
	extendsStep bool        // the next change belongs to the last step, as in a drag
}

// A step is what one undo takes back.
type step []change

// A change is what happened to one square.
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
func (e *Editor) Modified() bool { return e.savedAt != len(e.undoStack) }

// MarkSaved notes that the draft has been saved as it stands.
func (e *Editor) MarkSaved() { e.savedAt = len(e.undoStack) }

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

// put changes the square under the cursor, and turns the squares in cleared into floor.
func (e *Editor) put(s maze.Square, cleared ...maze.Point) error {
	was := e.draft.At(e.cursor)
	switch {
	case was == s:
		return nil
	case was == maze.Start:
		return errStartCovered
	case was == maze.Finish && len(slices.Collect(e.draft.Finishes())) == 1:
		return errFinishCovered
	}
	if e.savedAt > len(e.undoStack) {
		e.savedAt = -1 // the saved state was in the steps to redo, which are now dropped
	}
	if !e.extendsStep || e.savedAt == len(e.undoStack) {
		e.undoStack = append(e.undoStack, nil)
	}
	e.redoStack = nil
	for _, p := range cleared {
		e.set(p, maze.Floor)
	}
	e.set(e.cursor, s)
	return nil
}

// set changes a square, and records that in the last step.
func (e *Editor) set(p maze.Point, s maze.Square) {
	last := &e.undoStack[len(e.undoStack)-1]
	*last = append(*last, change{p, e.draft.At(p), s})
	e.draft.Set(p, s)
}

// putAsStep is put as a step of its own, which ends any drag.
func (e *Editor) putAsStep(s maze.Square, cleared ...maze.Point) error {
	e.extendsStep = false
	return e.put(s, cleared...)
}

// ToggleWall builds or removes a wall. Like the other changes, it refuses to cover S or the only F.
func (e *Editor) ToggleWall() error { return e.putAsStep(opposite(e.draft.At(e.cursor))) }

// MoveStart moves S to the cursor.
func (e *Editor) MoveStart() error { return e.putAsStep(maze.Start, e.draft.Start()) }

// AddFinish puts another F at the cursor.
func (e *Editor) AddFinish() error { return e.putAsStep(maze.Finish) }

// MoveFinish makes the cursor's square the only F.
func (e *Editor) MoveFinish() error {
	return e.putAsStep(maze.Finish, slices.Collect(e.draft.Finishes())...)
}

// Press starts a drag: on S or an F it picks that up, and elsewhere it toggles the wall and paints the result.
func (e *Editor) Press(p maze.Point) {
	e.MoveTo(p)
	e.brush = e.draft.At(e.cursor)
	e.extendsStep = false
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
func (e *Editor) applyBrush(cleared ...maze.Point) {
	err := e.put(e.brush, cleared...)
	e.extendsStep = err == nil
}

// Undo takes back a change, or a whole drag.
func (e *Editor) Undo() error {
	e.extendsStep = false
	if len(e.undoStack) == 0 {
		return errors.New("nothing to undo")
	}
	last := e.undoStack[len(e.undoStack)-1]
	e.undoStack = e.undoStack[:len(e.undoStack)-1]
	e.redoStack = append(e.redoStack, last)
	for _, c := range slices.Backward(last) {
		e.draft.Set(c.at, c.from)
		e.cursor = c.at
	}
	return nil
}

// Redo makes again what Undo took back.
func (e *Editor) Redo() error {
	e.extendsStep = false
	if len(e.redoStack) == 0 {
		return errors.New("nothing to redo")
	}
	last := e.redoStack[len(e.redoStack)-1]
	e.redoStack = e.redoStack[:len(e.redoStack)-1]
	e.undoStack = append(e.undoStack, last)
	for _, c := range last {
		e.draft.Set(c.at, c.to)
		e.cursor = c.at
	}
	return nil
}
