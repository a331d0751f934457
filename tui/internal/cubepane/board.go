package cubepane

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// State is a puzzle at one time.
type State struct {
	Cube   cube.Cube
	Scheme cube.Scheme
	// OwnColors is set if the colours are those of a real cube or of the user's choice, so that no script changes them.
	OwnColors bool
}

// Board is a puzzle as it stands, with undo. It is a [Turner] and an [Undoer].
type Board struct {
	puzzle  cube.Puzzle
	state   State
	trail   cube.Sequence
	history history
}

// NewBoard returns a solved puzzle.
func NewBoard(puzzle cube.Puzzle) *Board {
	return &Board{puzzle: puzzle, state: State{Cube: cube.Solved(), Scheme: puzzle.Scheme}}
}

// State returns the puzzle as it stands.
func (b *Board) State() State { return b.state }

// Cube returns the stickers as they stand.
func (b *Board) Cube() cube.Cube { return b.state.Cube }

// Puzzle returns the kind of puzzle, with the colours that it now has.
func (b *Board) Puzzle() cube.Puzzle {
	puzzle := b.puzzle
	puzzle.Scheme = b.state.Scheme
	return puzzle
}

// Trail returns the moves of the last change. There are none if that set the state outright.
func (b *Board) Trail() cube.Sequence { return b.trail }

// Scene implements [Content].
func (b *Board) Scene() render.Scene {
	return render.Scene{Cube: b.state.Cube, Scheme: b.state.Scheme, Trail: b.trail}
}

// Turn implements [Turner]. The moves are one step of undo.
func (b *Board) Turn(moves cube.Sequence) error {
	turned, err := b.Puzzle().Apply(b.state.Cube, moves)
	if err != nil || len(moves) == 0 {
		return err
	}
	to := b.state
	to.Cube = turned
	b.record(change{to, moves})
	return nil
}

// Set puts the puzzle in a state, as one step of undo.
func (b *Board) Set(to State) { b.record(change{to: to}) }

func (b *Board) record(c change) {
	b.Checkpoint()
	b.history.push(c)
	b.apply(c)
}

func (b *Board) apply(c change) {
	b.state = c.to
	b.trail = c.moves
}

// Follow takes a cube from something that turns it by itself, as a script does, with the latest moves that led
// there. All that is followed between two checkpoints is one step of undo.
func (b *Board) Follow(c cube.Cube, trail cube.Sequence) {
	b.state.Cube = c
	b.trail = trail
}

// Recolor changes the colours. Like [Board.Follow], it makes no step of undo by itself.
func (b *Board) Recolor(scheme cube.Scheme) { b.state.Scheme = scheme }

// Checkpoint makes the state as it stands one that undo comes back to. Every other step of undo begins with it.
func (b *Board) Checkpoint() {
	if h := &b.history; len(h.changes) == 0 || h.changes[h.at].to != b.state {
		h.push(change{to: b.state})
	}
}

// Undo implements [Undoer].
func (b *Board) Undo() bool {
	b.Checkpoint()
	h := &b.history
	if h.at == 0 {
		return false
	}
	undone := h.changes[h.at]
	h.at--
	b.apply(change{h.changes[h.at].to, undone.moves.Inverse()})
	return true
}

// Redo implements [Undoer].
func (b *Board) Redo() bool {
	b.Checkpoint()
	h := &b.history
	if h.at == len(h.changes)-1 {
		return false
	}
	h.at++
	b.apply(h.changes[h.at])
	return true
}

// A change leads to a state by moves. Without any, it sets the state outright.
type change struct {
	to    State
	moves cube.Sequence
}

// history is the list that undo and redo go through.
type history struct {
	changes []change // the first only gives the oldest state
	at      int      // the index of the last change that is not undone
}

// push adds a change in place of any that were undone, and forgets the oldest beyond a limit.
func (h *history) push(c change) {
	const undoLimit = 1000
	end := min(h.at+1, len(h.changes))
	h.changes = append(h.changes[max(end-undoLimit, 0):end], c)
	h.at = len(h.changes) - 1
}
