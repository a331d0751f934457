// Package output is the pane that lists what has happened: what was done, a script's text, and notes.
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
)

// maxParagraph is the bytes after which a script's actions stop running on, so that a frame wraps only so many.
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

// New returns an empty pane. Describe words the events in which the script or the user has acted.
func New(describe func(debug.Event) string) *Pane { return &Pane{describe: describe} }

// Actions returns the pane's keys.
func (p *Pane) Actions(host tab.Host) []tab.Action {
	scroll := func(pages int) func() tea.Cmd {
		return tab.Do(func() { p.Scroll(pages * max(p.size.Y-1, 1)) })
	}
	return []tab.Action{
		{Keys: []string{"V"}, Name: "Show or hide the interpreter's notes", Run: tab.Do(func() {
			p.showNotes(!p.notes)
			if p.notes {
				host.Notify("The output shows calls and conditions")
			} else {
				host.Notify("The output hides calls and conditions")
			}
		})},
		{Keys: []string{"["}, Name: "Scroll the output back", Run: scroll(1)},
		{Keys: []string{"]"}, Name: "Scroll the output forward", Run: scroll(-1)},
		{Keys: []string{"K"}, Name: "Clear the output", Run: tab.Do(p.clear)},
	}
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

// View draws the pane's body, which is empty when there are no entries.
func (p *Pane) View(look *theme.Theme, size image.Point) string {
	p.size = size
	rows := p.rows(p.scroll+size.Y, size.X)
	rows = rows[max(min(p.scroll, len(rows)-max(size.Y, 0)), 0):]
	var lines []string
	for _, r := range slices.Backward(rows[:min(len(rows), max(size.Y, 0))]) {
		switch r.kind {
		case byScript:
			r.text = look.Syntax.Move.Render(r.text)
		case byHand:
			r.text = look.Accent.Render(r.text)
		case note, remark:
			r.text = look.Muted.Render(r.text)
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

// paragraphs yields the entries as text, newest first. A script's actions run on until something else comes.
func (p *Pane) paragraphs(yield func(kind, string) bool) {
	var run []string
	length := 0
	flush := func() bool {
		slices.Reverse(run)
		text := strings.Join(run, " ")
		run, length = run[:0], 0
		return text == "" || yield(byScript, text)
	}
	for entry := range p.entries {
		text := p.word(entry)
		if entry.kind == byScript {
			run, length = append(run, text), length+len(text)
			if length > maxParagraph && !flush() {
				return
			}
		} else if !flush() || !yield(entry.kind, text) {
			return
		}
	}
	flush()
}
