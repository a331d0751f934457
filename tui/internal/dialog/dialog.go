// Package dialog has the modal boxes that ask or tell the user something. Open one with [tab.Host.Show].
//
// [Menu] and [Picker] choose from a list that typing filters, [Choice], [Confirm] and [Checklist] from a fixed one.
// [Prompt] reads a line. [Message], [Failure], [Log] and [Reader] show text that scrolls.
//
// A dialog calls back on the update loop. If the callback returns an error, the dialog shows it and stays open, so
// that the user can correct the answer. The frame closes any dialog on Esc. All text that a dialog is given is made
// safe for the terminal.
package dialog

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const (
	usualWidth   = 62 // of a dialog's text
	wideWidth    = 72 // where it may have to show the line of an error
	readingWidth = 90 // of running text
	margin       = 2  // the border and a space, at each side
)

// The hints that most dialogs put on the help line.
var (
	chooseHint = tab.Action{Label: "↑↓", Hint: "choose"}
	acceptHint = keyHint("enter", "accept")
	escapeHint = keyHint("esc", "cancel")
)

func keyHint(key, does string) tab.Action { return tab.Action{Keys: []string{key}, Hint: does} }

// textWidth returns the width of a dialog's text: the wanted one, or less if the box would not fit the room.
func textWidth(wanted, room int) int { return max(min(wanted, room-2*margin), 1) }

// box frames lines of the given width.
func box(th *theme.Theme, pane theme.Pane, lines []string, width int) string {
	pane.Title = safe.Line(pane.Title)
	pane.Width = width + 2*margin
	pane.Height = len(lines) + 2
	pane.Focused = true
	return th.Pane(pane, " "+strings.Join(lines, "\n "))
}

// wrap breaks a user's text into safe lines.
func wrap(text string, width int) []string {
	return theme.Wrap(strings.ReplaceAll(safe.Lines(text), "\t", " "), width)
}

// errorLines explains an error in at most height lines.
func errorLines(th *theme.Theme, err error, width, height int) []string {
	if err == nil {
		return nil
	}
	lines := theme.Paragraph(th.Error, safe.Explain(err), width)
	return lines[:min(len(lines), max(height, 1))]
}

// keyName returns the name of the key that msg presses, or "".
func keyName(msg tea.Msg) string {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		return key.String()
	}
	return ""
}

// A scroller is the selection and the viewport of a list that may be longer than its box.
type scroller struct {
	selected, top int
	rows          int // shown at the last view
}

// move follows the keys and the wheel that move through a list, and reports whether msg was one of them.
func (s *scroller) move(msg tea.Msg, count int) bool {
	step := 0
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		switch msg.String() {
		case "up", "ctrl+p":
			step = -1
		case "down", "ctrl+n":
			step = 1
		case "pgup":
			step = -s.rows
		case "pgdown":
			step = s.rows
		}
	case tea.MouseWheelMsg:
		step = tab.Wheel(msg)
	}
	s.selected = max(min(s.selected+step, count-1), 0)
	return step != 0
}

// window returns the part of the list to show in the given number of rows.
func (s *scroller) window(rows, count int) (from, to int) {
	s.rows = max(rows, 1)
	s.top = min(s.top, s.selected, count-s.rows) // scrolls up to the selection, or to fill the box
	s.top = max(s.top, s.selected-s.rows+1, 0)   // scrolls down to it
	return s.top, min(s.top+s.rows, count)
}

// page is window for a text, whose selection is the first line shown. The note says how far down that is, if it scrolls.
func (s *scroller) page(rows, count int) (from, to int, note string) {
	s.rows = max(min(count, rows), 1)
	s.selected = min(s.selected, count-s.rows)
	if s.rows < count {
		note = fmt.Sprintf("%d/%d", s.selected+s.rows, count)
	}
	return s.selected, s.selected + s.rows, note
}

// click selects the row under a click, if there is one. The list starts at line y of the dialog's text.
func (s *scroller) click(msg tea.Msg, y, count int) bool {
	click, ok := msg.(tea.MouseClickMsg)
	row := click.Y - 1 - y
	if !ok || click.Button != tea.MouseLeft || row < 0 || row >= s.rows || s.top+row >= count {
		return false
	}
	s.selected = s.top + row
	return true
}
