package cubetab

import "github.com/cubemaze/cubemaze/cube"

const undoLimit = 1000

// state is the puzzle at one time.
type state struct {
	cube   cube.Cube
	scheme cube.Scheme
}

// A change leads to a state: by moves or, without any, at a stroke.
type change struct {
	to    state
	moves cube.Sequence
}

// history is what undo and redo go through. What has happened behind its back, such as a script's run,
// counts as one change.
type history struct {
	changes []change // the first only gives the oldest state
	at      int
}

// record notes a change that was made from a state.
func (h *history) record(from state, c change) {
	h.catchUp(from)
	h.push(c)
}

func (h *history) catchUp(now state) {
	if len(h.changes) == 0 || h.changes[h.at].to != now {
		h.push(change{to: now})
	}
}

func (h *history) push(c change) {
	kept := min(h.at+1, len(h.changes))
	h.changes = append(h.changes[max(kept-undoLimit, 0):kept], c)
	h.at = len(h.changes) - 1
}

// undo returns the change that takes the last one back.
func (h *history) undo(now state) (change, bool) {
	h.catchUp(now)
	if h.at == 0 {
		return change{}, false
	}
	h.at--
	return change{h.changes[h.at].to, h.changes[h.at+1].moves.Inverse()}, true
}

// redo returns the change that was last undone.
func (h *history) redo(now state) (change, bool) {
	h.catchUp(now)
	if h.at == len(h.changes)-1 {
		return change{}, false
	}
	h.at++
	return h.changes[h.at], true
}
