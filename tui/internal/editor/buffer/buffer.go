// Package buffer holds a text as lines, with a selection, a history and marks that follow their
// lines. It knows no screen and no language.
//
// Every change is one splice, which puts a string in place of a range. The history keeps what each
// splice removed, so undoing is another splice, and the marks move by one rule whatever the cause.
package buffer

import (
	"cmp"
	"slices"
	"strings"
)

// Pos is a place between two bytes of a line. Both numbers count from 0.
type Pos struct{ Line, Byte int }

// Compare returns -1, 0 or 1 as p lies before, at or after q.
func (p Pos) Compare(q Pos) int {
	return cmp.Or(cmp.Compare(p.Line, q.Line), cmp.Compare(p.Byte, q.Byte))
}

// after returns where text ends if it starts at p.
func (p Pos) after(text string) Pos {
	last := strings.LastIndexByte(text, '\n')
	if last < 0 {
		return Pos{p.Line, p.Byte + len(text)}
	}
	return Pos{p.Line + strings.Count(text, "\n"), len(text) - last - 1}
}

// Selection reaches from its Anchor to the Cursor, in either direction.
type Selection struct{ Anchor, Cursor Pos }

// At returns the empty selection at p.
func At(p Pos) Selection { return Selection{p, p} }

// Empty reports whether the selection is only a cursor.
func (s Selection) Empty() bool { return s.Anchor == s.Cursor }

// Start returns the end that comes first in the text.
func (s Selection) Start() Pos { return slices.MinFunc([]Pos{s.Anchor, s.Cursor}, Pos.Compare) }

// End returns the end that comes last in the text.
func (s Selection) End() Pos { return slices.MaxFunc([]Pos{s.Anchor, s.Cursor}, Pos.Compare) }

// Range returns the start and the end.
func (s Selection) Range() (from, to Pos) { return s.Start(), s.End() }

// Lines returns the first and the last line that the selection touches. Ending at the very start of
// a line does not touch it.
func (s Selection) Lines() (first, last int) {
	from, to := s.Range()
	if to.Byte == 0 && to.Line > from.Line {
		return from.Line, to.Line - 1
	}
	return from.Line, to.Line
}

// Buffer is a text that is being edited.
type Buffer struct {
	lines     []string // never empty; a text that ends in \n has an empty last line
	selection Selection
	history   history
	marks     map[int]string

	size    int // of the text, in bytes
	version int
	joined  string // the text, or "" if it has changed since it was last asked for
	saved   string
}

// New returns a clean buffer of text, whose lines end in \n.
func New(text string) *Buffer {
	return &Buffer{lines: strings.Split(text, "\n"), marks: map[int]string{}, size: len(text), joined: text, saved: text}
}

// Text returns the whole text.
func (b *Buffer) Text() string {
	if b.joined == "" {
		b.joined = strings.Join(b.lines, "\n")
	}
	return b.joined
}

// Len returns the number of lines, which is at least 1.
func (b *Buffer) Len() int { return len(b.lines) }

// Line returns a line without its end.
func (b *Buffer) Line(n int) string { return b.lines[n] }

// Version grows with every change of the text.
func (b *Buffer) Version() int { return b.version }

// Dirty reports whether the text differs from the one last saved.
func (b *Buffer) Dirty() bool { return b.size != len(b.saved) || b.Text() != b.saved }

// MarkSaved makes the text as it stands the clean one.
func (b *Buffer) MarkSaved() {
	b.saved = b.Text()
	b.history.closeStep()
}

// Selection returns what is selected.
func (b *Buffer) Selection() Selection { return b.selection }

// Cursor returns the moving end of the selection.
func (b *Buffer) Cursor() Pos { return b.selection.Cursor }

// Select sets the selection, brought inside the text. What is typed next starts a new undo step.
func (b *Buffer) Select(s Selection) {
	b.selection = Selection{b.Clamp(s.Anchor), b.Clamp(s.Cursor)}
	b.history.closeStep()
}

// Slice returns the text between two positions, which are in order.
func (b *Buffer) Slice(from, to Pos) string {
	if from.Line == to.Line {
		return b.lines[from.Line][from.Byte:to.Byte]
	}
	lines := slices.Clone(b.lines[from.Line : to.Line+1])
	last := len(lines) - 1
	lines[0] = lines[0][from.Byte:]
	lines[last] = lines[last][:to.Byte]
	return strings.Join(lines, "\n")
}

// splice puts text in place of a range.
func (b *Buffer) splice(from, to Pos, text string) (markMoves []markMove) {
	old := b.lines[from.Line : to.Line+1]
	head := old[0][:from.Byte]
	tail := old[len(old)-1][to.Byte:]
	added := strings.Split(head+text+tail, "\n")
	change := lineChange{first: from.Line, old: old, added: added, head: head, tail: tail}
	b.marks, markMoves = change.moveMarks(b.marks)
	b.size += totalBytes(added) - totalBytes(old)
	b.lines = slices.Replace(b.lines, from.Line, to.Line+1, added...)
	b.joined = ""
	b.version++
	return markMoves
}

func totalBytes(lines []string) int {
	n := len(lines)
	for _, line := range lines {
		n += len(line)
	}
	return n
}
