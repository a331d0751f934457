package debug

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// EventKind says what an [Event] is.
type EventKind uint8

// The kinds of event. Called and Tested are the interpreter's notes.
const (
	// Moved is a line of moves in the script.
	Moved EventKind = iota
	// TurnedByHand comes from [Session.Turn].
	TurnedByHand
	// Printed is a line of the script's text.
	Printed
	// Called is a call, with its line as Text.
	Called
	// Tested is a condition, with its line as Text.
	Tested
	// Acted is a line of actions in a [rublan.World], with that line as Text.
	Acted
)

// Event is one item of a run's output.
type Event struct {
	Kind EventKind
	// Holds is the value of a Tested condition.
	Holds bool
	// Omitted counts the moves that were cut from the end of very many.
	Omitted int32
	Moves   cube.Sequence
	// Text is cut, and ends in "…", if it is very long.
	Text string

	at moment
}

// A log keeps at least so many events, unless they are large, and at most twice as many.
const (
	keptEvents = 1000
	keptNotes  = 300
)

// The most that is kept of one event.
const (
	keptMoves = 1000
	keptText  = 1000 // bytes
)

// Output returns the latest events, oldest first.
func (s *Session) Output() []Event {
	events := slices.Clone(s.journal.events.list)
	if s.showNotes {
		events = append(events, s.journal.notes.list...)
		slices.SortFunc(events, func(a, b Event) int { return cmp.Compare(a.at, b.at) })
	}
	return slices.DeleteFunc(events, func(e Event) bool { return e.at < s.cleared })
}

// ShowNotes says whether the output has the calls and conditions, also those that have passed.
func (s *Session) ShowNotes(show bool) { s.showNotes = show }

// ClearOutput hides the output so far.
func (s *Session) ClearOutput() { s.cleared = s.journal.now }

// A journal is the session's [rublan.Sink], and has all of a run's state that the machine does not. A plain copy
// is a snapshot, because its lists are only appended to and going back drops all later copies.
type journal struct {
	now moment
	// work measures the time that a replay takes: a unit for each moment and for many moves.
	work          int64
	events, notes eventLog
	stage         string
	// latest has the moves of the last moment.
	latest cube.Sequence
	// moves counts all moves, and turns leaves out rotations.
	moves, turns int
}

// Moves implements [rublan.Sink].
func (j *journal) Moves(moves cube.Sequence) { j.record(Moved, moves) }

// Print implements [rublan.Sink].
func (j *journal) Print(text string) {
	j.events.add(Event{Kind: Printed, Text: shorten(text), at: j.now}, keptEvents)
}

// Show implements [rublan.Sink].
func (j *journal) Show(_ rublan.Pieces, names string) {
	if names != "" {
		j.Print(names)
	}
}

// BeginStage implements [rublan.Sink].
func (j *journal) BeginStage(name string) { j.stage = name }

// EndStage implements [rublan.Sink].
func (j *journal) EndStage() { j.stage = "" }

// acted records a line of a world's actions.
func (j *journal) acted(line string) {
	j.events.add(Event{Kind: Acted, Text: shorten(line), at: j.now}, keptEvents)
}

// record counts moves, and adds their event.
func (j *journal) record(kind EventKind, moves cube.Sequence) {
	const movesPerWork = 32
	j.latest = moves
	j.work += int64(len(moves) / movesPerWork)
	j.moves += len(moves)
	for _, m := range moves {
		if !m.Layer.IsRotation() {
			j.turns++
		}
	}
	event := Event{Kind: kind, Moves: moves, at: j.now}
	if len(moves) > keptMoves {
		// No copy is needed: the machine keeps its long lines anyway, as the session does those made by hand.
		event.Moves = slices.Clip(moves[:keptMoves])
		event.Omitted = int32(len(moves) - keptMoves)
	}
	j.events.add(event, keptEvents)
}

// note records a line that has run, if it is a call or a condition.
func (j *journal) note(line rublan.Line) {
	event := Event{Kind: Called, Holds: line.Holds, at: j.now}
	if line.Kind == rublan.ConditionLine {
		event.Kind = Tested
	} else if line.Kind != rublan.CallLine {
		return
	}
	event.Text = shorten(line.Text)
	j.notes.add(event, keptNotes)
}

// shorten cuts a long text, so that the checkpoints stay small.
func shorten(text string) string {
	if len(text) <= keptText {
		return text
	}
	return strings.ToValidUTF8(text[:keptText], "") + "…"
}

// eventLog is the latest events, within a bound on their number and on their size.
type eventLog struct {
	list  []Event
	bytes int
}

// keptBytes bounds the moves and text of a log, because each checkpoint may hold another.
const keptBytes = 256 << 10

func (e *Event) size() int {
	const moveSize = 8
	return moveSize*len(e.Moves) + len(e.Text)
}

// add appends an event. A full log drops its older half, into a new list because checkpoints
// may still hold the old one.
func (l *eventLog) add(e Event, keep int) {
	if len(l.list) == 2*keep || l.bytes > keptBytes {
		half := len(l.list) / 2
		for i := range half {
			l.bytes -= l.list[i].size()
		}
		l.list = append(make([]Event, 0, len(l.list)+1), l.list[half:]...)
	}
	l.list = append(l.list, e)
	l.bytes += e.size()
}
