// Package output is the debugger's log: the moves that a script or the user has made, the text that the script
// prints, and the interpreter's notes.
//
// The newest entries are read from the session, so stepping back removes them. When the session is replaced, or
// the tab adds a line, they are archived here and stay.
package output

import (
	"fmt"
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// maxParagraph is the bytes after which a script's moves start a new paragraph. It bounds the text that a frame wraps.
const maxParagraph = 2048

// Pane shows the newest entries, or older ones once it is scrolled.
type Pane struct {
	describe func(debug.Event) string
	session  *debug.Session // has the newest entries, and may be nil
	earlier  []entry
	notes    bool // the interpreter's notes are shown

	size   image.Point // as last drawn
	scroll int         // rows hidden below
}

// New returns an empty pane. Describe returns the text for the events in which the script or the user has acted.
func New(describe func(debug.Event) string) *Pane { return &Pane{describe: describe} }

// Actions returns the pane's keys.
func (p *Pane) Actions(host tab.Host) []tab.Action {
	scroll := func(pages int) func() tea.Cmd {
		return tab.Do(func() { p.Scroll(pages * max(p.size.Y-1, 1)) })
	}
	return tab.Rare(
		tab.Action{Name: "Show or hide the interpreter's notes", Words: "verbose trace output", Run: tab.Do(func() {
			p.showNotes(!p.notes)
			if p.notes {
				host.Notify("The output shows calls and conditions")
			} else {
				host.Notify("The output hides calls and conditions")
			}
		})},
		tab.Action{Keys: []string{"["}, Name: "Scroll the output back", Run: scroll(1)},
		tab.Action{Keys: []string{"]"}, Name: "Scroll the output forward", Run: scroll(-1)},
		tab.Action{Name: "Clear the output", Run: tab.Do(p.clear)},
	)
}

// Scroll moves to older rows, or with a negative count to newer ones.
func (p *Pane) Scroll(rows int) {
	wanted := max(p.scroll+rows, 0)
	p.scroll = max(min(wanted, len(p.rows(wanted+p.size.Y, p.size.X))-p.size.Y), 0)
}

// ScrollToEnd goes back to the newest entry.
func (p *Pane) ScrollToEnd() { p.scroll = 0 }

// Note says how far the pane is scrolled.
func (p *Pane) Note() string {
	if p.scroll == 0 {
		return ""
	}
	return fmt.Sprintf("↓ %d more", p.scroll)
}

// Height returns the rows that the entries take in a width, up to a limit.
func (p *Pane) Height(width, limit int) int { return min(len(p.rows(limit, width)), limit) }

// View draws the pane's body, which is empty when there are no entries.
func (p *Pane) View(th *theme.Theme, size image.Point) string {
	p.size = size
	rows := p.rows(p.scroll+size.Y, size.X)
	rows = rows[max(min(p.scroll, len(rows)-max(size.Y, 0)), 0):]
	var lines []string
	for _, r := range slices.Backward(rows[:min(len(rows), max(size.Y, 0))]) {
		switch r.kind {
		case byScript:
			r.text = th.Syntax.Move.Render(r.text)
		case byHand:
			r.text = th.Accent.Render(r.text)
		case note, remark:
			r.text = th.Muted.Render(r.text)
		case printed:
		}
		lines = append(lines, r.text)
	}
	return strings.Join(lines, "\n")
}

type row struct {
	kind kind
	text string
}

// rows returns at least count rows if there are that many, newest first.
func (p *Pane) rows(count, width int) []row {
	var rows []row
	for kind, text := range p.paragraphs {
		for _, line := range slices.Backward(strings.Split(ansi.Wrap(text, max(width, 1), ""), "\n")) {
			rows = append(rows, row{kind, line})
		}
		if len(rows) >= count {
			break
		}
	}
	return rows
}

// paragraphs yields the entries as text, newest first. A script's moves are joined until another kind of entry comes.
func (p *Pane) paragraphs(yield func(kind, string) bool) {
	var run []string
	length := 0
	flush := func() bool {
		slices.Reverse(run)
		text := strings.Join(run, " ")
		run = run[:0]
		length = 0
		return text == "" || yield(byScript, text)
	}
	for entry := range p.entries {
		text := p.format(entry)
		if entry.kind == byScript {
			run = append(run, text)
			length += len(text)
			if length > maxParagraph && !flush() {
				return
			}
		} else if !flush() || !yield(entry.kind, text) {
			return
		}
	}
	flush()
}

// maxEarlier bounds the output that is no longer a session's own.
const maxEarlier = 2000

// kind says where an entry came from.
type kind uint8

const (
	byScript kind = iota // the script acted
	byHand               // the user did
	printed
	note   // of the interpreter
	remark // of the tab
)

// An entry is one thing that happened. It is turned into text only when it comes into view.
type entry struct {
	kind  kind
	event debug.Event
}

func entryOf(event debug.Event) entry {
	switch event.Kind {
	case debug.Moved:
		return entry{byScript, event}
	case debug.TurnedByHand:
		return entry{byHand, event}
	case debug.Called, debug.Tested:
		return entry{note, event}
	default:
		return entry{printed, event}
	}
}

func (p *Pane) format(e entry) string {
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
	p.appendEarlier(entry{remark, debug.Event{Text: text}})
}

// Add adds an event that happened outside any session.
func (p *Pane) Add(event debug.Event) {
	p.archive()
	p.appendEarlier(entryOf(event))
}

func (p *Pane) showNotes(show bool) {
	p.notes = show
	if p.session != nil {
		p.session.ShowNotes(show)
	}
}

func (p *Pane) clear() {
	p.archive()
	p.earlier = nil
	p.scroll = 0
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
		p.appendEarlier(entryOf(event))
	}
	if p.session != nil {
		p.session.ClearOutput()
	}
}

func (p *Pane) appendEarlier(e entry) {
	p.earlier = append(p.earlier[max(len(p.earlier)+1-maxEarlier, 0):], e)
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
