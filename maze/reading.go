package maze

import (
	"fmt"
	"slices"
)

// An origin is what a file was taken for.
type origin struct {
	format string
	notes  []string
	hint   string // what no note says, but may be why there is no path
}

// Format names the kind of file that the maze was read from, such as "block text", "micromouse text" or
// "PNG". It is empty for a maze that was made from a [Draft].
func (m *Maze) Format() string { return m.origin.format }

// Notes says what was assumed or left out when the maze was read, in a sentence each. Show them to the user.
func (m *Maze) Notes() []string { return slices.Clone(m.origin.notes) }

// A reading is a file on its way to being a maze.
type reading struct {
	origin

	opts          Options
	draft         *Draft
	used          text     // the lines that are not margin
	start, finish mark     // the first of each
	shortRow      error    // for the first row that is too short; a gap in the border may excuse it
	cells         *lattice // how the maze is drawn, if as cells between thin walls
	rival         string   // another format that may fit as well
	otherCount    string   // how to count positions in the file's own characters or pixels
}

func (r *reading) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// details returns what a reader of an error needs to know of how the file was taken.
func (r *reading) details() []string {
	if r.format == "" || r.format == blockText {
		return r.notes
	}
	return append([]string{"read as " + r.format}, r.notes...)
}

// begin makes the draft, which is all wall. A size past the limit is blamed on l.
func (r *reading) begin(l line, width, height int) error {
	d, err := NewDraft(width, height)
	if err != nil {
		return l.faultf(0, "%v", err)
	}
	r.draft = d
	return nil
}

// firstFault returns err, unless a short row came before it.
func (r *reading) firstFault(err error) error {
	if r.shortRow != nil {
		return r.shortRow
	}
	return err
}

// checkLength refuses a row that does not end in column right. A short one before the last is only
// remembered, since an editor that trims lines makes one of each gap in the right wall.
func (r *reading) checkLength(l line, left, right int) error {
	_, end := l.span()
	isLong := end > right
	if !isLong && (r.opts.Pad || right <= len(l.cells) || r.shortRow != nil && l.number < r.used.lastNumber()) {
		return nil
	}
	if !isLong {
		end = len(l.cells)
	}
	advice := "--pad fills short rows with floor"
	if end <= left {
		advice = "a file holds one maze, with no blank line in it; " + advice
	}
	fault := l.faultf(min(end, right), "this row is %d long, but most are %d (%s)", max(end-left, 0), right-left, advice)
	if isLong || end <= left || l.number == r.used.lastNumber() {
		return fault
	}
	r.shortRow = fault
	return nil
}
