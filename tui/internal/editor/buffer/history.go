package buffer

import (
	"slices"
	"strings"
)

const (
	// historyLimit bounds the bytes that undo keeps. The newest step stays whatever its size.
	historyLimit = 32 << 20
	// editOverhead is about what an edit and its step cost beside their text.
	editOverhead = 192
)

// Kind says which changes are undone together: an unbroken run of Typing, or of Erasing.
type Kind int

// The kinds of change.
const (
	Separate Kind = iota
	Typing
	Erasing
)

// edit is a splice, with what it takes to reverse it.
type edit struct {
	at                Pos
	removed, inserted string
	markMoves         []markMove // from when it was last made or undone
}

// step is what one undo takes back.
type step struct {
	edits         []edit
	before, after Selection
	cost          int
}

// history is the undo and the redo stack.
type history struct {
	done, undone []step
	open         Kind // the kind of change that may still join the newest step
	cost         int  // of the steps that are done
}

// closeStep makes the next change start an undo step of its own.
func (h *history) closeStep() { h.open = Separate }

// record adds an edit to the open step or to a new one. Past the limit it forgets the oldest steps.
func (h *history) record(kind Kind, e edit, before, after Selection) {
	if kind == Separate || kind != h.open {
		h.done = append(h.done, step{before: before})
	}
	cost := len(e.removed) + len(e.inserted) + editOverhead
	newest := &h.done[len(h.done)-1]
	newest.edits = append(newest.edits, e)
	newest.after = after
	newest.cost += cost
	h.open = kind
	h.undone = nil
	h.cost += cost
	for h.cost > historyLimit && len(h.done) > 1 {
		h.cost -= h.done[0].cost
		h.done[0] = step{}
		h.done = h.done[1:]
	}
}

// Edit puts text in place of a range, and leaves the cursor after it.
func (b *Buffer) Edit(kind Kind, from, to Pos, text string) {
	b.EditAndSelect(kind, from, to, text, At(from.after(text)))
}

// EditAndSelect is Edit with the selection that follows it. A change that changes nothing is no step.
func (b *Buffer) EditAndSelect(kind Kind, from, to Pos, text string, next Selection) {
	before := b.selection
	removed := b.Slice(from, to)
	var markMoves []markMove
	if removed != text {
		markMoves = b.splice(from, to, text)
	}
	b.selection = Selection{b.Clamp(next.Anchor), b.Clamp(next.Cursor)}
	if removed != text {
		// Without the clone, a few removed bytes would keep their whole line in memory.
		b.history.record(kind, edit{from, strings.Clone(removed), text, markMoves}, before, b.selection)
	}
}

// Replace puts text in place of the whole text, as one step. The cursor stays with its line.
func (b *Buffer) Replace(text string) {
	old := b.lines
	added := strings.Split(text, "\n")
	first := 0
	for len(old) > 1 && len(added) > 1 && old[0] == added[0] {
		old = old[1:]
		added = added[1:]
		first++
	}
	for len(old) > 1 && len(added) > 1 && old[len(old)-1] == added[len(added)-1] {
		old = old[:len(old)-1]
		added = added[:len(added)-1]
	}
	cursor := b.Cursor()
	change := lineChange{first: first, old: old, added: added}
	if line, ok := change.move(cursor.Line); ok {
		if line >= first && line < first+len(added) {
			cursor.Byte += len(Indentation(added[line-first])) - len(Indentation(b.lines[cursor.Line]))
		}
		cursor.Line = line
	}
	b.EditAndSelect(Separate, Pos{first, 0}, b.LineEnd(first+len(old)-1), strings.Join(added, "\n"), At(cursor))
}

// Undo takes back the newest step, if there is one.
func (b *Buffer) Undo() {
	h := &b.history
	s, ok := moveTop(&h.done, &h.undone)
	if !ok {
		return
	}
	for i, e := range slices.Backward(s.edits) {
		s.edits[i].markMoves = b.unsplice(e.at, e.at.after(e.inserted), e.removed, e.markMoves)
	}
	h.cost -= s.cost
	b.Select(s.before)
}

// Redo makes again the step last undone, if there is one.
func (b *Buffer) Redo() {
	h := &b.history
	s, ok := moveTop(&h.undone, &h.done)
	if !ok {
		return
	}
	for i, e := range s.edits {
		s.edits[i].markMoves = b.unsplice(e.at, e.at.after(e.removed), e.inserted, e.markMoves)
	}
	h.cost += s.cost
	b.Select(s.after)
}

// moveTop moves the top step of one stack to the other.
func moveTop(from, to *[]step) (step, bool) {
	top := len(*from) - 1
	if top < 0 {
		return step{}, false
	}
	s := (*from)[top]
	*from = (*from)[:top]
	*to = append(*to, s)
	return s, true
}
