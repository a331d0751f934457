package mazetab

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

// An editor changes a draft, with undo. The draft always keeps its S and an F, so it can be saved at any time.
type editor struct {
	draft        *maze.Draft
	cursor       maze.Point
	done, undone []edit
	saved        int // len(done) when it was saved; -1 if undo and redo cannot get there

	brush   maze.Square // what a drag of the mouse paints
	joining bool        // the next change belongs to the last edit, as in a drag
}

// An edit is what one undo takes back.
type edit []change

type change struct {
	at       maze.Point
	from, to maze.Square
}

func newEditor(m *maze.Maze) *editor { return &editor{draft: m.Edit(), cursor: m.Start()} }

func (e *editor) moveTo(p maze.Point) {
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
func (e *editor) put(s maze.Square, lifted ...maze.Point) error {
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

func (e *editor) set(p maze.Point, s maze.Square) {
	last := &e.done[len(e.done)-1]
	*last = append(*last, change{p, e.draft.At(p), s})
	e.draft.Set(p, s)
}

func (e *editor) toggleWall() error { return e.put(opposite(e.draft.At(e.cursor))) }
func (e *editor) moveStart() error  { return e.put(maze.Start, e.draft.Start()) }
func (e *editor) addFinish() error  { return e.put(maze.Finish) }
func (e *editor) moveFinish() error { return e.put(maze.Finish, slices.Collect(e.draft.Finishes())...) }

// press starts a drag: on S or an F it picks that up, and elsewhere it toggles the wall and paints the result.
func (e *editor) press(p maze.Point) {
	e.moveTo(p)
	e.brush, e.joining = e.draft.At(e.cursor), false
	if e.brush == maze.Wall || e.brush == maze.Floor {
		e.brush = opposite(e.brush)
		e.applyBrush()
	}
}

// drag goes on to p. A wall or floor is painted all the way, because a quick mouse skips squares.
func (e *editor) drag(p maze.Point) {
	from := e.cursor
	e.moveTo(p)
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

// applyBrush puts the brush on a wall or floor, which is never refused, as part of the drag's one edit.
func (e *editor) applyBrush(lifted ...maze.Point) { e.joining = e.put(e.brush, lifted...) == nil }

func (e *editor) undo() error {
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

func (e *editor) redo() error {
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
