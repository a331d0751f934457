package output

import (
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// keptEntries bounds the output that is no longer a session's own.
const keptEntries = 2000

// kind says where an entry came from.
type kind uint8

const (
	byScript kind = iota // the script acted
	byHand               // the user did
	printed
	note   // of the interpreter
	remark // of the tab
)

// An entry is one thing that happened. It is worded only when it comes into view.
type entry struct {
	kind  kind
	event debug.Event
}

func entryOf(event debug.Event) entry {
	switch event.Kind {
	case debug.Moved:
		return entry{byScript, event}
	case debug.TurnedByHand, debug.SetByHand:
		return entry{byHand, event}
	case debug.Called, debug.Tested:
		return entry{note, event}
	default:
		return entry{printed, event}
	}
}

func (p *Pane) word(e entry) string {
	switch {
	case e.kind == byScript || e.kind == byHand:
		return p.describe(e.event)
	case e.event.Kind == debug.Tested:
		return fmt.Sprintf("%s: %t", safe.Line(e.event.Text), e.event.Holds)
	}
	return safe.Line(e.event.Text)
}

// Attach goes on with the events of another session, or of none. Those so far stay.
func (p *Pane) Attach(session *debug.Session) {
	p.archive()
	p.session = session
	p.showNotes(p.notes)
}

// Remark adds a line of the tab's own. What came before it can no longer be rewound.
func (p *Pane) Remark(text string) {
	p.archive()
	p.keep(entry{remark, debug.Event{Text: text}})
}

// Add adds an event that happened outside any session.
func (p *Pane) Add(event debug.Event) {
	p.archive()
	p.keep(entryOf(event))
}

func (p *Pane) showNotes(show bool) {
	p.notes = show
	if p.session != nil {
		p.session.ShowNotes(show)
	}
}

func (p *Pane) clear() {
	p.archive()
	p.earlier, p.scroll = nil, 0
}

func (p *Pane) events() []debug.Event {
	if p.session == nil {
		return nil
	}
	return p.session.Output()
}

// archive takes the events over from the session.
func (p *Pane) archive() {
	for _, event := range p.events() {
		p.keep(entryOf(event))
	}
	if p.session != nil {
		p.session.ClearOutput()
	}
}

func (p *Pane) keep(e entry) {
	p.earlier = append(p.earlier[max(len(p.earlier)+1-keptEntries, 0):], e)
}

// entries yields the output, newest first.
func (p *Pane) entries(yield func(entry) bool) {
	for _, event := range slices.Backward(p.events()) {
		if !yield(entryOf(event)) {
			return
		}
	}
	for _, e := range slices.Backward(p.earlier) {
		if (p.notes || e.kind != note) && !yield(e) {
			return
		}
	}
}
